// The page installs, plays offline, and takes an update without harm to an open game.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, test } from "node:test";
import { Browser } from "./browser.mjs";
import { commandsOf, newFolder, newRecord, stateOf, until } from "./common.mjs";
import { SIZE, askForHint, hintsAnswered, moveBall, save, saved } from "./playing.mjs";
import { Site, buildOf } from "./site.mjs";

const OLD = buildOf();
const NEW = "build-0000000000000002";

// A site with the page in a folder, and the same site after an update has replaced it.
const [oldSite, newSite] = [OLD, NEW].map((build) => {
  const page = join(newFolder(), "games");
  fs.cpSync("dist/web", page, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });
  fs.renameSync(join(page, OLD), join(page, build));
  for (const file of [join(page, "index.html"), join(page, "service-worker.js")]) {
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(OLD, build));
  }
  return join(page, "..");
});

const browser = new Browser(newFolder());
test.after(() => browser.close());
let site, url, tab;

// Each test has another port, and so its own storage and service worker.
beforeEach(async () => {
  site = await Site.start("dist/web");
  Object.assign(site, { folder: oldSite, allowsOffline: true, headers: { "Cache-Control": "no-store" } });
  url = `${site.url}games/`;
  tab = await browser.tab(...SIZE);
});

afterEach(async () => {
  await tab.send("Page.close");
  site.close();
  const isOfNetwork = (complaint) => /Failed to load resource|when fetching the script/.test(complaint);
  assert.deepEqual(browser.complaints.splice(0).filter((complaint) => !isOfNetwork(complaint)), []);
});

const controlled = () => until("the service worker", () => tab.run(() => navigator.serviceWorker.controller !== null));
const storedBuilds = () => tab.run(async () => (await caches.keys()).map((name) => name.split(" ")[1]));

// The builds from which the tab has asked for files.
async function buildsInUse(page = tab) {
  const addresses = await page.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return [...new Set(addresses.flatMap((address) => address.match(/build-\w+/) ?? []))];
}

// Opens a game of Lines, as soon as it can be played, and makes a move.
async function beginGame() {
  const record = newRecord("lines", "--seed", "3");
  await tab.start(`${url}#${stateOf(record).code}`);
  await saved(tab, "lines", await moveBall(tab, record));
}

// Makes a move in that game, and gives how many it has.
async function playOn() {
  await saved(tab, "lines", await moveBall(tab, await save(tab, "lines")));
  return commandsOf(await save(tab, "lines")).filter((command) => command.startsWith("move")).length;
}

async function getHint() {
  await askForHint(tab, "lines");
  await until("the hint", () => hintsAnswered(tab));
}

// Has the browser look for an update, and gives the state in which that ends.
const update = () =>
  tab.run(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((changed) => (installing.onstatechange = changed));
    }
    return installing.state;
  });

test("Chromium would install it, and each icon has the size that is claimed for it", async () => {
  await tab.visit(url);
  assert.deepEqual(await tab.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  const { errors, data } = await tab.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const apple = await tab.run(() => document.querySelector("link[rel=apple-touch-icon]").href);
  const icons = [...JSON.parse(data).icons, { src: apple, sizes: "180x180", purpose: "maskable" }];
  for (const { src, sizes, purpose } of icons) {
    const found = await tab.run(async (src) => {
      const picture = await createImageBitmap(await (await fetch(src)).blob());
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(picture, 0, 0);
      return [`${picture.width}x${picture.height}`, context.getImageData(0, 0, 1, 1).data[3]];
    }, src);
    // An icon that the system cuts to shape must fill its corners.
    assert.deepEqual(found, [sizes, purpose === "maskable" ? 255 : 0]);
  }
});

test("it plays offline, with the coach", async () => {
  await beginGame();
  await controlled();
  site.close();
  await tab.visit(`${url}?lang=en#lines`);
  assert.equal(await playOn(), 2);
  await getHint();
});

test("an update leaves an open game alone, and serves the next visit, even offline", async () => {
  await beginGame();
  await controlled();
  await tab.run(() => (window.isSamePage = true));
  site.folder = newSite;
  assert.equal(await update(), "activated");
  site.close();
  assert.equal(await playOn(), 2);
  await getHint();
  assert.ok(await tab.run(() => window.isSamePage));
  assert.deepEqual(await buildsInUse(), [OLD]);

  const other = await browser.tab(...SIZE);
  await other.visit(url);
  assert.deepEqual(await buildsInUse(other), [NEW]);
  // The first tab may yet ask for a file of its own version.
  assert.ok(await tab.run(async (file) => (await fetch(file)).ok, `${OLD}/coach.wasm`));
  await other.send("Page.close");
  await tab.send("Page.close");

  tab = await browser.tab(...SIZE);
  await until("the old version to be removed", async () => {
    await tab.send("Page.bringToFront");
    await tab.visit(`${url}#lines`);
    return String(await storedBuilds()) === NEW;
  });
  assert.equal(await playOn(), 3);
});

test("an update that is half uploaded is not taken", async () => {
  await tab.visit(url);
  await controlled();
  site.folder = newFolder();
  fs.cpSync(newSite, site.folder, { recursive: true });
  fs.truncateSync(join(site.folder, "games", NEW, "coach.wasm"), 1000);
  assert.equal(await update(), "redundant");
  await beginGame();
  await getHint();
  assert.deepEqual(await buildsInUse(), [OLD]);
});

// That is how it is on plain HTTP.
const withoutServiceWorker = () =>
  tab.send("Page.addScriptToEvaluateOnNewDocument", { source: "delete Navigator.prototype.serviceWorker" });

test("without a service worker, an open tab has all that it needs when the site is updated", async () => {
  await withoutServiceWorker();
  await beginGame();
  await tab.loaded();
  site.folder = newSite;
  await getHint();
  assert.equal(await playOn(), 2);
  assert.deepEqual(await buildsInUse(), [OLD]);
});

test("a tab whose coach was removed before it came plays on, and a reload brings the new version", async () => {
  await withoutServiceWorker();
  const release = site.hold("coach.wasm");
  await beginGame();
  site.folder = newSite;
  release();
  const progress = (script) => import(script).then((download) => download.progress());
  await until("the tab to see the update", async () => (await tab.run(progress, `./${OLD}/download.js`)) === "Outdated");
  assert.equal(await playOn(), 2);
  assert.deepEqual(await buildsInUse(), [OLD]);
  await tab.visit(`${url}#lines`);
  assert.deepEqual(await buildsInUse(), [NEW]);
  assert.equal(await playOn(), 3);
  await getHint();
});
