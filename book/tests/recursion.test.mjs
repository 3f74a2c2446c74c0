// The figures that show calls: `recursion`, `calls` and `tasks`.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { closeBrowser, everyStep, openFigure, position, press, said, scrub, solution } from "./harness.mjs";

after(closeBrowser);

const frames = (page) => page.locator(".frames .label").allTextContents();
const movesIn = (steps) =>
  steps.flatMap(
    ({ said }) =>
      said
        .match(/disk \d(?: goes)? from (.) to (.)\./)
        ?.slice(1)
        .join("") ?? [],
  );

test("the recursive solution makes the binary's moves, and steps back through the same positions", async (t) => {
  const page = await openFigure(t, "recursion", { n: 4 });
  const steps = await everyStep(page);
  assert.deepEqual(movesIn(steps), solution("-n", 4));
  assert.deepEqual(await everyStep(page, "Step back"), steps.toReversed());
});

test("board, code, stack and tree show the same moment", async (t) => {
  const page = await openFigure(t, "recursion", { n: 2 });
  await scrub(page, 5);
  assert.equal(await position(page), "AB");
  assert.deepEqual(await frames(page), ["solve(1, from A, to B, spare C)", "solve(2, from A, to C, spare B)"]);
  assert.deepEqual(await page.locator(".frames small").allTextContents(), [
    "running",
    "waiting, then: move A → C, solve(1, …)",
  ]);
  assert.deepEqual(await page.locator(".peg-note").allTextContents(), ["from", "to", "spare"]);
  assert.match(await page.locator(".listing [aria-current]").textContent(), /move a disk/);
  assert.equal(await page.locator(".tree .current title").textContent(), "A → B");
});

test("a click on the tree goes to that call", async (t) => {
  const page = await openFigure(t, "recursion", { n: 3 });
  await page.locator(".tree text", { hasText: "solve(2, from B" }).click();
  assert.equal(await position(page), "CBB");
});

test("folded, a tower of any height moves in three steps, and unfolding keeps the place", async (t) => {
  const page = await openFigure(t, "recursion", { n: 5, folded: true });
  assert.deepEqual(
    (await everyStep(page)).map((step) => step.position),
    ["AAAAA", "ABBBB", "CBBBB", "CCCCC"],
  );
  await press(page, "Step back");
  await page.getByRole("switch").uncheck();
  assert.equal(await position(page), "CBBBB");
  await press(page, "Step forward");
  assert.match(await said(page), /A new call.*4 disks from B to C/);
});

for (const [slip, moves, ending] of [
  ["first-call", "AC", /^Move 2, A to C, is not allowed/],
  ["second-call", "AC AB", /^Move 3, B to C, is not allowed/],
  ["move-first", "AC AB", /^Move 3, A to C, is not allowed/],
  ["swapped", "AB AC BC AB CA CB AB", /have not ended on C. The largest is on B/],
]) {
  test(`the ${slip} slip stops where it goes wrong`, async (t) => {
    const page = await openFigure(t, "recursion", { n: 3, slip });
    assert.equal(movesIn(await everyStep(page)).join(" "), moves);
    assert.match(await said(page), ending);
    await page.getByRole("switch").check();
    assert.match(await said(page), ending);
  });
}

for (const [of, n, deepest, result] of [
  ["factorial", 4, 5, /returns 24\.$/],
  ["total", 4, 3, /gave 12 and 11, so this call returns 23\.$/],
  ["call_then_push", 1883, 5, /So far: 1 8 8 3\.$/],
  ["between", 6, 4, /So far: 1 2 3 4 5\.$/],
]) {
  test(`${of} reaches its answer, with ${deepest} calls on the stack at most`, async (t) => {
    const steps = await everyStep(await openFigure(t, "calls", { of, n }));
    assert.match(steps.findLast((step) => /returns \d|So far/.test(step.said)).said, result);
    assert.equal(Math.max(...steps.map((step) => step.frames)), deepest);
  });
}

test("the stack of tasks makes the binary's moves, and never holds more than 2n + 1", async (t) => {
  const page = await openFigure(t, "tasks", { n: 4 });
  await press(page, "Step forward");
  assert.deepEqual(
    (await frames(page)).map((label) => label.trim()),
    ["Solve(3, A, B, C)", "Move(A, C) 4", "Solve(3, B, C, A)"],
  );
  const steps = await everyStep(page);
  assert.deepEqual(movesIn(steps), solution("-n", 4));
  assert.equal(Math.max(...steps.map((step) => step.frames)), 9);
  assert.equal(steps.at(-1).frames, 0);
});
