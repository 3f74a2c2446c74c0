// A reader's drafts of one exercise. Whatever is replaced, other than by typing over it, is set aside and kept.
/* exported ExerciseDrafts */
"use strict";

/** @typedef {{code: string, at: number}} EarlierDraft */

class ExerciseDrafts {
  /**
   * @param {string} exercise
   * @param {string} stub
   */
  constructor(exercise, stub) {
    this.key = `draft:${exercise}`;
    this.stub = stub;
    const { code, earlier } = this.read();
    this.code = code ?? stub;
    /** Oldest first. */
    this.earlier = earlier;
    /** What this tab last found or left in storage. Anything else there is another tab's. */
    this.seen = code;
    /** Whether closing the page now would lose nothing. */
    this.safe = true;
  }

  /** @returns {{code: string | undefined, earlier: EarlierDraft[]}} */
  read() {
    const { code, earlier } = /** @type {any} */ (recall(this.key) ?? {});
    return {
      code: typeof code === "string" ? code : undefined,
      earlier: Array.isArray(earlier) ? earlier.filter((draft) => typeof draft?.code === "string") : [],
    };
  }

  /**
   * @param {string | undefined} code
   * @param {number} at
   * @returns {boolean} whether it was worth keeping
   */
  setAside(code, at = Date.now()) {
    if (!code?.trim() || code === this.stub) return false;
    if (!this.earlier.some((draft) => draft.code === code)) this.earlier.push({ code, at });
    return true;
  }

  /**
   * @param {string} code
   * @returns {boolean} whether this set aside what another tab had written
   */
  save(code) {
    const there = this.read();
    for (const draft of there.earlier) this.setAside(draft.code, draft.at);
    const clash = there.code !== this.seen && this.setAside(there.code);
    this.code = code;
    const record = { code, earlier: this.earlier };
    remember(this.key, record);
    this.seen = this.read().code;
    this.safe = JSON.stringify(recall(this.key)) === JSON.stringify(record);
    return clash;
  }
}
