// Starts the page: each part attaches its listeners, and then the first game is opened.

import { mountAddress } from "./address.js";
import { mountBoardInput } from "./board-input.js";
import { mountBoard } from "./board-view.js";
import { mountChoices } from "./choices-view.js";
import { mountControls } from "./controls.js";
import { mountDoubleClickGuard } from "./double-click.js";
import { mountEarlierGames } from "./earlier-games.js";
import { scheduleReply } from "./game-actions.js";
import { mountHints } from "./hints.js";
import { mountKeyboard } from "./keyboard.js";
import { mountMoveLists } from "./move-lists.js";
import { mountNeverLose } from "./never-lose.js";
import { mountPuzzles } from "./puzzle.js";
import { mountRules } from "./rules-view.js";
import { saveGame } from "./saving.js";
import { mountSetup } from "./setup.js";
import { mountSharing } from "./sharing.js";
import { onUpdate } from "./state.js";
import { mountStatus } from "./status-view.js";
import { mountTextBox } from "./text-box.js";

onUpdate(saveGame);
// The controls come before the other views, which measure the panels that they reveal.
mountControls();
mountRules();
mountNeverLose();
mountPuzzles();
mountBoard();
mountBoardInput();
mountStatus();
mountChoices();
mountMoveLists();
mountEarlierGames();
mountSetup();
mountTextBox();
mountSharing();
mountHints();
mountKeyboard();
mountDoubleClickGuard();
onUpdate(scheduleReply);
mountAddress();
