// uses: shared/solver.js
// Gives hints with their reasons, and names the mistake behind a wasted move.
/* exported Coach */
"use strict";

/** @typedef {{board: Board, move: Move}} Turn A move, and the board before it. */

class Coach {
  /** @param {Board} goal */
  constructor(goal) {
    this.solver = new Solver(goal);
    this.ordinary = goal.rules === "classic" && goal.pegs === 3;
    this.target = goal.pegOf(1);
    /** @type {Map<string, number>} how often each mistake has been named */
    this.told = new Map();
  }

  /**
   * In the ordinary puzzle, each disk that is in a larger one's way and the peg where it would not be,
   * largest first. The last of them is free to move.
   * @param {Board} board
   */
  plan(board) {
    const wishes = [];
    for (let size = board.sizes, to = this.target; size > 0; size--) {
      const from = board.pegOf(size);
      if (from === to) continue;
      wishes.push({ size, from, to });
      to = 3 - from - to;
    }
    return wishes;
  }

  /**
   * Such as "disk 1 from A to C".
   * @param {Board} board
   * @param {Move} move
   */
  static describe(board, { from, to }) {
    return `${board.name(/** @type {Disk} */ (board.top(from)))} from ${pegLetter(from)} to ${pegLetter(to)}`;
  }

  /**
   * In the ordinary puzzle, what the larger disks need of the smaller ones; empty if the next move needs nothing.
   * @param {Board} board
   */
  reasoning(board) {
    const [first, ...rest] = this.ordinary ? this.plan(board).slice(0, -1) : [];
    if (!first) return "";
    const links = rest.map(({ size, to }) => `, so disk ${size} has to wait on ${pegLetter(to)}`);
    const chain = links.length > 2 ? `${links[0]}, and so on down` : links.join("");
    return `Disk ${first.size} has to reach ${pegLetter(first.to)}${chain}.`;
  }

  /**
   * @param {Board} board
   * @param {Move} move the best move from there
   */
  hint(board, move) {
    const reasoning = this.reasoning(board);
    return `${reasoning ? `${reasoning} So move` : "Move"} ${Coach.describe(board, move)}.`;
  }

  /**
   * The move that should have been made from here, and what it is for.
   * @param {Board} board
   */
  better(board) {
    const best = /** @type {Move} */ (this.solver.best(board));
    const advice = `was ${Coach.describe(board, best)}`;
    const reasoning = this.reasoning(board);
    if (reasoning) return `${reasoning} So the move to make ${advice}.`;
    const size = (/** @type {Board} */ on, /** @type {Move} */ { from }) => on.top(from)?.size ?? 0;
    // Under any rules, a small disk moves in order to let a larger one move.
    for (let later = board.after(best), moves = 1; moves <= 6; moves++) {
      const next = this.solver.best(later);
      if (!next)
        return `The move to make ${advice}, which finishes the puzzle${moves > 1 ? ` in ${moves} moves` : ""}.`;
      if (size(later, next) > size(board, best)) {
        const when = moves === 1 ? "next" : `${moves} moves later`;
        return `The move to make ${advice}, so that you can take ${Coach.describe(later, next)} ${when}.`;
      }
      later = later.after(next);
    }
    return `The move to make ${advice}, while its way was clear.`;
  }

  /**
   * What to say about the latest move; null if it was as good as any.
   * @param {Turn[]} turns
   */
  remark(turns) {
    const { board, move } = turns[turns.length - 1];
    const cost = this.solver.distance(board.after(move)) + 1 - this.solver.distance(board);
    if (cost === 0) return null;
    // A move can fit several mistakes. The one named least is the one with something left to teach.
    const times = (/** @type {string} */ kind) => this.told.get(kind) ?? 0;
    const [mistake] = Object.entries(this.mistakes(turns)).sort(([a], [b]) => times(a) - times(b));
    if (!mistake) return `That adds ${plural(cost, "move")}. ${this.better(board)}`;
    this.told.set(mistake[0], times(mistake[0]) + 1);
    return mistake[1];
  }

  /**
   * The known mistakes that fit a wasted move, each with its advice.
   * @param {Turn[]} turns
   * @returns {Record<string, string>}
   */
  mistakes(turns) {
    const [{ board, move }, previous] = [turns[turns.length - 1], turns.at(-2)];
    const size = board.top(move.from)?.size;
    if (previous?.move.to === move.from && previous.move.from === move.to) {
      return { undone: "That puts the disk straight back where it was." };
    }
    if (!this.ordinary) return {};
    if (previous?.move.to === move.from)
      return { twice: `Disk ${size} has moved twice running, where one move would do.` };

    /** @type {Record<string, string>} */
    const found = {};
    const plan = this.plan(board);
    const [wish, next] = [plan.at(-1), plan.at(-2)];
    if (wish && next && wish.size === size && move.to === this.target && next.to === this.target) {
      const goal = pegLetter(this.target);
      found.early = `Too early for ${goal}: disk ${next.size} has to get there first, and now it is blocked. Let disk ${size} wait on ${pegLetter(wish.to)}. That is what the spare peg is for.`;
    }
    if (size !== 1) return found;

    /** @type {(move: Move) => number} */
    const way = ({ from, to }) => (to - from + 3) % 3;
    const earlier = turns.slice(0, -1).findLast((turn) => turn.board.top(turn.move.from)?.size === 1);
    const rightWay = board.sizes % 2 === 0 ? 1 : 2;
    if (earlier && way(earlier.move) === rightWay && way(move) !== rightWay) {
      const cycle = rightWay === 1 ? "A → B → C → A" : "A → C → B → A";
      found.direction = `Disk 1 has changed direction. In the shortest solution it keeps going round one way: ${cycle}.`;
    }
    const wanted = plan.findLast((each) => each.size > 1);
    if (wanted?.from === move.to) {
      found.buried = `Disk ${wanted.size} has to move next, and now disk 1 lies on top of it. Disk 1 must move again before what is under it can.`;
    }
    return found;
  }
}
