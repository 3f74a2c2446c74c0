// The open editor: the box, its buttons, and the last run's report.
// uses: shared/editor-box.js shared/editor-drafts.js shared/editor-program.js shared/editor-report.js
/* global EDITOR_SOURCES */
/* exported openBench */
"use strict";

/**
 * @param {HTMLElement} live
 * @param {string} exercise
 * @param {boolean} asked whether the reader has just asked for it, and so expects the cursor
 */
function openBench(live, exercise, asked) {
  const { stub, examples } = EDITOR_SOURCES[exercise];
  const drafts = new ExerciseDrafts(exercise, stub);
  const box = new RustBox(drafts.code, "editor-keys", () => save());
  const kept = el("p", { class: "kept", role: "status" });
  const earlier = el("select", { "aria-label": "Earlier drafts" });
  const announcer = new Announcer();
  const report = el("div", { class: "report" });
  const stale = el("p", { class: "aside", hidden: true }, "You have changed the code since this run.");
  /** @type {string | undefined} the code that the report is about */
  let reported;

  const draw = () => {
    const options = drafts.earlier.map(({ code, at }, index) => {
      const when = new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
      return el(
        "option",
        { value: index },
        `${index + 1}: ${when}, ${plural(code.trimEnd().split("\n").length, "line")}`,
      );
    });
    earlier.replaceChildren(el("option", { value: "" }, "Earlier drafts"), ...options.reverse());
    earlier.hidden = options.length === 0;
    enable(reset, box.text !== stub);
    stale.hidden = reported === undefined || reported === box.text;
    if (!stale.hidden) box.mark([]);
  };

  /** @param {string} [news] */
  const save = (news) => {
    if (drafts.save(box.text)) news = "Another tab changed this exercise. Its version is under Earlier drafts.";
    if (!drafts.safe) news = "This browser’s storage is full or blocked. Download your code before you leave the page.";
    else if (kept.classList.contains("unsafe") || !kept.textContent) news ??= "Your draft is kept in this browser.";
    if (news && news !== kept.textContent) kept.textContent = news;
    kept.classList.toggle("unsafe", !drafts.safe);
    draw();
  };
  addEventListener("beforeunload", (event) => drafts.safe || event.preventDefault());

  /** @param {string} code */
  const switchTo = (code) => {
    const aside = drafts.setAside(box.text);
    box.text = code;
    save(aside ? "What you had is under Earlier drafts." : undefined);
  };
  const reset = button("Back to the stub", () => switchTo(stub));
  earlier.addEventListener("change", () => earlier.value && switchTo(drafts.earlier[Number(earlier.value)].code));

  const download = button("Download", () => saveFile("lib.rs", box.text, "text/rust"));

  const runExamples = async () => {
    enable(run, false);
    announcer.say("Waiting for the Playground…");
    report.replaceChildren();
    box.mark([]);
    reported = undefined;
    draw();
    const sent = box.text;
    const program = new ExampleProgram(sent, { examples, ...EDITOR_SOURCES.kit });
    const answer = await askPlayground(program.text);
    enable(run, true);
    if ("trouble" in answer) {
      announcer.say(`${answer.trouble} Your code is still here: try again, or download it.`);
    } else {
      const { verdict, tone, parts, lines } = reportRun(program.read(answer.result), exercise, (line) =>
        box.goTo(line),
      );
      announcer.say(program.hasMain ? `${verdict} Your main is not called.` : verdict, { tone });
      report.replaceChildren(...parts);
      box.mark(lines);
      reported = sent;
      draw();
    }
    if (live.contains(document.activeElement)) announcer.element.scrollIntoView({ block: "nearest" });
  };
  const run = button(`Run on ${PLAYGROUND_HOST}`, runExamples, { class: "primary" });
  live.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    run.click();
  });

  const keys = el("span", { id: "editor-keys" }, " Ctrl+Enter runs. Tab indents; Esc and then Tab moves on.");
  live.replaceChildren(
    box.element,
    row(run, download, reset, earlier),
    el("p", { class: "aside" }, "Run sends your code to the Rust Playground, to try this exercise’s examples.", keys),
    kept,
    announcer.element,
    stale,
    report,
  );
  draw();
  if (asked) box.goTo(Math.max(1, box.text.split("\n").findIndex((line) => line.includes("todo!(")) + 1));
}
