// Plays the page in dist/web, in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import { cli, commandsOf, locator, newFolder, stateOf, until } from "./common.mjs";
import { drawn, follow, moveBall, save, saved, SIZE, storage, usePage } from "./playing.mjs";

// Where two buttons are in a page of the usual size.
const SETTINGS_BUTTON = [800, 65];
const ENGLISH_BUTTON = [545, 139];

const page = usePage();
let site, browser, tab;
beforeEach(() => ({ site, browser, tab } = page));

test("the page is at most 3.3 MB gzipped", () => {
  const bytes = execFileSync("tar", ["-czC", "dist/web", "."], { maxBuffer: 1 << 26 }).length;
  console.log(`${bytes} bytes gzipped`);
  assert.ok(bytes <= 3.3e6);
});

test("Lines plays by mouse, with sound, and resumes after a reload", async () => {
  const start = await follow(tab, site, "lines");
  await tab.run(() => (AudioBufferSourceNode.prototype.start = () => (window.sounded = true)) && null);
  const first = await moveBall(tab, start);
  await saved(tab, "lines", first);
  assert.ok(await tab.run(() => window.sounded));
  await tab.visit(`${site.url}#lines`);
  const second = await moveBall(tab, await save(tab, "lines"));
  await saved(tab, "lines", second);
  assert.deepEqual(commandsOf(await save(tab, "lines")), [first, second]);
});

test("Blocks plays by mouse and keys", async () => {
  await follow(tab, site, "blocks", "--mode", "practice");
  await tab.click(SIZE.map((side) => side / 2));
  await tab.key("Space");
  await saved(tab, "blocks", "drop");
  assert.deepEqual(commandsOf(await save(tab, "blocks")), ["cw", "drop"]);
});

test("Mines plays by mouse, on the board that the desktop deals", async () => {
  const start = await follow(tab, site, "mines", "--mode", "beginner");
  await tab.click(locator(start, SIZE, [9, 9])(4, 4));
  await saved(tab, "mines", "open 4,4");
  const desktop = JSON.parse(cli(["play", "mines", "--mode", "beginner", "--seed", "3", "--json"], "open 4,4"));
  assert.deepEqual(stateOf(await save(tab, "mines")).rows, desktop.rows);
});

test("a phone gets all of its pixels, and plays by touch", async () => {
  const phone = await browser.tab(375, 667, 2);
  const start = await follow(phone, site, "mines", "--mode", "beginner");
  assert.deepEqual(await phone.run(() => [canvas.width, canvas.height]), [750, 1334]);
  await phone.tap(locator(start, [375, 667], [9, 9], 2)(4, 4));
  await saved(phone, "mines", "open 4,4");
  await phone.send("Page.close");
});

test("moves made while the storage is full are saved once there is room", async () => {
  const start = await follow(tab, site, "mines", "--mode", "expert");
  const place = locator(start, SIZE, [30, 16]);
  await tab.click(place(15, 8));
  await saved(tab, "mines", "open 15,8");
  // The settings must not be what finds the storage full.
  await until("the settings to be saved", () => storage(tab, "read", "settings.toml", 1e9));
  await tab.run(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  const before = await save(tab, "mines");
  await tab.click(place(0, 0), "right");
  await drawn(tab);
  assert.equal(await save(tab, "mines"), before);
  const asksBeforeLeaving = () => tab.run(() => window.onbeforeunload !== null);
  await until("the page to guard the unsaved game", asksBeforeLeaving);
  await tab.run(() => localStorage.removeItem("filler"));
  await saved(tab, "mines", "flag 0,0");
  await until("the guard to go", async () => !(await asksBeforeLeaving()));
});

test("a link outlasts a reload until its game is saved", async () => {
  const start = await follow(tab, site, "mines", "--mode", "beginner");
  const hash = () => tab.run(() => location.hash);
  assert.equal(await hash(), `#${stateOf(start).code}`);
  await tab.visit(await tab.run(() => location.href));
  await tab.click(locator(start, SIZE, [9, 9])(4, 4));
  await saved(tab, "mines", "open 4,4");
  assert.equal(stateOf(await save(tab, "mines")).code, stateOf(start).code);
  await until("the link to go", async () => (await hash()) === "");
});

test("a language stays in the address until another is chosen", async () => {
  await tab.visit(`${site.url}?lang=zh-Hant`);
  const search = () => tab.run(() => location.search);
  await tab.click(SETTINGS_BUTTON);
  assert.equal(await search(), "?lang=zh-Hant");
  await until("English to be chosen", async () => {
    await tab.click(ENGLISH_BUTTON);
    return (await search()) === "";
  });
  await until("the choice to be saved", async () => /language = "en"/.test(await storage(tab, "read", "settings.toml", 1e9)));
});

test("the game of a tab that has crashed goes on in another, with no reload", async () => {
  await tab.visit(site.url);
  const other = await browser.tab(...SIZE);
  const first = await moveBall(other, await follow(other, site, "lines"));
  await saved(other, "lines", first);
  const claims = () => tab.run(() => Object.keys(localStorage).filter((key) => key.includes("/claim/")));
  await until("the claim to be seen", async () => (await claims()).length === 1);
  other.send("Page.crash").catch(() => {});
  await until("the claim to end", async () => (await claims()).length === 0);
  await tab.send("Page.bringToFront");
  // The home screen has learnt of the game by itself, so Enter continues it.
  await drawn(tab);
  await tab.run(() => canvas.focus());
  await tab.key("Enter");
  await until("the game to open", async () => (await claims()).length === 1);
  const second = await moveBall(tab, await save(tab, "lines"));
  await saved(tab, "lines", second);
  assert.deepEqual(commandsOf(await save(tab, "lines")), [first, second]);
});

test("a worker that cannot load is tried again at the next click", async () => {
  const place = locator(await follow(tab, site, "mines", "--mode", "beginner"), SIZE, [9, 9]);
  await tab.run(() => {
    const Real = Worker;
    window.Worker = function () {
      window.Worker = Real;
      const worker = new Real("bridge.js", { type: "module" });
      setTimeout(() => (window.failed = [worker.onerror()]));
      return worker;
    };
  });
  await tab.click(place(4, 4));
  await until("the worker to fail", () => tab.run(() => window.failed));
  await until("the second click", async () => {
    await tab.click(place(4, 4));
    return commandsOf(await save(tab, "mines")).includes("open 4,4");
  });
});

// The page gets a whole game but for its last line, the result, and must work that out itself.
for (const setup of ["lines --set width=6 --set height=6", "blocks --mode sprint", "mines --mode intermediate"]) {
  test(`a record of ${setup} gives the desktop's result`, async () => {
    const [args, folder] = [setup.split(" "), newFolder()];
    cli(["bot", ...args, "--seed", "5", "--effort", "quick", "--save", folder]);
    const lines = fs.readFileSync(join(folder, fs.readdirSync(folder)[0]), "utf8").split(/(?<=\n)/);
    const result = lines.pop();
    assert.match(result, /"result"/);
    await storage(tab, "append", `saves/${args[0]}.gridplay`, lines.join(""));
    await tab.visit(site.url);
    const isRecord = (name) => name.endsWith(".gridplay");
    const name = await until("the game to be filed", async () => (await storage(tab, "list", "replays")).find(isRecord));
    assert.equal(await storage(tab, "read", `replays/${name}`, 1e9), lines.join("") + result);
  });
}
