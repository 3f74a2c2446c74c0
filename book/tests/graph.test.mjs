// The figures that show the graph of positions and paths through it: chapters 11 to 13.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  NARROW,
  assertAccessible,
  closeBrowser,
  hanoi,
  open,
  openFigure,
  position,
  press,
  said,
  scrub,
  site,
  solution,
  withoutBrowser,
} from "./harness.mjs";

after(closeBrowser);

const node = (scope, name) => scope.locator(`[data-node="${name}"] circle`);
const path = async (scope) => (await scope.locator(".triangle").getAttribute("data-path")).split(" ").filter(Boolean);

/** Points at a node as a hand would: whatever is drawn on top of it may take the event. */
const touch = (scope, name, how = "click") => node(scope, name)[how]({ force: true });

/** A figure as the book has it, with the moves that the build gave it. */
async function inBook(t, chapter, name) {
  const page = await open(t, join(site(), `${chapter}.html`));
  const figure = page.locator(`figure.is-live[data-figure="${name}"]`);
  await figure.waitFor();
  return { page, figure };
}

test("shortest paths sum to the known distances, and no pair has more than two", () => {
  const run = withoutBrowser("shared/graph.js");
  for (const [disks, total] of [
    [1, 6],
    [2, 144],
    [3, 2838],
    [4, 53160],
  ]) {
    const graph = run(`new Graph(${disks})`);
    const pairs = graph.positions.flatMap((start) => graph.positions.map((goal) => graph.shortestPaths(start, goal)));
    assert.equal(
      pairs.reduce((sum, [first]) => sum + first.length - 1, 0),
      total,
    );
    assert.ok(pairs.every((paths) => paths.length <= 2));
  }
});

test("both searches arrive, and breadth-first in as few moves as the binary", () => {
  const graph = withoutBrowser("shared/graph.js")("new Graph(3)");
  for (const goal of graph.positions) {
    const [broad, deep] = [graph.breadthFirst("BAA", goal).at(-1).path, graph.depthFirst("BAA", goal).at(-1).path];
    assert.equal(broad.length - 1, Number(hanoi(["solve", "--start", "BAA", "--goal", goal, "--count"])), goal);
    for (const found of [broad, deep]) {
      assert.equal(found.at(-1), goal);
      assert.ok(found.slice(1).every((next, index) => graph.neighbours(found[index]).includes(next)));
    }
  }
});

test("pointing shows a node's board, and two clicks show the path between them", async (t) => {
  const page = await openFigure(t, "graph", { n: 3 });
  await touch(page, "BCA", "hover");
  assert.equal(await position(page), "BCA");
  await touch(page, "BAA");
  assert.match(await said(page), /neighbours CAA, BAB, BAC/);
  await touch(page, "ABB");
  assert.deepEqual(await path(page), ["BAA", "CAA", "CAC", "CBC", "CBB", "ABB"]);
  assert.match(await said(page), /takes 5 moves.*moves twice/);
  await assertAccessible(page);

  await touch(page, "ACC");
  assert.match(await said(page), /^BAA to ACC takes 4 moves.*moves once/);
  await press(page, "Clear");
  assert.deepEqual(await path(page), []);
});

test("the ends can be chosen by keyboard, and a tie shows both paths", async (t) => {
  const page = await openFigure(t, "graph", { n: 2 });
  await page.getByRole("combobox", { name: "From" }).pressSequentially("AB");
  await page.keyboard.press("Tab");
  await page.keyboard.type("BA");
  assert.match(await said(page), /^AB to BA takes 3 moves, by either/);
  assert.equal(await page.locator('[data-state="path"]').count(), 4);
});

test("a finger can choose among the 243 nodes of five disks", async (t) => {
  const page = await openFigure(t, "graph", { n: 3 }, { viewport: NARROW, hasTouch: true });
  await page.getByRole("slider", { name: "Disks" }).fill("5");
  assert.equal(await page.locator("[data-node]").count(), 243);
  await touch(page, "AAAAA", "tap");
  await touch(page, "CCCCC", "tap");
  assert.equal((await path(page)).length, 32);
});

test("the live searches end on the paths that the still reports", async (t) => {
  const { page, figure } = await inBook(t, "11_graph", "search");
  const [deep, broad] = ["Depth-first", "Breadth-first"].map((name) => figure.locator(`[data-search="${name}"]`));
  await press(figure, "Step forward", 2);
  assert.deepEqual(
    [await path(deep), await path(broad)],
    [
      ["AAA", "AAB", "ACB"],
      ["AAA", "AAC"],
    ],
  );
  await scrub(figure, "end");
  const [long, short] = [(await path(deep)).length - 1, (await path(broad)).length - 1];
  assert.ok(short === 7 && long > short);
  assert.match(
    await figure.locator(".still").textContent(),
    new RegExp(`Depth-first search finds a path of ${long} moves`),
  );
  await assertAccessible(page, '[data-figure="search"]');

  await figure.getByRole("combobox", { name: "Goal" }).selectOption("ABB");
  await scrub(figure, "end");
  assert.equal((await path(broad)).length - 1, solution("--start", "AAA", "--goal", "ABB").length);
});

test("the searches start from the pair chosen in the graph, at any size, or from their own menus", async (t) => {
  const { page, figure } = await inBook(t, "11_graph", "search");
  const graph = page.locator('[data-figure="graph"]').last();
  const found = async () => {
    await scrub(figure, "end");
    const nodes = await path(figure.locator('[data-search="Breadth-first"]'));
    return [nodes[0], nodes.at(-1), nodes.length - 1];
  };
  for (const [start, goal] of [
    ["BAA", "ABB"],
    ["BCAAB", "ACCCA"],
  ]) {
    await graph.getByRole("slider").fill(String(start.length));
    await graph.getByRole("combobox", { name: "From" }).selectOption(start);
    await graph.getByRole("combobox", { name: "To" }).selectOption(goal);
    assert.deepEqual(await found(), [start, goal, solution("--start", start, "--goal", goal).length]);
  }
  assert.doesNotMatch(await graph.locator("figcaption").textContent(), /^Three disks/);
  await figure.getByRole("combobox", { name: "Start" }).selectOption("ACCCA");
  assert.deepEqual(await found(), ["ACCCA", "ACCCA", 0]);
});

test("moving the largest disk twice wins the race by two moves", async (t) => {
  const { page, figure } = await inBook(t, "12_anywhere", "twice");
  const positions = () =>
    figure.locator(".board-view").evaluateAll((views) => views.map((view) => view.dataset.position));
  await press(figure, "Step forward", 5);
  const [once, twice] = await positions();
  assert.ok(once !== "ABB" && twice === "ABB");
  await press(figure, "Step forward", 2);
  assert.deepEqual(await positions(), ["ABB", "ABB"]);
  assert.match(await said(figure), /once: done, in 7 moves.*twice: done, in 5 moves/);
  await assertAccessible(page, '[data-figure="twice"]');
});

test("the tour visits every node once, and needs no edge that is rubbed out", async (t) => {
  const { page, figure } = await inBook(t, "13_adjacent", "tour");
  await scrub(figure, 9);
  assert.equal(await position(figure), hanoi(["solve", "-n", 3, "--rules", "adjacent", "--after", 9]));
  assert.equal(await figure.locator(".position-name").textContent(), "BCC in digits 122");
  await scrub(figure, "end");
  const visited = await path(figure);
  assert.deepEqual([visited.length, new Set(visited).size], [27, 27]);
  await assertAccessible(page, '[data-figure="tour"]');

  await figure.getByRole("switch").check();
  const edges = await figure.locator(".edges:visible").getAttribute("d");
  assert.equal(edges.match(/M/g).length, 26);
});

test("printed from a dark theme, the graph is black on white", async (t) => {
  const page = await open(t, join(site(), "11_graph.html"), { colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  const fill = (shape) =>
    page
      .locator(`.still ${shape}`)
      .first()
      .evaluate((element) => getComputedStyle(element).fill);
  assert.deepEqual([await fill("text"), await fill("circle:not(.st-visited)")], ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
});
