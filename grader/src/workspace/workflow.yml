name: Grade

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: grade-${{ github.ref }}
  cancel-in-progress: true

env:
  COURSE: "@COURSE@"

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - name: Find the course's latest version
        id: course
        run: echo "commit=$(git ls-remote "$COURSE" HEAD | head -n 1 | cut -f 1)" >> "$GITHUB_OUTPUT"
      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: ~/.cargo/bin/hanoi
          key: hanoi-${{ runner.arch }}-${{ steps.course.outputs.commit }}
      - name: Install the grader
        if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$COURSE" hanoi
      # Saved before grading, since a run with a wrong answer would save nothing at its end.
      - uses: actions/cache/save@v5
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/.cargo/bin/hanoi
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - name: Grade
        run: hanoi test --all
