// Starts the program in the page. miniquad's gl.js gives it WebGL, and declares `canvas`,
// `importObject`, `wasm_exports` and `wasm_memory`.

import { bridge } from "./bridge.js";
import * as clipboard from "./clipboard.js";
import * as display from "./display.js";
import * as files from "./files.js";
import * as gamepad from "./gamepad.js";
import * as history from "./history.js";
import * as keys from "./keys.js";
import * as leaving from "./leaving.js";
import * as letters from "./letters.js";
import * as mirror from "./mirror.js";
import * as mirrorEvents from "./mirror-events.js";
import * as news from "./news.js";
import * as pointer from "./pointer.js";
import * as program from "./program.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";
import { bringOverFormat1, hasFormat1 } from "./storage-format-1.js";
import * as storage from "./storage.js";
import * as tab from "./tab.js";
import * as tasks from "./tasks.js";
import * as visit from "./visit.js";

// Each module may have `calls`, which the program calls by name, and `listen`, which is run once the
// program has started.
const MODULES = [
  clipboard,
  display,
  files,
  gamepad,
  history,
  keys,
  leaving,
  letters,
  mirror,
  mirrorEvents,
  news,
  pointer,
  program,
  socket,
  sound,
  storage,
  tab,
  tasks,
  visit,
];

const status = document.getElementById("status");

function showInstead(text) {
  canvas.hidden = true;
  status.hidden = false;
  status.textContent = text;
}

function fail(error) {
  showInstead(`Gridplay cannot run here: ${error}. It needs WebAssembly and WebGL.`);
  console.error(error);
}

// A program that has trapped cannot go on, and would otherwise leave a picture that does nothing.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showInstead("Gridplay has stopped. Reload the page; your games are saved.");
});

const calls = Object.assign({ fail }, ...MODULES.map((module) => module.calls));
const imports = { env: { ...importObject.env, ...bridge(calls, () => wasm_memory) } };

try {
  // The code that brings release 1's files over comes with the screens.
  const hasOldFiles = hasFormat1();
  await Promise.all([program.loadFirstPart(imports, hasOldFiles), storage.openStorage(news.wake)]);
  if (hasOldFiles) await bringOverFormat1();
  status.hidden = true;
  wasm_exports.main();
  for (const module of MODULES) module.listen?.();
  // A failure from here on must not end the game.
  program.loadOtherParts(imports).catch(console.error);
} catch (error) {
  fail(error);
}
