// Loads scripts that a figure needs only once the reader asks for them.
/* exported THEME_FOLDER, loadLater */
"use strict";

/** The address of `theme/`, with its last slash. It is empty where the scripts are written into the page. */
const THEME_FOLDER = (document.currentScript?.getAttribute("src") ?? "").replace(/core\/later\.js$/, "");

/**
 * Runs these scripts in order, leaving out any that the page has. The caller names them on a `// loads:` line too.
 * @param {...string} paths from `theme/`, each after those that it uses
 * @returns {Promise<void>} rejected if one cannot be fetched; a later call tries again
 */
async function loadLater(...paths) {
  for (const path of paths) {
    const src = THEME_FOLDER + path;
    if (!scriptsAskedFor.has(src) && [...document.scripts].some((it) => it.getAttribute("src") === src)) continue;
    const loading = scriptsAskedFor.get(src) ?? fetchScript(src);
    scriptsAskedFor.set(src, loading);
    await loading;
  }
}

/** @type {Map<string, Promise<unknown>>} */
const scriptsAskedFor = new Map();

/** @param {string} src */
function fetchScript(src) {
  return new Promise((loaded, failed) => {
    const script = Object.assign(document.createElement("script"), { src, onload: loaded });
    script.onerror = () => {
      script.remove();
      scriptsAskedFor.delete(src);
      failed(new Error(`${src} could not be loaded`));
    };
    document.head.append(script);
  });
}
