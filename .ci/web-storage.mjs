// What the page keeps: through crashes, between tabs, from release 1, and in backups.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import { Browser } from "./browser.mjs";
import { cli, commandsOf, locator, newFolder, until } from "./common.mjs";
import { clearStorage, closeGame, follow, moveBall, save, saved, SIZE, storage, storedFile, usePage, withStorage } from "./playing.mjs";
import { Reader } from "./reader.mjs";

// The localStorage of release 1's page after some play. `later` is what the same tab then wrote, once
// its files had been taken away: it finished its game of Blocks, and began another.
const RELEASE_1 = JSON.parse(fs.readFileSync("tests/records/release-1-page.json", "utf8"));

const page = usePage();
let site, browser, tab;
beforeEach(() => ({ site, browser, tab } = page));

const keys = (tab, prefix) => tab.run((prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), `gridplay/${prefix}`);
const committed = (tab) => until("the journal to empty", async () => (await keys(tab, "journal/")).length === 0);
const isGuarded = (tab) => tab.run(() => window.onbeforeunload !== null);

// Ends a tab with no chance to tidy up, and turns to the usual one.
async function crash(doomed) {
  doomed.send("Page.crash").catch(() => {});
  await tab.send("Page.bringToFront");
  await until("the tab to be gone", () => tab.run(async () => (await navigator.locks.query()).held.length === 0));
}

async function storedFiles(tab) {
  const paths = ["results.jsonl", "settings.toml"];
  for (const folder of ["saves", "saves/aside", "replays", "deleted", "damaged"]) {
    paths.push(...(await storage(tab, "list", folder)).map((name) => `${folder}/${name}`));
  }
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await storedFile(tab, path)])));
}

// The files in a localStorage of format 1, as the page should come to have them.
function filesOf(entries) {
  const files = {};
  for (const [key, value] of Object.entries(entries).filter(([key]) => key.startsWith("gridplay/file/"))) {
    const { id, chunks, tail } = JSON.parse(value);
    const parts = Array.from({ length: chunks }, (_, number) => entries[`gridplay/chunk/${id}/${number}`]);
    files[key.slice("gridplay/file/".length)] = parts.join("") + tail;
  }
  return files;
}

// The page adds the size of its window to the settings, which is left out here.
function assertSameFiles(found, expected) {
  const withoutWindow = (files) => ({ ...files, "settings.toml": files["settings.toml"].replace(/\[window\][^[]*/, "").replace(/\n+/g, "\n") });
  assert.deepEqual(withoutWindow(found), withoutWindow(expected));
}

async function plant(tab, entries) {
  await closeGame(tab, site);
  await tab.run((entries) => Object.entries(entries).forEach(([key, value]) => localStorage.setItem(key, value)), entries);
}

const fillLocalStorage = (tab) =>
  tab.run(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });

const drop = (tab, name, bytes) =>
  tab.run(
    (name, base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    name,
    bytes.toString("base64"),
  );

test("a move outlives a tab that crashes before the database has it", async () => {
  await closeGame(tab, site);
  const doomed = await browser.tab(...SIZE);
  const start = await follow(doomed, site, "lines");
  await doomed.run(() => (IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ getAll: () => ({}) }) })) && null);
  const move = await moveBall(doomed, start);
  await saved(doomed, "lines", move);
  assert.notDeepEqual(await keys(doomed, "journal/"), []);
  await crash(doomed);
  await tab.visit(site.url);
  assert.deepEqual(commandsOf(await save(tab, "lines")), [move]);
  await committed(tab);
});

test("a change counts once, though a browser that was killed still has it in the journal", async () => {
  await closeGame(tab, site);
  const journal = await withStorage(tab, (storage) => {
    storage(["append", ["list", "\ufeff第一"]]);
    return { ...localStorage };
  });
  assert.equal(Object.keys(journal).length, 1);
  await committed(tab);
  await plant(tab, journal);
  assert.equal(await storedFile(tab, "list"), "\ufeff第一");
  assert.deepEqual(await keys(tab, "journal/"), []);
});

test("two tabs that change files at once come to have the same files, with every line", async () => {
  const tabs = [tab, await browser.tab(...SIZE)];
  for (const one of tabs) await closeGame(one, site);
  const work = async (storage, name) => {
    for (let number = 0; number < 60; number++) {
      // Some are too long for the journal, and the list comes to need several chunks.
      const text = `${name} ${number} ${"x".repeat(number % 20 === 7 ? 600_000 : 500)}`;
      storage(["append", ["results.jsonl", `\n${text.slice(0, 500)}`]]);
      storage(["append", [`saves/${name}`, text]]);
      if (number % 2) storage(["rename", [`saves/${name}`, `replays/${name}-${number}`]]);
      if (number % 4 === 3) storage(["remove", [`replays/${name}-${number - 2}`]]);
      await new Promise((later) => (number % 10 ? later() : setTimeout(later, 60)));
    }
  };
  await Promise.all(tabs.map((one, index) => withStorage(one, work, `tab${index}`)));
  const summary = async (one) => [await storedFile(one, "results.jsonl"), (await storage(one, "list", "replays")).sort()];
  await until("the tabs to agree", async () => {
    const [first, second] = await Promise.all(tabs.map(summary));
    return first[1].length === 30 && JSON.stringify(first) === JSON.stringify(second);
  });
  await committed(tab);
  const before = await summary(tab);
  await tabs[1].send("Page.close");
  await tab.send("Page.bringToFront");
  await closeGame(tab, site);
  assert.deepEqual(await summary(tab), before);
  assert.equal(new Set(before[0].trim().split("\n")).size, 120);
  assert.equal(await storedFile(tab, "replays/tab1-7"), `tab1 6 ${"x".repeat(500)}tab1 7 ${"x".repeat(600_000)}`);
});

test("over plain HTTP, a tab keeps its game from another until it has crashed", async () => {
  const home = new Browser(newFolder(), ["--host-resolver-rules=MAP gridplay.test 127.0.0.1", "--no-proxy-server"]);
  try {
    const url = site.url.replace("127.0.0.1", "gridplay.test");
    const [first, second] = [await home.tab(...SIZE), await home.tab(...SIZE)];
    await first.send("Page.bringToFront");
    const move = await moveBall(first, await follow(first, { url }, "lines"));
    await saved(first, "lines", move);
    assert.deepEqual(await first.run(() => [isSecureContext, "locks" in navigator]), [false, false]);
    const claims = () => second.run(() => localStorage.getItem("gridplay/claim/saves/lines.gridplay"));
    await second.send("Page.bringToFront");
    await second.visit(url);
    assert.deepEqual(commandsOf(await save(second, "lines")), [move]);
    assert.ok(await claims());
    first.send("Page.crash").catch(() => {});
    // A claim that is refused has its holder called, so a later try succeeds with no reload.
    await until("the claim to end", async () => (await storage(second, "claim", "saves/lines.gridplay")) === null);
    await storage(second, "release", "saves/lines.gridplay");
    await second.visit(`${url}#lines`);
    const next = await moveBall(second, await save(second, "lines"));
    await saved(second, "lines", next);
    assert.deepEqual(commandsOf(await save(second, "lines")), [move, next]);
    assert.deepEqual(home.complaints, []);
  } finally {
    await home.close();
  }
});

test("moves made while the database is full are saved once a replay is deleted", async () => {
  const start = await follow(tab, site, "mines", "--mode", "expert");
  const place = locator(start, SIZE, [30, 16]);
  await withStorage(tab, (storage) => {
    const noise = Array.from({ length: 40 }, () => crypto.getRandomValues(new Uint16Array(20_000)).join(""));
    storage(["replace", ["replays/large.gridplay", noise.join("")]]);
  });
  await tab.click(place(15, 8));
  await saved(tab, "mines", "open 15,8");
  await until("all to be stored", async () => (await storage(tab, "backlog")) === 0);
  const origin = new URL(site.url).origin;
  await tab.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 << 20 });
  try {
    // Chromium asks how much room there is only when a write passes what it last heard.
    await storage(tab, "replace", "replays/small.gridplay", "x");
    await until("the database to refuse", async () => (await storage(tab, "backlog")) === undefined);
    const before = await save(tab, "mines");
    await tab.click(place(0, 0), "right");
    await until("the page to guard the unsaved game", () => isGuarded(tab));
    assert.equal(await save(tab, "mines"), before);
    await storage(tab, "remove", "replays/large.gridplay");
    await saved(tab, "mines", "flag 0,0");
    await until("the guard to go", async () => !(await isGuarded(tab)));
  } finally {
    await tab.send("Storage.overrideQuotaForOrigin", { origin });
  }
});

test("the page starts though its storage opens after its program has come", async () => {
  const slow = await browser.tab(...SIZE);
  const holdStorage = () => {
    const coachHasCome = new Promise((done) => {
      new PerformanceObserver((list) => list.getEntries().some(({ name }) => name.endsWith("coach.wasm")) && done()).observe({ type: "resource" });
    });
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
      set(listener) {
        this.addEventListener("complete", () => coachHasCome.then(() => setTimeout(listener, 200)));
      },
    });
  };
  await slow.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${holdStorage})()` });
  const release = site.hold("screens.wasm");
  await slow.navigate(site.url);
  await until("the first part", () => slow.run(() => performance.getEntriesByName("First").length).catch(() => false));
  release();
  await slow.started();
  await slow.send("Page.close");
  await tab.send("Page.bringToFront");
});

test("a move is stored in the journal while the database cannot be reached", async () => {
  const start = await follow(tab, site, "lines");
  await tab.run(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("the connection is closing", "InvalidStateError");
    };
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await until("the database to fail", async () => (await storage(tab, "backlog")) === undefined);
  const move = await moveBall(tab, start);
  await saved(tab, "lines", move);
  await tab.visit(site.url);
  assert.deepEqual(commandsOf(await save(tab, "lines")), [move]);
});

test("release 1's files move over whole from a full localStorage, and what its tab writes later joins them", async () => {
  await plant(tab, RELEASE_1.first);
  await fillLocalStorage(tab);
  await tab.visit(site.url);
  const first = filesOf(RELEASE_1.first);
  assertSameFiles(await storedFiles(tab), first);
  assert.deepEqual([await keys(tab, "file/"), await keys(tab, "chunk/")], [[], []]);

  await plant(tab, RELEASE_1.later);
  await tab.visit(site.url);
  const later = filesOf(RELEASE_1.later);
  const records = (files) => Object.keys(files).filter((path) => path.endsWith(".gridplay")).map((path) => files[path]);
  const finished = first["saves/blocks.gridplay"];
  const expected = [...records(first).filter((record) => record !== finished), ...records(later)];
  await until("the finished game to be filed", async () => !(await storage(tab, "list", "saves")).includes("blocks.gridplay"));
  const files = await storedFiles(tab);
  assert.deepEqual(records(files).sort(), expected.sort());
  assert.ok(files["results.jsonl"].startsWith(first["results.jsonl"] + later["results.jsonl"]));
});

test("release 1's files move over whole wherever the tab dies", async () => {
  // The tab crashes at a call of the browser's storage: among the first changes, in the first commit,
  // among the old files' removals, and among those of their chunks.
  const deaths = [["Storage", "setItem", "gridplay/journal/", 4], ["IDBObjectStore", "put", "", 5], ["Storage", "removeItem", "gridplay/file/", 3], ["Storage", "removeItem", "gridplay/chunk/", 2]];
  const dieAt = (type, method, prefix, count) => {
    const real = window[type].prototype[method];
    window[type].prototype[method] = function (...args) {
      if (String(args[0]).startsWith(prefix) && --count === 0) {
        localStorage.dying = "now";
        for (;;);
      }
      return real.apply(this, args);
    };
  };
  for (const death of deaths) {
    await closeGame(tab, site);
    await clearStorage(tab);
    await plant(tab, RELEASE_1.first);
    const doomed = await browser.tab(...SIZE);
    await doomed.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${dieAt})(...${JSON.stringify(death)})` });
    await doomed.navigate(site.url);
    await until(`the tab to reach ${death}`, () => tab.run(() => localStorage.dying));
    await crash(doomed);
    await tab.visit(site.url);
    assertSameFiles(await storedFiles(tab), filesOf(RELEASE_1.first));
    assert.deepEqual([await keys(tab, "file/"), await keys(tab, "chunk/")], [[], []]);
  }
});

test("a backup from the warning outlives a cleared browser, and restores on a desktop too", async () => {
  const downloads = newFolder();
  await browser.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: downloads });
  // Left to itself, Chromium decides by how much the site has been used.
  await browser.send("Browser.setPermission", { permission: { name: "persistent-storage" }, setting: "denied" });
  await plant(tab, RELEASE_1.first);
  await tab.visit(site.url);
  await new Reader(tab).press("Back up");
  const name = await until("the download", () => fs.readdirSync(downloads).find((name) => name.endsWith(".gridbackup")));
  const files = filesOf(RELEASE_1.first);

  const folder = newFolder();
  cli(["restore", join(downloads, name), "--data-dir", folder]);
  assertSameFiles(Object.fromEntries(Object.keys(files).map((path) => [path, fs.readFileSync(join(folder, path), "utf8")])), files);

  await closeGame(tab, site);
  await clearStorage(tab);
  await tab.visit(site.url);
  assert.deepEqual(await storage(tab, "list", "replays"), []);
  await drop(tab, name, fs.readFileSync(join(downloads, name)));
  await until("the restore", async () => (await storage(tab, "list", "replays")).length === 2);
  await tab.visit(site.url);
  const restored = await storedFiles(tab);
  assert.match(restored["settings.toml"], /blocks = "marathon/);
  assertSameFiles({ ...restored, "settings.toml": "" }, { ...files, "settings.toml": "" });
});
