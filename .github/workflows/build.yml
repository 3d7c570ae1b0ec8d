name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci --include=dev --ignore-scripts --no-audit --no-fund
      - run: npx playwright install --with-deps chromium
      - name: Check the sources, and run every suite
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes --no-install-recommends postgresql xvfb xauth dbus gnome-keyring libsecret-1-0
          npm run format:check
          npm run lint
          npm run typecheck
          npm test -- --no-skips
      - name: Run the suites that this system can
        if: runner.os != 'Linux'
        run: npm test

  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm run dist
      - name: Install the deb and try it
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./dist/*.deb xvfb xauth
          npm run test:packaged -- /opt/Shopdesk/shopdesk-desktop
      - name: Try the packaged app
        if: runner.os != 'Linux'
        run: npm run test:packaged
      - uses: actions/upload-artifact@v4
        with:
          name: shopdesk-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.AppImage
            dist/*.exe
            dist/*.dmg
          if-no-files-found: error
