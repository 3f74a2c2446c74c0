// A box that says what a reader's function, or answer, has come to.
/* exported Finding, withCode */
"use strict";

/**
 * Text in which `backticks` mark code.
 * @param {string} text
 */
function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? el("samp", {}, part) : part));
}

class Finding {
  constructor() {
    this.element = el("div", { class: "finding", role: "status" });
  }

  /**
   * @param {"good" | "bad" | ""} tone
   * @param {string[]} paragraphs
   */
  say(tone, ...paragraphs) {
    this.element.dataset.tone = tone;
    this.element.replaceChildren(...paragraphs.map((text) => el("p", {}, ...withCode(text))));
  }
}
