// "Rust for Python programmers": its Python is run, and its code fits the page.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { NARROW, WIDE, closeBrowser, open, site } from "./harness.mjs";

after(closeBrowser);

// solutions/01_puzzle/tests/python.rs expects the same of the Rust.
const CHECKS = `
assert (double(4), price(2), grains(10, 3)) == (8, 16, 341)
assert [fare(4, False), fare(9, False), fare(30, True), fare(30, False)] == [0, 2, 2, 4]
assert (divisors(12), zeros([0, -1, 0])) == (6, 2)
assert (squares(4), doubled(7)) == ([0, 1, 4, 9], [7, 7])
assert (clock(135), hours(135)) == ((2, 15), 2)
assert list(map(quarter, [12, 6, 3])) == [3, None, None]
assert list(map(points, [None, 1, 4])) == [0, 10, 5]
assert list(map(same_ends, ["", "été", "et"])) == [True, True, False]
assert tally("aba") == {"a": 2, "b": 1}
assert [area(("square", 3)), area(("oblong", 2, 5))] == [9, 10]
assert value(plus(plus(1, 2), 3)) == 6
score = Score()
score.add(2)
print(score.moves)
`;

test("the Python gives what the Rust beside it gives", async (t) => {
  const page = await open(t, join(site(), "rust.html"));
  const input = [...(await page.locator("code.language-python").allTextContents()), CHECKS].join("\n");
  const { stdout, stderr } = spawnSync("python3", { input, encoding: "utf8" });
  assert.deepEqual([stderr, stdout], ["", "2\n"]);
});

for (const [viewport, beside] of [
  [WIDE, true],
  [NARROW, false],
]) {
  test(`at ${viewport.width} px the Python is ${beside ? "beside" : "above"} the Rust, and nothing scrolls`, async (t) => {
    const page = await open(t, join(site(), "rust.html"), { viewport });
    await page.evaluate(() => document.fonts.ready);
    const level = await page
      .locator(".two-ways")
      .evaluateAll((pairs) => pairs.map(({ children: [python, rust] }) => python.offsetTop === rust.offsetTop));
    assert.deepEqual(new Set(level), new Set([beside]));
    const cut = await page
      .locator("main :is(pre > code, .table-wrapper)")
      .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent));
    assert.deepEqual(cut, []);
  });
}
