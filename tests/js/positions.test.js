// Setting up, pasting, copying and sharing positions.

import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { LOST, OPENING, WON, list } from "./cli.js";

const WON_FRAGMENT = "#board=eooo-moex-mmme-xeee";
const WITH_CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

pageTest("a position is set up by drags and clicks, and must be whole before it is played", async (player, page) => {
  await player.press("Set up");
  await player.press("Clear");
  await player.drag("b3 b4 d4");
  assert.equal(await player.text("#detail"), "Not ready: the Orange squares form no L.");
  await page.getByRole("button", { name: "Orange L", exact: true }).click();
  await player.click("a3 a2 b2 c2");
  await page.getByRole("button", { name: "Neutral", exact: true }).click();
  await player.click("a1");
  assert.equal(await player.text("#detail"), "Not ready: expected 2 neutral pieces, found 1.");
  assert.ok(await page.getByRole("button", { name: "Play from here" }).isDisabled());
  await player.click("d1");
  await player.drag("d1 d3");
  await page.getByLabel("To move").selectOption("orange");
  await player.press("Play from here");
  assert.equal(await player.board(), WON);
  assert.equal(await player.text("#headline"), "Your move, Orange");
});

pageTest("cancelling a set-up keeps the game", async (player) => {
  await player.press("Set up");
  await player.press("Clear");
  await player.press("Cancel");
  assert.equal(await player.squaresMatching('[data-piece="blue"]'), "b4c2c3c4");
});

pageTest("a board is copied in contest format, and a paste replaces the text", async (player, page) => {
  await player.load("．＊＊＊\r\n# * . X\r\n###.\r\n×…\r\n");
  await player.press("Copy board");
  await page.getByText("Board copied.").waitFor();
  assert.equal(await readClipboard(page), ".***\n#*.x\n###.\nx...\n");
  await player.press("New game");
  await page.getByLabel("Board as text").click();
  await page.keyboard.press("ControlOrMeta+v");
  await player.press("Load text");
  assert.equal(await player.board(), WON);
}, WITH_CLIPBOARD);

pageTest("when the clipboard is refused, the text is offered selected", async (player, page) => {
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
  });
  await player.press("Copy board");
  await page.getByText("Copy the selected text yourself").waitFor();
  const selectionOf = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  const selected = await page.locator(":focus").evaluate(selectionOf);
  assert.equal(selected, "x##.\n.*#.\n.*#.\n.**x\n");
});

pageTest("a bad paste is explained, and the game stays", async (player) => {
  await player.load(".**\n*#*.x\n###.\nx...");
  assert.equal(await player.text("#text-error"), "This is no position: expected 4 squares in row 1, found 3");
  assert.equal(await player.squaresMatching('[data-piece="blue"]'), "b4c2c3c4");
  await player.load(LOST);
  assert.equal(await player.text("#text-error"), "");
});

pageTest("a finished game can be loaded", async (player) => {
  await player.load(list("--plies", "0")[0]);
  assert.equal(await player.text("#headline"), "Orange wins");
});

pageTest("a copied link brings back the position and the side to move", async (player, page) => {
  await player.chooseOpponent("none");
  await player.load(WON);
  await player.play("a2b2c2c3 a1-a3");
  await player.press("Copy link");
  await page.getByText("Link copied.").waitFor();
  const link = await readClipboard(page);
  assert.equal(link, page.url());
  assert.equal(new URL(link).hash, "#board=emmm-xmox-oooe-eeee&turn=orange");
  await player.visit(new URL(link).hash);
  assert.equal(await player.board(), LOST);
  assert.equal(await player.text("#headline"), "Your move, Orange");
  assert.equal(page.url(), link);
  await player.press("New game");
  assert.equal(new URL(page.url()).hash, "");
}, WITH_CLIPBOARD);

pageTest("links written by hand are read, also in a tab that is open", async (player, page) => {
  for (const fragment of [WON_FRAGMENT, `#board=${WON}`, `#later=1&board=${encodeURIComponent(WON)}`]) {
    await player.visit(fragment);
    assert.equal(await player.board(), WON, fragment);
  }
  await page.goto(`${page.url().split("#")[0]}#board=3+1+w+1+1+4+4+2+4+e&turn=orange`);
  await page.getByText("Your move, Orange").waitFor();
  assert.equal(await player.board(), OPENING);
});

pageTest("a bad link shows its error as plain text, above the opening", async (player, page) => {
  const reasons = {
    "#board=<b>bold</b>": /found “<”/,
    "#board=%E0%A4%": /found .* \(U\+FFFD\)/,
    "#board=eoo-omoex-mmme-xeee": /4 squares in row 1, found 3/,
    "#board=mmmm-oooe-oxee-xeee": /form no L/,
    "#board=": /empty/,
    "#nonsense": /#board=/,
    [`${WON_FRAGMENT}&turn=green`]: /turn=blue or turn=orange/,
  };
  for (const [fragment, reason] of Object.entries(reasons)) {
    await player.visit(fragment);
    assert.match(await page.locator("#link-error").innerText(), reason);
    assert.equal(await page.locator("#link-error *").count(), 0);
    assert.equal(await player.board(), OPENING);
  }
});
