// Plays the page through roles and names alone, with a phone's text input, and with a gamepad.

import assert from "node:assert/strict";
import fs from "node:fs";
import { beforeEach, test } from "node:test";
import { commandsOf, locator, until } from "./common.mjs";
import { drawn, follow, save, saved, SIZE, usePage } from "./playing.mjs";
import { Reader } from "./reader.mjs";

const page = usePage();
let site, tab, reader;
beforeEach(() => {
  ({ site, tab } = page);
  reader = new Reader(tab);
});

const PLACE = String.raw`row (\d+), column (\d+)`;
const cellAt = async (row, column) => (await reader.board())[row - 1][column - 1];
const focusIsOn = (name) => until(`the focus to be on ${name}`, async () => (await reader.focused()).name === name);

// Finds a number whose closed neighbours are all mines, or all safe.
function deduce(board) {
  for (const [y, row] of board.entries()) {
    for (const [x, number] of row.entries()) {
      const around = board.slice(Math.max(y - 1, 0), y + 2).flatMap((row) => row.slice(Math.max(x - 1, 0), x + 2));
      const closed = around.filter((cell) => cell.name === "Closed");
      const lacking = Number(number.name) - around.filter((cell) => cell.name === "Flag").length;
      if (closed.length > 0 && lacking === 0) return { chord: number };
      if (closed.length > 0 && lacking === closed.length) return { mine: closed[0] };
    }
  }
}

test("a beginner board of Mines is won by flags, chords and a hint", async () => {
  await follow(tab, site, "mines", "--mode", "beginner");
  await reader.hears(/Opened \d+ cells/, async () => reader.activate(await cellAt(5, 5)));
  await reader.press("Flag mode");
  async function followHint() {
    await reader.hears(/The frame is around/, () => reader.press("Hint"));
    const [, row, column] = await reader.hears(new RegExp(`Safe: ${PLACE}`), () => reader.press("Show why"));
    await reader.press("Flag mode");
    await reader.hears(/row|Opened/, async () => reader.activate(await cellAt(row, column)));
    await reader.press("Flag mode");
  }
  await followHint();
  await reader.hears(/You won/, async () => {
    // The last mine's flag or the last safe cell ends the game, and with it the use of flags.
    while (!(await reader.find("button", "Flag mode")).states.disabled) {
      const { chord, mine } = deduce(await reader.board()) ?? {};
      if (mine) await reader.hears(/: Flag/, () => reader.activate(mine));
      else if (chord) await reader.hears(/row|Opened/, () => reader.activate(chord));
      else await followHint();
    }
  });
  await focusIsOn("Play again");
});

test("a line is cleared by following the coach's words", async () => {
  await follow(tab, site, "lines", "--mode", "easy");
  for (let moves = 0; ; moves++) {
    assert.ok(moves < 12, "the coach clears a line sooner");
    const [, ...places] = await reader.hears(new RegExp(`The move: from ${PLACE} to ${PLACE}`), () => reader.press("Hint"));
    await reader.hears(/Picked up/, async () => reader.activate(await cellAt(places[0], places[1])));
    assert.ok((await cellAt(places[0], places[1])).states.selected);
    const [outcome] = await reader.hears(/Cleared \d balls|New balls/, async () => reader.activate(await cellAt(places[2], places[3])));
    if (outcome !== "New balls") break;
  }
});

test("each way of pressing acts once, and the two focuses follow each other", async () => {
  const record = await follow(tab, site, "mines", "--mode", "beginner");
  const place = locator(record, SIZE, [9, 9]);
  await reader.press("Flag mode");
  // A finger that explores the screen finds each cell where it is drawn.
  const [x, y] = await reader.middle(await cellAt(2, 8));
  assert.ok(Math.hypot(x - place(7, 1)[0], y - place(7, 1)[1]) < 4);
  assert.equal(await tab.run((x, y) => document.elementFromPoint(x, y).ariaColIndex, x, y), "8");

  // Each press would take its own flag away if it acted twice.
  const pressWithPointer = (element, pointer) => {
    const { x, y } = element.getBoundingClientRect();
    const at = { bubbles: true, pointerType: "mouse", clientX: x + 9, clientY: y + 9, ...pointer };
    element.dispatchEvent(new PointerEvent("pointerdown", at));
    element.dispatchEvent(new PointerEvent("pointerup", { ...at, buttons: 0 }));
    element.click();
  };
  await reader.activate(await cellAt(1, 1));
  await tab.click(place(1, 0));
  await reader.call(await cellAt(1, 3), pressWithPointer, { buttons: 1 });
  await reader.call(await cellAt(1, 4), pressWithPointer, { buttons: 0 });
  await reader.call(await cellAt(1, 5), pressWithPointer, { buttons: 1, pointerType: "touch", width: 0.3, clientX: 0 });
  await reader.call(await cellAt(1, 6), (element) => element.focus());
  await tab.key("Space");
  await tab.key("ArrowDown");
  await until("the focus to follow the cursor", async () => (await cellAt(2, 6)).states.focused);
  assert.deepEqual(commandsOf(await save(tab, "mines")), [0, 1, 2, 3, 4, 5].map((column) => `flag ${column},0`));
});

test("a slider takes a reader's value and a key's step, and a list scrolls with the reader", async () => {
  await tab.visit(site.url);
  await reader.hears(/Settings/, () => reader.press("Settings"));
  const volumeIs = (text) => until(text, async () => reader.call(await reader.find("slider", "Volume"), (input, text) => input.ariaValueText === text, text));
  await reader.call(await reader.find("slider", "Volume"), (input) => {
    input.focus();
    input.value = 20;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await volumeIs("20%");
  await tab.pressTogether([], { key: "ArrowRight", code: "ArrowRight", number: 39 });
  await volumeIs("25%");

  const last = await reader.find("button", "Piece O");
  await reader.call(last, (element) => element.scrollIntoView({ block: "center" }));
  await drawn(tab);
  await tab.click(await reader.middle(last));
  await until("the click to reach it", async () => (await reader.find("button", "Piece O")).states.pressed === "true");
});

test("axe-core finds nothing on the main screens", async () => {
  const axe = fs.readFileSync(new URL("node_modules/axe-core/axe.min.js", import.meta.url), "utf8");
  async function check(landmark) {
    await reader.find(...landmark);
    const { violations, passes } = await tab.run(() => axe.run({ resultTypes: ["violations"] }));
    assert.deepEqual(violations.map(({ id, nodes }) => `${landmark}: ${id} at ${nodes[0].html.slice(0, 200)}`), []);
    assert.ok(passes.some(({ id }) => id === "aria-command-name"), "the buttons were checked");
  }
  async function visit(path, landmark) {
    for (const step of path) await reader.press(...[step].flat());
    await check(landmark);
  }
  await tab.visit(site.url);
  await tab.send("Runtime.evaluate", { expression: axe });
  await check(["button", "Replays"]);
  for (const screen of ["Open", "Progress", "Replays", "Settings", "Today"]) {
    await visit([screen], ["heading", screen]);
    await reader.press("Back");
  }
  await visit([["Modes", "Lines"]], ["button", "Start"]);
  await visit(["Start"], ["grid", "Board"]);
  await visit(["Menu"], ["dialog", "Paused"]);
  await visit(["Help"], ["heading", "Help"]);
  await visit(["Back", "Resume", "Home", ["Learn", "Mines"]], ["button", "Chords"]);
  await visit(["Chords"], ["heading", "Chords"]);
  await visit(["Back", "Solve"], ["grid", "Board"]);
  await tab.key("Escape");
  await reader.find("button", "Chords");
  await visit(["Back", ["Play", "Blocks"]], ["grid", "Board"]);
  await tab.key("Space");
  await visit(["Pause", "Give up", "Yes, give up"], ["button", "Review"]);
  await visit(["Review"], ["slider", "Timeline"]);
});

test("a tap on a text field focuses a real input, which takes composed and replaced text", async () => {
  const phone = await page.browser.tab(375, 667, 2);
  const reader = new Reader(phone);
  await phone.visit(site.url);
  await reader.press("Open");
  const field = await reader.find("textbox", "Type a share code");
  await reader.call(field, (input) => input.addEventListener("focus", () => (window.wasInGesture = navigator.userActivation.isActive)));
  await phone.tap(await reader.middle(field));
  await until("the input to take the focus", () => phone.run(() => window.wasInGesture));

  await phone.send("Input.imeSetComposition", { text: "xiao", selectionStart: 4, selectionEnd: 4 });
  await until("the program to have the text", async () => !(await reader.find("button", "Go")).states.disabled);
  await phone.send("Input.insertText", { text: "小" });
  await drawn(phone);
  assert.equal(await reader.call(field, (input) => input.value), "小");

  await reader.call(field, (input) => input.select());
  await phone.send("Input.insertText", { text: "LINES-1201-JBJ" });
  await phone.key("Enter");
  await reader.find("heading", "Lines");
  await phone.send("Page.close");
  await tab.send("Page.bringToFront");
});

test("a gamepad starts and plays Blocks, is polled only while connected, and pauses when unplugged", async () => {
  await tab.visit(site.url);
  await tab.run(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.gamepad = { connected: false, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    window.polls = 0;
    navigator.getGamepads = () => (window.polls++, [null, gamepad.connected ? gamepad : null]);
  });
  const plug = (connected) =>
    tab.run((connected) => {
      gamepad.connected = connected;
      dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
    }, connected);
  // The button is down for exactly one poll, so that a slow machine cannot make it repeat.
  const press = (index) =>
    tab.run((index) => new Promise((done) => {
      const released = { get pressed() { done(); return false; } };
      gamepad.buttons[index] = { get pressed() { gamepad.buttons[index] = released; return true; } };
    }), index);
  const [A, UP, RIGHT] = [0, 12, 15];

  await plug(true);
  for (const button of [RIGHT, RIGHT, A]) await press(button);
  await reader.find("heading", "Blocks");
  for (const button of [RIGHT, UP]) await press(button);
  await saved(tab, "blocks", "drop");
  await tab.run(() => (gamepad.axes[0] = -1));
  await saved(tab, "blocks", "left");

  await plug(false);
  await reader.find("dialog", "Paused");
  const polls = await tab.run(() => polls);
  await drawn(tab);
  assert.equal(await tab.run(() => polls), polls);
});
