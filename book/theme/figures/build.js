// loads: shared/builder.js
// Build the recursion. The page carries only this invitation, and fetches the rest when the reader starts.
"use strict";

defineFigure("build", (live, options) => {
  const name = options.of ?? "solve";
  const trouble = el("p", { role: "status" });
  async function start() {
    try {
      await loadLater(
        "shared/listing.js",
        "shared/reasons.js",
        "shared/trace.js",
        "shared/tree.js",
        "shared/run.js",
        "shared/finding.js",
        "shared/build-judge.js",
        "shared/build-towers.js",
        "shared/build-puzzles.js",
        "shared/build-drag.js",
        "shared/build-lines.js",
        "shared/builder.js",
      );
    } catch {
      trouble.textContent = "This figure could not be loaded. Check your connection, and press the button again.";
      return;
    }
    if (!invitation.isConnected) return;
    invitation.replaceWith(new Builder(name).element);
    live.querySelector("button")?.focus({ preventScroll: true });
  }
  const invitation = el(
    "div",
    { class: "invitation" },
    live.parentElement?.querySelector(".st-build")?.cloneNode(true),
    button(recall(`build:${name}`) ? "Open your function" : "Start building", start, { class: "primary" }),
    trouble,
  );
  live.append(invitation);
});
