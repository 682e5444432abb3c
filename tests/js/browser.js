// Exports the page, opens it from a file in Chromium, and drives it as a person would.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { exportedPage, findBrowser } from "./cli.js";

export const phone = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });
export const PHONE = phone(360, 640);

let browser;

before(async () => {
  const executablePath = findBrowser("CHROMIUM", "chromium");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(() => browser?.close());

/**
 * A test in a fresh browser profile. It also fails on any console message, uncaught error, or request but for the
 * page. The options are Playwright's, and `exporting`, which gives more arguments for `lgame export`.
 */
export function pageTest(name, body, { exporting = () => [], ...options } = {}) {
  test(name, async () => {
    const url = exportedPage(...exporting());
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, permissions, ...options });
    try {
      const complaints = [];
      context.on("console", (message) => complaints.push(message.text()));
      context.on("weberror", (report) => complaints.push(report.error().stack));
      context.on("request", (request) => request.url().split("#")[0] === url || complaints.push(request.url()));
      const page = await context.newPage();
      await page.goto(url);
      await body(new Player(page, url), page);
      assert.deepEqual(complaints, []);
    } finally {
      await context.close();
    }
  });
}

export const squaresIn = (text) => text.match(/[a-h][1-8]/g);

class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** Loads the page afresh, as following a link does. */
  async visit(fragment) {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + fragment);
  }

  async openTab(fragment = "") {
    const page = await this.page.context().newPage();
    await page.goto(this.url + fragment);
    return new Player(page, this.url);
  }

  /** Changes the address's fragment, in the open page. */
  followLink(fragment) {
    const follow = (hash) =>
      new Promise((followed) => {
        addEventListener("hashchange", () => followed(), { once: true });
        location.hash = hash;
      });
    return this.page.evaluate(follow, fragment);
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

  /** Whether the button is there to be seen. */
  offers(name) {
    return this.page.getByRole("button", { name, exact: true }).isVisible();
  }

  /** Presses a copy button, and gives what it copied. */
  async copy(name) {
    await this.press(name);
    await this.page.getByText(/ copied\.$/).waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async type(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Whether all of an element is on the screen. */
  async sees(selector) {
    const { x, y, width, height } = await this.page.locator(selector).first().boundingBox();
    const screen = this.page.viewportSize();
    return x > -1 && y > -1 && x + width < screen.width + 1 && y + height < screen.height + 1;
  }

  async click(squares) {
    for (const name of squaresIn(squares)) await this.square(name).click();
  }

  /** Drags, and does not let go. */
  async hold(squares) {
    const [first, ...rest] = await this.centres(squares);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
  }

  async drag(squares) {
    await this.hold(squares);
    await this.page.mouse.up();
  }

  /** Plays a move in the usual notation, by clicks. */
  async play(move) {
    await this.click(move);
    if (await this.page.locator("#skip:not([aria-disabled]):visible").count()) await this.press(/Skip neutral move|End the turn/);
  }

  async load(text) {
    await this.page.getByLabel("Board as text").fill(text);
    await this.press("Load text");
  }

  chooseOpponent(level) {
    return this.page.getByLabel("Opponent").selectOption(level);
  }

  chooseRules(name) {
    return this.page.getByLabel("Rule set").selectOption(name);
  }

  /** The opponent, the player's side, and whether hints are on. */
  settings() {
    const [level, side, hints] = ["Opponent", "You play", "Hints"].map((label) => this.page.getByLabel(label));
    return Promise.all([level.inputValue(), side.inputValue(), hints.isChecked()]);
  }

  /** The games in local storage. */
  savedGames() {
    const entries = () => Object.entries(localStorage).filter(([key]) => key.startsWith("lgame.game."));
    return this.page.evaluate(entries).then((games) => games.map(([, text]) => JSON.parse(text)));
  }

  /** The headline above the board, and the line under it. */
  status() {
    return Promise.all([this.text("#headline"), this.text("#detail")]);
  }

  get address() {
    return this.page.evaluate(() => location.hash);
  }

  /** The squares whose middles lie inside a shape on the board, sorted and joined. */
  squaresInside(selector) {
    return this.page.locator(selector).evaluate((shape) => {
      const names = [...document.querySelectorAll(".square")].map(({ dataset }) => dataset.square);
      const middle = (name) => new DOMPoint((name.charCodeAt(0) - 96.5) * 100, (0.5 - name[1]) * 100);
      return names.filter((name) => shape.isPointInFill(middle(name))).sort().join("");
    });
  }

  /** Starts a puzzle, and gives its board. */
  async puzzle() {
    await this.page.locator("#puzzle").click();
    await this.page.getByText(/^Puzzle \d+ of/).waitFor();
    return this.board();
  }

  /** Opens each puzzle of the menu in turn. Gives their boards and tasks. */
  async allPuzzles() {
    await this.puzzle();
    return this.page.getByLabel("Go to puzzle").evaluate((menu) =>
      [...menu.options].map((_, index) => {
        menu.selectedIndex = index;
        menu.dispatchEvent(new Event("change"));
        const board = document.getElementById("board-text").value.replaceAll("\n", "/");
        return [board, document.getElementById("headline").textContent];
      }),
    );
  }

  /** The numbers of the puzzles that the menu marks. */
  async solvedPuzzles() {
    return (await this.page.locator("#puzzle-menu option", { hasText: "✓" }).allTextContents()).map(parseFloat);
  }

  async moves() {
    return (await this.rated("#history")).map(([move]) => move);
  }

  async board() {
    return (await this.page.getByLabel("Board as text").inputValue()).replaceAll("\n", "/");
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  /** The names of the squares that match a selector, sorted and joined. */
  squaresMatching(selector) {
    const names = (buttons) =>
      buttons
        .map((button) => button.dataset.square)
        .sort()
        .join("");
    return this.page.locator(`.square${selector}`).evaluateAll(names);
  }

  /** The `[move, rating]` of each entry of a list. */
  rated(list) {
    return this.page
      .locator(`${list} button`)
      .evaluateAll((buttons) =>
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
