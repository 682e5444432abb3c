// One short visit in Firefox, for what differs between browsers: pointers, layout, storage and history.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { WON, analyze, exportedPage, findBrowser } from "./cli.js";

test("Firefox opens a link, plays by drag, double click and key, and keeps the game", async (t) => {
  const executablePath = findBrowser("FIREFOX", "firefox-esr", "firefox");
  // Setting a viewport fails in some builds of Firefox.
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: null });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  const text = (selector) => page.$eval(selector, (element) => element.textContent);
  const moves = () => page.$$eval("#history code", (names) => names.map((name) => name.textContent));
  const drag = async (squares) => {
    for (const [index, name] of squares.split(" ").entries()) {
      await page.hover(`[data-square="${name}"]`);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };

  await page.goto(`${exportedPage()}#board=eooo-moex-mmme-xeee`);
  assert.match(await text("#verdict"), /Blue wins in 5 plies/);
  await page.select("#level", "perfect");
  await drag("a2 b2 c2 c3");
  await drag("a1 a3");
  await page.waitForSelector("#history li:nth-child(2)");
  const line = analyze(WON).line.slice(0, 2);
  assert.deepEqual(await moves(), line);

  await page.click(".choice", { count: 2 });
  assert.deepEqual([await moves(), await text("#choices-title")], [line, "Moves for a neutral piece"]);
  await page.keyboard.press("Escape");
  assert.equal(await text("#choices-title"), "Places for the L");

  await page.select("#rule-set", "5x4n4");
  await page.reload();
  const squares = await page.$$eval(".square", (all) => all.map((one) => one.offsetWidth - one.offsetHeight));
  assert.deepEqual([squares.length, squares.every((difference) => Math.abs(difference) <= 1)], [20, true]);
  await page.click("#undo");
  assert.deepEqual(await moves(), line);

  const later = await browser.newPage();
  await later.goto(exportedPage());
  assert.equal(await later.$$eval("#history code", (names) => names.length), 2);
  assert.deepEqual(complaints, []);
});
