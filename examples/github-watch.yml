# Copy this to .github/workflows/, and list your sites in sites.txt. Set the repository variables
# BOTRULES_URL and BOTRULES_REV to the git URL and the commit of botrules, and the secret SLACK_URL.
name: watch robots.txt
on:
  schedule:
    - cron: "7,37 * * * *"
  workflow_dispatch:
permissions:
  contents: read
# Two rounds at once would each go on from the same state.
concurrency: watch
jobs:
  watch:
    runs-on: ubuntu-latest
    env:
      URL: ${{ vars.BOTRULES_URL }}
      REV: ${{ vars.BOTRULES_REV }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/botrules
          key: botrules-${{ vars.BOTRULES_REV }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$URL" --rev "$REV" botrules-cli
      - uses: actions/cache/restore@v4
        with:
          path: watch.db
          key: watch-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: watch-
      - run: botrules watch sites.txt --state watch.db --once --report status.html
        env:
          BOTRULES_SLACK: ${{ secrets.SLACK_URL }}
      # An alert fails the job. The state must be kept all the same, or it would be told again.
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: watch.db
          key: watch-${{ github.run_id }}-${{ github.run_attempt }}
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: watch
          path: |
            status.html
            watch.db
          retention-days: 7
