// Wires the page together and paints it for the first time.

import { mountBoardInput } from "./board-input.js";
import { mountBoard } from "./board-view.js";
import { mountChoices } from "./choices-view.js";
import { mountControls } from "./controls.js";
import { scheduleReply, showGame } from "./game-actions.js";
import { mountKeyboard } from "./keyboard.js";
import { mountMoveLists } from "./move-lists.js";
import { mountSetup } from "./setup.js";
import { loadLink, mountSharing } from "./sharing.js";
import { onUpdate } from "./state.js";
import { mountStatus } from "./status-view.js";

// The controls come first: they reveal the panels that the other views measure.
mountControls();
mountBoard();
mountBoardInput();
mountStatus();
mountChoices();
mountMoveLists();
mountSetup();
mountSharing();
mountKeyboard();
onUpdate(scheduleReply);

showGame();
loadLink();
