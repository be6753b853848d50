# Copy this to .github/workflows/, and guard.sh beside your robots.txt. Set the repository variables
# BOTRULES_URL and BOTRULES_REV to the git URL and the commit of botrules.
name: robots.txt
on: pull_request
permissions:
  contents: read
jobs:
  guard:
    runs-on: ubuntu-latest
    env:
      URL: ${{ vars.BOTRULES_URL }}
      REV: ${{ vars.BOTRULES_REV }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/botrules
          key: botrules-${{ vars.BOTRULES_REV }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$URL" --rev "$REV" botrules-cli
      - run: sh guard.sh "origin/$GITHUB_BASE_REF"
