// Exports the page, opens it from a file in Chromium, and drives it as a person would.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { lgame } from "./cli.js";

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

let browser, folder, pageUrl;

function findChromium() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((directory) => join(directory, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  assert.ok(found, "install Chromium: it must be on PATH as `chromium`, or named in CHROMIUM");
  return found;
}

before(async () => {
  folder = mkdtempSync(join(tmpdir(), "lgame-page-"));
  const file = join(folder, "lgame.html");
  lgame(["export", "--format", "html", "-o", file]);
  pageUrl = pathToFileURL(file).href;
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true, force: true });
});

/** A test in a fresh tab. It also fails on any console message, uncaught error, or request but for the page. */
export function pageTest(name, body, contextOptions = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...contextOptions });
    try {
      const page = await context.newPage();
      const complaints = [];
      page.on("console", (message) => complaints.push(message.text()));
      page.on("pageerror", (error) => complaints.push(error.stack));
      page.on("request", (request) => request.url().split("#")[0] === pageUrl || complaints.push(request.url()));
      await page.goto(pageUrl);
      await body(new Player(page), page);
      assert.deepEqual(complaints, []);
    } finally {
      await context.close();
    }
  });
}

export const squaresIn = (text) => text.match(/[a-d][1-4]/g);

class Player {
  constructor(page) {
    this.page = page;
  }

  /** Loads the page afresh, as following a link does. */
  async visit(fragment) {
    await this.page.goto("about:blank");
    await this.page.goto(pageUrl + fragment);
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  async centres(squares) {
    const boxes = await Promise.all(squaresIn(squares).map((name) => this.square(name).boundingBox()));
    return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  }

  press(name) {
    return this.page.getByRole("button", { name }).click();
  }

  async click(squares) {
    for (const name of squaresIn(squares)) await this.square(name).click();
  }

  async drag(squares) {
    const [first, ...rest] = await this.centres(squares);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  /** Plays a move in the usual notation, by clicks. */
  async play(move) {
    await this.click(move);
    if (!move.includes("-")) await this.press("Skip neutral move");
  }

  async load(text) {
    await this.page.getByLabel("Board as text").fill(text);
    await this.press("Load text");
  }

  chooseOpponent(level) {
    return this.page.getByLabel("Opponent").selectOption(level);
  }

  async board() {
    return (await this.page.getByLabel("Board as text").inputValue()).replaceAll("\n", "/");
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  /** The names of the squares that match a selector, sorted and joined. */
  squaresMatching(selector) {
    const names = (buttons) => buttons.map((button) => button.dataset.square).sort().join("");
    return this.page.locator(`.square${selector}`).evaluateAll(names);
  }

  /** The `[move, rating]` of each entry of a list. */
  rated(list) {
    return this.page.locator(`${list} button`).evaluateAll((buttons) =>
      buttons.map((button) => [
        button.querySelector("code").textContent,
        button.querySelector(".badge")?.textContent.replace(/^[▲=▼]/, ""),
      ]),
    );
  }

  /** Waits until so many moves are played. */
  awaitPly(ply) {
    return this.page.locator(`#history li:nth-child(${ply}) [aria-current]`).waitFor();
  }
}
