// What a run of the examples showed, put into words.
/* exported reportRun */
"use strict";

const EXAMPLE_ENDINGS = {
  passed: "",
  unwritten: "It reached a `todo!`, which stands for code that is still to be written.",
  panicked: "It stopped with a panic:",
  overflowed:
    "The stack overflowed: calls kept starting, and too few returned. Is there a base case, and does every call come closer to it?",
  late: "It was stopped after 3 seconds. Look for a loop that never ends, or for the same work being done many times over.",
  stopped: "It ended before the example was over. Using up all the memory does that, and so does a call of `exit`.",
};

/**
 * @param {{remarks: CompilerRemark[], examples: ExampleResult[]}} run
 * @param {string} exercise
 * @param {(line: number) => void} goTo
 * @returns {{verdict: string, tone?: "good" | "bad", parts: HTMLElement[], lines: number[]}} `lines` are to be marked
 */
function reportRun({ remarks, examples }, exercise, goTo) {
  /** @param {number | undefined} line */
  const link = (line) => line !== undefined && button(`Line ${line}`, () => goTo(line), { class: "line" });
  /** @param {string} text with code between backticks */
  const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
  /** @param {Child[]} text */
  const verbatim = (...text) => el("pre", { tabindex: 0 }, ...text);
  /**
   * @param {string} kind
   * @param {boolean} open
   * @param {string} title
   * @param {Child[]} body
   */
  const item = (kind, open, title, ...body) =>
    el("details", { class: kind, open }, el("summary", {}, ...withCode(title)), el("div", {}, ...body));

  /**
   * @param {CompilerRemark} remark
   * @param {number} index
   */
  const fromCompiler = ({ fatal, headline, line, detail }, index) => {
    const peg = headline.match(/^cannot find value `([A-H])`/)?.[1];
    // The compiler would swap a peg for any short name, and shuffle the pegs of a call that lacks an argument.
    const shown = peg || / takes \d+ argument/.test(headline) ? detail.split("\nhelp:")[0] : detail;
    let advice = shown.includes("help:") ? "The compiler’s “help” is a guess, so check it against what you meant." : "";
    if (peg) advice = `If you mean the peg, write \`Peg::${peg}\`.`;
    if (!line) advice = "This is outside your file. The examples need the stub’s names and types, so keep those.";
    return item(
      fatal ? "failed" : "warned",
      fatal && index === 0,
      `${fatal ? "Error" : "Warning"}${line ? ` on line ${line}` : ""}: ${headline}`,
      el("p", {}, link(line), ...withCode(advice)),
      shown !== "" && verbatim(shown),
    );
  };

  const errors = remarks.filter(({ fatal }) => fatal);
  if (examples.length === 0) {
    if (errors.length === 0) {
      return { verdict: "The Playground answered, but the examples were not run. Try again.", parts: [], lines: [] };
    }
    // An error in the reader's file often causes those in the examples, so it comes first.
    const own = errors.filter(({ line }) => line).sort((a, b) => Number(a.line) - Number(b.line));
    const shown = own.length > 0 ? own : errors;
    return {
      verdict: `It does not compile yet: ${plural(shown.length, "error")}.${shown.length > 1 ? " Start with the first." : ""}`,
      tone: "bad",
      parts: shown.map(fromCompiler),
      lines: own.map(({ line }) => line ?? 0),
    };
  }

  const failures = examples.filter(({ ending }) => ending !== "passed");
  const parts = examples.map((example) => {
    const { name, ending, printed, message, line, source } = example;
    const checked = source.some(({ failed }) => failed);
    const sides = message.includes("left == right") ? " Its two values, left and right, should be equal." : "";
    const why = checked ? `The line that is marked below failed.${sides}` : EXAMPLE_ENDINGS[ending];
    const passed = ending === "passed";
    return item(
      passed ? "passed" : "failed",
      example === (failures[0] ?? examples.find((it) => it.printed)),
      `${passed ? "Passes" : "Fails"}: ${name.replaceAll("_", " ")}`,
      !passed && el("p", {}, link(line), ...withCode(why)),
      message !== "" && verbatim(message),
      printed !== "" && el("p", { class: "heading" }, "Printed"),
      printed !== "" && verbatim(printed),
      el("p", { class: "heading" }, "The example"),
      verbatim(...source.map(({ text, failed }) => (failed ? el("mark", {}, `${text}\n`) : `${text}\n`))),
    );
  });
  const command = el("code", {}, `hanoi test ${parseInt(exercise, 10)}`);
  const further =
    failures.length === 0
      ? [
          "These are only examples, and a wrong answer can pass them. ",
          command,
          " tries many more cases, and checks all else that the exercise asks.",
        ]
      : [
          "Stuck? On your own computer, ",
          command,
          " finds the smallest case that fails, and looks for the line at fault.",
        ];
  const count = examples.length - failures.length;
  return {
    verdict:
      failures.length === 0
        ? `All ${plural(count, "example")} pass.`
        : `${count} of ${plural(examples.length, "example")} ${count === 1 ? "passes" : "pass"}.`,
    tone: failures.length === 0 ? "good" : "bad",
    parts: [...parts, ...remarks.map(fromCompiler), el("p", { class: "aside" }, ...further)],
    lines: failures.map(({ line }) => line ?? 0),
  };
}
