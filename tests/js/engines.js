// Starts Firefox and WebKit, and gives both the same few commands.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { findBrowser, scratch } from "./cli.js";

/**
 * @typedef {object} Engine
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(script: Function, ...args: unknown[]) => Promise<any>} evaluate
 * @property {(steps: ("down" | "up" | { x: number, y: number })[]) => Promise<unknown>} mouse
 * @property {(point: { x: number, y: number }, count: number) => Promise<unknown>} click
 * @property {(key: string) => Promise<unknown>} key
 * @property {() => Promise<unknown>} close
 */

/** Asks until the answer is truthy, for up to a minute. */
export async function eventually(ask) {
  for (let tries = 0; tries < 600; tries++) {
    if (await ask()) return;
    await sleep(100);
  }
  assert.fail(`never true: ${ask}`);
}

/** @returns {Promise<Engine>} */
export async function startFirefox() {
  const executablePath = findBrowser("FIREFOX", "firefox-esr", "firefox");
  // Setting a viewport fails in some builds of Firefox.
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: null });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    async mouse(steps) {
      for (const step of steps) await (typeof step === "string" ? page.mouse[step]() : page.mouse.move(step.x, step.y));
    },
    click: ({ x, y }, count) => page.mouse.click(x, y, { count }),
    key: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const WEBDRIVER_KEYS = { Escape: "\ue00c", ArrowLeft: "\ue012", ArrowRight: "\ue014" };
const WEBDRIVER_BUTTON = { down: "pointerDown", up: "pointerUp" };

/**
 * WebKitGTK has no headless mode, so it runs on a virtual screen, and is driven by the WebDriver protocol.
 * @returns {Promise<Engine>}
 */
export async function startWebKit() {
  const [driver, xvfb] = [findBrowser("WEBKIT_DRIVER", "WebKitWebDriver"), findBrowser("XVFB", "Xvfb")];
  const screen = spawn(xvfb, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]);
  const [display] = await once(screen.stdout, "data");
  const [port, home] = [await freePort(), scratch("webkit")];
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, XDG_CACHE_HOME: home, XDG_DATA_HOME: home };
  const server = spawn(driver, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [server, screen].map((child) => child.kill());
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  let session;
  try {
    await eventually(() => send("GET", "/status").catch(() => false));
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const post = (path, body = {}) => send("POST", session + path, body);
  const perform = (type, actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  const pointerAction = (step) =>
    typeof step === "string"
      ? { type: WEBDRIVER_BUTTON[step], button: 0 }
      : { type: "pointerMove", duration: 0, ...step };
  const mouse = (steps) => perform("pointer", steps.map(pointerAction));
  const evaluate = (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments);`, args });
  // The driver can answer before the page's script has run.
  const loaded = () => eventually(() => evaluate(() => document.readyState === "complete"));
  return {
    goto: (url) => post("/url", { url }).then(loaded),
    reload: () => post("/refresh").then(loaded),
    evaluate,
    mouse,
    click: (point, count) => mouse([point, ...Array(count).fill(["down", "up"]).flat()]),
    key: (key) =>
      perform(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
      ),
    close: () => send("DELETE", session).finally(stop),
  };
}
