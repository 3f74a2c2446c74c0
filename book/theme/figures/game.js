// uses: shared/game.js
// The game, with menus for the number of disks and, given `choose`, for the rules and the pegs.
"use strict";

defineFigure("game", (live, options) => {
  /** @type {Record<Rules, string>} */
  const RULES = {
    classic: "Move one disk at a time, and never onto a smaller one.",
    adjacent: "A disk moves only to a neighbouring peg.",
    cyclic: "A disk moves only one peg to the right, or from the last peg round to the first.",
    magnetic: "A move turns the disk over, and like faces never touch. R or B names the face that is up.",
    bicolor: "Sort the red disks (R) from the blue (B). Disks of equal size may stack.",
  };
  const names = /** @type {Rules[]} */ (Object.keys(RULES));
  const rules = names.find((name) => name === options.rules) ?? "classic";
  /** @type {Variant} */
  const variant = { rules, n: Number(options.n ?? (rules === "bicolor" ? 3 : 4)), pegs: Number(options.pegs ?? 3) };
  const choosing = options.choose === "true";

  let coaching = recall("coach") !== false;
  const coach = toggle("Coach", coaching, (on) => remember("coach", (coaching = on)));
  coach.classList.add("lasting");
  const dependent = el("span", { class: "menus" });
  const rule = el("p", { class: "rule" });
  const stage = el("div");
  live.append(
    row(choosing && choice("Rules", names, rules, (rules) => begin({ rules })), dependent, coach),
    rule,
    stage,
  );

  /** @param {Partial<Variant>} change */
  function begin(change) {
    Object.assign(variant, change);
    // Hints come from a table of every position, and these limits keep it under two million.
    const coloured = variant.rules === "magnetic" || variant.rules === "bicolor";
    const [sizes, pegs] = [range(1, variant.rules === "bicolor" ? 5 : 8), range(3, coloured ? 3 : 5)];
    variant.n = Math.max(1, Math.min(variant.n, sizes.length));
    if (!pegs.includes(variant.pegs)) variant.pegs = 3;

    // The rules decide what the other menus offer. The menu in use stays, and so keeps the focus.
    if (change.rules) {
      const disks = choice(variant.rules === "bicolor" ? "Sizes" : "Disks", sizes, variant.n, (n) => begin({ n }));
      dependent.replaceChildren(disks);
      if (choosing && pegs.length > 1) dependent.append(choice("Pegs", pegs, variant.pegs, (pegs) => begin({ pegs })));
    }
    rule.textContent = RULES[variant.rules];
    stage.replaceChildren(new Game(variant, () => coaching, options.secret === "true").element);
  }
  begin({ rules });
});
