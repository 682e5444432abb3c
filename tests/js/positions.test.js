// Setting up, pasting, copying and sharing positions.

import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { CYCLE, LOST, OPENING, WON, WON_FRAGMENT, lgame, list } from "./cli.js";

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
  await player.click("d1 c1");
  assert.equal(await player.text("#detail"), "Not ready: expected 2 neutral pieces, found 3.");
  await player.click("c1");
  await player.drag("d1 d3");
  await page.getByLabel("To move").selectOption("orange");
  await player.press("Play from here");
  assert.equal(await player.board(), WON);
  assert.equal(await player.text("#headline"), "Your move, Orange");
});

pageTest("in a set-up the brush stays, and each stroke can be undone", async (player, page) => {
  await player.press("Set up");
  await player.drag("a4 a2 b2");
  const painted = "#.../#*../##../.**x";
  assert.equal(await player.board(), painted);
  assert.equal(await page.locator("#brush-blue").getAttribute("aria-pressed"), "true");
  await player.click("d4");
  await player.press("Clear");
  await player.press("Undo");
  await player.type("Control+z");
  assert.equal(await player.board(), painted);
  await player.press("Undo");
  assert.equal(await player.board(), OPENING);
  assert.ok(await page.locator("#undo").isDisabled());
  await player.press("Redo");
  assert.equal(await player.board(), painted);
});

pageTest("loaded text keeps the side that is set to move", async (player, page) => {
  await player.press("Set up");
  await page.getByLabel("To move").selectOption("orange");
  assert.equal(await player.text("#mover-name"), "Orange");
  await player.load(WON);
  assert.equal(await player.text("#headline"), "Your move, Orange");
  assert.equal(await player.squaresMatching('[data-piece="orange"]'), "a2a3b2c2");
});

pageTest("cancelling a set-up keeps the game", async (player) => {
  await player.press("Set up");
  await player.press("Clear");
  await player.press("Cancel");
  assert.equal(await player.squaresMatching('[data-piece="blue"]'), "b4c2c3c4");
});

pageTest("a board is copied in contest format, and a paste replaces the board but not what is typed", async (player, page) => {
  await player.load("．＊＊＊\r\n# * . X\r\n###.\r\n×…\r\n");
  assert.equal(await player.copy("Copy board"), ".***\n#*.x\n###.\nx...\n");
  await player.press("New game");
  await page.getByLabel("Board as text").click();
  await player.type("ControlOrMeta+v ; ControlOrMeta+v");
  assert.equal(await player.board(), `${WON}/;${WON}/`);
  await player.press("Load text");
  await page.getByLabel("Board as text").press("ControlOrMeta+v");
  assert.equal(await player.board(), `${WON}/`, "text that was refused is replaced");
});

pageTest("a drawing outlasts Esc, a reload and other rules, until it is cancelled", async (player, page) => {
  await player.chooseRules("5x4n4");
  await player.press("Set up");
  await player.press("Clear");
  await player.drag("c1 e1 e2");
  const drawn = "...../...../....#/..###";
  await player.type("Escape");
  assert.match(await player.text("#detail"), /Your drawing is kept/);
  await page.reload();
  await player.press("Set up");
  assert.equal(await player.board(), drawn);
  await page.reload();
  assert.deepEqual([await player.board(), await player.text("#headline")], [drawn, "Here is your last drawing"]);
  assert.match(await player.text("#detail"), /^Not ready: /);
  await player.chooseRules("classic");
  assert.equal(await player.board(), "..../..../..../..##");
  await player.chooseRules("5x4n4");
  assert.equal(await player.board(), drawn);
  await player.press("Undo");
  assert.doesNotMatch(await player.board(), /#/);
  await player.press("Cancel");
  const opening = await player.board();
  await player.press("Set up");
  assert.equal(await player.board(), opening);
});

pageTest("typed text outlasts moves, the computer's reply, other rules and a reload", async (player, page) => {
  await player.load(".***");
  await player.play("b4c4d3d4");
  await player.awaitPly(2);
  await player.chooseRules("sudden");
  await page.reload();
  assert.equal(await player.board(), ".***");
  await player.press("Discard text");
  assert.match(await player.board(), /^(.{4}\/){3}.{4}$/);
});

pageTest("text that fits other rules is offered under them", async (player, page) => {
  const wide = "#xx.x/###../***../x.*..";
  await player.load(wide);
  await player.press("Open it under 5×4, 4 neutrals");
  assert.deepEqual([await page.getByLabel("Rule set").inputValue(), await player.board()], ["5x4n4", wide]);
  await player.chooseRules("classic");
  await player.load("c2c3c4d4 a4-a3 d1-b4");
  await player.press("Open it under Sudden death");
  assert.deepEqual([await player.moves(), await player.text("#text-error")], [["c2c3c4d4 a4-a3 d1-b4"], ""]);
});

pageTest("other rules keep a board that fits them, and end a refusal that they answer", async (player) => {
  const board = "...x/###./#***/x..*";
  await player.load(board);
  await player.chooseRules("sudden");
  assert.equal(await player.board(), board);
  assert.match(await player.text("#verdict"), /Blue wins in 1 ply/);
  await player.load("#xx.x/###../***../x.*..");
  assert.match(await player.text("#text-error"), /row 1 has 5 squares/);
  await player.chooseRules("5x4n4");
  assert.deepEqual([await player.text("#text-error"), await player.offers("Open it under 5×4, 4 neutrals")], ["", false]);
});

pageTest("a board is loaded from a quoted fence, and from the command line's drawing", async (player) => {
  const drawing = lgame(["analyze", WON]).match(/^ +\d .{8}/gm).slice(0, 4);
  for (const text of ["> ```text\n> .***\n> #*.x\n> ###.\n> x...\n> ```", drawing.join("\n")]) {
    await player.press("New game");
    await player.load(text);
    assert.deepEqual([await player.board(), await player.text("#text-error")], [WON, ""], text);
  }
});

pageTest("a link with &amp; opens as it does with &, and one that is cut is refused", async (player) => {
  const link = `#board=${WON}&amp;rules=forced&amp;puzzle=1`;
  for (const open of [() => player.visit(link), () => player.load(`Board: ${player.url}${link}`)]) {
    await player.press("New game");
    await open();
    assert.deepEqual([await player.text("#rules-title"), await player.text("#verdict")], ["Rules: Forced neutral", ""]);
  }
  await player.load(`rules: classic\n${CYCLE.join("\n")} a4-a3`);
  await player.press("First");
  await player.visit((await player.copy("Copy game link")).slice(player.url.length, -4));
  assert.match(await player.text("#message-text"), /may have been cut/);
});

pageTest("a link is found among words and punctuation", async (player) => {
  const sentences = [
    "Puzzle #2: LINK",
    "LINK.",
    "(see LINK).",
    "<LINK>",
    "LINK is hard, #1 was not",
    "[it](LINK)",
    "Board: LINK!",
    "LINK—it's hard",
    "LINK，你能解出来吗？",
    "LINK…",
    "**LINK**...",
    "LINK🔥🔥🔥🔥",
  ];
  for (const fragment of [WON_FRAGMENT.replace("blue", "orange"), `#turn=orange&board=${WON}`]) {
    for (const sentence of sentences) {
      await player.press("New game");
      await player.load(sentence.replace("LINK", player.url + fragment));
      assert.deepEqual([await player.board(), await player.text("#mover-name")], [WON, "Orange"], sentence);
    }
    await player.press("New game");
    await player.visit(`${fragment}).`);
    assert.equal(await player.board(), WON);
  }
  await player.load(`See ${player.url}#board=eoo-omoex-mmme-xeee, it is hard.`);
  assert.match(await player.text("#text-error"), /row 1 has 3 squares/);
});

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
  assert.equal(
    await player.text("#text-error"),
    `This cannot be loaded: line 1, column 1: row 1 has 3 squares; expected a board such as ${OPENING}`,
  );
  assert.ok(await player.sees("#text-error"));
  assert.equal(await player.squaresMatching('[data-piece="blue"]'), "b4c2c3c4");
  await player.load(LOST);
  assert.equal(await player.text("#text-error"), "");
});

pageTest("a finished game can be loaded", async (player) => {
  await player.load(list("--plies", "0")[0]);
  assert.equal(await player.text("#headline"), "Orange wins");
});

pageTest("a copied link brings back the position and the side to move", async (player, page) => {
  await player.load(`board: ${WON}\na2b2c2c3 a1-a3`);
  const link = await player.copy("Copy link");
  assert.equal(new URL(link).hash, "#v=2&rules=classic&turn=orange&board=emmm-xmox-oooe-eeee");
  await player.visit(new URL(link).hash);
  assert.equal(await player.board(), LOST);
  assert.equal(await player.text("#headline"), "Your move, Orange");
  assert.equal(page.url(), link);
  await player.press("New game");
  assert.equal(new URL(page.url()).hash, "");
  await player.load(` ${link}\n`);
  assert.deepEqual([await player.board(), await player.text("#headline")], [LOST, "Your move, Orange"]);
});

pageTest("links written by hand are read, also in a tab that is open", async (player, page) => {
  for (const fragment of [
    WON_FRAGMENT,
    WON_FRAGMENT.toUpperCase(),
    `#board=${WON}`,
    `#later=1&board=${encodeURIComponent(WON)}`,
  ]) {
    await player.visit(fragment);
    assert.equal(await player.board(), WON, fragment);
  }
  await page.goto(`${page.url().split("#")[0]}#board=3+1+w+1+1+4+4+2+4+e&turn=Orange`);
  await page.getByText("Your move, Orange").waitFor();
  assert.equal(await player.board(), OPENING);
});

pageTest("a bad link shows its error as plain text", async (player, page) => {
  const reasons = {
    "#board=%3Cb%3Ebold%3C/b%3E": /expected a board such as/,
    "#board=eo%E0%A4oo": /the board has 2 squares/,
    "#board=eoo-omoex-mmme-xeee": /row 1 has 3 squares/,
    "#board=mmmm-oooe-oxee-xeee": /form no L/,
    "#board=": /empty/,
    "#nonsense": /#board=/,
    [WON_FRAGMENT.replace("blue", "green")]: /turn=blue or turn=orange/,
    "#rules=chess%3Cimg/src=x": /does not hold the rules “chess”/,
    "#moves=b4c4d3d4-<b>": /move 2: /,
    "#moves=b4c4d3d4&puzzle=yes": /expected puzzle=1/,
    "#moves=b4c4d3d4&ply=2": /a part of it is missing/,
    "#moves=b4c4d3d4&ply=x": /a ply from 0 to 1/,
  };
  for (const [fragment, reason] of Object.entries(reasons)) {
    await player.visit(fragment);
    assert.match(await page.locator("#message-text").innerText(), reason);
    assert.equal(await page.locator("#message-text :not(.unbroken)").count(), 0);
    assert.equal(await player.board(), OPENING);
  }
});
