// uses: shared/drill-problems.js
// What the reader has found hard, and so what to ask next.
/* exported DrillRecord, drillLink, drillNamed */
"use strict";

/** @param {DrillName} name */
function drillLink({ kind, family, seed }) {
  return `#drill-${kind}-${family}-${seed}`;
}

/**
 * The problem that a link names, if any.
 * @param {unknown} link
 * @returns {DrillName | undefined}
 */
function drillNamed(link) {
  const [, kind, family, seed] = (typeof link === "string" && link.match(/^#drill-(\w+)-(\w+)-(\d{1,9})$/)) || [];
  const known = Object.hasOwn(DRILL_KINDS, kind) && DRILL_KINDS[kind].families.includes(family);
  return known ? { kind, family, seed: Number(seed) } : undefined;
}

/** All that is saved is the list of first answers, oldest first. The rest is worked out from it. */
class DrillRecord {
  static KEPT = 300;
  /** How many other problems come before a missed one's like, and then before its like again. */
  static GAPS = [2, 6];

  /** Read afresh each time, since another tab may have added to it. */
  get answers() {
    return [recall("drills")].flat().flatMap((/** @type {any} */ saved) => {
      const name = drillNamed(saved?.link);
      return name ? [{ ...name, link: drillLink(name), right: saved.right === true }] : [];
    });
  }

  /**
   * Does nothing for a problem that has been answered before.
   * @param {DrillName} name
   * @param {boolean} right
   */
  note(name, right) {
    const [kept, link] = [this.answers.map(({ link, right }) => ({ link, right })), drillLink(name)];
    if (!kept.some((answer) => answer.link === link))
      remember("drills", [...kept, { link, right }].slice(-DrillRecord.KEPT));
  }

  forget() {
    remember("drills", []);
  }

  /**
   * How the last ten of a kind went.
   * @param {string} kind
   */
  lately(kind) {
    const recent = this.answers.filter((answer) => answer.kind === kind).slice(-10);
    return { asked: recent.length, right: recent.filter(({ right }) => right).length };
  }

  /** What has been missed and not yet answered twice since, with the number of problems to go before each is due. */
  get owed() {
    const { answers } = this;
    /** @type {Map<string, {kind: string, family: string, wins: number, wait: number}>} */
    const owed = new Map();
    answers.forEach(({ kind, family, right }, index) => {
      const key = `${kind} ${family}`;
      const wins = right ? (owed.get(key)?.wins ?? Infinity) + 1 : 0;
      const since = answers.length - 1 - index;
      if (wins < DrillRecord.GAPS.length) owed.set(key, { kind, family, wins, wait: DrillRecord.GAPS[wins] - since });
      else owed.delete(key);
    });
    return [...owed.values()].sort((a, b) => a.wait - b.wait);
  }

  /**
   * @param {string[]} kinds those to choose among
   * @param {Dice} dice
   * @param {DrillName} [last] the problem just left, whose like is not asked straight away
   * @returns {DrillName}
   */
  next(kinds, dice, last) {
    const seed = dice.roll(1, 999_999);
    const others = this.owed.filter(({ kind, family }) =>
      kinds.length > 1 ? kind !== last?.kind : family !== last?.family,
    );
    const due = others.find(({ kind, wait }) => wait <= 0 && kinds.includes(kind));
    if (due) return { kind: due.kind, family: due.family, seed };

    const tickets = (/** @type {string} */ kind) => {
      const { asked, right } = this.lately(kind);
      return range(1, Math.ceil((12 * (asked - right + 1)) / (asked + 2))).map(() => kind);
    };
    const fresh = (/** @type {string[]} */ all, /** @type {string | undefined} */ stale) =>
      all.length > 1 ? all.filter((each) => each !== stale) : all;
    const kind = dice.pick(fresh(kinds, last?.kind).flatMap(tickets));
    return { kind, family: dice.pick(fresh(DRILL_KINDS[kind].families, last?.family)), seed };
  }
}
