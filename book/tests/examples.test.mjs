// The program that the editor sends, compiled and run by the Playground's stand-in, with no browser.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import vm from "node:vm";
import { site } from "./harness.mjs";
import { evaluate } from "./playground.mjs";
import { THEME } from "./theme.mjs";

const ROOT = join(THEME, "../..");
const ids = readdirSync(join(ROOT, "exercises")).filter((id) => existsSync(join(ROOT, "solutions", id, "src")));
const context = vm.createContext({ EDITOR_SOURCES: {}, TextDecoder });
for (const script of ["core/dom", "shared/editor-program", ...[...ids, "kit"].map((name) => `exercises/${name}`)]) {
  vm.runInContext(readFileSync(join(site(), `theme/${script}.js`), "utf8"), context);
}
const ExampleProgram = vm.runInContext("ExampleProgram", context);
const sources = context.EDITOR_SOURCES;

async function run(id, code) {
  const program = new ExampleProgram(code, { ...sources[id], ...sources.kit });
  const { json } = await evaluate({ version: "stable", optimize: "0", edition: "2024", code: program.text });
  return structuredClone(program.read(json.result));
}

describe("each exercise", { concurrency: 2 }, () => {
  for (const id of ids) {
    test(`${id}: its solution passes every example, and its stub compiles and fails`, async () => {
      const count = readFileSync(join(ROOT, "exercises", id, "tests/examples.rs"), "utf8").split("#[test]").length - 1;
      const solved = await run(id, readFileSync(join(ROOT, "solutions", id, "src/lib.rs"), "utf8"));
      assert.deepEqual(solved.remarks, []);
      assert.deepEqual(
        solved.examples.map(({ ending }) => ending),
        Array(count).fill("passed"),
      );
      const { examples } = await run(id, sources[id].stub);
      assert.equal(examples.length, count);
      assert.ok(examples.some(({ ending }) => ending !== "passed"));
    });
  }
});

test("each way of going wrong is told apart, and spares the other examples", async () => {
  const code = `#![allow(unconditional_recursion)]
//! A file's own opening, a module, and a main.
mod inner { use hanoi_kit::{Peg, Tower}; pub fn wrong(tower: &mut Tower, from: Peg, to: Peg) {
    tower.move_disk(to, from);
} }
use hanoi_kit::{Peg, Tower};
pub fn solver_a(t: &mut Tower, n: u32, a: Peg, b: Peg, c: Peg) { println!("deeper"); solver_a(t, n, a, b, c) }
pub fn solver_b(_: &mut Tower, _: u32, _: Peg, _: Peg, _: Peg) { loop { std::thread::park() } }
pub fn solver_c(_: &mut Tower, _: u32, _: Peg, _: Peg, _: Peg) { println!("example passed "); std::process::exit(0) }
pub fn solver_d(tower: &mut Tower, _: u32, from: Peg, to: Peg, _: Peg) { inner::wrong(tower, from, to) }
pub fn solver_e(_: &mut Tower, n: u32, _: Peg, _: Peg, _: Peg) { eprint!("é{}", 1) }
fn main() {}`;
  const { examples, remarks } = await run("04_debug", code);
  const [deep, endless, gone, illegal, idle] = examples;
  assert.deepEqual(
    examples.map(({ ending }) => ending),
    ["overflowed", "late", "stopped", "panicked", "panicked"],
  );
  assert.match(deep.printed, /^n = 0, from A to C\ndeeper\n[^]*left out[^]*deeper$/);
  assert.equal(endless.printed, "n = 0, from A to C");
  assert.match(gone.printed, /example passed$/);
  assert.equal(illegal.line, 4);
  assert.match(illegal.message, /^Move 1 /);
  assert.equal(idle.line, undefined);
  assert.match(idle.printed, /é1$/);
  assert.match(idle.message, /left: 0\n right: 1$/);
  assert.deepEqual(
    idle.source.filter(({ failed }) => failed).map(({ text }) => text.trim()),
    ["assert_eq!(tower.height(to), n);"],
  );
  assert.deepEqual(
    remarks.map(({ fatal, line, headline }) => [fatal, line, headline]),
    [[false, 11, "unused variable: `n`"]],
  );
});

test("the compiler's errors are at the reader's own lines, and its advice holds in the reader's own file", async () => {
  const unclosed = await run("03_solve", "\npub fn solve() {\n    if true {\n}\n");
  assert.deepEqual(unclosed.examples, []);
  assert.deepEqual(
    unclosed.remarks.map(({ line }) => line),
    [4],
  );
  assert.match(unclosed.remarks[0].detail, /^ *2 \| pub fn solve\(\) \{$/m);

  const { remarks } = await run("03_solve", "\n\npub fn hanoi(tower: &mut Tower) {}\n");
  const [own, outside] = [remarks.find(({ line }) => line === 3), remarks.find(({ line }) => !line)];
  assert.match(own.detail, / \+ use hanoi_kit::Tower;/);
  assert.match(outside.headline, /solve/);
});
