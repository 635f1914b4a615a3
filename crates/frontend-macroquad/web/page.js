// Starts the program in the page. miniquad's gl.js gives it WebGL, and declares `canvas`,
// `importObject`, `wasm_exports` and `wasm_memory`.

import * as address from "./address.js";
import { bridge } from "./bridge.js";
import * as clipboard from "./clipboard.js";
import * as display from "./display.js";
import * as files from "./files.js";
import * as keys from "./keys.js";
import * as leaving from "./leaving.js";
import * as news from "./news.js";
import * as pointer from "./pointer.js";
import * as sound from "./sound.js";
import { openStorage, storage } from "./storage.js";
import * as tab from "./tab.js";
import * as tasks from "./tasks.js";

// Each part may have `calls`, which the program calls by name, and `listen`, which is run once the
// program has started.
const PARTS = [
  address,
  clipboard,
  display,
  files,
  keys,
  leaving,
  news,
  pointer,
  sound,
  tab,
  tasks,
];

const status = document.getElementById("status");

function fail(error) {
  canvas.hidden = true;
  status.hidden = false;
  status.textContent = `Gridplay cannot run here: ${error}. It needs WebAssembly and WebGL.`;
  console.error(error);
}

try {
  const compiling = fetch("gridplay.wasm").then(async (file) => WebAssembly.compile(await file.arrayBuffer()));
  const [module] = await Promise.all([compiling, openStorage(() => status.hidden && news.wake())]);
  tasks.setWorkerModule(module);
  const calls = Object.assign({ fail, storage }, ...PARTS.map((part) => part.calls));
  const env = { ...importObject.env, ...bridge(calls, () => wasm_memory) };
  wasm_exports = (await WebAssembly.instantiate(module, { env })).exports;
  wasm_memory = wasm_exports.memory;
  status.hidden = true;
  wasm_exports.main();
  for (const part of PARTS) part.listen?.();
} catch (error) {
  fail(error);
}
