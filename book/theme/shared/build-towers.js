// uses: shared/build-judge.js
// The puzzles that move disks, for the figure in which the reader builds a recursion.
/* exported SIZE_BLANKS, TOWER_PUZZLES */
"use strict";

/** @type {Record<string, Choices>} */
const SIZE_BLANKS = {
  test: {
    "n > 0": ({ n }) => n > 0,
    "n <= 1": ({ n }) => n <= 1,
    "n == 0": ({ n }) => n === 0,
    "n == 1": ({ n }) => n === 1,
  },
  size: {
    1: () => 1,
    n: ({ n }) => n,
    "n + 1": ({ n }) => n + 1,
    "n - 1": ({ n }) => minus(n, 1),
    "n - 2": ({ n }) => minus(n, 2),
    "n / 2": ({ n }) => n >> 1,
  },
};

/** @type {Record<string, BuildPuzzle>} */
const TOWER_PUZZLES = (() => {
  /** @type {Record<string, Piece>} */
  const PIECES = {
    "tower.move_disk($peg, $peg);": ({ trial }, from, to) => trial.move(from(), to()),
    "if $test { return; }": (_, test) => test() && {},
  };
  /** @type {(name: string) => Piece} */
  const calling =
    (name) =>
    ({ trial }, ...blanks) =>
      trial.call(name, ...blanks.map((blank) => blank()));
  /** @type {(...names: string[]) => Choices} */
  const variables = (...names) => Object.fromEntries(names.map((name) => [name, (at) => at[name]]));
  /** @type {(...pegs: number[]) => string} */
  const letters = (...pegs) => pegs.map(pegLetter).join(", ");
  /** @type {(most: number, calls: [string, string][]) => BuildCase[]} */
  const towers = (most, calls) =>
    range(0, most).flatMap((n) =>
      calls.map(([name, pegs]) => /** @type {BuildCase} */ ([name, n, ...[...pegs].map(pegIndex)])),
    );

  /**
   * The promise to take the top `n` disks of `from` to a peg in so many moves, and leave the rest where they are.
   * @param {Locals} at
   * @param {number} to
   * @param {number} fewest
   * @returns {ReturnType<BuildPuzzle["promise"]>}
   */
  function carries({ trial, n, from }, to, fewest) {
    const { board, moves } = /** @type {Trial} */ (trial);
    if (n > board.sizes) return `the board has only ${plural(board.sizes, "disk")}`;
    const astray = range(1, n).find((disk) => board.pegOf(disk) !== from);
    if (astray) return `disk ${astray} is on ${pegLetter(board.pegOf(astray))} by then, not on ${pegLetter(from)}`;
    const home = (/** @type {number} */ disk) => (disk <= n ? to : board.pegOf(disk));
    return () => {
      const disk = range(1, board.sizes).findLast((disk) => trial.board.pegOf(disk) !== home(disk));
      if (disk)
        return `it leaves disk ${disk} on ${pegLetter(trial.board.pegOf(disk))}, not on ${pegLetter(home(disk))}`;
      const made = trial.moves - moves;
      return made > fewest && `the disks end in the right place, but after ${made} moves where ${fewest} would do`;
    };
  }

  /** The fewest clockwise moves that take n disks two steps, in closed form. */
  const longWay = (/** @type {number} */ n) =>
    Math.round(((1 + Math.sqrt(3)) ** (n + 2) - (1 - Math.sqrt(3)) ** (n + 2)) / (4 * Math.sqrt(3))) - 1;

  return {
    solve: {
      functions: {
        solve: {
          promise: "Moves the top `n` disks of `from` onto `to` in the fewest moves.",
          head: "fn solve(tower: &mut Tower, n: u32, from: Peg, to: Peg, spare: Peg)",
        },
      },
      parameters: ["n", "from", "to", "spare"],
      rules: "classic",
      pieces: {
        ...PIECES,
        "solve(tower, $size, $peg, $peg, $peg);": calling("solve"),
        "if $test { tower.move_disk($peg, $peg); return; }": ({ trial }, test, from, to) =>
          test() && { value: trial.move(from(), to()) },
      },
      blanks: { ...SIZE_BLANKS, peg: variables("from", "to", "spare") },
      cases: towers(
        6,
        ["ACB", "ABC", "BAC", "BCA", "CAB", "CBA"].map((pegs) => ["solve", pegs]),
      ),
      shown: ["solve", 3, 0, 2, 1],
      tried: "0 to 6 disks, with the pegs in every order",
      given: ({ n, from, to, spare }) => `${n}, from ${letters(from)}, to ${letters(to)}, spare ${letters(spare)}`,
      // One disk needs no spare, and no disks need no pegs at all.
      promise: (at) =>
        (at.n > 0 && at.from === at.to) || (at.n > 1 && [at.from, at.to].includes(at.spare))
          ? "its three pegs must all be different"
          : carries(at, at.to, 2 ** at.n - 1),
    },

    adjacent: {
      functions: {
        solve: {
          promise: "Moves the top `n` disks from one end of the row to the other, in the fewest moves.",
          head: "fn solve(tower: &mut Tower, n: u32, from: Peg, to: Peg)",
        },
      },
      parameters: ["n", "from", "to"],
      rules: "adjacent",
      pieces: { ...PIECES, "solve(tower, $size, $peg, $peg);": calling("solve") },
      blanks: {
        ...SIZE_BLANKS,
        peg: { ...variables("from", "to"), "Peg::A": () => 0, "Peg::B": () => 1, "Peg::C": () => 2 },
      },
      cases: towers(6, [
        ["solve", "AC"],
        ["solve", "CA"],
      ]),
      shown: ["solve", 2, 0, 2],
      tried: "0 to 6 disks, in both directions",
      given: ({ n, from, to }) => `${n}, from ${letters(from)}, to ${letters(to)}`,
      promise: (at) =>
        at.n > 0 && Math.abs(at.from - at.to) !== 2
          ? "its two pegs must be the two ends of the row"
          : carries(at, at.to, 3 ** at.n - 1),
    },

    cyclic: {
      functions: {
        one_step: {
          promise: "Moves the top `n` disks of `from` one peg clockwise, in the fewest moves.",
          head: "fn one_step(tower: &mut Tower, n: u32, from: Peg)",
        },
        two_steps: {
          promise: "Moves the top `n` disks of `from` two pegs clockwise, in the fewest moves.",
          head: "fn two_steps(tower: &mut Tower, n: u32, from: Peg)",
        },
      },
      parameters: ["n", "from"],
      rules: "cyclic",
      opening: {
        "let next = from.clockwise();": (at) => void (at.next = (at.from + 1) % 3),
        "let last = next.clockwise();": (at) => void (at.last = (at.next + 1) % 3),
      },
      pieces: {
        ...PIECES,
        "one_step(tower, $size, $peg);": calling("one_step"),
        "two_steps(tower, $size, $peg);": calling("two_steps"),
      },
      blanks: { ...SIZE_BLANKS, peg: variables("from", "next", "last") },
      cases: towers(
        6,
        [..."ABC"].flatMap((peg) => [
          ["one_step", peg],
          ["two_steps", peg],
        ]),
      ),
      shown: ["two_steps", 2, 0],
      tried: "0 to 6 disks, from every peg",
      given: ({ n, from }) => `${n}, from ${letters(from)}`,
      promise: (at, name) =>
        name === "two_steps"
          ? carries(at, (at.from + 2) % 3, longWay(at.n))
          : carries(at, (at.from + 1) % 3, at.n && 2 * longWay(at.n - 1) + 1),
    },
  };
})();
