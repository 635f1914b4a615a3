// What the page needs before the first move, and what it does while the rest is on its way.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import { commandsOf, locator, newRecord, stateOf, until } from "./common.mjs";
import { SIZE, askForHint, drawn, hintsAnswered, moveBall, save, saved, usePage } from "./playing.mjs";
import { ENDINGS } from "./site.mjs";

// A line of 1.6 Mbit/s brings this in 5 s. That leaves 1 s for round trips and for starting.
const MOST_FIRST_BYTES = 1_000_000;

const page = usePage();
let site, browser, tab;
beforeEach(() => {
  ({ site, browser, tab } = page);
  site.onRequest = undefined;
});

// Opens the link to a game, with the first part alone.
async function begin(...setup) {
  const record = newRecord(...setup, "--seed", "3");
  await tab.start(`${site.url}#${stateOf(record).code}`);
  return record;
}

test("each game's first move needs at most 1 MB, with gzip or brotli", async () => {
  site.hold("screens.wasm");
  site.requests = [];
  await saved(tab, "lines", await moveBall(tab, await begin("lines")));
  await begin("blocks", "--mode", "practice");
  await tab.key("Space");
  await saved(tab, "blocks", "drop");
  const mines = await begin("mines", "--mode", "expert", "--set", "deal=no-guess");
  await tab.click(locator(mines, SIZE, [30, 16])(15, 8));
  await saved(tab, "mines", "open 15,8");

  const paths = [...new Set(site.requests)].filter((path) => !path.endsWith("screens.wasm"));
  assert.ok(paths.some((path) => path.endsWith("first.wasm")), "this needs a release build of the page");
  const size = (file) => fs.statSync(file, { throwIfNoEntry: false })?.size;
  for (const [encoding, ending] of Object.entries(ENDINGS)) {
    const files = paths.map((path) => join(site.folder, path));
    const bytes = files.reduce((sum, file) => sum + (size(file + ending) ?? size(file) ?? 0), 0);
    console.log(`${bytes} bytes in ${files.length} files with ${encoding}`);
    assert.ok(bytes <= MOST_FIRST_BYTES, "target/first-part.txt shows what is in the first part, and why");
  }
});

test("a bar shows how much of the first part has come", async () => {
  const release = site.hold("first.wasm");
  await tab.navigate(site.url);
  const bar = () => document.querySelector("#status:not([hidden]) progress")?.position;
  await until("an empty bar", async () => (await tab.run(bar).catch(() => null)) === 0);
  await tab.run(() => {
    const progress = document.getElementById("download");
    window.shown = [];
    new MutationObserver(() => shown.push(progress.value)).observe(progress, { attributeFilter: ["value"] });
  });
  release();
  await tab.loaded();
  const shown = await tab.run(() => shown);
  assert.deepEqual(shown, shown.toSorted((a, b) => a - b));
  assert.equal(shown.at(-1), 100);
});

test("a game goes on as the parts arrive, and an early hint is answered", async () => {
  const [releaseScreens, releaseCoach] = ["screens.wasm", "coach.wasm"].map((file) => site.hold(file));
  const moves = [await moveBall(tab, await begin("lines"))];
  await saved(tab, "lines", moves[0]);
  releaseScreens();
  await until("the screens", () => tab.run(() => performance.getEntriesByName("Screens").length));
  moves.push(await moveBall(tab, await save(tab, "lines")));
  await saved(tab, "lines", moves[1]);
  await askForHint(tab, "lines");
  assert.equal(await hintsAnswered(tab), 0);
  releaseCoach();
  await until("the hint", () => hintsAnswered(tab));
  await drawn(tab);
  moves.push(await moveBall(tab, await save(tab, "lines")));
  await saved(tab, "lines", moves[2]);
  assert.deepEqual(commandsOf(await save(tab, "lines")).filter((command) => command !== "assist"), moves);
});

test("a part is asked for again after the connection has broken", async () => {
  // Chromium itself tries once more when a connection that it had kept open breaks.
  site.onRequest = (path) => {
    if (path.endsWith("coach.wasm") && !browser.complaints.length) return "drop";
  };
  await tab.visit(site.url);
  assert.ok(browser.complaints.length > 0);
  browser.complaints.splice(0).forEach((complaint) => assert.match(complaint, /net::ERR_/));
});

test("a worker that cannot load is tried again at the next click", async () => {
  site.onRequest = (path) => path.endsWith("/worker.js") && "drop";
  const place = locator(await begin("mines", "--mode", "beginner"), SIZE, [9, 9]);
  await tab.loaded();
  await tab.click(place(4, 4));
  await drawn(tab);
  assert.equal(await save(tab, "mines"), "");
  site.onRequest = undefined;
  await until("a later click", async () => {
    await tab.click(place(4, 4));
    return commandsOf(await save(tab, "mines")).includes("open 4,4");
  });
  browser.complaints.length = 0;
});
