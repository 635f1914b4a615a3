// Measures the page in each browser: its start, its memory, and the time from an input to pixels.
//
//     node .ci/measure-page.mjs [FOLDER]

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BROWSERS } from "./browsers.mjs";
import { newFolder, until } from "./common.mjs";
import { closeGame, SIZE } from "./playing.mjs";
import { Site } from "./site.mjs";

const STARTS = 7;
const PRESSES = 30;

// Runs in the page before the game. A picture counts as made once a pixel of it can be read back.
function probe() {
  const times = (window.times = { presses: [] });
  let press;
  addEventListener("keydown", (event) => (press = { at: event.timeStamp }), { capture: true });
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (mask) {
    clear.call(this, mask);
    if (times.start && !press) return;
    queueMicrotask(() => {
      const submitted = performance.now();
      this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
      const now = performance.now();
      times.start ??= now;
      if (press) times.presses.push({ whole: now - press.at, drawing: now - submitted });
      press = undefined;
    });
  };
}

function withProbe(folder) {
  const copy = newFolder();
  fs.cpSync(folder, copy, { recursive: true });
  fs.writeFileSync(join(copy, "probe.js"), `(${probe})();`);
  const page = join(copy, "index.html");
  fs.writeFileSync(page, fs.readFileSync(page, "utf8").replace("<script", '<script src="probe.js"></script><script'));
  return copy;
}

// The memory of a process and all that it started, in MiB, with each shared page counted once.
function memoryOf(pid) {
  const children = spawnSync("pgrep", ["-P", pid], { encoding: "utf8" }).stdout.match(/\d+/g) ?? [];
  const own = Number(fs.readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)[1]) / 1024;
  return children.reduce((sum, child) => sum + memoryOf(child), own);
}

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

async function measure(browser, site) {
  const tab = await browser.tab(...SIZE);
  const settledMemory = () => sleep(2000).then(() => memoryOf(browser.process.pid));
  await closeGame(tab, site);
  const memoryBefore = await settledMemory();

  // Each press moves the cursor of a game of Mines whose clock has not started.
  await tab.visit(`${site.url}#mines`);
  const memory = (await settledMemory()) - memoryBefore;
  const programMemory = await tab.run(() => window.wasm_memory.buffer.byteLength / 2 ** 20);
  for (let count = 1; count <= PRESSES; count++) {
    await tab.key(count % 2 ? "ArrowLeft" : "ArrowRight");
    await until("a picture", () => tab.run((count) => window.times.presses.length >= count, count));
    await sleep(100 + (count % 17));
  }
  const presses = await tab.run(() => window.times.presses);

  const starts = [];
  while (starts.length < STARTS) {
    await tab.visit(site.url);
    starts.push(await tab.run(() => window.times.start));
  }
  return {
    "start, ms": median(starts),
    "key to pixels, ms": median(presses.map((press) => press.whole)),
    "of that, GL": median(presses.map((press) => press.drawing)),
    "memory, MiB": memory,
    "of that, the program's": programMemory,
  };
}

const site = await Site.start(withProbe(process.argv[2] ?? "dist/web"));
const table = {};
for (const [name, start] of BROWSERS) {
  const browser = await start();
  const figures = await measure(browser, site).finally(() => browser.close());
  table[name] = Object.fromEntries(Object.entries(figures).map(([what, figure]) => [what, Number(figure.toFixed(1))]));
}
site.close();
console.table(table);
