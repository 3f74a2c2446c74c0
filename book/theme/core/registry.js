// Brings figures to life: each script names its figure, and the figure's still gives way to it.
/* exported defineFigure */
"use strict";

/**
 * A figure whose script throws keeps its still.
 * @param {string} name the figure's `data-figure`
 * @param {(live: HTMLElement, options: DOMStringMap) => void} build fills `live`, which is already in the page
 */
function defineFigure(name, build) {
  whenReady(() => {
    for (const [index, figure] of document.querySelectorAll(`figure.hanoi[data-figure="${name}"]`).entries()) {
      if (!(figure instanceof HTMLElement) || figure.classList.contains("is-live")) continue;
      const live = el("div", { class: "live" });
      figure.prepend(live);
      try {
        build(live, figure.dataset);
        resume(live, `${name}:${index}`);
        figure.classList.add("is-live");
      } catch (error) {
        live.remove();
        reportError(error);
      }
    }
  });
}
