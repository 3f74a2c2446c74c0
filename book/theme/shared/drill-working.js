// uses: shared/drill-answers.js shared/drill-run.js
// One wrong number cannot show where a reader went astray, so this asks for the working behind it.
/* exported workingForm */
"use strict";

/**
 * @param {Problem} problem one that asks what a call returns
 * @param {(pointer: Pointer) => void} point
 */
function workingForm(problem, point) {
  const [top, ...inner] = problem.calls;
  const fields = inner
    .toSorted((a, b) => a.last - b.last)
    .filter((call, place, all) => all.findIndex(({ label }) => label === call.label) === place)
    .map((call) => ({
      call,
      input: el("input", { type: "text", maxlength: 200, autocomplete: "off", autocapitalize: "off" }),
    }));

  /** @returns {Pointer} */
  function locate() {
    const given = fields.flatMap(({ call, input }) => {
      const value = readAnswer(input.value, problem);
      return value === null ? [] : [{ call, value }];
    });
    const slip = given.find(({ call, value }) => value !== call.value);
    if (slip) {
      const { label, value, last } = slip.call;
      const text = `Your first wrong value is for \`${label}\`. It returns ${literal(value)}, where you have ${literal(slip.value)}.`;
      return { text, event: last };
    }
    const known = (/** @type {DrillCall} */ { label }) => given.some(({ call }) => call.label === label);
    const lacking = top.calls.find((call) => !known(call));
    if (lacking)
      return { text: `Nothing wrong so far. What did you have for \`${lacking.label}\`?`, event: lacking.first };
    const text = `Those are all right, so the slip is in the last step, where \`${top.label}\` makes its own answer from them.`;
    return { text, event: top.calls[top.calls.length - 1].last };
  }

  const form = el(
    "form",
    {},
    ...fields.map(({ call, input }) => el("label", {}, el("samp", {}, `${call.label} =`), input)),
    el("button", { type: "submit" }, "Find my slip"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    point(locate());
  });
  return el("details", { class: "working" }, el("summary", {}, "Check my working, call by call"), form);
}
