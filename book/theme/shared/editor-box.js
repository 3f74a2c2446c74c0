// A box to type Rust in: a clear textarea over a copy of its text that is numbered and coloured.
/* exported RustBox */
"use strict";

const RUST_INDENT = "    ";
const RUST_WORDS = new RegExp(
  String.raw`(?<comment>//.*)|(?<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\b(?:\d\w*|true|false)\b)|\b(?:` +
    "as|break|const|continue|else|enum|fn|for|if|impl|in|let|loop|match|mod|mut|pub|return|self|struct|type|use|while" +
    String.raw`)\b`,
  "g",
);

class RustBox {
  /**
   * @param {string} text
   * @param {string} help the id of what describes the keys
   * @param {() => void} changed
   */
  constructor(text, help, changed) {
    const literal = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off" };
    this.area = el("textarea", { ...literal, "aria-label": "Your code", "aria-describedby": help });
    this.copy = el("div", { class: "copy", "aria-hidden": "true" });
    this.element = el("div", { class: "rust-box" }, this.copy, this.area);
    /** Tab indents only for a reader who is at work in the box, and not for one who is passing through. */
    this.atWork = false;
    this.area.addEventListener("blur", () => (this.atWork = false));
    this.area.addEventListener("click", () => (this.atWork = true));
    this.area.addEventListener("keydown", (event) => this.key(event));
    this.area.addEventListener("input", () => {
      this.draw();
      changed();
    });
    this.text = text;
  }

  get text() {
    return this.area.value;
  }

  set text(text) {
    this.area.value = text;
    this.draw();
  }

  draw() {
    const [lines, drawn] = [this.text.split("\n"), [...this.copy.children]];
    lines.forEach((line, index) => {
      if (drawn[index]?.textContent === line) return;
      const fresh = el("div");
      let done = 0;
      for (const { 0: word, index: at, groups } of line.matchAll(RUST_WORDS)) {
        const kind = groups?.comment ? "comment" : groups?.literal ? "literal" : "keyword";
        fresh.append(line.slice(done, at), el("span", { class: kind }, word));
        done = at + word.length;
      }
      fresh.append(line.slice(done));
      if (drawn[index]) drawn[index].replaceWith(fresh);
      else this.copy.append(fresh);
    });
    drawn.slice(lines.length).forEach((line) => line.remove());
    this.area.scrollTop = 0;
  }

  /** @param {number[]} numbers the lines to mark as faulty, in place of any others */
  mark(numbers) {
    [...this.copy.children].forEach((line, index) => line.classList.toggle("faulty", numbers.includes(index + 1)));
  }

  /** @param {number} number the line to put the cursor on */
  goTo(number) {
    const lines = this.text.split("\n").slice(0, number);
    const at = lines.join("\n").length - (lines.at(-1) ?? "").trimStart().length;
    this.area.setSelectionRange(at, at);
    this.area.focus({ preventScroll: true });
    this.atWork = true;
    this.copy.children[number - 1]?.scrollIntoView({ block: "center" });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey, isComposing } = event;
    if (isComposing || ctrlKey || metaKey || key === "Shift") return;
    if (key !== "Tab") this.atWork = key !== "Escape";
    const { selectionStart: start, selectionEnd: end } = this.area;
    const before = this.text.slice(0, start).split("\n").at(-1) ?? "";
    const lineStart = start - before.length;
    if (key === "Enter") {
      const indent = before.match(/^[ \t]*/)?.[0] ?? "";
      const inner = `\n${indent}${/[{([]\s*$/.test(before) ? RUST_INDENT : ""}`;
      const closes = /[{([]$/.test(before) && /[})\]]/.test(this.text.charAt(end));
      this.replace(start, end, closes ? `${inner}\n${indent}` : inner);
      this.area.setSelectionRange(start + inner.length, start + inner.length);
    } else if (key === "}" && before.endsWith(RUST_INDENT) && !before.trim()) {
      const outer = this.indentOfBlock(lineStart) ?? before;
      this.replace(lineStart, end, `${outer}}`);
    } else if (key === "Tab" && this.atWork && !altKey) {
      if (start === end && !shiftKey) this.replace(start, end, RUST_INDENT.slice(before.length % RUST_INDENT.length));
      else this.shift(lineStart, shiftKey);
    } else return;
    event.preventDefault();
  }

  /** @param {number} at gives the indentation of the line whose brace is still open here */
  indentOfBlock(at) {
    const open = [];
    for (const line of this.text.slice(0, at).split("\n")) {
      for (const letter of line.replace(RUST_WORDS, "")) {
        if (letter === "{") open.push(line.match(/^[ \t]*/)?.[0]);
        if (letter === "}") open.pop();
      }
    }
    return open.at(-1);
  }

  /**
   * Moves the selected lines in or out by one level.
   * @param {number} from the start of the first
   * @param {boolean} out
   */
  shift(from, out) {
    const { selectionStart: start, selectionEnd: end } = this.area;
    const to = `${this.text}\n`.indexOf("\n", Math.max(start, end - 1));
    const lines = this.text.slice(from, to);
    const shifted = out ? lines.replace(/^(?: {1,4}|\t)/gm, "") : lines.replace(/^(?=.)/gm, RUST_INDENT);
    if (shifted === lines) return;
    this.replace(from, to, shifted);
    const cursor = Math.max(from, start + shifted.length - lines.length);
    if (start === end) this.area.setSelectionRange(cursor, cursor);
    else this.area.setSelectionRange(from, from + shifted.length);
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} text
   */
  replace(from, to, text) {
    this.area.setSelectionRange(from, to);
    // No newer call leaves the edit for Undo to take back.
    document.execCommand(text ? "insertText" : "delete", false, text);
  }
}
