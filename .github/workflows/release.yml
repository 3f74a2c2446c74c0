name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # A binary runs on systems no older than the one that built it.
          - { os: ubuntu-latest, container: "rust:bookworm" }
          - { os: macos-latest }
          - { os: windows-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - run: rustup target add wasm32-unknown-unknown
      - run: uv tool install maturin && PATH=$PATH:~/.local/bin grader/release packages
      # Nothing is published unless the installed wheel grades a solution.
      - run: uv tool run --from packages/hanoi-*.whl hanoi doctor
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: packages/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" hanoi-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
