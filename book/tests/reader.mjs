// The two ways in which the tests of building and drilling meet a page: wide with a mouse, and on a phone with a finger.
import assert from "node:assert/strict";
import { NARROW, WIDE, assertAccessible } from "./harness.mjs";

export const READERS = {
  wide: { viewport: WIDE },
  "on a phone": { viewport: NARROW, hasTouch: true, isMobile: true, colorScheme: "dark" },
};

/** What the figure has to say of the reader's work. */
export const finding = (page) => page.locator(".finding").innerText();

/** Fails if the figure's own parts stick out of it, or axe-core finds fault with it. */
export async function assertTidy(page, figure) {
  const outside = await page.locator(`${figure} .live`).evaluate((live) => {
    const parts = [...live.querySelectorAll("button, select, input, samp, .word")];
    return parts.filter((part) => part.getBoundingClientRect().right > live.getBoundingClientRect().right).length;
  });
  assert.equal(outside, 0);
  await assertAccessible(page, figure);
}

/** A script for `before` that saves a value, as an earlier visit would have. */
export const saving = (key, value) =>
  `localStorage.setItem("hanoi:${key}", ${JSON.stringify(JSON.stringify({ format: 1, value }))})`;
