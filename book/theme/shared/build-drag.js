// Dragging something to a place in a list, with a mouse, a pen or a finger.
/* exported dragToList */
"use strict";

/**
 * A finger drags by the `.grip` alone, so that the rest still scrolls the page.
 * @param {HTMLElement} carried
 * @param {HTMLElement} list its `.movable` items are the ones to land among
 * @param {(place: number) => void} drop told how many of the other items come before it
 */
function dragToList(carried, list, drop) {
  carried.addEventListener("pointerdown", (down) => {
    const target = /** @type {Element} */ (down.target);
    const control = target.closest("button, select");
    if (down.button !== 0 || !down.isPrimary || (control && control !== carried)) return;
    if (down.pointerType !== "mouse" && !target.closest(".grip")) return;
    const others = [...list.querySelectorAll(".movable")].filter((item) => item !== carried);
    const marker = el("li", { class: "landing", "aria-hidden": "true" });
    const listening = new AbortController();
    /** @type {number | null} */
    let place = null;

    /** @param {PointerEvent} event */
    function follow({ pageX, pageY, clientY }) {
      const [dx, dy] = [pageX - down.pageX, pageY - down.pageY];
      if (!carried.classList.contains("carried") && Math.hypot(dx, dy) < 6) return;
      carried.classList.add("carried");
      // With the pointer held by the list, the click that ends a drag presses nothing.
      list.setPointerCapture(down.pointerId);
      carried.style.translate = `0 ${dy}px`;
      const { top, bottom } = list.getBoundingClientRect();
      const above = others.filter((item) => item.getBoundingClientRect().top + item.clientHeight / 2 < clientY);
      place = list.contains(carried) || (clientY > top - 24 && clientY < bottom + 48) ? above.length : null;
      if (place === null) marker.remove();
      else (others[place] ?? list.querySelector(".room")).before(marker);
    }

    /** @param {PointerEvent} event */
    function release({ type }) {
      listening.abort();
      marker.remove();
      carried.classList.remove("carried");
      carried.style.translate = "";
      if (type === "pointerup" && place !== null) drop(place);
    }

    const { signal } = listening;
    window.addEventListener("pointermove", follow, { signal });
    window.addEventListener("pointerup", release, { signal });
    window.addEventListener("pointercancel", release, { signal });
  });
}
