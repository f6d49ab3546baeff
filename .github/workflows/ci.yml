# This workflow has never run. It has only been checked with actionlint.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup update stable
      # The tests that need a display are ignored unless they are asked for.
      - run: cargo test --locked

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # What is built for Linux needs this system's C library or a newer one, as Gradescope has.
          - os: ubuntu-22.04
            artefacts: web windows program wheel autograder
          - os: macos-latest
            artefacts: program
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: for artefact in ${{ matrix.artefacts }}; do packaging/build "$artefact"; done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/checkboard*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "" checkboard*
        env:
          GH_TOKEN: ${{ github.token }}
