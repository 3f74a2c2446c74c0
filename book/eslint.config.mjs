// A script may use what the core and the files on its `// uses:` and `// loads:` lines declare as `exported`, and no more.
import js from "@eslint/js";
import globals from "globals";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { THEME, filesIn, scriptsFor } from "./tests/theme.mjs";

const exportsOf = (script) =>
  readFileSync(join(THEME, script), "utf8")
    .match(/\/\* exported (.*?) \*\//)?.[1]
    .split(", ") ?? [];
const declared = (scripts) => Object.fromEntries(scripts.flatMap(exportsOf).map((name) => [name, "readonly"]));
const loadedLater = (script) =>
  [...readFileSync(join(THEME, script), "utf8").matchAll(/^\/\/ loads: (.*)$/gm)].flatMap((line) => line[1].split(" "));
const within = (script) => scriptsFor([script, ...loadedLater(script)]).filter((other) => other !== script);
const scripts = ["core", "shared", "figures"].flatMap((folder) => filesIn(folder, ".js"));

export default [
  { ignores: ["site/", "src/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "always", { null: "ignore" }], "no-var": "error", "prefer-const": "error" } },
  ...scripts.map((script) => ({
    files: [`theme/${script}`],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, ...declared(within(script)) },
    },
    rules: { strict: ["error", "global"] },
  })),
  // Tests run in Node, and hand functions to the page.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser, ...declared(scripts) } } },
];
