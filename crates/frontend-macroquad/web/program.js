// Starts the program as soon as its first part has come, and carries it over into each later one.

import { downloads, percent, progress, versions } from "./download.js";
import { wake } from "./news.js";
import { END_OF_CONSTANTS } from "./parts.js";
import { giveWorkers } from "./tasks.js";

const WASM_PAGE_BYTES = 1 << 16;
const bar = document.getElementById("download");
const coming = versions();
// The name of the latest part that the running instance has.
let loaded;
let shownProgress;
// The parts that the start waits for.
let awaited = ["First"];

// Makes an instance in place of the running one, if there is one. The program is never in the middle
// of a call here, so its memory is all of its state. Only the constants differ between versions.
async function instantiate({ name, module }, imports) {
  const { exports } = await WebAssembly.instantiate(module, imports);
  if (loaded) {
    const [from, to] = [wasm_memory, exports.memory];
    to.grow((from.buffer.byteLength - to.buffer.byteLength) / WASM_PAGE_BYTES);
    new Uint8Array(to.buffer).set(new Uint8Array(from.buffer, END_OF_CONSTANTS), END_OF_CONSTANTS);
  }
  wasm_exports = exports;
  wasm_memory = exports.memory;
  loaded = name;
  giveWorkers(name, module);
  performance.mark(name);
}

function showProgress() {
  const now = JSON.stringify(progress());
  if (!loaded) {
    bar.value = percent(...awaited);
    bar.classList.toggle("stuck", !progress().Coming);
  } else if (now !== shownProgress) {
    wake();
  }
  shownProgress = now;
}

// Makes the first instance, whose `main` has yet to be called.
export async function loadFirstPart(imports, withScreens) {
  if (withScreens) awaited = ["First", "Screens"];
  downloads.addEventListener("change", showProgress);
  showProgress();
  let version = (await coming.next()).value;
  if (withScreens && version.name === "First") version = (await coming.next()).value;
  await instantiate(version, imports);
}

export async function loadOtherParts(imports) {
  for await (const version of coming) {
    await instantiate(version, imports);
    wake();
  }
  bar.remove();
  // This comes last, so that it finds the files in the browser's cache. Only HTTPS and localhost
  // have service workers, and without one the page is merely not kept for offline play.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

export const calls = {
  download: () => ({ loaded, progress: progress() }),
};
