// The figures of chapters 18 to 21.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { closeBrowser, everyStep, openFigure, said, scrub } from "./harness.mjs";

after(closeBrowser);

/** Chooses from a menu, runs the figure to its end, and gives what it says. */
async function ending(page, menu, option) {
  await page.getByLabel(menu, { exact: true }).selectOption(option);
  await scrub(page, "end");
  return said(page);
}

test("each shape of recursion makes as many calls as its formula says", async (t) => {
  const page = await openFigure(t, "levels");
  await page.getByLabel("Size", { exact: true }).selectOption("16");
  for (const [shape, counts] of [
    ["two calls on n − 1", "65,535 calls, on 16 levels"],
    ["one call on n − 1", "16 calls, on 16 levels"],
    ["two calls on n / 2", "31 calls, on 5 levels"],
    ["one call on n / 2", "5 calls, on 5 levels"],
  ]) {
    assert.match(await ending(page, "Each call makes", shape), new RegExp(`there are ${counts}`));
  }
});

test("the tree is listed in each of the three orders", async (t) => {
  const page = await openFigure(t, "orders");
  assert.match(await ending(page, "Order", "pre-order"), /is 5 3 1 4 7 9\.$/);
  assert.match(await ending(page, "Order", "in-order"), /is 1 3 4 5 7 9\.$/);
  assert.match(await ending(page, "Order", "post-order"), /is 1 4 3 9 7 5\.$/);
});

test("undoing finds all twelve trails and leaves no mark, and without it most are lost", async (t) => {
  const page = await openFigure(t, "trails");
  await scrub(page, "end");
  assert.match(await said(page), /found 12 trails/);
  assert.equal(await page.locator(".marked").count(), 0);
  await page.getByRole("switch").uncheck();
  await scrub(page, "end");
  assert.match(await said(page), /found 2 trails/);
  assert.equal(await page.locator(".marked").count(), 8);
});

test("a memo saves calls and keeps the answer, and half a key spoils it", async (t) => {
  const page = await openFigure(t, "memo");
  for (const [memo, calls] of [
    ["none", 2 * 70 - 1],
    ["keyed by down and across", 2 * 4 * 4 + 1],
  ]) {
    assert.match(await ending(page, "Memo", memo), /make 70\.$/);
    assert.equal(await page.locator(".tally").textContent(), `calls: ${calls}`);
  }
  await page.getByLabel("Memo", { exact: true }).selectOption("keyed by down alone");
  const wrong = (await everyStep(page)).find((step) => step.said.includes("should be"));
  assert.match(wrong.said, /^1 down, 3 across: the memo says 5\. It should be 4\.$/);
});
