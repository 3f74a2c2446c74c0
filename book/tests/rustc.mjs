// Asks the real compiler what some Rust means.
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./harness.mjs";

/** Compiles a program with overflow checks, runs it, and returns the lines that it printed. */
export function printedBy(source) {
  const cwd = mkdtempSync(join(scratch, "rust-"));
  writeFileSync(join(cwd, "main.rs"), source);
  execFileSync("rustc", ["--edition=2021", "--cap-lints=allow", "-Coverflow-checks=on", "main.rs"], { cwd });
  return execFileSync(join(cwd, "main"), { encoding: "utf8", maxBuffer: 1 << 28 })
    .trimEnd()
    .split("\n");
}
