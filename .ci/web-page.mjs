// How the page behaves on other keyboards, on phones and on plain HTTP, which Chromium can imitate.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { commandsOf, locator, stateOf, until } from "./common.mjs";
import { coloursAt, drawn, follow, save, saved, shows, SIZE, usePage } from "./playing.mjs";
import { Reader } from "./reader.mjs";

const PHONE = [390, 720];

const page = usePage();
let site, browser, tab;
beforeEach(() => ({ site, browser, tab } = page));

// Plays in a tab of its own, in which `prepare` runs before each page does.
async function inTab(screen, prepare, play) {
  const tab = await browser.tab(...screen);
  await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${prepare})()` });
  try {
    await play(tab);
  } finally {
    await tab.send("Page.close");
    await page.tab.send("Page.bringToFront");
  }
}

const playBlocks = (tab) => follow(tab, site, "blocks", "--mode", "practice");

test("shortcuts go by the letter typed", async () => {
  await playBlocks(tab);
  await tab.key("Space");
  // A German keyboard has Z and Y the other way round, and a Russian one has neither.
  await tab.pressTogether(["Control"], { key: "z", code: "KeyY" });
  await tab.pressTogether(["Control"], { key: "y", code: "KeyZ" });
  await tab.pressTogether([], { key: "с", code: "KeyC" });
  await saved(tab, "blocks", "hold");
  assert.deepEqual(commandsOf(await save(tab, "blocks")), ["drop", "undo", "redo", "hold"]);
});

test("on a Mac, Cmd+Z undoes and Cmd+C copies, and neither moves the piece", () => {
  const prepare = () => {
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    Object.defineProperty(navigator, "clipboard", { value: { writeText: async (text) => (window.copied = text) } });
  };
  return inTab(SIZE, prepare, async (tab) => {
    const start = await playBlocks(tab);
    await tab.key("Space");
    await tab.key("KeyC", "Meta");
    await tab.key("KeyZ", "Meta");
    await saved(tab, "blocks", "undo");
    assert.deepEqual(commandsOf(await save(tab, "blocks")), ["drop", "undo"]);
    assert.equal(await tab.run(() => window.copied), `${site.url}#${stateOf(start).code}`);
  });
});

test("the browser keeps the keys that the game does not use", async () => {
  await playBlocks(tab);
  const isKept = (key, modifier) =>
    tab.run((init) => {
      const send = (type) => document.body.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }));
      return [send("keydown"), send("keyup")][0];
    }, { key, code: key, ...modifier });
  const [ctrl, alt] = [{ ctrlKey: true }, { altKey: true }];
  for (const press of [["F5"], ["F6"], ["F12"], ["ArrowLeft", alt], ["+", ctrl], ["0", ctrl], ["r", ctrl], ["l", ctrl], ["q", ctrl]]) {
    assert.ok(await isKept(...press), JSON.stringify(press));
  }
  for (const press of [[" "], ["ArrowLeft"], ["z", ctrl], ["/"], ["Tab"], ["F1"]]) {
    assert.ok(!(await isKept(...press)), JSON.stringify(press));
  }
});

test("inputs that wait for a busy page keep their own times", async () => {
  await playBlocks(tab);
  await drawn(tab);
  await tab.run(() => {
    const events = [];
    for (const key of ["z", "x"]) {
      for (const type of ["keydown", "keyup"]) events.push(new KeyboardEvent(type, { key, code: key }));
      for (const end = performance.now() + 100; performance.now() < end; );
    }
    for (const event of events) dispatchEvent(event);
    window.gap = events[2].timeStamp - events[0].timeStamp;
  });
  await saved(tab, "blocks", "cw");
  const [first, second] = (await save(tab, "blocks")).split("\n").slice(1, 3).map((line) => JSON.parse(line).at);
  assert.ok(Math.abs(second - first - (await tab.run(() => window.gap))) <= 1);
});

test("on plain HTTP a link is still copied, and Ctrl+V opens it", () =>
  inTab(SIZE, () => delete Navigator.prototype.clipboard, async (tab) => {
    const { code } = stateOf(await follow(tab, site, "mines", "--mode", "beginner"));
    await tab.key("KeyC", "Control");
    await tab.visit(site.url);
    await tab.key("KeyV", "Control");
    await shows(tab, "Game");
    await tab.key("Space");
    assert.equal(stateOf(await until("a move", () => save(tab, "mines"))).code, code);
  }));

test("a phone sends a link through its share sheet, within the press", () => {
  const prepare = () => (navigator.share = async (data) => (window.shared = [data, window.event?.type]));
  return inTab([...PHONE, 1], prepare, async (tab) => {
    const { code } = stateOf(await follow(tab, site, "mines", "--mode", "beginner"));
    const tap = async (name) => {
      const reader = new Reader(tab);
      const box = await reader.call(await reader.find("button", name), (button) => button.getBoundingClientRect().toJSON());
      await tab.tap([box.x + box.width / 2, box.y + box.height / 2]);
    };
    await tap("Menu");
    // The game ignores a tap that comes too soon after a menu has opened under the finger.
    const shared = await until("the share sheet", () => tap("Share").then(() => tab.run(() => window.shared)));
    assert.deepEqual(shared, [{ url: `${site.url}#${code}` }, "pointerup"]);
  });
});

test("a phone's notch and home bar are kept clear, and touches still land", () =>
  inTab([...PHONE, 2], () => {}, async (tab) => {
    const [top, bottom] = [47, 34];
    const size = [PHONE[0], PHONE[1] - top - bottom];
    await tab.send("Emulation.setSafeAreaInsetsOverride", { insets: { top, bottom } });
    const start = await follow(tab, site, "mines", "--mode", "beginner");
    assert.deepEqual(await tab.run(() => [canvas.getBoundingClientRect().top, canvas.width, canvas.height]), [top, ...size.map((side) => 2 * side)]);
    const [beside, within] = await coloursAt(tab, [[1, top - 1], [1, top + 1]]);
    assert.equal(beside, within);
    const [x, y] = locator(start, size, [9, 9], 2)(4, 4);
    await tab.tap([x, y + top]);
    await saved(tab, "mines", "open 4,4");
  }));

test("a lost GL context pauses the game, and one that never comes back ends in a reload", async () => {
  await follow(tab, site, "blocks", "--mode", "marathon");
  await until("the countdown to end", async () => {
    await tab.key("Space");
    return save(tab, "blocks");
  });
  await tab.run(() => {
    window.isOld = true;
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    gl.getExtension("WEBGL_lose_context").loseContext();
  });
  await new Reader(tab).find("button", "Resume");
  // Only a page that is in view gives up waiting.
  await tab.run(() => delete document.hidden && document.dispatchEvent(new Event("visibilitychange")));
  await tab.started();
  await new Reader(tab).find("button", "Resume");
});

test("the game knows when the browser has left full screen", async () => {
  await tab.visit(site.url);
  const isFullscreen = () => tab.run(() => document.fullscreenElement !== null);
  for (let round = 0; round < 2; round++) {
    await tab.key("F11");
    await until("full screen", isFullscreen);
    await tab.run(() => document.exitFullscreen());
    await drawn(tab);
  }
});

test("the document is marked with the game's language", async () => {
  for (const language of ["zh-Hant", "en"]) {
    await tab.visit(`${site.url}?lang=${language}`);
    assert.equal(await tab.run(() => document.documentElement.lang), language);
  }
});

test("letters that the game's fonts lack are drawn with the browser's", async () => {
  // The home screen names a file that it cannot open.
  const pictureWith = async (name) => {
    await tab.visit(site.url);
    const empty = await tab.screenshot();
    await tab.run((name) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["?"], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, name);
    return until("the notice", async () => {
      const [first, second] = [await tab.screenshot(), await tab.screenshot()];
      return !first.equals(empty) && first.equals(second) && first;
    });
  };
  // As boxes, any two names of one length would look alike.
  const picture = await pictureWith("さくら龘");
  assert.ok(picture.equals(await pictureWith("さくら龘")));
  assert.ok(!picture.equals(await pictureWith("ひかり鑫")));
});
