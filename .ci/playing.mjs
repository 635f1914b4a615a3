// What the tests of the page share: a site with a browser, and ways to play and to read what was saved.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { Browser } from "./browser.mjs";
import { commandsOf, locator, newFolder, newRecord, stateOf, until } from "./common.mjs";
import { Site, buildOf } from "./site.mjs";

export const SIZE = [900, 640];

// Gives the tests of a file `site`, `browser` and `tab`, which are set before the first of them runs.
// Each test starts with empty storage, and fails if the page complains or asks another site.
export function usePage(startBrowser = () => new Browser(newFolder())) {
  const page = {};
  before(async () => {
    page.site = await Site.start();
    page.browser = await startBrowser();
    page.tab = await page.browser.tab(...SIZE);
  });
  afterEach(async () => {
    const { site, browser, tab } = page;
    await closeGame(tab, site);
    await clearStorage(tab);
    // Printed too, since the runner shows only a test's first failure, which may be a mere timeout.
    for (const complaint of browser.complaints) console.error(complaint);
    assert.deepEqual(browser.complaints.splice(0), []);
    assert.deepEqual(browser.addresses.filter((url) => !url.startsWith(site.url) && !url.startsWith("data:")), []);
  });
  after(async () => {
    page.site?.close();
    await page.browser?.close();
  });
  return page;
}

// Leaves the game for another file of the site, from which its storage can still be reached.
export async function closeGame(tab, site) {
  await tab.navigate(`${site.url}licences/LICENSE-MIT`);
  await until("the game to close", () => tab.run(() => !window.wasm_exports).catch(() => false));
}

// Waits until the game has taken the inputs so far, and has drawn.
export const drawn = (tab) => tab.run(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done()))));

// Does what a browser does when it clears a site's data. The game must be closed.
export const clearStorage = (tab) =>
  tab.run(() => {
    localStorage.clear();
    return new Promise((cleared) => (indexedDB.deleteDatabase("gridplay").onsuccess = () => cleared()));
  });

// Runs a function in the page, and gives it the page's storage function before its arguments. A tab
// that shows no game gets the script of dist/web.
export function withStorage(tab, code, ...args) {
  const run = `async (otherwise, args) => {
    const script = document.querySelector("script[src$='/page.js']")?.src ?? location.origin + otherwise;
    const { openStorage, storage } = await import(new URL("storage.js", script));
    await openStorage(() => {});
    return (${code})(storage, ...args);
  }`;
  return tab.run(run, `/${buildOf()}/`, args);
}

// Calls the page's storage, as the game does.
export function storage(tab, method, ...args) {
  const whenFetched = async (storage, call) => {
    for (;;) {
      const result = storage(call);
      if (result.Err !== "Loading") return result.Ok;
      await new Promise((later) => setTimeout(later, 10));
    }
  };
  return withStorage(tab, whenFetched, [method, args]);
}

// The text of any stored file, or nothing if it is not there.
export const storedFile = async (tab, path) => (await storage(tab, "read", path, 1e9)) ?? "";

// The record of the game in progress.
export const save = (tab, game) => storedFile(tab, `saves/${game}.gridplay`);

export const saved = (tab, game, command) =>
  until(`${command} to be saved`, async () => commandsOf(await save(tab, game)).includes(command));

// Opens the link to a game, and gives the record that the same setup starts with on a desktop.
export async function follow(tab, site, ...setup) {
  const record = newRecord(...setup, "--seed", "3");
  await tab.visit(`${site.url}#${stateOf(record).code}`);
  return record;
}

// Moves a ball to a free cell beside it, which only a page with the same board can do.
export async function moveBall(tab, record) {
  const [{ rows }, place] = [stateOf(record), locator(record, SIZE, [9, 9])];
  const y = rows.findIndex((row) => /\d\./.test(row));
  const x = rows[y].search(/\d\./);
  await tab.click(place(x, y));
  await tab.click(place(x + 1, y));
  return `move ${x},${y} ${x + 1},${y}`;
}

// The colours that the browser shows at these points, each as "red,green,blue".
export async function coloursAt(tab, points) {
  const read = async (png, points) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context.drawImage(picture, 0, 0);
    return points.map(([x, y]) => context.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data.slice(0, 3).join());
  };
  return tab.run(read, (await tab.screenshot()).toString("base64"), points);
}

// Presses the hint's key until the game counts as assisted, and listens for the coach's answers.
export async function askForHint(tab, game) {
  await tab.run(() => {
    const { postMessage } = Worker.prototype;
    window.hintsAnswered = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      const text = new TextDecoder().decode(message.task);
      if (text.includes("Advise")) {
        const { id } = JSON.parse(text).Job;
        this.addEventListener("message", ({ data: { news } }) => {
          if (news?.Answer?.id === id && news.Answer.payload.Ok) window.hintsAnswered++;
        });
      }
      postMessage.call(this, message, ...rest);
    };
  });
  await until("the hint to be asked for", async () => {
    await tab.key("KeyH");
    await drawn(tab);
    return commandsOf(await save(tab, game)).includes("assist");
  });
}

export const hintsAnswered = (tab) => tab.run(() => window.hintsAnswered);

// The kinds of the screens over the home screen, such as "Link" and "Help", as the history has them.
export const places = (tab) =>
  tab.run(() => history.state?.places.map((place) => (typeof place === "string" ? place : Object.keys(place ?? {})[0])) ?? []);

export const shows = (tab, ...kinds) =>
  until(`the screens ${kinds}`, async () => String(await places(tab).catch(() => undefined)) === String(kinds));
