// Turns clicks, drags, touches and keys on a board into moves.
/* exported Hands */
"use strict";

class Hands {
  /**
   * @param {BoardView} view
   * @param {{take: (peg: number) => boolean, put: (move: Move) => void}} game `take` says whether a
   *   peg's top disk may be lifted; `put` is given the move, with one peg twice if the disk was put back
   */
  constructor(view, game) {
    this.view = view;
    this.game = game;
    /** @type {number | null} the peg whose top disk is lifted */
    this.held = null;
    this.pegs = view.names.map((_, peg) => this.peg(peg));
    this.element = el("div", { class: "table" }, view.element, el("div", { class: "pegs" }, ...this.pegs));
    this.element.style.setProperty("--natural-width", `${view.width}px`);
  }

  /**
   * Moves as text, such as "AC AB".
   * @param {Move[]} moves
   */
  static write(moves) {
    return moves.map(({ from, to }) => pegLetter(from) + pegLetter(to)).join(" ");
  }

  /** @param {string} written */
  static read(written) {
    return (written.match(/\b[A-H]{2}\b/g) ?? []).map(([from, to]) => ({ from: pegIndex(from), to: pegIndex(to) }));
  }

  /** @param {number} peg */
  peg(peg) {
    const element = el("button", { type: "button" });
    /** @type {{x: number, y: number, dragging: boolean} | null} */
    let grip = null;
    // A drag ends in a click, which must not count as a second choice.
    let dragged = false;
    element.addEventListener("click", (event) => (dragged && event.detail > 0) || this.choose(peg));
    element.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      dragged = false;
      grip = { x: event.clientX, y: event.clientY, dragging: false };
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", (event) => {
      if (!grip) return;
      // With a disk already lifted from elsewhere, an unsteady click still means "put it here".
      if (
        !grip.dragging &&
        (this.held ?? peg) === peg &&
        Math.hypot(event.clientX - grip.x, event.clientY - grip.y) > 10
      ) {
        grip.dragging = dragged = true;
        if (this.held === null) this.choose(peg);
      }
      if (grip.dragging && this.held === peg) this.view.drag(peg, event);
    });
    for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
      element.addEventListener(ending, (event) => {
        if (grip?.dragging && this.held === peg) this.choose(ending === "pointerup" ? (this.under(event) ?? peg) : peg);
        grip = null;
      });
    }
    return element;
  }

  /** @param {PointerEvent} event */
  under({ clientX, clientY }) {
    const { left, width, top, bottom } = this.element.getBoundingClientRect();
    const peg = Math.floor(((clientX - left) / width) * this.pegs.length);
    const near = clientY > top - 60 && clientY < bottom + 60;
    return near && peg >= 0 && peg < this.pegs.length ? peg : null;
  }

  /** @param {number} peg */
  choose(peg) {
    if (this.held !== null) this.game.put({ from: this.held, to: peg });
    else if (this.game.take(peg)) this.show(this.view.board, peg);
  }

  /**
   * Acts on a key, and says whether it was one of ours.
   * @param {string} key
   */
  press(key) {
    const count = this.pegs.length;
    const named = "12345".includes(key) ? Number(key) - 1 : key.length === 1 ? pegIndex(key) : -1;
    const focused = this.pegs.findIndex((peg) => peg === document.activeElement);
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (named >= 0 && named < count) this.choose(named);
    else if (key === "Escape" && this.held !== null) this.choose(this.held);
    else if (way && focused >= 0) this.pegs[(focused + way + count) % count].focus();
    else return false;
    return true;
  }

  /**
   * @param {Board} board
   * @param {number | null} held
   */
  show(board, held = null) {
    this.held = held;
    this.view.show(board, { animate: true, lifted: held });
    this.pegs.forEach((element, peg) => {
      element.setAttribute("aria-label", `Peg ${pegLetter(peg)}: ${board.describe(peg)}`);
      element.setAttribute("aria-pressed", String(peg === held));
      element.classList.toggle("loaded", board.stacks[peg].length > 0);
    });
  }
}
