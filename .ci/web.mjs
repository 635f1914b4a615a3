// What the page does when its storage or another tab fails. It takes Chromium's own protocol.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { commandsOf, locator, stateOf, until } from "./common.mjs";
import { drawn, follow, moveBall, save, saved, SIZE, storage, usePage } from "./playing.mjs";

// Where two buttons are in a page of the usual size.
const SETTINGS_BUTTON = [800, 65];
const ENGLISH_BUTTON = [545, 139];

const page = usePage();
let site, browser, tab;
beforeEach(() => ({ site, browser, tab } = page));

test("a phone gets all of its pixels, and plays by touch", async () => {
  const phone = await browser.tab(375, 667, 2);
  const start = await follow(phone, site, "mines", "--mode", "beginner");
  assert.deepEqual(await phone.run(() => [canvas.width, canvas.height]), [750, 1334]);
  await phone.tap(locator(start, [375, 667], [9, 9], 2)(4, 4));
  await saved(phone, "mines", "open 4,4");
  await phone.send("Page.close");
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
  await tab.key("Enter");
  await until("the game to open", async () => (await claims()).length === 1);
  const second = await moveBall(tab, await save(tab, "lines"));
  await saved(tab, "lines", second);
  assert.deepEqual(commandsOf(await save(tab, "lines")), [first, second]);
});
