// The priests' 64 disks after any number of moves. Every count is a BigInt, so each is exact.
"use strict";

defineFigure("legend", (live) => {
  const DISKS = 64;
  const LAST = 2n ** 64n - 1n;
  const YEAR = 31_557_600n;
  const NOTCHES = 1000n;
  /** @type {Record<string, bigint>} */
  const LANDMARKS = {
    "A day": 86_400n,
    "A year": YEAR,
    "A century": 100n * YEAR,
    "Age of the universe": 13_800_000_000n * YEAR,
    Halfway: 2n ** 63n,
    "The end": LAST,
  };

  /**
   * Disk d moves at the odd multiples of 2^(d − 1), always the same way round.
   * @param {bigint} moves
   */
  function boardAfter(moves) {
    const pegs = range(1, DISKS).map((size) => {
      const steps = ((moves >> BigInt(size - 1)) + 1n) / 2n;
      return (size % 2 === DISKS % 2 ? "ACB" : "ABC")[Number(steps % 3n)];
    });
    return Board.at(pegs.reverse().join(""));
  }

  /** @param {bigint} seconds */
  function duration(seconds) {
    const year = Number(YEAR);
    const units = Object.entries({
      second: 1,
      minute: 60,
      hour: 3600,
      day: 86_400,
      year,
      "million years": 1e6 * year,
      "billion years": 1e9 * year,
    });
    const rounded = (/** @type {number} */ size) => Math.round((Number(seconds) / size) * 10) / 10;
    // The unit is chosen after rounding, or 59.99 minutes would be "60 minutes".
    const fits = units.findIndex(([, size], index) => rounded(size) * size < (units[index + 1]?.[1] ?? Infinity));
    const [unit, amount] = [units[fits][0], rounded(units[fits][1])];
    return unit.endsWith("s") ? `${amount} ${unit}` : plural(amount, unit);
  }

  let moves = 0n;
  const view = new BoardView(boardAfter(0n));
  const announcer = new Announcer();
  const field = el("input", { type: "text", inputmode: "numeric", "aria-label": "Moves made" });
  const scrubber = el("input", { type: "range", min: 0, max: String(NOTCHES), "aria-label": "Share of all the moves" });
  const back = button("− 1", () => show(moves - 1n, true), { "aria-label": "− 1 move" });
  const forward = button("+ 1", () => show(moves + 1n, true), { "aria-label": "+ 1 move" });
  const [time, share, stirred] = [el("dd"), el("dd"), el("dd")];

  /**
   * @param {bigint} count
   * @param {boolean} animate
   */
  function show(count, animate = false) {
    moves = count;
    const board = boardAfter(moves);
    const moved = moves === 0n ? 0 : moves.toString(2).length;
    view.show(board, { animate });
    view.highlight((size) => size <= moved);
    if (document.activeElement !== field) field.value = moves.toLocaleString("en");
    field.removeAttribute("aria-invalid");
    // Rounded down, so that only the last move reads as 100%.
    const percent = Number((moves * 10n ** 24n) / LAST / 10n) / 1e21;
    const done = moves === LAST ? 100 : Math.min(percent, 99.9);
    share.textContent = `${done.toLocaleString("en", { maximumSignificantDigits: done < 1 ? 1 : 3 })}%`;
    time.textContent = duration(moves);
    stirred.textContent = `${moved} of ${DISKS}`;
    scrubber.value = String((moves * NOTCHES + LAST / 2n) / LAST);
    scrubber.setAttribute("aria-valuetext", share.textContent);
    enable(back, moves > 0n);
    enable(forward, moves < LAST);

    if (moves === 0n)
      return announcer.say("All 64 disks are on A. Drag the slider, type a number of moves, or choose a time.");
    const size = (moves & -moves).toString(2).length;
    const move = { from: boardAfter(moves - 1n).pegOf(size), to: board.pegOf(size) };
    view.arrow(move);
    const left =
      moves === LAST
        ? "The tower is on C, and the world ends."
        : `There ${LAST - moves === 1n ? "is" : "are"} ${plural(LAST - moves, "move")} to go.`;
    announcer.say(`That move takes disk ${size} from ${pegLetter(move.from)} to ${pegLetter(move.to)}. ${left}`);
  }

  scrubber.addEventListener("input", () => show((BigInt(scrubber.value) * LAST + NOTCHES / 2n) / NOTCHES));
  field.addEventListener("input", () => {
    const digits = field.value.replace(/[\s,_]/g, "");
    if (/^\d{1,30}$/.test(digits) && BigInt(digits) <= LAST) return show(BigInt(digits));
    field.setAttribute("aria-invalid", "true");
    announcer.say(`Type a whole number from 0 to ${LAST.toLocaleString("en")}.`, { tone: "bad" });
  });
  field.addEventListener("blur", () => show(moves));

  /** @type {(label: string, value: HTMLElement) => HTMLElement} */
  const fact = (label, value) => el("div", {}, el("dt", {}, label), value);
  const facts = el(
    "dl",
    { class: "facts" },
    fact("At one move a second", time),
    fact("Work done", share),
    fact("Disks that have moved, in blue", stirred),
  );
  live.classList.add("legend");
  live.append(
    el("div", { class: "halves" }, view.element, facts),
    row(scrubber),
    row(el("label", { class: "field moves" }, "Moves made", field), back, forward),
    row(...Object.entries(LANDMARKS).map(([label, count]) => button(label, () => show(count)))),
    announcer.element,
  );
  show(0n);
});
