name: Test and build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  # The whole suite needs Debian's X servers, Chromium and PulseAudio, which set-up installs as root.
  checks:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      options: --shm-size=2g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  packages:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, targets: AppImage deb }
          - { os: windows-latest, targets: nsis portable }
          - { os: macos-latest, targets: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Test
        if: runner.os != 'Linux'
        run: |
          npm test -- unit
          npm test -- e2e packages
      - name: Build
        run: npm run package -- ${{ matrix.targets }}
      - uses: actions/upload-artifact@v4
        with:
          name: big-board-${{ runner.os }}
          path: release/big-board-*
          if-no-files-found: error
