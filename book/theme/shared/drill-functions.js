// The small functions that the drills ask about. Each piece of Rust stands beside what it means, and a test compiles
// the one to check the other. A link names a family and a seed, so changing a family changes its links' problems.
/* exported Dice, DRILL_FAMILIES */
"use strict";

/**
 * @typedef {[rust: string, meaning: (...args: any[]) => any]} Phrase its meaning takes the function's arguments
 * @typedef {object} Specimen a function `f`, and arguments for it
 * @property {string} head what follows its name
 * @property {any[]} args
 * @property {Phrase} stop the base case's test
 * @property {Phrase} [base] the base case's answer
 * @property {string[]} [lets] lines that only name things
 * @property {Phrase[]} steps the other lines, whose meanings take `f` and `push` before the arguments
 * @property {[name: string, promise: string]} [known] what it is, if it has `slips`
 * @property {Partial<Specimen>[]} [slips] ways to get it wrong
 */

/** Random choices that a seed repeats. */
class Dice {
  /** @param {number} seed */
  constructor(seed) {
    this.state = seed;
  }

  /**
   * @param {number} least
   * @param {number} most
   */
  roll(least, most) {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return least + (((bits ^ (bits >>> 15)) >>> 0) % (most - least + 1));
  }

  /**
   * @template T
   * @param {T[]} items
   */
  pick(items) {
    return items[this.roll(0, items.length - 1)];
  }

  /**
   * @template T
   * @param {T[]} items
   */
  shuffle(items) {
    const left = [...items];
    return items.map(() => left.splice(this.roll(0, left.length - 1), 1)[0]);
  }
}

/** @type {Record<string, (dice: Dice) => Specimen>} */
const DRILL_FAMILIES = (() => {
  const over = (/** @type {number} */ n, /** @type {number} */ by) => Math.floor(n / by);
  /** @type {(value: number) => Phrase} */
  const constant = (value) => [`${value}`, () => value];
  /** @type {(dice: Dice, least: number, most: number) => number[]} */
  const digits = (dice, least, most) => dice.shuffle(range(1, 9)).slice(0, dice.roll(least, most));
  /** @type {(rust: string, meaning: (f: Function, ...args: any[]) => any) => {steps: Phrase[]}} */
  const answer = (rust, meaning) => ({ steps: [[rust, ({ f }, ...args) => meaning(f, ...args)]] });
  /** @type {(phrase: Phrase) => Phrase} */
  const pushing = ([rust, meaning]) => [`out.push(${rust});`, ({ push }, ...args) => push(meaning(...args))];
  /** @type {(phrase: Phrase) => Phrase} */
  const calling = ([rust, meaning]) => [`f(${rust}, out);`, ({ f }, ...args) => f(meaning(...args))];

  /** @type {Record<string, Phrase>} */
  const { N, ZERO, TINY, LESS, TWO_LESS, HALF, EMPTY, SINGLE, FIRST, REST } = {
    N: ["n", (n) => n],
    ZERO: ["n == 0", (n) => n === 0],
    TINY: ["n <= 1", (n) => n <= 1],
    LESS: ["n - 1", (n) => n - 1],
    TWO_LESS: ["n - 2", (n) => n - 2],
    HALF: ["n / 2", (n) => over(n, 2)],
    EMPTY: ["list.is_empty()", (list) => list.length === 0],
    SINGLE: ["list.len() == 1", (list) => list.length === 1],
    FIRST: ["list[0]", (list) => list[0]],
    REST: ["&list[1..]", (list) => list.slice(1)],
  };
  const [NUMBER, PUSHER] = ["(n: u32) -> u32", "(n: u32, out: &mut Vec<u32>)"];
  const HALVES = ["let (a, b) = list.split_at(list.len() / 2);"];
  const left = (/** @type {number[]} */ list) => list.slice(0, list.length >> 1);
  const right = (/** @type {number[]} */ list) => list.slice(list.length >> 1);

  return {
    digit_sum: (dice) => ({
      known: ["digit_sum", "The sum of the digits of `n`."],
      head: NUMBER,
      args: [dice.pick([dice.roll(100, 99999), Number(`10${dice.roll(10, 999)}`)])],
      stop: ["n < 10", (n) => n < 10],
      base: N,
      ...answer("n % 10 + f(n / 10)", (f, n) => (n % 10) + f(over(n, 10))),
      slips: [
        { stop: ["n <= 10", (n) => n <= 10] },
        answer("n % 5 + f(n / 10)", (f, n) => (n % 5) + f(over(n, 10))),
        answer("1 + f(n / 10)", (f, n) => 1 + f(over(n, 10))),
      ],
    }),
    halvings: (dice) => ({
      known: ["halvings", "How many times `n` must be halved, rounding down, to reach 1 or less."],
      head: NUMBER,
      args: [dice.pick([dice.roll(6, 13), dice.roll(9, 70)])],
      stop: TINY,
      base: constant(0),
      ...answer("1 + f(n / 2)", (f, n) => 1 + f(over(n, 2))),
      slips: [
        answer("1 + f(n - 2)", (f, n) => 1 + f(n - 2)),
        answer("1 + f((n + 1) / 2)", (f, n) => 1 + f(over(n + 1, 2))),
        { stop: ["n <= 2", (n) => n <= 2] },
      ],
    }),
    gcd: (dice) => ({
      known: ["gcd", "The largest number that divides both `a` and `b`. Every number divides 0."],
      head: "(a: u32, b: u32) -> u32",
      args: [dice.roll(2, 7)].flatMap((factor) => [factor * dice.roll(3, 13), factor * dice.roll(3, 13)]),
      stop: ["b == 0", (_, b) => b === 0],
      base: ["a", (a) => a],
      ...answer("f(b, a % b)", (f, a, b) => f(b, a % b)),
      slips: [answer("f(a, a % b)", (f, a, b) => f(a, a % b)), { base: ["b", (_, b) => b] }],
    }),
    times: (dice) => ({
      known: ["times", "`a` multiplied by `b`."],
      head: "(a: u32, b: u32) -> u32",
      args: [dice.roll(3, 9), dice.roll(4, 21)],
      stop: ["b == 0", (_, b) => b === 0],
      base: constant(0),
      ...answer("a * (b % 2) + f(2 * a, b / 2)", (f, a, b) => a * (b % 2) + f(2 * a, over(b, 2))),
      slips: [
        answer("a + f(2 * a, b / 2)", (f, a, b) => a + f(2 * a, over(b, 2))),
        answer("a * (b % 2) + f(a, b / 2)", (f, a, b) => a * (b % 2) + f(a, over(b, 2))),
      ],
    }),
    choose: (dice) => ({
      known: ["choose", "In how many ways `k` things can be chosen from `n`, in no order."],
      head: "(n: u32, k: u32) -> u32",
      args: [dice.roll(3, 5)].flatMap((n) => [n, dice.roll(1, n - 1)]),
      stop: ["k == 0 || k == n", (n, k) => k === 0 || k === n],
      base: constant(1),
      ...answer("f(n - 1, k - 1) + f(n - 1, k)", (f, n, k) => f(n - 1, k - 1) + f(n - 1, k)),
      slips: [
        answer("f(n - 1, k - 1) + 1", (f, n, k) => f(n - 1, k - 1) + 1),
        answer("2 * f(n - 1, k)", (f, n, k) => 2 * f(n - 1, k)),
        { stop: ["k <= 1 || k == n", (n, k) => k <= 1 || k === n] },
      ],
    }),
    odds: (dice) => ({
      known: ["odds", "How many of the numbers in `list` are odd."],
      head: "(list: &[u32]) -> u32",
      args: [digits(dice, 3, 5)],
      stop: EMPTY,
      base: constant(0),
      ...answer("list[0] % 2 + f(&list[1..])", (f, list) => (list[0] % 2) + f(list.slice(1))),
      slips: [
        answer("list[0] % 3 + f(&list[1..])", (f, list) => (list[0] % 3) + f(list.slice(1))),
        answer("(list[0] % 2).max(f(&list[1..]))", (f, list) => Math.max(list[0] % 2, f(list.slice(1)))),
        { stop: SINGLE },
      ],
    }),
    total: (dice) => ({
      known: ["total", "The sum of the numbers in `list`, which is not empty."],
      head: "(list: &[u32]) -> u32",
      args: [digits(dice, 3, 6)],
      stop: SINGLE,
      base: FIRST,
      lets: HALVES,
      ...answer("f(a) + f(b)", (f, list) => f(left(list)) + f(right(list))),
      slips: [
        answer("f(a) + b[0]", (f, list) => f(left(list)) + right(list)[0]),
        answer("a[0] + f(b)", (f, list) => list[0] + f(right(list))),
        { stop: ["list.len() <= 2", (list) => list.length <= 2] },
      ],
    }),
    reverse: (dice) => ({
      known: ["reverse", "The letters of `s`, from last to first."],
      head: "(s: &str) -> String",
      args: [dice.pick(["peg", "disk", "tower", "stack", "call", "tree", "base", "loop", "spare", "three"])],
      stop: ["s.is_empty()", (s) => s === ""],
      base: ["String::new()", () => ""],
      ...answer("f(&s[1..]) + &s[..1]", (f, s) => f(s.slice(1)) + s[0]),
      slips: [
        answer("s[..1].to_string() + &f(&s[1..])", (f, s) => s[0] + f(s.slice(1))),
        { stop: ["s.len() <= 1", (s) => s.length <= 1] },
      ],
    }),
    seesaw: (dice) => ({
      head: "(list: &[i32]) -> i32",
      args: [digits(dice, 3, 5)],
      stop: EMPTY,
      base: constant(0),
      ...dice.pick([
        answer("list[0] - f(&list[1..])", (f, list) => list[0] - f(list.slice(1))),
        answer("list[0] + 2 * f(&list[1..])", (f, list) => list[0] + 2 * f(list.slice(1))),
        answer("10 * f(&list[1..]) + list[0]", (f, list) => 10 * f(list.slice(1)) + list[0]),
      ]),
    }),
    chain(dice) {
      const [[rust, smaller], factor] = [dice.pick([LESS, TWO_LESS, HALF]), dice.roll(2, 3)];
      return {
        head: NUMBER,
        args: [rust === LESS[0] ? dice.roll(3, 5) : dice.roll(5, 9)],
        stop: TINY,
        base: dice.pick([N, constant(1), constant(2)]),
        ...answer(`${factor} * f(${rust}) + n`, (f, n) => factor * f(smaller(n)) + n),
      };
    },
    fork(dice) {
      const [[one, first], [other, second]] = dice.shuffle([dice.pick([LESS, TWO_LESS]), HALF]);
      const extra = dice.pick([N, constant(1)]);
      return {
        head: NUMBER,
        args: [dice.roll(3, 7)],
        stop: TINY,
        base: dice.pick([N, constant(1), constant(2)]),
        ...answer(`f(${one}) + f(${other}) + ${extra[0]}`, (f, n) => f(first(n)) + f(second(n)) + extra[1](n)),
      };
    },
    hailstone: (dice) => ({
      head: NUMBER,
      args: [dice.pick([3, 5, 8, 10, 16, 20, 21, 32, 64])],
      stop: ["n == 1", (n) => n === 1],
      base: constant(0),
      lets: ["let next = if n % 2 == 0 { n / 2 } else { 3 * n + 1 };"],
      ...answer("1 + f(next)", (f, n) => 1 + f(n % 2 === 0 ? n / 2 : 3 * n + 1)),
    }),
    nested: (dice) => ({
      head: NUMBER,
      args: [dice.roll(2, 3)],
      stop: ZERO,
      base: constant(0),
      ...answer("n - f(f(n - 1))", (f, n) => n - f(f(n - 1))),
    }),
    countdown(dice) {
      const smaller = dice.pick([LESS, TWO_LESS, HALF]);
      /** @type {Phrase[]} */
      const others = [["10 * n", (n) => 10 * n], ["n + 1", (n) => n + 1], ["n % 2", (n) => n % 2], constant(0)];
      return {
        head: PUSHER,
        args: [smaller === LESS ? dice.roll(3, 5) : dice.roll(5, 9)],
        stop: smaller === TWO_LESS ? TINY : dice.pick([ZERO, TINY]),
        steps: dice.shuffle([pushing(N), calling(smaller), pushing(dice.pick(others))]),
      };
    },
    remainders(dice) {
      const base = dice.pick([3, 4, 5, 10]);
      return {
        head: PUSHER,
        args: [dice.roll(base ** 2, base ** 4 - 1)],
        stop: ZERO,
        steps: dice.shuffle([
          pushing([`n % ${base}`, (n) => n % base]),
          calling([`n / ${base}`, (n) => over(n, base)]),
        ]),
      };
    },
    branches: (dice) => ({
      head: PUSHER,
      args: [dice.roll(4, 7)],
      stop: TINY,
      steps: dice.shuffle([pushing(N), ...dice.shuffle([LESS, TWO_LESS, HALF]).slice(1).map(calling)]),
    }),
    ends: (dice) => ({
      head: "(list: &[u32], out: &mut Vec<u32>)",
      args: [digits(dice, 3, 4)],
      stop: EMPTY,
      steps: dice.shuffle([
        pushing(FIRST),
        calling(dice.pick([REST, ["&list[..list.len() - 1]", (list) => list.slice(0, -1)]])),
        pushing(["list[list.len() - 1]", (list) => list.at(-1)]),
      ]),
    }),
    halves: (dice) => ({
      head: "(list: &[u32], out: &mut Vec<u32>)",
      args: [digits(dice, 4, 6)],
      stop: SINGLE,
      lets: HALVES,
      steps: dice.shuffle([pushing(["b[0]", (list) => right(list)[0]]), calling(["a", left]), calling(["b", right])]),
    }),
  };
})();
