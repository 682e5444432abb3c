// How the page feels in the hand: double clicks, drags, the focus, and small screens.

import assert from "node:assert/strict";
import { PHONE, pageTest, phone } from "./browser.js";
import { CYCLE, OPENING, WON, analyze, list } from "./cli.js";

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Touches 16 ms apart by the events' own clock, so that a slow machine makes the same gesture. */
async function finger(page) {
  const session = await page.context().newCDPSession(page);
  return async (...strokes) => {
    let timestamp = Date.now() / 1000;
    const send = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.016) });
    for (const [first, ...rest] of strokes) {
      await send("touchStart", first);
      for (const point of rest) await send("touchMove", point);
      await send("touchEnd");
    }
  };
}

for (const [gesture, options] of [
  ["click", {}],
  ["tap", PHONE],
]) {
  pageTest(
    `a double ${gesture} is one action`,
    async (player, page) => {
      const touch = await finger(page);
      const twice = async (locator) => {
        const point = await centreOf(locator);
        await (gesture === "click" ? page.mouse.dblclick(point.x, point.y) : touch([point], [point]));
      };
      await player.chooseOpponent("none");
      await twice(player.square("d3"));
      assert.equal(await player.squaresMatching('[aria-pressed="true"]'), "d3");
      await twice(page.locator(".choice").first());
      assert.deepEqual([await player.moves(), await player.text("#choices-title")], [[], "Moves for a neutral piece"]);
      await twice(player.square("d1"));
      assert.equal(await player.squaresMatching('[aria-pressed="true"]'), "d1");
      await player.type("Escape");
      await twice(page.locator(".choice").nth(1));
      assert.deepEqual([(await player.moves()).length, await player.text("#choices-title")], [1, "Placements of the L"]);

      const winsByL = (board) => analyze(board).moves.find(({ move, plies }) => plies === 1 && !move.includes("-"));
      const board = list("--plies", "1").find(winsByL);
      await player.load(`board: ${board}`);
      await player.click(winsByL(board).move);
      await twice(page.locator("#skip"));
      assert.equal(await player.text("#headline"), "Blue wins");

      await player.load([...CYCLE, ...CYCLE].slice(0, -1).join("\n"));
      await player.click(CYCLE[3]);
      await twice(page.locator("#skip"));
      assert.equal(await player.text("#headline"), "Call it a draw?");

      await player.load(`#board=${WON}&puzzle=1`);
      const wrong = analyze(WON).moves.findLast(({ move }, at) => at > 0 && !move.includes("-"));
      await player.click(wrong.move);
      await twice(page.locator("#skip"));
      assert.equal(await player.text("#headline"), "That is not the one");

      await page.getByLabel("Board as text").fill(WON);
      await twice(page.locator("#load"));
      assert.deepEqual([await player.board(), await player.squaresMatching('[aria-pressed="true"]')], [WON, ""]);
    },
    options,
  );
}

pageTest("buttons that step through a game count every quick click", async (player, page) => {
  await player.load(CYCLE.join("\n"));
  await page.locator("#undo").click({ clickCount: 3 });
  await player.awaitPly(1);
});

pageTest("a dragged piece follows the pointer, and shows where it will land", async (player, page) => {
  const box = (selector) => page.locator(selector).boundingBox();
  const assertOver = async (selector, square) => {
    const [{ x, y, width, height }, [centre]] = [await box(selector), await player.centres(square)];
    assert.ok(Math.hypot(x + width / 2 - centre.x, y + height / 2 - centre.y) < 2, `${selector} is over ${square}`);
  };
  await player.chooseOpponent("none");
  const [ell, [c3, d3]] = [await box("#pieces .blue"), await player.centres("c3 d3")];
  await player.hold("c3 d3");
  for (const shape of ["#carried .ell", "#pieces .ghost"]) {
    assert.ok(Math.abs((await box(shape)).x - ell.x - (d3.x - c3.x)) < 2, shape);
  }
  await page.mouse.up();
  assert.equal(await player.squaresMatching('[data-piece="blue"]'), "c4d2d3d4");

  await player.hold("a4 b2");
  await assertOver("#carried .disc", "b2");
  assert.equal(await page.locator("#preview .disc").count(), 0, "b2 is taken");
  const [a1] = await player.centres("a1");
  await page.mouse.move(a1.x, a1.y);
  await assertOver("#carried .disc", "a1");
  await assertOver("#preview .disc", "a1");
  await page.mouse.up();
  assert.deepEqual(await player.moves(), ["c4d2d3d4 a4-a1"]);
  assert.equal(await page.locator("#carried *").count(), 0);
});

pageTest("a drag that starts on the L can still draw another", async (player) => {
  await player.drag("b4 d4 d3");
  assert.equal(await player.squaresMatching('[data-piece="blue"]'), "b4c4d3d4");
});

pageTest("a drag that makes no move says why", async (player) => {
  await player.drag("a4 a3");
  assert.equal(await player.text("#detail"), "Place the L first. Neutral pieces move after it.");
  await player.drag("d1 d2 d3");
  assert.equal(await player.squaresMatching('[aria-pressed="true"]'), "");
  for (const own of ["b4 c4 c2", "c2 c4 b4"]) {
    await player.drag(own);
    assert.equal(await player.text("#detail"), "The L must move: one square has to be new.");
    await player.type("Escape");
  }
});

pageTest("Esc cancels a slide, and the drag of a neutral piece", async (player, page) => {
  await player.hold("c3 d3");
  await player.type("Escape");
  await page.mouse.up();
  assert.equal(await player.squaresMatching('[data-piece="blue"]'), "b4c2c3c4");
  assert.equal(await page.locator("#carried *, #pieces .ghost, #pieces .lifted").count(), 0);
  await player.drag("c3 d3");
  await player.hold("a4 a1");
  await player.type("Escape");
  await page.mouse.up();
  assert.deepEqual([await player.moves(), await player.squaresMatching('[data-piece="blue"]')], [[], "c4d2d3d4"]);
});

pageTest("Rules marks its card, which may be in view already", async (player, page) => {
  const outline = () => page.locator("#rules").evaluate((card) => getComputedStyle(card).outlineStyle);
  assert.equal(await outline(), "none");
  await page.locator("#show-rules").click();
  assert.equal(await outline(), "solid");
});

pageTest("S on the menu of rules starts no game of sudden death", async (player, page) => {
  await page.getByLabel("Rule set").press("s");
  assert.equal(await page.getByLabel("Rule set").inputValue(), "classic");
});

pageTest(
  "a phone counts the small boards that are out of sight, and scrolls to them",
  async (player, page) => {
    await player.chooseRules("5x4n4");
    const hidden = () =>
      page.locator(".choice").evaluateAll((all) => {
        const edge = document.getElementById("choices").getBoundingClientRect().right;
        return all.filter((one) => one.getBoundingClientRect().right > edge + 1).length;
      });
    await page.locator("#choices").evaluate((row) => row.scrollIntoView({ block: "nearest" }));
    const before = await hidden();
    assert.ok(before > 15 && (await player.sees("#more-choices")));
    await player.press(`${before} more`);
    await page.getByText(`${before} more`).waitFor({ state: "hidden" });
    await page.locator("#choices").evaluate((row) => row.scrollTo(row.scrollWidth, 0));
    await page.locator("#more-choices").waitFor({ state: "hidden" });
  },
  PHONE,
);

pageTest(
  "on a phone a loss is a banner with a way to learn from it, which moves nothing, and Undo is in view",
  async (player, page) => {
    const boardTop = () => page.locator(".board").evaluate(({ offsetTop }) => offsetTop);
    const [top, blunder] = [await boardTop(), analyze(OPENING).moves.at(-1).move];
    assert.match(await player.text("#detail"), /^To win, leave the other L no move/);
    assert.ok(await player.sees("#detail"));
    await player.play(blunder);
    await player.awaitPly(2);
    assert.deepEqual([await player.status(), await boardTop()], [["You lost", "Blue cannot move."], top]);
    assert.notEqual(await page.locator("#status").evaluate((part) => getComputedStyle(part).boxShadow), "none");
    assert.ok((await player.sees("#undo")) && (await player.sees("#learn")));
  },
  PHONE,
);

pageTest(
  "on a phone a link opens with the board in view",
  async (player, page) => {
    for (const open of [() => player.followLink(`#board=${WON}`), () => page.reload()]) {
      await page.getByText("Earlier games").scrollIntoViewIfNeeded();
      await open();
      assert.ok((await player.sees(".board")) && (await player.sees("#headline")));
    }
  },
  PHONE,
);

pageTest(
  "a tap counts after a fling, of the page or across the board",
  async (player, page) => {
    const touch = await finger(page);
    const fling = ({ x, y }) => [0, 1, 2, 3, 4, 5].map((step) => ({ x, y: y + 30 * step }));
    const [a4, d3] = await player.centres("a4 d3");
    await touch(fling({ x: 4, y: 200 }), [d3]);
    await page.locator('[data-square="d3"][aria-pressed="true"]').waitFor();
    await touch(fling(a4), [await centreOf(page.locator("#set-up"))]);
    await page.getByText("Set up a position").waitFor();
  },
  PHONE,
);

pageTest("Undo takes back only the half-made move", async (player) => {
  await player.chooseOpponent("none");
  await player.play(CYCLE[0]);
  const board = await player.board();
  await player.click(CYCLE[1]);
  await player.press("Undo");
  assert.deepEqual([await player.board(), await player.squaresMatching('[data-piece="orange"]')], [board, "b1b2b3c1"]);
  await player.press("Undo");
  assert.equal(await player.board(), OPENING);
});

pageTest(
  "the keys work everywhere but in a text box",
  async (player, page) => {
    await player.chooseOpponent("none");
    for (const selector of [".choice", "#level", "#rule-set", "#hints", "#copy-board"]) {
      await page.locator(".choice").last().press("Enter");
      await page.locator(selector).first().focus();
      await player.type("s");
      await player.awaitPly(1);
      await player.type("Control+z");
      assert.equal(await player.board(), OPENING, selector);
    }
    await page.locator(".choice").first().press("Enter");
    await page.getByLabel("Board as text").press("s");
    assert.match(await player.board(), /s/);
  },
);

pageTest("one Enter too many does nothing, and a spent button keeps the focus", async (player, page) => {
  const overdo = async (selector, times) => {
    await page.locator(selector).first().focus();
    for (let press = 0; press < times + 2; press++) await player.type("Enter");
    return page.locator(":focus").getAttribute("id");
  };
  await player.chooseOpponent("none");
  assert.equal(await overdo(".choice", 1), "choices");
  assert.deepEqual([await player.moves(), await player.text("#choices-title")], [[], "Moves for a neutral piece"]);
  await player.type("Tab");
  assert.equal(await player.text(":focus code"), "skip");
  assert.deepEqual([await overdo("#skip", 1), (await player.moves()).length], ["skip", 1]);

  await player.load([...CYCLE, ...CYCLE].slice(0, -1).join("\n"));
  await player.play(CYCLE[3]);
  await player.press("Undo");
  assert.deepEqual([await overdo("#redo", 1), await player.text("#headline")], ["redo", "Call it a draw?"]);
  assert.deepEqual([await overdo("#accept-draw", 1), await player.text("#headline")], ["squares", "Draw"]);
  assert.deepEqual([await overdo("#undo", 8), await overdo("#step-forward", 8)], ["undo", "step-forward"]);
  await player.awaitPly(8);
  assert.deepEqual([await overdo("#again", 1), await player.squaresMatching('[aria-pressed="true"]')], ["squares", ""]);
  await player.type("ArrowDown");
  assert.ok(await player.sees(".square:focus"));
});

/** The controls that are too small for a finger, or whose text is cut. */
function crampedControls() {
  const controls = [...document.querySelectorAll("button:not(.square), select, .switch")].filter(
    (part) => part.offsetParent,
  );
  const isCramped = (control) => {
    const { width, height } = control.getBoundingClientRect();
    control.style.minWidth = control instanceof HTMLSelectElement ? "max-content" : "min-content";
    const needed = control.getBoundingClientRect().width;
    control.style.minWidth = "";
    return Math.min(width, height) < 44 || needed > width + 0.5;
  };
  return controls.filter(isCramped).map((control) => control.id || control.textContent);
}

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [568, 320],
  [844, 390],
]) {
  pageTest(
    `a phone of ${width}×${height} keeps the board in view, and its controls whole`,
    async (player, page) => {
      await player.chooseOpponent("none");
      await page.getByLabel("Hints").check();
      for (const rules of ["classic", "5x4n4"]) {
        await player.chooseRules(rules);
        await page.getByText("Earlier games").scrollIntoViewIfNeeded();
        for (const step of ["the L", "a neutral piece"]) {
          await page.locator(".choice").last().click();
          for (const part of [".board", "#headline", "#detail", ".choice"]) {
            assert.ok(await player.sees(part), `${part} after choosing for ${step}`);
          }
        }
        assert.deepEqual(await page.evaluate(crampedControls), []);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }
      await player.press("Set up");
      assert.deepEqual(await page.evaluate(crampedControls), []);
      await page.evaluate(() => scrollTo(0, 0));
      assert.ok(await player.sees("#show-rules"));
      await page.locator("#show-rules").tap();
      assert.ok(await player.sees("#rules ol"));
      await player.press("Back to the board");
      assert.ok((await player.sees(".board")) && (await player.sees("#squares:focus")));
    },
    phone(width, height),
  );
}
