name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/package
      - name: The same run on every platform
        run: target/release/keshik replay tests/current.replay --verify
      - uses: actions/upload-artifact@v4
        with:
          name: keshik-${{ matrix.os }}
          path: dist/*.tar.gz

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/web
      - uses: actions/upload-artifact@v4
        with:
          name: keshik-web
          path: dist/web
