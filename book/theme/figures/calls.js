// uses: shared/run.js
// A small recursive function's call stack and call tree.
"use strict";

defineFigure("calls", (live, options) => {
  /** @typedef {{line: number, then?: string}} Site Where a call is made, and what its caller does next. */
  /** @type {TraceEvent[]} */
  let events = [];

  /**
   * @param {string} label
   * @param {Site} site
   */
  function enter(label, site) {
    const say = site.then ? `${label} begins: a new copy, with its own values. Its caller waits.` : `${label} begins.`;
    events.push({ kind: "call", label, ...site, say });
  }

  /**
   * @param {number} value
   * @param {number} line
   * @param {string} say
   */
  function answer(value, line, say) {
    events.push({ kind: "return", value: String(value), line, say });
    return value;
  }

  /** @type {(n: number, site: Site) => number} */
  function factorial(n, site) {
    enter(`factorial(${n})`, site);
    if (n === 0) return answer(1, 2, "This is the base case. factorial(0) needs no help, and returns 1.");
    const rest = factorial(n - 1, { line: 3, then: `multiply by ${n}` });
    const say = `factorial(${n}) has its smaller answer, ${rest}. It multiplies by its own n, ${n}, and returns ${n * rest}.`;
    return answer(n * rest, 4, say);
  }

  /** @type {(values: number[], site: Site) => number} */
  function total(values, site) {
    enter(`total([${values.join(", ")}])`, site);
    if (values.length === 1)
      return answer(values[0], 2, `This is a base case. The total of one value is that value, ${values[0]}.`);
    const middle = values.length >> 1;
    const left = total(values.slice(0, middle), { line: 3, then: "the right half" });
    const right = total(values.slice(middle), { line: 4, then: `add ${left}` });
    return answer(left + right, 5, `The halves gave ${left} and ${right}, so this call returns ${left + right}.`);
  }

  /**
   * Ends a call that has no answer to give.
   * @param {string} label
   * @param {boolean} base whether it is a base case
   */
  function leave(label, base) {
    if (base)
      events.push({ kind: "return", line: 2, say: `This is the base case. ${label} does nothing, and returns.` });
    else events.push({ kind: "return", say: `${label} has nothing left to do, and returns.` });
  }

  /**
   * @param {number} value
   * @param {number} line
   * @param {string} why
   */
  function push(value, line, why) {
    const pushed = [...events.flatMap((event) => (event.kind === "push" ? [event.value] : [])), value].join(" ");
    const say = `The call carries on where it was waiting. ${why}, so it pushes ${value}. So far: ${pushed}.`;
    events.push({ kind: "push", value, line, say });
  }

  /** @type {(n: number, site: Site) => void} */
  function callThenPush(n, site) {
    const label = `call_then_push(${n})`;
    enter(label, site);
    if (n === 0) return leave(label, true);
    callThenPush(Math.floor(n / 10), { line: 3, then: `push ${n % 10}` });
    push(n % 10, 4, `Its own n is still ${n}`);
    leave(label, false);
  }

  /** @type {(low: number, high: number, site: Site) => void} */
  function between(low, high, site) {
    const [label, middle] = [`between(${low}, ${high})`, (low + high) >> 1];
    enter(label, site);
    if (high - low < 2) return leave(label, true);
    between(low, middle, { line: 4, then: `push ${middle}, the upper half` });
    push(middle, 5, `Its own ends are still ${low} and ${high}`);
    between(middle, high, { line: 6, then: "return" });
    leave(label, false);
  }

  /** @type {Record<string, {lines: string[], call: (n: number, site: Site) => unknown, menu: string, sizes: number[]}>} */
  const FUNCTIONS = {
    factorial: {
      lines: ["factorial(n):", "  if n is 0, return 1", "  rest = factorial(n − 1)", "  return n × rest"],
      call: factorial,
      menu: "n",
      sizes: range(0, 6),
    },
    call_then_push: {
      lines: ["call_then_push(n):", "  if n is 0, return", "  call_then_push(n / 10)", "  push n % 10"],
      call: callThenPush,
      menu: "n",
      sizes: [0, 7, 42, 365, 1883],
    },
    total: {
      lines: [
        "total(values):",
        "  if there is one, return it",
        "  a = total(the left half)",
        "  b = total(the right half)",
        "  return a + b",
      ],
      call: (n, site) => total([3, 9, 4, 7, 1, 8, 2, 6].slice(0, n), site),
      menu: "Values",
      sizes: range(1, 8),
    },
    between: {
      lines: [
        "between(low, high):",
        "  if high − low < 2, return",
        "  middle = (low + high) / 2",
        "  between(low, middle)",
        "  push middle",
        "  between(middle, high)",
      ],
      call: (n, site) => between(0, n, site),
      menu: "high",
      sizes: range(1, 8),
    },
  };
  const { lines, call, menu, sizes } = FUNCTIONS[options.of ?? "factorial"];
  const stage = el("div");

  /** @param {number} n */
  function begin(n) {
    events = [];
    call(n, { line: 1 });
    stage.replaceChildren(
      new RunView({
        events,
        source: { lines },
        opening: "Nothing has been called yet. Step, and watch the stack grow and shrink.",
      }).element,
    );
  }
  const n = Number(options.n ?? 4);
  live.append(row(choice(menu, sizes.includes(n) ? sizes : [...sizes, n], n, begin)), stage);
  begin(n);
});
