// uses: shared/build-judge.js shared/build-drag.js
// One function's body, as lines that the reader adds, orders and fills in.
/* exported BodyEditor */
"use strict";

class BodyEditor {
  static MOST_LINES = 10;

  /**
   * @param {BuildPuzzle} puzzle
   * @param {string} name the function's
   * @param {(lines: BuildLine[], reordered: boolean) => void} change
   */
  constructor(puzzle, name, change) {
    this.puzzle = puzzle;
    this.change = change;
    /** @type {BuildLine[]} */
    this.lines = [];
    /** @type {HTMLElement[]} one for each line */
    this.rows = [];
    /** How many lines stay at the top, and how many at the bottom. */
    this.above = Object.keys(puzzle.opening ?? {}).length;
    this.below = Object.keys(puzzle.closing ?? {}).length;
    this.list = el("ol", { class: "body", "aria-label": `The lines of ${name}` });
    this.offers = Object.keys(puzzle.pieces).map((piece) => this.offer(piece));
    const { promise, head } = puzzle.functions[name];
    this.element = el(
      "div",
      { class: "function", role: "group", "aria-label": name },
      el("div", { class: "heading" }, "Add any of these, as often as you need"),
      el("div", { class: "offers" }, ...this.offers),
      el(
        "div",
        { class: "sheet" },
        el("div", { class: "promise" }, `/// ${promise}`),
        el("div", { class: "head" }, `${head} {`),
        this.list,
        el("div", { class: "head" }, "}"),
      ),
    );
  }

  /**
   * @param {string} piece
   * @returns {BuildLine}
   */
  static unfilled(piece) {
    return { piece, fills: blanksIn(piece).map(() => null) };
  }

  /**
   * A piece's words, with something in each blank. A line may break only at a space.
   * @param {string} piece
   * @param {(blank: string, index: number) => Element} fill
   */
  static spell(piece, fill) {
    let index = 0;
    const parts = (/** @type {string} */ word) =>
      word.split(/\$(\w+)/).map((part, odd) => (odd % 2 ? fill(part, index++) : part));
    return piece.split(" ").flatMap((word) => [el("span", { class: "word" }, ...parts(word)), " "]);
  }

  /** How many lines the reader has added. */
  get added() {
    return this.lines.length - this.above - this.below;
  }

  /** @param {string} piece */
  offer(piece) {
    const add = (/** @type {number} */ place) => {
      if (this.added >= BodyEditor.MOST_LINES) return;
      this.change(this.lines.toSpliced(this.above + place, 0, BodyEditor.unfilled(piece)), true);
    };
    const label = `Add ${piece.replace(/\$\w+/g, "…")}`;
    const offer = button(el("span", { class: "grip" }, "+"), () => add(this.added), { "aria-label": label });
    offer.append(el("span", {}, ...BodyEditor.spell(piece, () => el("span", { class: "gap" }))));
    dragToList(offer, this.list, add);
    return offer;
  }

  /**
   * @param {BuildLine[]} lines
   * @param {number} first the first line's number
   */
  draw(lines, first) {
    this.lines = lines;
    this.rows = lines.map((_, index) => this.row(index, first + index));
    const full = this.added >= BodyEditor.MOST_LINES;
    const words = full ? "No more lines fit. It can be done with fewer." : this.added ? "" : "Your lines go here.";
    const room = el("li", { class: "room", "aria-hidden": words ? null : "true" }, words);
    this.list.replaceChildren(...this.rows.toSpliced(this.above + this.added, 0, room));
    this.offers.forEach((offer) => enable(offer, !full));
  }

  /**
   * @param {number} index
   * @param {number} number
   */
  row(index, number) {
    const [place, { piece }] = [index - this.above, this.lines[index]];
    const movable = place >= 0 && place < this.added;
    const row = el(
      "li",
      { class: movable ? "line movable" : "line" },
      el("span", { class: movable ? "number grip" : "number" }, number),
      el("span", { class: "code" }, ...BodyEditor.spell(piece, (blank, nth) => this.blank(index, number, blank, nth))),
    );
    if (!movable) return row;

    /** @type {(to: number) => void} */
    const moveTo = (to) => {
      if (to !== place)
        this.change(this.lines.toSpliced(index, 1).toSpliced(this.above + to, 0, this.lines[index]), true);
    };
    /** @type {(sign: string, label: string, lands: number, act: () => void) => HTMLButtonElement} */
    const tool = (sign, label, lands, act) => {
      const press = () => {
        act();
        // The rows are new, so the keyboard's place is handed on to the same tool.
        const next = this.rows[this.above + Math.min(lands, this.added - 1)]?.querySelector(`[data-tool="${sign}"]`);
        (next instanceof HTMLElement ? next : this.offers[0]).focus();
      };
      const made = button(sign, press, { "aria-label": label, title: label, "data-tool": sign });
      enable(made, lands >= 0 && lands < this.added);
      return made;
    };
    row.lastElementChild?.append(
      el(
        "span",
        { class: "tools" },
        tool("↑", `Move line ${number} up`, place - 1, () => moveTo(place - 1)),
        tool("↓", `Move line ${number} down`, place + 1, () => moveTo(place + 1)),
        tool("×", `Remove line ${number}`, place, () => this.change(this.lines.toSpliced(index, 1), true)),
      ),
    );
    dragToList(row, this.list, moveTo);
    return row;
  }

  /**
   * @param {number} index the line's
   * @param {number} number
   * @param {string} blank
   * @param {number} nth
   */
  blank(index, number, blank, nth) {
    const chosen = this.lines[index].fills[nth];
    const menu = el(
      "select",
      { "aria-label": `Line ${number}, blank ${nth + 1}: ${blank}`, required: true, autocomplete: "off" },
      el("option", { value: "", disabled: true, selected: chosen === null }, `${blank}?`),
      ...Object.keys(this.puzzle.blanks[blank]).map((text) => el("option", { selected: text === chosen }, text)),
    );
    const fit = () => menu.style.setProperty("--letters", String(menu.selectedOptions[0].text.length));
    fit();
    menu.addEventListener("change", () => {
      fit();
      const { piece, fills } = this.lines[index];
      this.lines = this.lines.with(index, { piece, fills: fills.with(nth, menu.value) });
      this.change(this.lines, false);
    });
    return menu;
  }
}
