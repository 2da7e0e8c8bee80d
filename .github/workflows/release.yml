# Tests every push on Linux, Windows and macOS. A tag such as v0.1.0 also releases each executable that passes its check.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    container:
      image: node:20-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0 }
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  source:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with: { node-version: 22, package-manager-cache: false }
      - run: npm test -- packages/board packages/movegen packages/engine
        shell: bash

  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with: { node-version: 22, package-manager-cache: false }
      - run: npm run executables
      - uses: actions/upload-artifact@v6
        with: { name: built, path: release }

  check:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, file: ferz-win-x64.exe }
          - { os: ubuntu-24.04, file: ferz-linux-x64 }
          - { os: ubuntu-24.04-arm, file: ferz-linux-arm64 }
          - { os: macos-15, file: ferz-darwin-arm64 }
          - { os: macos-15-intel, file: ferz-darwin-x64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with: { node-version: 22, package-manager-cache: false }
      - uses: actions/download-artifact@v7
        with: { name: built, path: release }
      - if: runner.os == 'macOS'
        run: codesign --force --sign - release/${{ matrix.file }}
      - run: node tools/executables/check.mjs release/${{ matrix.file }}
      - uses: actions/upload-artifact@v6
        with:
          name: checked-${{ matrix.file }}
          path: |
            release/${{ matrix.file }}
            release/LICENSES.txt

  release:
    # A system that fails its check leaves out only its own file. Running the failed jobs again adds it.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.ci.result == 'success' && needs.check.result != 'skipped' }}
    needs: [ci, check]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with: { pattern: checked-*, merge-multiple: true }
      # Signing has changed the macOS files. With no file at all this fails, and nothing is released.
      - run: sha256sum ferz-* > SHA256SUMS
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" --clobber ferz-* SHA256SUMS LICENSES.txt
