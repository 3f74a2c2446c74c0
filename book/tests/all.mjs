// Builds the book once, and runs the test files side by side.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { site } from "./harness.mjs";

const files = readdirSync("tests").filter((name) => name.endsWith(".test.mjs"));
const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
const run = spawnSync(process.execPath, [...options, ...files.map((name) => `tests/${name}`)], {
  env: { ...process.env, BOOK: site() },
  stdio: "inherit",
});
process.exit(run.status ?? 1);
