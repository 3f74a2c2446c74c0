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
      # In CI a skipped test fails. This one needs root, which the job below has.
      - run: cargo test --locked -- --skip without_landlock_root_gives_way

  everything:
    strategy:
      fail-fast: false
      matrix:
        # No steps named means the plain run.
        steps: ["", setup slow]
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
          key: everything-${{ strategy.job-index }}-${{ hashFiles('Cargo.lock', '.ci/run') }}
          restore-keys: everything-${{ strategy.job-index }}-
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
      # Not in a login shell, which would reset PATH and lose cargo. The action above adds micromamba to PATH.
      - run: .ci/run ${{ matrix.steps }}
