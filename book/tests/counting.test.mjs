// The figures that count: doubling, induction, the legend, the cycle, bits and the ruler.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { closeBrowser, everyStep, hanoi, openFigure, position, press, said, scrub, solution } from "./harness.mjs";

after(closeBrowser);

test("doubling draws one square for each move of each tower", async (t) => {
  const page = await openFigure(t, "doubling");
  await page.getByRole("slider").fill("8");
  assert.match(await said(page), /^T\(8\) = 127 \+ 1 \+ 127 = 255\./);
  assert.equal(await page.locator(".doubling rect").count(), 1 + 3 + 7 + 15 + 31 + 63 + 127 + 255);
});

test("induction joins two blocks and one move into a block that is one short", async (t) => {
  const page = await openFigure(t, "induction");
  await scrub(page, "end");
  await page.getByRole("slider", { name: "k", exact: true }).fill("5");
  assert.equal(await page.locator(".blocks :is(.first, .second, .mover)").count(), 63);
  assert.match(await said(page), /a block of 64 with one gap/);
  const [mover, hole] = [page.locator(".mover"), page.locator(".hole").first()];
  assert.ok(Math.abs((await mover.boundingBox()).x - (await hole.boundingBox()).x) < 1);
});

test("the legend's position and move are the binary's, exactly, at any count", async (t) => {
  const page = await openFigure(t, "legend");
  for (const count of [1n, 216n, 2n ** 53n + 1n, 2n ** 63n, 12_345_678_901_234_567_890n, 2n ** 64n - 1n]) {
    await page.getByRole("textbox").fill(count.toLocaleString("en"));
    assert.equal(await position(page), hanoi(["solve", "-n", 64, "--after", count]));
    assert.equal(
      (await said(page))
        .match(/from (.) to (.)/)
        .slice(1)
        .join(" -> "),
      hanoi(["solve", "-n", 64, "--move", count]),
    );
  }
});

test("the legend's slider reaches both ends, and its buttons go one move at a time", async (t) => {
  const page = await openFigure(t, "legend");
  const count = () => page.getByRole("textbox").inputValue();
  await page.getByRole("slider").press("End");
  assert.equal(await count(), "18,446,744,073,709,551,615");
  assert.deepEqual(await page.locator("dd").allTextContents(), ["584.5 billion years", "100%", "64 of 64"]);
  await press(page, "− 1 move");
  assert.equal(await count(), "18,446,744,073,709,551,614");
  assert.equal(await page.locator("dd").nth(1).textContent(), "99.9%");
  await page.getByRole("slider").press("Home");
  await press(page, "+ 1 move");
  assert.equal(await count(), "1");
  await press(page, "A day");
  assert.deepEqual(await page.locator("dd").allTextContents(), ["1 day", "0.0000000000005%", "17 of 64"]);
});

test("a time that rounds up to the next unit is given in that unit", async (t) => {
  const page = await openFigure(t, "legend");
  const YEAR = 31_557_600n;
  for (const [seconds, time] of [
    [59n, "59 seconds"],
    [3599n, "1 hour"],
    [86_399n, "1 day"],
    [10n ** 6n * YEAR - 1n, "1 million years"],
    [999_900_000n * YEAR, "999.9 million years"],
    [10n ** 9n * YEAR - 1n, "1 billion years"],
  ]) {
    await page.getByRole("textbox").fill(String(seconds));
    assert.equal(await page.locator("dd").first().textContent(), time);
  }
});

test("the legend refuses what is not one of its moves, and keeps its place", async (t) => {
  const page = await openFigure(t, "legend");
  await press(page, "Halfway");
  for (const text of ["18446744073709551616", "-1", "1.5", "ten", ""]) {
    await page.getByRole("textbox").fill(text);
    assert.match(await said(page), /^Type a whole number from 0 to/);
    assert.equal(await position(page), `C${"B".repeat(63)}`);
  }
});

for (const [n, round] of [
  [3, "CBAC"],
  [4, "BCABCABC"],
]) {
  test(`with ${n} disks, disk 1 goes round ${round.slice(0, 3)} on the odd moves`, async (t) => {
    const page = await openFigure(t, "cycle", { n });
    const odd = (await everyStep(page)).filter((_, step) => step % 2 === 1);
    assert.equal(odd.map((step) => step.position.at(-1)).join(""), round);
    const [token, stop] = [
      await page.locator(".token circle").boundingBox(),
      await page.locator(".stop").nth(2).boundingBox(),
    ];
    assert.ok(Math.abs(token.x + token.width / 2 - stop.x - stop.width / 2) < 1, "the ring's disk ends on C");
  });
}

for (const [figure, before, now] of [
  ["binary", "1011", "1100"],
  ["gray", "1110", "1010"],
]) {
  test(`the ${figure} figure lights the bit of the disk that moves`, async (t) => {
    const page = await openFigure(t, figure, { n: 4 });
    await scrub(page, 12);
    assert.equal((await page.locator(".bits td").allTextContents()).join(""), before + now);
    assert.equal(await page.locator(".lit").evaluate((cell) => cell.cellIndex), 2);
    assert.equal(await page.locator(".piece.chosen").getAttribute("data-size"), "3");
    assert.equal(await position(page), hanoi(["solve", "-n", 4, "--after", 12]));
  });
}

test("the board beside a count makes the binary's moves", async (t) => {
  const steps = await everyStep(await openFigure(t, "ruler", { n: 6 }));
  const moves = steps.slice(1).map((step) => step.said.replace(/.*from (.) to (.)\./, "$1$2"));
  assert.deepEqual(moves, solution("-n", 6));
});

test("the ruler's marks are the disks that move, and a click goes to one", async (t) => {
  const page = await openFigure(t, "ruler", { n: 4 });
  await page.getByLabel("Disks", { exact: true }).selectOption("3");
  await page.locator(".timeline g").nth(3).click();
  assert.equal((await page.locator(".timeline text").allTextContents()).join(""), "1213121");
  assert.equal(await said(page), "Mark 4 has height 3. Move 4 takes disk 3 from A to C.");
});
