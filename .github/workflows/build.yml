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
    timeout-minutes: 60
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
          - { os: macos-latest, targets: 'dmg:arm64 dmg:x64' }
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
      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./release/big-board-*.deb
          echo 'PROGRAM=/usr/bin/big-board' >> "$GITHUB_ENV"
      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item release/big-board-*-setup.exe) -ArgumentList '/S', '/D=C:\BigBoard'
          Add-Content $env:GITHUB_ENV 'PROGRAM=C:/BigBoard/Big Board.exe'
      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/big-board-*-arm64.dmg -mountpoint /Volumes/BigBoard
          cp -R '/Volumes/BigBoard/Big Board.app' /Applications/
          echo 'PROGRAM=/Applications/Big Board.app/Contents/MacOS/Big Board' >> "$GITHUB_ENV"
      - name: Check a file, and start a show
        run: |
          "$PROGRAM" check data/PRIZES1.DAT
          "$PROGRAM" --headless --port 7373 --data-dir "$RUNNER_TEMP/show" &
          curl --fail --retry 30 --retry-delay 2 --retry-connrefused http://127.0.0.1:7373/api/state
          kill $!
      - uses: actions/upload-artifact@v4
        with:
          name: big-board-${{ runner.os }}
          path: release/big-board-*
          if-no-files-found: error
