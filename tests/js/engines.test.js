// The main tests again in Firefox and WebKit, for what differs between engines: pointers, layout, storage and history.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { OPENING, PUZZLE_FRAGMENT, WON, WON_FRAGMENT, analyze, exportedPage } from "./cli.js";
import { changesOfRules, cutLinks } from "./every-engine.js";
import { eventually, startFirefox, startWebKit } from "./engines.js";

const LINE = analyze(WON).line;

/** Longer than a double click. */
const PAUSE_MS = 550;

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  describe(name, () => {
    let engine;
    before(async () => (engine = await start()));
    after(() => engine?.close());

    const text = (selector) => engine.evaluate((found) => document.querySelector(found).textContent, selector);
    const board = () => engine.evaluate(() => document.getElementById("board-text").value.replaceAll("\n", "/"));
    const moves = () =>
      engine.evaluate(() => [...document.querySelectorAll("#history code")].map((at) => at.textContent));
    const centre = (selector) =>
      engine.evaluate((found) => {
        document.querySelector(found).scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = document.querySelector(found).getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }, selector);
    const click = async (selector, times = 1) => {
      await sleep(PAUSE_MS);
      await engine.click(await centre(selector), times);
    };
    const hold = async (squares) => {
      const points = [];
      for (const square of squares.split(" ")) points.push(await centre(`[data-square="${square}"]`));
      await sleep(PAUSE_MS);
      await engine.mouse([points[0], "down", ...points.slice(1)]);
    };
    const drag = (squares) => hold(squares).then(() => engine.mouse(["up"]));
    const set = (selector, value) =>
      engine.evaluate(
        (found, wanted) => {
          document.querySelector(found).value = wanted;
          for (const type of ["input", "change"]) {
            document.querySelector(found).dispatchEvent(new Event(type, { bubbles: true }));
          }
        },
        selector,
        value,
      );

    /** A test that starts at a link, with nothing stored, and fails on an uncaught error. */
    function engineTest(title, fragment, body) {
      test(title, async () => {
        await engine.goto(exportedPage());
        await engine.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
        await engine.goto("about:blank");
        await engine.goto(exportedPage() + fragment);
        await engine.evaluate(() => addEventListener("error", ({ message }) => (sessionStorage.error = message)));
        await body();
        assert.equal(await engine.evaluate(() => sessionStorage.getItem("error")), null);
      });
    }

    engineTest("a link is played by drags, and the game is kept", WON_FRAGMENT, async () => {
      assert.match(await text("#verdict"), /Blue wins in 5 plies/);
      const stripe = await engine.evaluate(() => getComputedStyle(document.querySelector("#stripes rect")).fill);
      assert.equal(stripe, "rgb(236, 127, 28)");
      await set("#level", "perfect");
      await drag("a2 b2 c2 c3");
      await drag("a1 a3");
      await eventually(async () => (await moves()).length === 2);
      await set("#rule-set", "5x4n4");
      await engine.reload();
      const shapes = await engine.evaluate(() =>
        [...document.querySelectorAll(".square")].map((one) => Math.abs(one.offsetWidth - one.offsetHeight) <= 1),
      );
      assert.deepEqual(shapes, Array(20).fill(true));
      await click("#last-game");
      await engine.goto("about:blank");
      await engine.goto(exportedPage());
      assert.deepEqual(await moves(), LINE.slice(0, 2));
    });

    engineTest("a double click is one action, Esc cancels, and S leaves the menu alone", "", async () => {
      await click('[data-square="d3"]', 2);
      assert.match(await text("#detail"), /^3 more squares/);
      await click(".choice", 2);
      assert.deepEqual([await moves(), await text("#choices-title")], [[], "Moves for a neutral piece"]);
      await engine.key("Escape");
      await hold("c3 d3");
      await engine.key("Escape");
      await engine.mouse(["up"]);
      assert.equal(await text("#choices-title"), "Placements of the L");
      await engine.evaluate(() => document.getElementById("rule-set").focus());
      await engine.key("s");
      assert.equal(await text("#rules-title"), "Rules: Classic");
    });

    engineTest("a pasted record is stepped through, and a reload keeps up with quick steps", "", async () => {
      await set("#board-text", [`board: ['.***', '#*.x', '###.', 'x...']`, ...LINE].join("\n"));
      await click("#load");
      await click("#step-first");
      assert.equal(await board(), WON);
      await engine.key("ArrowRight");
      const second = analyze(WON).moves[0].next;
      assert.equal(await board(), second);
      // More history writes than any browser allows. The last step goes back to the first board.
      await engine.evaluate(() => {
        for (let step = 0; step < 251; step++) document.getElementById(step % 2 ? "redo" : "undo").click();
      });
      await engine.reload();
      assert.equal(await board(), WON);
    });

    engineTest(
      "a puzzle's link opens as a puzzle, and Back keeps the address",
      PUZZLE_FRAGMENT,
      async () => {
        assert.deepEqual([await text("#headline"), await text("#verdict")], ["Win in 5 plies", ""]);
        await engine.evaluate(() => (location.hash = "#rules=sudden"));
        await eventually(async () => (await board()) === OPENING);
        await engine.evaluate(() => history.back());
        await eventually(async () => (await board()) === WON);
        assert.equal(await engine.evaluate(() => location.hash), PUZZLE_FRAGMENT);
      },
    );

    engineTest("other rules are a look at the position", WON_FRAGMENT, () => changesOfRules(engine));

    engineTest("a link is whole, or it is refused", WON_FRAGMENT, () => cutLinks(engine, exportedPage()));

    engineTest("a drawing and typed text survive a reload", "", async () => {
      await click("#set-up");
      await drag("a4 a2 b2");
      await engine.reload();
      assert.equal(await board(), "#.../#*../##../.**x");
      await set("#board-text", "half a boa");
      await engine.reload();
      assert.equal(await board(), "half a boa");
    });
  });
}
