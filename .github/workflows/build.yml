name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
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
        # A binary needs a C library at least as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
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
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  pages:
    if: github.ref == 'refs/heads/main'
    needs: [check, web]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: keshik-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --notes "See CHANGELOG.md." ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
