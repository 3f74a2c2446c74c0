// Firefox and WebKit, which Playwright cannot drive as Debian builds them: a small client of their WebDriver servers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { scratch } from "./harness.mjs";

/** How to start each driver, and what to ask of it. */
export const BROWSERS = {
  Firefox: {
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": { args: ["-headless"] },
    },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

export const KEYS = { ArrowLeft: "\ue012", ArrowRight: "\ue014", Enter: "\ue007", End: "\ue010" };

/** Tries until `attempt` stops throwing, and returns what it gave. After 20 seconds its error stands. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + 20_000; ; await pause(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts one of `BROWSERS` until the test `t` ends. Elements are named by CSS selectors, and waited for. */
export async function drive(t, { command, capabilities }) {
  const port = await freePort();
  const [program, ...args] = command(port);
  const home = mkdtempSync(join(scratch, "home-"));
  const driver = spawn(program, args, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, TMPDIR: home },
  });
  await once(driver, "spawn");
  let session = "";
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path} ${JSON.stringify(body)}: ${value?.error}: ${value?.message}`);
    return value;
  };
  const post = (path, body = {}) => send("POST", path, body);
  t.after(async () => {
    try {
      if (session) await send("DELETE", "");
    } finally {
      process.kill(-driver.pid);
    }
  });

  await eventually(() => send("GET", "/status"));
  const alwaysMatch = { ...capabilities, timeouts: { implicit: 20_000 } };
  session = `/session/${(await post("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  await post("/window/rect", { width: 1200, height: 900 });

  /** Runs a function in the page. */
  const run = (inPage, ...args) => post("/execute/sync", { script: `return (${inPage})(...arguments)`, args });
  const find = (selector) => post("/element", { using: "css selector", value: selector });
  const reach = async (selector) => {
    const element = await find(selector);
    await run(async (it) => {
      (it.closest("select") ?? it).scrollIntoView({ block: "center", behavior: "instant" });
      // A click that comes before the scroll is painted can land on something else.
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }, element);
    return element;
  };
  const act = async (selector, action, body) =>
    post(`/element/${Object.values(await reach(selector))[0]}/${action}`, body);

  return {
    run,
    goto: (url) => post("/url", { url }),
    back: () => post("/back"),
    reload: () => post("/refresh"),
    click: (selector) => act(selector, "click"),
    type: (selector, text) => act(selector, "value", { text }),
    /** Presses each key in turn, wherever the focus is. */
    press(keys) {
      const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return post("/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    async drag(from, to) {
      const over = (origin, y = 0) => ({ type: "pointerMove", origin, x: 0, y, duration: 50 });
      const [start, end] = [await reach(from), await find(to)];
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [over(start), down, over(start, -15), over(end), up];
      await post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    /** Waits until an element's text, or one of its properties or attributes, is this string or fits this pattern. */
    expect: (selector, wanted, property = "textContent") =>
      eventually(async () => {
        const found = await run(
          (it, name) => String(it[name] ?? it.getAttribute(name)),
          await find(selector),
          property,
        );
        (wanted instanceof RegExp ? assert.match : assert.equal)(found, wanted);
      }),
  };
}
