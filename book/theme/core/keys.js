// mdBook turns the page on Left and Right, and opens its help on "?". This keeps those keys from it
// while the reader is at work in something that has its own use for them.
"use strict";

{
  const TYPED_IN = "input, textarea, select, [contenteditable]";
  const WORKED_IN = `${TYPED_IN}, figure, pre, .question, .table-wrapper, .st-table, .st-formula`;

  /** @type {(event: Event, selector: string) => boolean} */
  const within = (event, selector) =>
    event.composedPath().some((node) => node instanceof Element && node.matches(selector) && node.closest("main"));

  // A click on a drawing gives nothing the focus, and a button that is redrawn loses it.
  let working = false;
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => (working = within(event, WORKED_IN)), true);
  }
  // This is the last stop before the document, where mdBook listens.
  document.documentElement?.addEventListener("keydown", (event) => {
    if ((working && event.key.startsWith("Arrow")) || within(event, TYPED_IN)) event.stopPropagation();
  });
}
