// The one file that the Rust Playground is sent, the request, and what its answer means.
/* exported ExampleProgram, PLAYGROUND_HOST, askPlayground */
"use strict";

const PLAYGROUND_HOST = "play.rust-lang.org";

/**
 * @typedef {object} CompilerRemark
 * @property {boolean} fatal
 * @property {string} headline
 * @property {number | undefined} line the reader's line, if it is on one
 * @property {string} detail
 *
 * @typedef {object} ExampleResult
 * @property {string} name
 * @property {"passed" | "unwritten" | "panicked" | "overflowed" | "late" | "stopped"} ending
 * @property {string} printed
 * @property {string} message a panic's
 * @property {number | undefined} line the reader's line that panicked
 * @property {{text: string, failed: boolean}[]} source the example, and the function that holds its failed check
 */

/** The kit, the runner and the examples, and then the reader's code, so that an unclosed brace swallows nothing. */
class ExampleProgram {
  /**
   * @param {string} code
   * @param {Record<string, string>} sources `examples`, `kit` and `runner`
   */
  constructor(code, { examples, kit, runner }) {
    this.names = [...examples.matchAll(/^#\[test\]\s+fn (\w+)/gm)].map((found) => found[1]);
    this.examples = examples.split("\n");
    const calls = examples
      .replace(/^#(?:!\[cfg.*|\[test\])$/gm, "")
      .replace(/\bex\d\d_\w+::/g, "crate::")
      .replaceAll("hanoi_kit::", "crate::hanoi_kit::");
    // What may only open a file goes to the top, or becomes a plain comment. Every line keeps its number.
    const attributes = /^#!\[.*\]/gm;
    let own = code.replace(attributes, "").replace(/^([ \t]*\/[/*])!/gm, "$1 ");
    this.hasMain = /^(?:pub )?fn main\b/m.test(own);
    own = own.replace(/^((?:pub )?fn )main\b/m, "$1mine");
    if (/\bmod\s+\w+\s*\{|::hanoi_kit/.test(own)) own = own.replace(/(?:::)?\bhanoi_kit\b/g, "crate::hanoi_kit");
    const support = [
      `#![allow(dead_code)] ${code.match(attributes)?.join(" ") ?? ""}`,
      `#[allow(warnings)] mod hanoi_kit { ${kit.replaceAll("crate::", "crate::hanoi_kit::")} }`,
      `#[allow(warnings)] mod hanoi_runner { ${runner} }`,
      "fn main() { hanoi_runner::main(hanoi_examples::EVERY_EXAMPLE) }",
    ].join("\n");
    const list = `pub const EVERY_EXAMPLE: &[fn()] = &[${this.names.join(", ")}];`;
    const head = `${support}\n#[allow(warnings)] mod hanoi_examples { ${calls}\n${list} }`;
    this.examplesStart = support.split("\n").length + 1;
    this.linesAbove = head.split("\n").length;
    this.text = `${head}\n${own}`;
  }

  /** @param {number} line of the whole program */
  ownLine(line) {
    return line > this.linesAbove ? line - this.linesAbove : undefined;
  }

  /**
   * @param {string} result what Cargo and then the runner printed
   * @returns {{remarks: CompilerRemark[], examples: ExampleResult[]}} with no examples unless all were run
   */
  read(result) {
    const lines = [...result.matchAll(/^example (passed|failed|late) ([0-9a-f]*)$/gm)];
    const ran = lines.length === this.names.length ? lines : [];
    const blocks = result.split(/^ +(?:Finished|Running) .*/m)[0].split(/^(?=(?:error|warning)\b)/m);
    return {
      remarks: blocks.flatMap((block) => this.remark(block)),
      examples: ran.map(([, ending, hex], index) => this.example(this.names[index], ending, hex)),
    };
  }

  /** @param {string} block one error or warning, which is given back with the reader's own line numbers */
  remark(block) {
    const [first, ...rest] = block.replaceAll("crate::hanoi_kit", "hanoi_kit").trimEnd().split("\n");
    const [, level, headline] = first.match(/^(error|warning)(?:\[\w+\])?: (.*)/) ?? [];
    if (!level || /^(?:could not compile|aborting due|`playground`)/.test(headline)) return [];
    /** @type {(number | undefined)[]} */
    const places = [];
    let ours = true;
    const renumbered = rest.flatMap((text) => {
      const [, file, line] = text.match(/^ *(?:-->|:::) (.*):(\d+):\d+$/) ?? [];
      if (file) {
        ours = file.endsWith("src/main.rs");
        places.push(ours ? this.ownLine(Number(line)) : undefined);
        return [];
      }
      if (/^(?:For more information|Some errors have)/.test(text)) return [];
      return text.replace(/^( *\d+)(?= [|+~-])/, (gutter) =>
        String((ours && this.ownLine(Number(gutter))) || "").padStart(gutter.length),
      );
    });
    const line = places.find(Boolean);
    return level === "error" || line
      ? [{ fatal: level === "error", headline, line, detail: renumbered.join("\n") }]
      : [];
  }

  /**
   * @param {string} name
   * @param {string} status
   * @param {string} hex
   * @returns {ExampleResult}
   */
  example(name, status, hex) {
    const output = new TextDecoder().decode(Uint8Array.from(hex.match(/../g) ?? [], (byte) => parseInt(byte, 16)));
    const panic = status === "failed" ? output.match(/\0(\d+)\0([^\0]*)$/) : null;
    const overflow = status === "failed" ? output.match(/\nthread .* has overflowed its stack\n.*\n$/) : null;
    const [at, message] = [Number(panic?.[1] ?? 0), panic?.[2].trimEnd() ?? ""];
    /** @type {ExampleResult["ending"]} */
    let ending = status === "passed" || status === "late" ? status : overflow ? "overflowed" : "stopped";
    if (panic) ending = message.startsWith("not yet implemented") ? "unwritten" : "panicked";

    const failed = at - this.examplesStart;
    const start = this.examples.findIndex((line) => line.startsWith(`fn ${name}(`));
    const helper = this.examples.findLastIndex((line, index) => index <= failed && line.startsWith("fn "));
    const starts = new Set(failed < this.examples.length && helper >= 0 ? [start, helper] : [start]);
    const source = [...starts].flatMap((first) =>
      range(first, this.examples.indexOf("}", first)).map((index) => ({
        text: this.examples[index],
        failed: index === failed,
      })),
    );
    const printed = output.slice(0, (panic ?? overflow)?.index).trimEnd();
    return { name, ending, printed, message, line: this.ownLine(at), source };
  }
}

/**
 * Sends the request that mdBook's runnable blocks send.
 * @param {string} code
 * @returns {Promise<{result: string} | {trouble: string}>} what was printed, or a sentence on why nothing ran
 */
async function askPlayground(code) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 30_000);
  try {
    const response = await fetch(`https://${PLAYGROUND_HOST}/evaluate.json`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ version: "stable", optimize: "0", edition: "2024", code }),
      referrerPolicy: "no-referrer",
      signal: patience.signal,
    });
    const answer = await response.json().catch(() => null);
    if (response.ok && typeof answer?.result === "string") return { result: answer.result };
    const why = typeof answer?.error === "string" ? answer.error.slice(0, 300) : `status ${response.status}`;
    if (why.includes("timed out")) return { trouble: "The Playground ran out of time, and may be busy." };
    if (response.ok) return { trouble: "The Playground’s answer could not be read." };
    return { trouble: `The Playground would not run it (${why}).` };
  } catch {
    if (patience.signal.aborted) return { trouble: "The Playground did not answer in 30 seconds." };
    return { trouble: `${PLAYGROUND_HOST} could not be reached. You may be offline, or it may be blocked or down.` };
  } finally {
    clearTimeout(timer);
  }
}
