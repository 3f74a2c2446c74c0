// loads: shared/run.js
// uses: shared/listing.js shared/finding.js shared/drill-record.js shared/drill-working.js
// The drills: one problem at a time, named by the page's address.
"use strict";

defineFigure("drills", (live) => {
  const FORMS = {
    count: "a whole number",
    number: "a whole number",
    word: "the letters",
    list: "numbers, with spaces between",
    call: "",
  };
  const [record, dice] = [new DrillRecord(), new Dice(Math.floor(Math.random() * 2 ** 31))];
  const [stage, scores] = [el("div"), el("div", { class: "record" })];
  const all = Object.keys(DRILL_KINDS);
  const chosen = all.find((kind) => kind === recall("drills:kind")) ?? "";
  let kinds = chosen ? [chosen] : all;
  /** @type {DrillName} */
  let current = drillNamed(location.hash) ?? record.next(kinds, dice);

  function advance() {
    // The reader may have followed a link to a heading since this problem was set.
    history.replaceState(history.state, "", drillLink(current));
    current = record.next(kinds, dice, current);
    history.pushState(history.state, "", drillLink(current));
    pose();
  }

  function onward() {
    advance();
    stage.querySelector("input")?.focus({ preventScroll: true });
    if (live.getBoundingClientRect().top < 0) live.scrollIntoView();
  }

  /** @param {Problem} problem */
  function answerField({ form, calls }) {
    if (form !== "call")
      return el("input", {
        type: "text",
        name: "answer",
        "aria-label": "Your answer",
        "aria-describedby": "drill-question",
        placeholder: FORMS[form],
        inputmode: form === "count" ? "numeric" : null,
        maxlength: 200,
        autocomplete: "off",
        autocapitalize: "off",
        autocorrect: "off",
        spellcheck: "false",
      });
    const suspects = calls.map(({ label, value, depth }, place) =>
      el(
        "label",
        { style: `--depth: ${depth - 1}` },
        el("input", { type: "radio", name: "answer", value: place, autocomplete: "off" }),
        el("samp", {}, `${label} = ${JSON.stringify(value)}`),
      ),
    );
    return el("div", { class: "suspects", role: "radiogroup", "aria-labelledby": "drill-question" }, ...suspects);
  }

  /** @param {string} remark */
  function pose(remark = "") {
    const [name, problem] = [current, drillProblem(current)];
    const [finding, trace] = [new Finding(), el("div")];
    const { lines, events, start } = problem;
    const returning = record.owed.some(({ kind, family }) => kind === name.kind && family === name.family);
    const met = record.answers.some(({ link }) => link === drillLink(name));

    /** @param {number} event */
    async function open(event) {
      try {
        await loadLater("shared/reasons.js", "shared/trace.js", "shared/tree.js", "shared/run.js");
      } catch {
        return trace.replaceChildren("The trace could not be loaded. Check your connection, and try again.");
      }
      const view = new RunView({ events, start, source: { lines }, opening: "Nothing has been called yet." });
      view.jump(event);
      trace.replaceChildren(view.element);
    }
    /** @param {boolean} right */
    function count(right) {
      record.note(name, right);
      tally();
    }
    /** @param {boolean} over */
    function settle(over) {
      check.classList.toggle("primary", !over);
      next.classList.toggle("primary", over);
      if (over) next.focus({ preventScroll: true });
    }

    const working = workingForm(problem, ({ text, event }) => {
      finding.say("", text);
      open(event);
    });
    working.hidden = true;
    let found = problem.answer;
    const check = el("button", { type: "submit", class: "primary" }, "Check");
    const next = button("Next problem", onward);
    const show = button("Show me", () => {
      const { text, event } = problem.account(found);
      count(false);
      if (finding.element.dataset.tone !== "good") finding.say("", text);
      open(event);
      settle(true);
    });
    const form = el("form", {}, row(answerField(problem), check, show, next));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const typed = String(new FormData(form).get("answer") ?? "");
      const answer = readAnswer(typed, problem);
      if (answer === null)
        return finding.say("", problem.form === "call" ? "Choose one of the calls." : `Type ${FORMS[problem.form]}.`);
      const objection = problem.objection(answer);
      count(!objection);
      working.hidden = !objection || name.kind !== "returns";
      if (objection) {
        finding.say("bad", "Not quite.", objection.text);
        open(objection.event);
      } else finding.say("good", "Right.", problem.account((found = answer)).text);
      settle(!objection);
    });

    const past = met ? "You have tried this one before." : returning ? "One like this caught you out before." : "";
    stage.replaceChildren(
      el("p", { class: "again" }, remark || past),
      new Listing("The function", lines).element,
      el("p", { class: "ask", id: "drill-question" }, ...withCode(problem.ask)),
      form,
      finding.element,
      working,
      trace,
    );
    link.href = drillLink(name);
  }

  function tally() {
    const { owed } = record;
    const items = Object.entries(DRILL_KINDS).map(([kind, { title }]) => {
      const { asked, right } = record.lately(kind);
      const waiting = owed.filter((each) => each.kind === kind).length;
      const score = asked ? `${right} of ${asked}${waiting ? `; ${waiting} to revisit` : ""}` : "not tried yet";
      return el("li", { style: `--share: ${(100 * right) / (asked || 1)}%` }, title, el("small", {}, score));
    });
    scores.replaceChildren(el("div", { class: "heading" }, "Right first time, lately"), el("ul", {}, ...items));
  }

  /** Shows the problem that the address names. */
  function follow() {
    const named = drillNamed(location.hash);
    const garbled = !named && location.hash.startsWith("#drill");
    if (!garbled && stage.hasChildNodes() && drillLink(named ?? current) === drillLink(current)) return;
    current = named ?? current;
    if (garbled || !location.hash) history.replaceState(history.state, "", drillLink(current));
    pose(garbled ? "That link names no problem, so here is another." : "");
  }

  const link = el("a", {}, "Link to this problem");
  const menu = choice(
    "Ask me",
    ["", ...all],
    chosen,
    (kind) => {
      kinds = kind ? [kind] : all;
      remember("drills:kind", kind);
      if (!kinds.includes(current.kind)) advance();
    },
    (kind) => DRILL_KINDS[kind]?.title ?? "A mix of everything",
  );
  menu.classList.add("lasting");
  const forget = button("Forget my record", () => {
    if (!confirm("Forget which problems you have answered?")) return;
    record.forget();
    tally();
  });
  live.classList.add("drill");
  live.append(row(menu, link), stage, scores, row(forget));
  window.addEventListener("hashchange", follow);
  follow();
  tally();
});
