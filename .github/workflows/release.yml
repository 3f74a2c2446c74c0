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
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      # The binary carries the book, whose proof editor needs the checker.
      - run: rustup target add wasm32-unknown-unknown && book/build-checker
      - run: cargo install --locked --path grader --root installed
      - run: installed/bin/hanoi doctor
      - run: |
          cp README.md LICENSE-* installed/bin
          tar -czf "hanoi-${{ matrix.name }}.tar.gz" -C installed/bin .
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: hanoi-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" hanoi-*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
