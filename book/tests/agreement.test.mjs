// The scripts' rules and solver, held against the binary's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hanoi, withoutBrowser } from "./harness.mjs";

const { Board, Solver, Coach } = withoutBrowser("shared/coach.js")("({ Board, Solver, Coach })");

const letters = ({ from, to }) => "ABCDE"[from] + "ABCDE"[to];

/** The same choices on every run. */
function chooser(seed) {
  return (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
}

function wander(board, steps, choose) {
  const moves = [];
  for (; moves.length < steps; board = board.after(moves.at(-1))) moves.push(choose(board.legalMoves()));
  return { board, moves };
}

function check(moves, { rules, pegs }, n) {
  const input = moves.map((move) => `${[...letters(move)].join(" -> ")}\n`).join("");
  const ends = rules === "bicolor" ? [] : ["--from", "A", "--to", "ABCDE"[pegs - 1]];
  return JSON.parse(hanoi(["check", "--json", "-n", n, "--rules", rules, "--pegs", pegs, ...ends], { input }));
}

const VARIANTS = [
  ...["classic", "adjacent", "cyclic"].flatMap((rules) => [3, 4, 5].map((pegs) => ({ rules, pegs }))),
  { rules: "magnetic", pegs: 3 },
  { rules: "bicolor", pegs: 3 },
];

for (const variant of VARIANTS) {
  const { rules, pegs } = variant;
  const name = `${rules} on ${pegs} pegs`;

  test(`${name}: the binary calls the hints' solution optimal`, () => {
    for (const n of rules === "bicolor" ? [1, 2, 3, 4] : [1, 2, 3, 6]) {
      const { start, goal } = Board.task(n, variant);
      const [solver, moves] = [new Solver(goal), []];
      for (let board = start, move; (move = solver.best(board)); board = board.after(move)) moves.push(move);
      assert.equal(
        String(solver.distance(start)),
        hanoi(["solve", "--count", "-n", n, "--rules", rules, "--pegs", pegs]),
      );
      assert.equal(check(moves, variant, n).verdict, "optimal", `${n} disks`);
    }
  });

  test(`${name}: the binary refuses the same moves`, () => {
    const choose = chooser(pegs);
    for (const steps of [5, 22]) {
      const { board, moves } = wander(Board.task(3, variant).start, steps, choose);
      for (const move of board.stacks.flatMap((_, from) => board.stacks.map((_, to) => ({ from, to })))) {
        const { verdict, fault } = check([...moves, move], variant, 3);
        assert.equal(
          verdict === "illegal" ? fault.move : null,
          board.refusal(move) && steps + 1,
          `${board.position} ${letters(move)}`,
        );
      }
    }
  });

  test(`${name}: after any wasted move, the coach names a mistake or a move that is better`, () => {
    const { start, goal } = Board.task(3, variant);
    const [coach, choose] = [new Coach(goal), chooser(11)];
    let named = 0;
    for (let board = start, step = 0; step < 60; step++) {
      const move = choose(board.legalMoves());
      const distance = coach.solver.distance(board);
      const remark = distance > 0 && coach.remark([{ board, move }]);
      if (remark && remark.startsWith("That adds")) {
        const [from, to] = [...remark.match(/move to make was .*? from (.) to (.)/).slice(1)].map((peg) =>
          "ABCDE".indexOf(peg),
        );
        assert.equal(coach.solver.distance(board.after({ from, to })), distance - 1, remark);
        named++;
      }
      board = board.after(move);
    }
    assert.ok(named > 0);
  });

  // A position's letters say nothing of colours.
  if (rules === "magnetic" || rules === "bicolor") continue;

  test(`${name}: the moves still needed from scattered positions are the binary's`, () => {
    const choose = chooser(7);
    const { goal } = Board.task(5, variant);
    const solver = new Solver(goal);
    for (let trial = 0; trial < 8; trial++) {
      const start = [1, 2, 3, 4, 5].map(() => choose("ABCDE".slice(0, pegs))).join("");
      const count = hanoi([
        "solve",
        "--count",
        "--start",
        start,
        "--goal",
        goal.position,
        "--rules",
        rules,
        "--pegs",
        pegs,
      ]);
      assert.equal(String(solver.distance(Board.at(start, variant))), count, start);
    }
  });
}

for (const rules of ["magnetic", "bicolor"]) {
  test(`${rules}: every position's distance is one more than its nearest neighbour's`, () => {
    const { start, goal } = Board.task(3, { rules });
    const solver = new Solver(goal);
    const seen = new Map([[JSON.stringify(start.stacks), start]]);
    for (const board of seen.values()) {
      const neighbours = board.legalMoves().map((move) => board.after(move));
      neighbours.forEach((next) => seen.set(JSON.stringify(next.stacks), next));
      const solved = rules === "magnetic" ? board.position === "CCC" : JSON.stringify(board) === JSON.stringify(goal);
      assert.equal(
        solver.distance(board),
        solved ? 0 : 1 + Math.min(...neighbours.map((next) => solver.distance(next))),
      );
    }
    assert.ok(seen.size > 100);
  });
}

test("from every position, the reasoning behind a hint ends in the hinted move", () => {
  const coach = new Coach(Board.task(5).goal);
  for (let number = 0; number < 3 ** 5 - 1; number++) {
    const board = Board.at([...number.toString(3).padStart(5, "0")].map((digit) => "ABC"[digit]).join(""));
    assert.equal(letters(coach.plan(board).at(-1)), letters(coach.solver.best(board)), board.position);
  }
});
