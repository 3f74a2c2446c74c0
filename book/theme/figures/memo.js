// The questions that counting routes asks, and how often: with no memo, a memo, and one with half a key.
"use strict";

defineFigure("memo", (live) => {
  const [BLOCKS, WIDTH, HEIGHT] = [4, 56, 44];
  /** @type {Record<string, ((down: number, across: number) => string) | null>} */
  const KEYS = {
    none: null,
    "keyed by down and across": (down, across) => `${down} ${across}`,
    "keyed by down alone": (down) => `${down}`,
  };
  const place = (/** @type {number} */ down, /** @type {number} */ across) => down * (BLOCKS + 1) + across;
  const squares = range(0, place(BLOCKS, BLOCKS)).map((at) => {
    const [x, y] = [(at % (BLOCKS + 1)) * WIDTH, Math.floor(at / (BLOCKS + 1)) * HEIGHT];
    const answer = svg("text", { x: x + WIDTH / 2, y: y + 20 });
    const times = svg("text", { class: "small", x: x + WIDTH / 2, y: y + 35 });
    const box = svg("rect", { x: x + 2, y: y + 2, width: WIDTH - 4, height: HEIGHT - 4, rx: 4 });
    return { shape: svg("g", {}, box, answer, times), answer, times };
  });
  const viewBox = `0 0 ${(BLOCKS + 1) * WIDTH} ${(BLOCKS + 1) * HEIGHT}`;
  const picture = svg(
    "svg",
    { class: "sketch", viewBox, role: "img", "aria-label": "The corners of the town, five by five" },
    ...squares.map(({ shape }) => shape),
  );
  const tally = el("p", { class: "tally" });
  const stepper = new Stepper({ unit: "step", pace: 500 });
  /** @type {(down: number, across: number) => number} */
  const truth = (down, across) => (down && across ? truth(down - 1, across) + truth(down, across - 1) : 1);

  /** @param {string} name */
  function begin(name) {
    /** @type {Map<string, number>} */
    const memo = new Map();
    const asked = squares.map(() => 0);
    /** @type {number[]} */
    const answers = [];
    /** @type {{stack: number[], asked: number[], answers: number[], saying: Saying}[]} */
    const moments = [{ stack: [], asked: [...asked], answers: [], saying: "Nothing has been asked yet." }];
    /** @type {(down: number, across: number, above: number[]) => number} */
    function count(down, across, above) {
      const [at, key, call] = [place(down, across), KEYS[name]?.(down, across), `${down} down, ${across} across`];
      const stack = [...above, at];
      /** @param {Saying} saying */
      const note = (saying) => moments.push({ stack, asked: [...asked], answers: [...answers], saying });
      /** @type {(ways: number, how: string) => number} */
      const answer = (ways, how) => {
        const [text, right] = [`${call}: ${how} ${ways}.`, truth(down, across)];
        answers[at] = ways;
        note(ways === right ? text : { text: `${text} It should be ${right}.`, tone: "bad" });
        return ways;
      };
      asked[at]++;
      if (down === 0 || across === 0) return answer(1, "this is a base case, and the answer is");
      const known = key && memo.get(key);
      if (known) return answer(known, "the memo says");
      note(`${call}: this has to be worked out${asked[at] > 1 ? ", all over again" : ""}.`);
      const [up, left] = [count(down - 1, across, stack), count(down, across - 1, stack)];
      if (key) memo.set(key, up + left);
      return answer(up + left, `${up} from above and ${left} from the left make`);
    }
    count(BLOCKS, BLOCKS, []);
    stepper.load(moments.length - 1, (step) => {
      const { stack, asked, answers, saying } = moments[step];
      squares.forEach(({ shape, answer, times }, at) => {
        answer.textContent = String(answers[at] ?? (asked[at] ? "?" : ""));
        times.textContent = asked[at] ? `${asked[at]}×` : "";
        shape.classList.toggle("marked", asked[at] > 2);
        shape.classList.toggle("waiting", stack.includes(at));
        shape.classList.toggle("current", stack.at(-1) === at);
      });
      tally.textContent = `calls: ${asked.reduce((sum, times) => sum + times)}`;
      return saying;
    });
  }
  live.append(row(choice("Memo", Object.keys(KEYS), "none", begin)), picture, tally, stepper.element);
  begin("none");
});
