// The editor in Firefox and WebKit. It needs firefox, WebKitWebDriver and a display, so `npm test` leaves it out.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { connect } from "node:net";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { scratch, site } from "./harness.mjs";
import { evaluate } from "./playground.mjs";

async function serve(t, answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return server;
}

const address = (server) => `http://127.0.0.1:${server.address().port}`;

/** WebDriver cannot intercept a request, so this book is served with the stand-in's address in the Playground's place. */
async function book(t) {
  const playground = await serve(t, async (request, response) => {
    const answer = request.method === "POST" ? await evaluate(await json(request)) : { status: 200 };
    const cors = { "access-control-allow-origin": "*", "access-control-allow-headers": "content-type" };
    response.writeHead(answer.status, cors).end(JSON.stringify(answer.json));
  });
  const program = await readFile(join(site(), "theme/shared/editor-program.js"), "utf8");
  const redirected = program.replace("https://${PLAYGROUND_HOST}", address(playground));
  assert.notEqual(redirected, program);
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
  const pages = await serve(t, async ({ url }, response) => {
    const body = url.endsWith("editor-program.js") ? redirected : await readFile(join(site(), url)).catch(() => "");
    response
      .writeHead(body ? 200 : 404, { "content-type": types[extname(url)] ?? "application/octet-stream" })
      .end(body);
  });
  return address(pages);
}

/** The first thing that `look` gives, other than a failure or nothing. */
async function eventually(look) {
  for (let tries = 0; tries < 600; tries++) {
    const found = await look().catch(() => undefined);
    if (found) return found;
    await setTimeout(100);
  }
  assert.fail(`nothing came of ${look}`);
}

async function freePort(t) {
  const server = await serve(t);
  const { port } = server.address();
  server.close();
  return port;
}

/** Each starts a browser, and gives a function that sends it one of the WebDriver commands named here. */
const ENGINES = {
  async Firefox(t) {
    const [port, profile] = [await freePort(t), await mkdtemp(join(scratch, "firefox-"))];
    await writeFile(join(profile, "user.js"), `user_pref("marionette.port", ${port});`);
    const child = spawn("firefox", ["--headless", "--marionette", "--profile", profile], { stdio: "ignore" });
    t.after(() => child.kill() && once(child, "exit"));
    const socket = await eventually(async () => {
      const attempt = connect(port, "127.0.0.1");
      await once(attempt, "data");
      return attempt;
    });
    const send = async (command, body) => {
      const message = JSON.stringify([0, 1, `WebDriver:${command}`, body]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
      // A reply is its length, a colon and its JSON.
      let reply = Buffer.alloc(0);
      do reply = Buffer.concat([reply, ...(await once(socket, "data"))]);
      while (reply.length - reply.indexOf(":") <= parseInt(reply));
      const [, , error, result] = JSON.parse(reply.subarray(reply.indexOf(":") + 1));
      assert.ifError(error);
      return result?.value;
    };
    await send("NewSession", {});
    return send;
  },

  async WebKit(t) {
    const port = await freePort(t);
    const child = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    let session = `http://127.0.0.1:${port}/session`;
    const send = async (path, body, method = "POST") => {
      const response = await fetch(session + path, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      assert.ok(response.ok, JSON.stringify(value));
      return value;
    };
    t.after(() => send("", undefined, "DELETE").finally(() => child.kill()));
    session += `/${(await eventually(() => send("", { capabilities: {} }))).sessionId}`;
    const paths = {
      Navigate: "/url",
      ExecuteScript: "/execute/sync",
      FindElement: "/element",
      PerformActions: "/actions",
    };
    return (command, body) => send(command === "ElementClick" ? `/element/${body.id}/click` : paths[command], body);
  },
};

function reader(send) {
  const find = async (value) => Object.values(await send("FindElement", { using: "css selector", value }))[0];
  const strokes = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: key === "\n" ? "\uE006" : key }));
  return {
    go: (url) => send("Navigate", { url }),
    read: (expression) => send("ExecuteScript", { script: `return ${expression}`, args: [] }),
    click: async (selector) => send("ElementClick", { id: await find(selector) }),
    type: (text) =>
      send("PerformActions", { actions: [{ type: "key", id: "keys", actions: [...text].flatMap(strokes) }] }),
  };
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`in ${name}, a reader types a solver, runs it, and finds it there the next time`, async (t) => {
    const chapter = `${await book(t)}/03_solve.html`;
    const { go, read, click, type } = reader(await launch(t));
    const part = (selector) => `document.querySelector('[data-figure="editor"] ${selector}')`;
    await go(chapter);
    await click('[data-figure="editor"] .primary');
    await eventually(() => read(`document.activeElement === ${part("textarea")}`));
    await type("if n > 0 {\nsolve(tower, n - 1, from, spare, to);\ntower.move_disk(from, to);\n");
    await type("solve(tower, n - 1, spare, to, from);\n} // ");
    const typed = await read(`${part("textarea")}.value`);
    assert.match(typed, /\n {8}solve\(tower, n - 1, spare, to, from\);\n {4}\} \/\/ todo!/);
    assert.ok(await read(`${part("textarea")}.scrollHeight <= ${part(".copy")}.offsetHeight + 1`));
    await click('[data-figure="editor"] .primary');
    assert.equal(
      await eventually(() => read(`${part('.announcer[data-tone$="d"]')}.textContent`)),
      "All 3 examples pass.",
    );
    await go(chapter);
    assert.equal(await eventually(() => read(`${part("textarea")}.value`)), typed);
  });
}
