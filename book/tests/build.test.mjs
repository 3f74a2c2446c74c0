// Building a recursion, as a reader does it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PUZZLES, RIGHT, arranged } from "./arrangements.mjs";
import { closeBrowser, open, openFigure, position, press, scrub, site } from "./harness.mjs";
import { READERS, assertTidy, finding, saving } from "./reader.mjs";
import { THEME, scriptsFor } from "./theme.mjs";

after(closeBrowser);

const FIGURE = '[data-figure="build"]';
const lines = (page) =>
  page
    .locator(".builder .line")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll(".word")]
          .map((word) => [...word.childNodes].map((part) => part.value ?? part.textContent).join(""))
          .join(" "),
      ),
    );

async function fill(page, line, ...fills) {
  for (const [nth, text] of fills.entries())
    await page.getByRole("combobox", { name: `Line ${line}, blank ${nth + 1}:` }).selectOption(text);
}

/** Drags by a grip to the top edge of a line, with a finger if the page has a touch screen. */
async function drag(page, grip, line, { hasTouch }) {
  await page.locator(".function").evaluate((element) => element.scrollIntoView({ block: "center" }));
  const [from, to] = [
    await grip.boundingBox(),
    await page
      .locator(".line")
      .nth(line - 1)
      .boundingBox(),
  ];
  const [x, start, end] = [from.x + from.width / 2, from.y + from.height / 2, to.y + 2];
  const path = [0, 0.3, 0.6, 1].map((share) => ({ x, y: start + share * (end - start) }));
  if (hasTouch) {
    const screen = await page.context().newCDPSession(page);
    for (const [index, point] of path.entries())
      await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point] });
    return screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  for (const [index, { y }] of path.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

for (const [how, reader] of Object.entries(READERS)) {
  test(`the solver is built by pressing and dragging, and kept, ${how}`, async (t) => {
    const page = await open(t, join(site(), "03_solve.html"), reader);
    const figure = page.locator(FIGURE);
    assert.equal(await page.evaluate(() => typeof BUILD_PUZZLES), "undefined");
    await press(figure, "Start building");
    await press(figure, "Add solve(tower, …, …, …, …);", 2);
    assert.match(await finding(page), /Fill the 8 blanks/);
    await fill(page, 1, "n - 1", "from", "spare", "to");
    await fill(page, 2, "n - 1", "spare", "to", "from");
    assert.match(await finding(page), /fails is solve\(0, .*cannot go below 0/s);

    await press(figure, "Add if … { return; }");
    await fill(page, 3, "n == 0");
    await drag(page, page.locator(".line .grip").nth(2), 1, reader);
    assert.match(await finding(page), /fails is solve\(1, .*leaves disk 1 on A, not on C/s);

    await drag(page, page.locator(".offers .grip").first(), 2, reader);
    await fill(page, 2, "from", "to");
    assert.match(await finding(page), /fails is solve\(2, .*disk 1 is on C by then/s);
    assert.equal(await position(figure), "BC");
    assert.equal(await figure.locator(".line.faulty .number").innerText(), "3");
    await assertTidy(page, FIGURE);

    await press(figure, "Move line 2 down");
    assert.match(await finding(page), /It keeps its promise/);
    await scrub(figure, "end");
    assert.equal(await position(figure), "CCC");

    await press(figure, "Start again");
    assert.deepEqual(await lines(page), []);
    await press(figure, "Undo");
    await page.reload();
    await press(figure, "Open your function");
    await page.locator(".builder").waitFor();
    assert.deepEqual(await lines(page), RIGHT.solve[0].split("\n"));
  });
}

test("the keyboard alone adds, fills, moves and removes lines, and never loses its place", async (t) => {
  const page = await openFigure(t, "build", { of: "ruler" });
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await keys("Tab", "Enter");
  await page.locator(".builder").waitFor();
  await keys("Enter", "Tab", "Enter", "Tab", "Tab", "Tab", "ArrowDown", "ArrowDown");
  await keys("Tab", "Tab", "Tab", "Tab", "ArrowDown", "ArrowDown", "ArrowDown", "Tab", "Enter");
  assert.deepEqual(await lines(page), ["if n == 0 { return; }", "out.push(n);"]);
  assert.match(await finding(page), /ruler\(2\).*pushes \[2\], not \[1, 2, 1\]/s);
  assert.equal(await focused(), "Move line 1 up");
  await keys("Tab", "Tab", "Enter");
  assert.deepEqual([await lines(page), await focused()], [["out.push(n);"], "Remove line 1"]);
  await keys("Enter");
  assert.equal(await focused(), "Add out.push(…);");
  await keys(...Array(12).fill("Enter"));
  assert.equal((await lines(page)).length, 10);
});

for (const name of Object.keys(PUZZLES).filter((name) => name !== "solve")) {
  test(`${name} can be built on a phone, and its run followed through the lines`, async (t) => {
    const before = saving(`build:${name}`, arranged(name, RIGHT[name][0]));
    const page = await openFigure(t, "build", { of: name }, { ...READERS["on a phone"], before });
    await press(page, "Open your function");
    assert.match(await finding(page), /It keeps its promise/);
    await press(page, "Step forward", 2);
    assert.equal(await page.locator('.line[aria-current="step"]').count(), 1);
    await assertTidy(page, FIGURE);
  });
}

test("of damaged work, whatever makes sense is kept, and nothing becomes markup", async (t) => {
  const ruler = [
    null,
    { piece: "constructor" },
    { piece: "<img src=x>", fills: [] },
    { piece: "out.push($size);", fills: ["<b>"] },
    { piece: "ruler($size, out);", fills: ["n / 2", "more"] },
  ];
  const page = await openFigure(t, "build", { of: "ruler" }, { before: saving("build:ruler", { ruler }) });
  await press(page, "Open your function");
  assert.match(await finding(page), /Fill the last blank/);
  assert.deepEqual(await lines(page), ["out.push();", "ruler(n / 2, out);"]);
});

test("the scripts that are fetched later are all that is used, in order", () => {
  for (const figure of ["figures/build.js", "figures/drills.js"]) {
    const source = readFileSync(join(THEME, figure), "utf8");
    const later = scriptsFor([source.match(/^\/\/ loads: (.*)$/m)[1]]).filter(
      (it) => !scriptsFor([figure]).includes(it),
    );
    assert.deepEqual(source.match(/(?<=")shared\/[\w-]+\.js/g), later);
  }
});
