// The split, the backup calendar and the Tower of London: chapters 15 and 17.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertAccessible,
  closeBrowser,
  hanoi,
  openFigure,
  position,
  press,
  said,
  scrub,
  withoutBrowser,
} from "./harness.mjs";

after(closeBrowser);

test("each split's bar gives its cost, and choosing one shows the parked disks", async (t) => {
  const page = await openFigure(t, "split", { n: 8, pegs: 4 });
  assert.deepEqual(await page.locator(".splits b").allTextContents(), ["129", "69", "41", "33 ✓", "33 ✓", "37", "51"]);
  await press(page, "park 3 costs 41");
  assert.equal(await position(page), "AAAAABBB");
  assert.match(await said(page), /takes 5 moves.* 3 pegs takes 31\. That makes 41, where the best split takes 33/);
  await page.getByRole("slider", { name: "Park" }).press("ArrowRight");
  assert.match(await said(page), /makes 33, and no split does better/);
  await assertAccessible(page);
});

test("the best split costs what the binary counts, for every size on offer", async (t) => {
  const page = await openFigure(t, "split", { n: 8, pegs: 4 });
  await page.getByRole("slider", { name: "Park" }).fill("7");
  for (const pegs of ["4", "5", "6"]) {
    await page.getByRole("combobox", { name: "Pegs" }).selectOption(pegs);
    for (let disks = 2; disks <= 12; disks++) {
      await page.getByRole("slider", { name: "Disks" }).fill(String(disks));
      const best = await page.locator(".best b").first().textContent();
      assert.equal(best, `${hanoi(["solve", "-n", disks, "--pegs", pegs, "--count"])} ✓`);
    }
  }
});

test("the calendar follows the ruler, and says how old the copies are", async (t) => {
  const page = await openFigure(t, "backup", { tapes: 5, days: 35 });
  const tapes = await page.locator(".calendar b").allTextContents();
  assert.equal(tapes.slice(0, 32).join(""), "1213121412131215".repeat(2));
  await press(page, "day 31 tape 1");
  assert.match(await said(page), /0, 1, 3, 7 and 15 days old/);
  await press(page, "Step forward");
  assert.match(await said(page), /0, 1, 2, 4 and 8 days old/);
  assert.deepEqual(await page.locator('[data-copy="kept"] small').allTextContents(), ["24", "28", "30", "31", "32"]);
  await assertAccessible(page);

  await page.getByRole("switch").check();
  assert.match(await said(page), /^Day 32 .* 0, 1, 2, 3 and 4 days old/);
  await scrub(page, 1);
  assert.deepEqual(await page.locator(".shelf b").allTextContents(), ["today", "blank", "blank", "blank", "blank"]);
});

test("the Tower of London has the known number of problems of each length", () => {
  const run = withoutBrowser("core/drawing.js", "shared/balls.js");
  const counts = Array(9).fill(0);
  for (const start of run("new Balls(Balls.START).distances().keys()")) {
    for (const distance of run(`new Balls("${start}").distances().values()`)) counts[distance]++;
  }
  assert.deepEqual(counts, [36, 108, 168, 216, 174, 168, 186, 174, 66]);
});

const peg = (page, letter) => page.getByRole("button", { name: new RegExp(`^Peg ${letter}`) });

test("the Tower of London is played by clicks, and a full peg refuses a ball", async (t) => {
  const page = await openFigure(t, "london", { goal: "RG/B/" });
  for (const letter of "ACAC") await peg(page, letter).click();
  assert.equal(await said(page), "Peg C is full: it holds only 1 ball.");
  assert.equal(await position(page), "G/B/R");
  await assertAccessible(page);
  for (const letter of "ABCABA") await peg(page, letter).click();
  assert.equal(await said(page), "Solved in 4 moves, the fewest possible.");
});

test("balls can be dragged, and a move taken back", async (t) => {
  const page = await openFigure(t, "london");
  await peg(page, "A").dragTo(peg(page, "B"));
  assert.equal(await position(page), "G/BR/");
  await press(page, "Undo");
  assert.equal(await position(page), "GR/B/");
});

test("the Tower of London has the game's keys, and can be restarted after a hint", async (t) => {
  const page = await openFigure(t, "london");
  await peg(page, "A").focus();
  await page.keyboard.type("abacu");
  assert.equal(await position(page), "G/BR/");
  await page.keyboard.type("uuh");
  assert.equal(await position(page), "GR/B/");
  assert.match(await said(page), /^Try /);
  await press(page, "Restart");
  assert.match(await said(page), /^This goal can be reached/);
});

test("following the hints by keyboard solves the hardest goal in the fewest moves", async (t) => {
  const page = await openFigure(t, "london");
  await page.getByRole("combobox", { name: "Moves needed" }).selectOption("8");
  const goal = () => page.locator(".board-view").last().getAttribute("data-position");
  for (let move = 0; move < 8; move++) {
    await press(page, "Hint");
    const [, from, to] = (await said(page)).match(/Try (.) → (.)/);
    await page.keyboard.type(from + to);
  }
  assert.equal(await said(page), "Solved in 8 moves, the fewest possible.");
  assert.equal(await position(page), await goal());
});

test("another goal is as hard as the last, and is offered only where there is one", async (t) => {
  const page = await openFigure(t, "london", { goal: "RG/B/" });
  await press(page, "Another goal");
  assert.notEqual(await page.locator(".board-view").last().getAttribute("data-position"), "RG/B/");
  assert.match(await said(page), /reached in 4 moves/);
  await page.getByRole("combobox", { name: "Moves needed" }).selectOption("8");
  assert.ok(await page.getByRole("button", { name: "Another goal" }).isDisabled());
});
