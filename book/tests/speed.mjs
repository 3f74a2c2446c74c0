// The benchmark's rows for the page: from Run to the whole report in Chromium, beside `hanoi test` on the same answer.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WRONG_PYTHON } from "./answers.mjs";
import { inTerminal, openSite, run, turnTo } from "./bench.mjs";
import { closeBrowser, fullSite } from "./harness.mjs";

const RUNS = 3;
const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

/** Timed inside the page, so that the time of driving the browser is left out. */
const timeRun = (figure) =>
  figure.locator(".bench").evaluate(async (bench) => {
    const began = performance.now();
    bench.querySelector(".primary").click();
    while (bench.dataset.state !== "idle") await new Promise((resolve) => setTimeout(resolve, 5));
    return performance.now() - began;
  });

function timeCommand(terminal) {
  const began = performance.now();
  terminal("test");
  return performance.now() - began;
}

const hooks = [];
const page = await openSite({ after: (hook) => hooks.unshift(hook) }, "practice.html");
const first = await timeRun(await turnTo(page, "python", "gcd"));
console.log(`| the first Run, from a local server | ${first.toFixed(0)}ms | | |`);

for (const { name, id, code } of WRONG_PYTHON) {
  const [figure, terminal] = [await turnTo(page, "python", id), inTerminal("python", id, code)];
  await run(figure, code);
  terminal("test");
  const [ours, peers] = [[], []];
  while (ours.length < RUNS) {
    ours.push(await timeRun(figure));
    peers.push(timeCommand(terminal));
  }
  const ratio = median(ours) / median(peers);
  const times = `${median(ours).toFixed(0)}ms | hanoi test: ${median(peers).toFixed(0)}ms`;
  console.log(`| ${name} | ${times} | ${ratio.toFixed(2)} |`);
}

const folder = join(fullSite(), "theme/grader");
const pyodide = readdirSync(join(folder, "pyodide")).map((name) => `pyodide/${name}`);
const parts = {
  "the editor": ["code-box.js"],
  "the grader": ["engine.wasm", "course.json"],
  Python: ["python.json", ...pyodide],
};
for (const [what, names] of Object.entries(parts)) {
  const bytes = names.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
  console.log(`| ${what}, compressed | ${(bytes / 1e6).toFixed(1)} MB | | |`);
}
for (const hook of hooks) await hook();
await closeBrowser();
