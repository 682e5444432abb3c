// Tests that run in Chromium, Firefox and WebKit alike. Each starts at the link to WON, with nothing stored.

import assert from "node:assert/strict";
import { OPENING, WON, analyze } from "./cli.js";

/** Runs in the page. A step is a button's id, or a field's id and its new value. Gives what the page then shows. */
function perform(...steps) {
  const part = (id) => document.getElementById(id);
  for (const step of steps) {
    if (typeof step === "string") part(step).click();
    else {
      part(step[0]).value = step[1];
      for (const type of ["input", "change"]) part(step[0]).dispatchEvent(new Event(type, { bubbles: true }));
    }
  }
  return {
    rules: part("rule-set").value,
    board: part("board-text").value.replaceAll("\n", "/"),
    moves: document.querySelectorAll("#history code").length,
    player: part("player").value,
    headline: part("headline").textContent,
    detail: part("detail").textContent,
    refusal: part("message-text").textContent + part("text-error").textContent,
    address: location.hash,
    saved: Object.values(localStorage).map((text) => [JSON.parse(text).rules, JSON.parse(text).moves.length]).sort(),
  };
}

const load = (text) => [["board-text", text], "load"];
const rules = (name) => ["rule-set", name];

export async function changesOfRules(engine) {
  const act = (...steps) => engine.evaluate(perform, ...steps);
  const { line, moves } = analyze(WON);
  const game = await act(...load([`board: ${WON}`, line[0]].join("\n")), ["level", "perfect"], ["player", "orange"]);

  const misfit = await act(rules("misere"), rules("5x4n4"));
  assert.match(misfit.detail, /does not fit these rules/);
  const look = await act(rules("sudden"));
  assert.deepEqual([look.board, look.moves, look.player, look.saved], [moves[0].next, 0, "orange", game.saved]);
  await engine.reload();
  assert.deepEqual(await act(), look);
  assert.deepEqual(await act(rules("classic")), game);

  const waiting = await act(["player", "blue"], rules("misere"));
  assert.deepEqual([waiting.player, waiting.headline, waiting.saved], ["blue", "Orange to move", game.saved]);
  const { saved } = await act("resume", ["level", "none"]);
  assert.deepEqual(saved, [...game.saved, ["misere", 0]].sort());

  const over = await act(...load(["rules: classic", `board: ${WON}`, ...line].join("\n")));
  const next = await act(rules("misere"));
  assert.deepEqual([next.board, next.saved], [OPENING, over.saved]);
  assert.deepEqual(await act("last-game"), over);

  const drawing = await act("step-first", "set-up", ["setup-turn", "orange"]);
  assert.match((await act(rules("5x4n4"))).detail, /^Not ready: expected 4 neutral pieces/);
  assert.deepEqual(await act(rules("classic")), drawing);
}

export async function cutLinks(engine, url) {
  const act = (...steps) => engine.evaluate(perform, ...steps);
  const kinds = [
    `#board=${WON}`,
    `#board=${WON}&rules=misere&turn=orange`,
    `#board=${WON}&rules=forced&puzzle=1`,
    "#board=#xx.x/###../***../x.*..&rules=5x4n4",
    "#moves=c2d2d3d4a4a1-b1b2b3c3&ply=1&result=%23+resigned",
  ];
  for (const kind of kinds) {
    const { address: link, board, headline, rules: name } = await act(...load(kind));
    const cuts = [...link].map((_, end) => link.slice(0, end)).slice(2);
    const wraps = cuts.map((cut) => `${cut}\n${link.slice(cut.length)}`);
    const opened = (texts) =>
      texts.filter((text) => {
        document.getElementById("board-text").value = text;
        document.getElementById("load").click();
        return document.getElementById("text-error").textContent === "";
      });
    assert.deepEqual(await engine.evaluate(opened, [...cuts, ...wraps].map((text) => url + text)), []);

    for (const [fragment, isWhole] of [
      [link.slice(0, -1), false],
      [link.split("&board")[0], false],
      [`${link}，你能解出来吗？`, true],
    ]) {
      await act("new-game");
      await engine.goto("about:blank");
      await engine.goto(url + fragment);
      const shown = await act();
      if (isWhole) assert.deepEqual([shown.board, shown.headline, shown.rules], [board, headline, name]);
      else assert.match(shown.refusal, /may have been cut/, fragment);
    }
    await act(rules("classic"));
  }
}
