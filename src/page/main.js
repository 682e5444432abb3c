// Starts the page: each part attaches its listeners, and then the first game is opened.

import { mountAddress } from "./address.js";
import { mountBoardInput } from "./board-input.js";
import { renderBoard } from "./board-view.js";
import { mountChoices } from "./choices-view.js";
import { mountControls } from "./controls.js";
import { mountDoubleClickGuard } from "./double-click.js";
import { mountEarlierGames } from "./earlier-games.js";
import { scheduleReply } from "./game-actions.js";
import { startHints } from "./hints.js";
import { mountKeyboard } from "./keyboard.js";
import { mountLoadAndShare } from "./load-share.js";
import { renderMoveList } from "./move-list.js";
import { mountNeverLose } from "./never-lose.js";
import { mountPuzzles } from "./puzzle.js";
import { mountRules } from "./rules-view.js";
import { saveGame } from "./saved-games.js";
import { mountSetup } from "./setup.js";
import { onUpdate } from "./state.js";
import { renderStatus } from "./status-view.js";

onUpdate(saveGame);
// The controls come before the other views, which measure the panels that they reveal.
mountControls();
mountRules();
mountNeverLose();
mountPuzzles();
onUpdate(renderBoard);
mountBoardInput();
onUpdate(renderStatus);
mountChoices();
onUpdate(renderMoveList);
mountEarlierGames();
mountSetup();
mountLoadAndShare();
onUpdate(startHints);
mountKeyboard();
mountDoubleClickGuard();
onUpdate(scheduleReply);
mountAddress();
