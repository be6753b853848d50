# Makes and tries what a release ships. For a tag, it also drafts the release with those files.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  dist:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.system }}
    env:
      # aws-lc would otherwise need the assembler NASM on Windows.
      AWS_LC_SYS_PREBUILT_NASM: "1"
    steps:
      # The scripts, and the words that are compiled in, must keep their line endings.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: github.ref_type == 'tag'
        name: The tag names the crates' version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid -p botrules-cli | sed 's/.*[#@]//')"
      # The page is the same on every system.
      - run: scripts/dist ${{ matrix.system != 'ubuntu-24.04' && '--no-page' || '' }}
      - run: scripts/test-install target/dist/out
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/out/botrules-*
  draft:
    if: github.ref_type == 'tag'
    needs: dist
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum botrules-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag botrules-* SHA256SUMS
