// uses: shared/drill-functions.js shared/drill-run.js
// A kind of question, a family of functions and a seed make a problem, which can say where an answer leaves the run.
/* exported DRILL_KINDS, drillProblem */
"use strict";

/**
 * @typedef {{kind: string, family: string, seed: number}} DrillName
 * @typedef {{text: string, event: number}} Pointer something to say, and the event at which the trace shows it
 *
 * @typedef {object} Poser
 * @property {string} ask
 * @property {"count" | "number" | "word" | "list" | "call"} form what the reader answers with
 * @property {any} answer a right one; for a call, its place among the calls
 * @property {(answer: any) => Pointer} account of a right answer
 * @property {(answer: any) => Pointer | false} objection to a wrong one
 *
 * @typedef {DrillRun & Poser} Problem
 */

/** @type {Record<string, {title: string, families: string[], pose: (dice: Dice, family: string) => Problem | false}>} */
const DRILL_KINDS = (() => {
  const code = (/** @type {DrillCall} */ { label }) => `\`${label}\``;

  /**
   * A kind that asks about any function of a fair size.
   * @param {string} title
   * @param {(specimen: Specimen) => unknown} suits
   * @param {(run: DrillRun, top: DrillCall) => Poser} poser
   */
  const kind = (title, suits, poser) => ({
    title,
    families: families(suits),
    pose(/** @type {Dice} */ dice, /** @type {string} */ family) {
      const ran = runSpecimen(DRILL_FAMILIES[family](dice));
      return ran.calls.length >= 3 && ran.calls.length <= 15 && { ...ran, ...poser(ran, ran.calls[0]) };
    },
  });
  /** @type {(suits: (specimen: Specimen) => unknown) => string[]} */
  const families = (suits) => Object.keys(DRILL_FAMILIES).filter((name) => suits(DRILL_FAMILIES[name](new Dice(0))));

  /** @type {(run: DrillRun, top: DrillCall) => Poser} */
  const returns = ({ calls }, top) => ({
    ask: `What does ${code(top)} return?`,
    form: typeof top.value === "string" ? "word" : "number",
    answer: top.value,
    account() {
      const smaller = top.calls.map((call) => `${code(call)} returns ${literal(call.value)}`).join(" and ");
      return { text: `${smaller}, so ${code(top)} returns ${literal(top.value)}.`, event: top.last };
    },
    objection(answer) {
      if (answer === top.value) return false;
      const [inner] = calls.filter(({ value }) => value === answer).sort((a, b) => b.last - a.last);
      if (inner) {
        const waiting = `${plural(inner.depth - 1, "call")} ${inner.depth > 2 ? "are" : "is"} still waiting`;
        return {
          text: `${literal(answer)} is what ${code(inner)} returns, but ${waiting} to finish.`,
          event: inner.last,
        };
      }
      const [first] = calls.toSorted((a, b) => a.last - b.last);
      const text = `That answer alone does not show where you went astray. Check your working below, or step on from ${code(first)}, the first call to return.`;
      return { text, event: first.last };
    },
  });

  /** @type {(run: DrillRun, top: DrillCall) => Poser} */
  function pushes({ events, calls }, top) {
    const made = events.flatMap((it, event) => (it.kind === "push" ? [{ value: it.value, line: it.line, event }] : []));
    const values = made.map(({ value }) => value);
    return {
      ask: `What does ${code(top)} push onto \`out\`, in order?`,
      form: "list",
      answer: values,
      account: () => ({ text: `It pushes ${values.join(" ")}.`, event: top.last }),
      objection(answer) {
        const place = values.findIndex((value, place) => answer[place] !== value);
        if (place < 0 && answer.length === values.length) return false;
        if (place < 0)
          return {
            text: `Your first ${values.length} numbers are right, but nothing is pushed after them.`,
            event: top.last,
          };
        const { value, line, event } = made[place];
        const pusher = calls.findLast(({ first, last }) => first < event && event < last) ?? top;
        const sound = ["The first push is by", "Your first number is right. The next push is by"][place];
        const yours = place < answer.length ? `where you have ${answer[place]}` : "where your list has ended";
        const opening = sound ?? `Your first ${place} numbers are right. The next push is by`;
        return { text: `${opening} ${code(pusher)}, at line ${line}: it pushes ${value}, ${yours}.`, event };
      },
    };
  }

  /** @type {(run: DrillRun, top: DrillCall) => Poser} */
  function counts({ calls }, top) {
    const [total, bases] = [calls.length, calls.filter((call) => call.calls.length === 0).length];
    const last = calls[total - 1];
    return {
      ask: `How many calls are made in all when ${code(top)} runs? Count that first call too.`,
      form: "count",
      answer: total,
      account: () => ({
        text: `There are ${total}: ${plural(bases, "base case")}, and ${total - bases} that call again.`,
        event: last.first,
      }),
      objection(answer) {
        if (answer === total) return false;
        if (answer > total)
          return {
            text: `The run does not get as far as ${answer}. The trace is open at its last call.`,
            event: last.first,
          };
        const like = answer === total - bases ? " Did you count the first call, and each one that is a base case?" : "";
        const text = `There are more. After ${plural(answer, "call")}, ${code(calls[answer])} has yet to begin.${like}`;
        return { text, event: calls[answer].first };
      },
    };
  }

  /** @type {(run: DrillRun, top: DrillCall) => Poser} */
  function depth({ calls }, top) {
    const deepest = calls.reduce((best, call) => (call.depth > best.depth ? call : best));
    const path = calls.filter(({ first, last }) => first <= deepest.first && deepest.first < last);
    return {
      ask: `While ${code(top)} runs, what is the most calls on the stack at once? Count that first call too.`,
      form: "count",
      answer: deepest.depth,
      account: () => ({
        text: `There are ${path.length} at the deepest: ${path.map(code).join(", ")}.`,
        event: deepest.first,
      }),
      objection(answer) {
        if (answer === deepest.depth) return false;
        const deeper = calls.find(({ depth }) => depth > answer);
        if (deeper)
          return {
            text: `It goes deeper. When ${code(deeper)} begins, the stack holds ${deeper.depth}.`,
            event: deeper.first,
          };
        const like =
          answer === calls.length ? ` ${answer} calls are made in all, but each leaves the stack as it returns.` : "";
        return {
          text: `The stack never holds ${answer}.${like} The trace is open where it is deepest.`,
          event: deepest.first,
        };
      },
    };
  }

  /** @type {(dice: Dice) => Problem} */
  function disk(dice) {
    const n = dice.roll(3, 5);
    /** @type {TraceEvent[]} */
    const events = [];
    /** @type {{disk: number, event: number}[]} */
    const moves = [];
    /** @type {(disks: number, from: number, to: number, line: number) => void} */
    function carry(disks, from, to, line) {
      events.push({
        kind: "call",
        label: `solve(${disks}, from ${pegLetter(from)}, to ${pegLetter(to)})`,
        line,
        disks,
      });
      if (disks > 1) carry(disks - 1, from, 3 - from - to, 2);
      moves.push({ disk: disks, event: events.push({ kind: "move", from, to, line: 3 }) - 1 });
      if (disks > 1) carry(disks - 1, 3 - from - to, to, 4);
      events.push({ kind: "return" });
    }
    carry(n, 0, 2, 1);
    const turns = (/** @type {number} */ size) => range(1, moves.length).filter((m) => moves[m - 1].disk === size);
    // Half of all moves are disk 1's, so the disk is chosen first.
    const size = dice.roll(1, n);
    const m = dice.pick(turns(size));
    const { event } = moves[m - 1];
    const timetable = (/** @type {number} */ size) =>
      turns(size).length > 4
        ? `Disk ${size} makes moves ${turns(size).slice(0, 3).join(", ")} and so on, one in every ${2 ** size}.`
        : `Disk ${size} makes only ${size === n ? "move" : "moves"} ${turns(size).join(", ")}.`;
    return {
      lines: [
        "To move n disks:",
        "  move any smaller ones to the spare",
        "  move disk n to the target",
        "  move any smaller ones onto it",
      ],
      events,
      calls: [],
      start: Board.tower(n),
      ask: `A tower of ${n} disks goes from A to C in ${moves.length} moves. Which disk makes move ${m}? Disk 1 is the smallest.`,
      form: "count",
      answer: size,
      account: () => ({ text: timetable(size), event }),
      objection: (answer) =>
        answer !== size && {
          text: `${answer >= 1 && answer <= n ? timetable(answer) : `The disks are numbered 1 to ${n}.`} The trace is open at move ${m}: see which call makes it.`,
          event,
        },
    };
  }

  /** @type {(dice: Dice, family: string) => Problem | false} */
  function wrong(dice, family) {
    const sound = DRILL_FAMILIES[family](dice);
    const [name, promise] = sound.known ?? [];
    const { lines, events, calls } = runSpecimen({ ...sound, ...dice.pick(sound.slips ?? []) }, name);
    const promised = (/** @type {DrillCall} */ { args }) => runSpecimen({ ...sound, args }).calls[0].value;
    const broke = (/** @type {DrillCall} */ call) => call.value !== promised(call);
    const gives = (/** @type {DrillCall} */ call) =>
      `${code(call)} returns ${literal(call.value)}, ${broke(call) ? `where it promised ${literal(promised(call))}` : "as it promised"}`;
    if (calls.length < 3 || calls.length > 9 || !broke(calls[0])) return false;
    return {
      lines,
      events,
      calls,
      ask: `\`${name}\` promises: “${promise}” But it has a mistake in it. Which call breaks the promise, though no call that it makes does?`,
      form: "call",
      answer: calls.findIndex((call) => broke(call) && !call.calls.some(broke)),
      account(place) {
        const call = calls[place];
        const alone = call.calls.length > 0 ? "Every answer that it was handed was right" : "It makes no call";
        return { text: `${gives(call)}. ${alone}, so the mistake is its own.`, event: call.last };
      },
      objection(place) {
        const call = calls[place];
        if (!broke(call)) return { text: `${gives(call)}.`, event: call.last };
        const smaller = call.calls.find(broke);
        if (!smaller) return false;
        return {
          text: `${code(call)} is wrong, but it was handed a wrong answer: ${gives(smaller)}.`,
          event: smaller.last,
        };
      },
    };
  }

  return {
    returns: kind("What it returns", ({ base }) => base, returns),
    pushes: kind("What it pushes", ({ base }) => !base, pushes),
    calls: kind("How many calls", () => true, counts),
    depth: kind("How deep", () => true, depth),
    disk: { title: "Which disk moves", families: ["tower"], pose: disk },
    wrong: { title: "Which call is wrong", families: families(({ slips }) => slips), pose: wrong },
  };
})();

/**
 * @param {DrillName} name
 * @returns {Problem}
 */
function drillProblem({ kind, family, seed }) {
  const dice = new Dice(seed);
  for (;;) {
    const problem = DRILL_KINDS[kind].pose(dice, family);
    if (problem) return problem;
  }
}
