name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: test-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: test-${{ runner.os }}-
      - run: cargo test --locked

  everything:
    runs-on: ubuntu-latest
    # Debian has the three browsers as plain packages.
    container: rust:bookworm
    steps:
      - run: rustup component add clippy rustfmt && git config --global --add safe.directory "$PWD"
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            /usr/local/cargo/registry
            ~/.cache/hanoi-ci
            target
          key: everything-${{ runner.os }}-${{ hashFiles('Cargo.lock', '.ci/run') }}
          restore-keys: everything-${{ runner.os }}-
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
        shell: bash -el {0}
