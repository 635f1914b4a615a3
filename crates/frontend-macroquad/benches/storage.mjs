// Times the page in dist/web with no games and with those of a backup, in headless Chromium:
//
//     cargo xtask bench backup --keep /tmp/games.gridbackup
//     node crates/frontend-macroquad/benches/storage.mjs /tmp/games.gridbackup
//
// CPU time is that of the page's main thread. Memory is its scripts' heap and the program's memory.

import fs from "node:fs";
import { resolve } from "node:path";
import { Browser } from "../../../.ci/browser.mjs";
import { newFolder } from "../../../.ci/common.mjs";
import { drawn, storage } from "../../../.ci/playing.mjs";
import { Reader } from "../../../.ci/reader.mjs";
import { Site } from "../../../.ci/site.mjs";

const SIZE = [640, 600];
const STARTS = 3;

const site = await Site.start();
const browser = new Browser(newFolder());
const median = (values) => values.sort((one, other) => one - other)[values.length >> 1];

async function newTab() {
  const tab = await browser.tab(...SIZE);
  await tab.send("Performance.enable", { timeDomain: "threadTicks" });
  return tab;
}

async function usage(tab) {
  const cpu = (await tab.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await tab.send("HeapProfiler.collectGarbage");
  const { usedSize } = await tab.send("Runtime.getHeapUsage");
  return { cpu: cpu * 1000, memory: (usedSize + (await tab.run(() => wasm_memory.buffer.byteLength))) / 2 ** 20 };
}

async function timeStarts(what) {
  const runs = [];
  for (let run = 0; run < STARTS; run++) {
    const tab = await newTab();
    await tab.visit(site.url);
    await drawn(tab);
    runs.push({ wall: await tab.run(() => performance.now()), ...(await usage(tab)) });
    await tab.send("Page.close");
  }
  const [wall, cpu, memory] = ["wall", "cpu", "memory"].map((key) => median(runs.map((run) => run[key])).toFixed(0));
  console.log(`Start ${what}: ${wall} ms, ${cpu} ms of CPU, ${memory} MiB`);
}

async function timeTask(what, tab, start, isDone) {
  await tab.run(() => {
    window.longest = 0;
    const note = (tasks) => tasks.getEntries().forEach((task) => (window.longest = Math.max(window.longest, task.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  const [before, started] = [await usage(tab), Date.now()];
  await start();
  while (!(await isDone())) await new Promise((later) => setTimeout(later, 250));
  const [wall, after, longest] = [Date.now() - started, await usage(tab), await tab.run(() => window.longest)];
  console.log(`${what}: ${wall} ms, ${(after.cpu - before.cpu).toFixed(0)} ms of CPU, longest pause ${longest} ms, ${after.memory.toFixed(0)} MiB`);
}

try {
  await timeStarts("with no games");
  const tab = await newTab();
  await tab.visit(site.url);
  const data = { items: [], files: [resolve(process.argv[2])], dragOperationsMask: 1 };
  const drop = async () => {
    for (const type of ["dragEnter", "dragOver", "drop"]) await tab.send("Input.dispatchDragEvent", { type, x: 9, y: 9, data });
  };
  const count = async () => (await storage(tab, "list", "replays")).length;
  // Every result in the benchmark's backup has a replay, and the results are written first.
  let games;
  const isRestored = async () => {
    games ??= (await storage(tab, "read", "results.jsonl", 1e9))?.trim().split("\n").length;
    return (await count()) === games && (await storage(tab, "backlog")) === 0;
  };
  await timeTask("Restore", tab, drop, isRestored);

  const downloads = newFolder();
  await browser.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: downloads });
  await tab.visit(site.url);
  const reader = new Reader(tab);
  await reader.press("Settings");
  await reader.find("button", "Back up");
  const isSaved = () => fs.readdirSync(downloads).some((name) => name.endsWith(".gridbackup"));
  await timeTask("Back up", tab, () => reader.press("Back up"), isSaved);
  await tab.send("Page.close");
  await timeStarts(`with ${games} replays`);
} finally {
  site.close();
  await browser.close();
}
