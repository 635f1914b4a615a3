// Plays both real windows with xdotool. It needs an X server of its own, as from xvfb-run.
// `node .ci/windows.mjs` plays the Linux programs, and with `--wine` the Windows ones.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { locator, newFolder, newRecord, program, stateOf, until } from "./common.mjs";
import { play, SIZE, useDesktop, USES_WINE, wine, xdotool } from "./desktop.mjs";

const FRONTENDS = ["gridplay-minifb", "gridplay-macroquad"];
// Where the menu's first button is in a window of that size, which is over a cell.
const RESUME_BUTTON = [500, 243];
const NARROW = [501, 733];
const [LEFT, RIGHT] = [1, 3];
const fifty = (make) => Array.from({ length: 50 }, (_, n) => make(n));

// Every safe cell is beside a mine, so that a click opens just one.
const isMine = (x, y) => x % 3 === 1 && y % 3 === 1;
const layout = join(newFolder(), "layout.txt");
const rows = Array.from({ length: 9 }, (_, y) => Array.from({ length: 9 }, (_, x) => (isMine(x, y) ? "*" : ".")).join(""));
fs.writeFileSync(layout, rows.join("\n"));

const MINES = ["mines", "--position", layout];
const BLOCKS = ["blocks", "--mode", "practice", "--seed", "1"];
const place = locator(newRecord(...MINES), SIZE, [9, 9]);

async function withKeyboard(keyboard, use) {
  // Xvfb gives the keyboard that xdotool types on a map of its own at its first key.
  xdotool("key", "shift");
  execFileSync("setxkbmap", [keyboard]);
  try {
    await use();
  } finally {
    execFileSync("setxkbmap", ["us"]);
  }
}

useDesktop();

for (const frontend of FRONTENDS) {
  test(`${frontend} explains a missing display`, { skip: USES_WINE }, () => {
    const { status, stderr } = spawnSync(program(frontend), { env: { HOME: newFolder() }, encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, /cannot reach a display/);
  });

  test(`${frontend} gets 50 instant clicks in order`, () =>
    play(frontend, MINES, async (window) => {
      const cells = fifty((n) => [((n * 31) % 81) % 9, Math.floor(((n * 31) % 81) / 9)]);
      const flags = ([x, y]) => isMine(x, y) || (x + y) % 4 === 0;
      xdotool(...cells.map((cell) => window.click(place(...cell), flags(cell) ? RIGHT : LEFT)));
      await window.expectCommands(cells.map((cell) => `${flags(cell) ? "flag" : "open"} ${cell}`));
    }));

  test(`${frontend} gets 50 instant key taps in order, and closes by the keyboard`, () =>
    play(frontend, BLOCKS, async (window) => {
      const taps = [["Left", "left"], ["Left", "left"], ["x", "cw"], ["Right", "right"], ["z", "ccw"], ["Right", "right"], ["a", "flip"]];
      const sequence = fifty((n) => taps[n % taps.length]);
      xdotool("key", "--delay", 0, sequence.map(([key]) => key));
      await window.expectCommands(sequence.map(([, command]) => command));
      if (USES_WINE) await until("a sound", () => wine.hasSounded());
      await window.close(USES_WINE ? "alt+F4" : "ctrl+q");
    }));

  test(`${frontend} is not misled by a double click, a release outside or a global shortcut`, () =>
    play(frontend, MINES, async (window) => {
      xdotool("key", "Escape");
      await window.stillPicture();
      xdotool(window.moveTo(RESUME_BUTTON), "click", "--repeat", 2, "--delay", 0, LEFT);
      xdotool(window.click(place(0, 0), RIGHT));
      await window.expectCommands(["flag 0,0"]);
      xdotool(window.moveTo(place(2, 0)), "mousedown", LEFT, "mousemove", 0, 0, "mouseup", LEFT);
      xdotool(window.click(place(4, 0), LEFT));
      await window.expectCommands(["flag 0,0", "miss left", "open 4,0"]);
      // The clock runs now, so a loss of the focus would hide the board.
      xdotool("key", "F9");
      xdotool(window.click(place(5, 0), RIGHT));
      await window.expectCommands(["flag 0,0", "miss left", "open 4,0", "flag 5,0"]);
    }));

  test(`${frontend} resumes after a kill, and keeps its game from a second window`, async () => {
    const data = newFolder();
    await play(frontend, BLOCKS, async (window) => {
      xdotool("key", "x", "space");
      await window.expectCommands(["cw", "drop"]);
      await window.kill();
    }, { data });
    await play(frontend, ["blocks"], async (first) => {
      await first.stillPicture();
      xdotool("key", "Return", "z");
      await first.expectCommands(["cw", "drop", "ccw"]);
      await play(FRONTENDS.find((other) => other !== frontend), BLOCKS.with(-1, "2"), async (second) => {
        xdotool("key", "a");
        await second.expectCommands(["flip"], "saves/aside/blocks-1.gridplay");
      }, { data });
      await first.expectCommands(["cw", "drop", "ccw"]);
    }, { data });
  });

  // Keys are pressed by their X codes: 29 is the Y of a US keyboard, 25 its W and 52 its Z.
  for (const [keyboard, z] of [["de", 29], ["fr", 25], ["ru", 52]]) {
    // Wine has no table for this layout, and so makes up the keys' scan codes.
    test(`${frontend} finds Z and Ctrl+Z on the layout ${keyboard}`, { skip: USES_WINE && keyboard === "ru" }, () =>
      withKeyboard(keyboard, () =>
        play(frontend, BLOCKS, async (window) => {
          // The first undo only warns that the game will be assisted.
          xdotool("key", z, "space", "keydown", 37, "key", z, z, "keyup", 37);
          await window.expectCommands(["ccw", "drop", "undo"]);
        })));
  }

  test(`${frontend} takes a share code that is typed on a German keyboard`, () =>
    withKeyboard("de", () =>
      play(frontend, [], async (window) => {
        const { code } = stateOf(newRecord(...BLOCKS));
        xdotool(window.click(JSON.parse(execFileSync(program("examples/button"), ["Open", ...SIZE])), LEFT));
        await window.stillPicture();
        xdotool("type", code);
        xdotool("key", "Return");
        await until("the game", () => xdotool("getwindowname", window.id).startsWith("Blocks"));
      })));

  test(`${frontend} leaves full screen at the size that it had, and saves that`, () =>
    play(frontend, MINES, async (window) => {
      const before = await window.stillPicture();
      for (let count = 0; count < 3; count++) {
        xdotool("key", "F11");
        await until("full screen", () => window.size().join(" ") === xdotool("getdisplaygeometry"));
        await until("a picture", () => window.picture(window.size()));
        xdotool("key", "F11");
        await until("the old size", () => window.size().join() === SIZE.join());
        await window.expectPicture(before);
      }
      await window.close();
      assert.match(window.read("settings.toml"), /width = 1000\s+height = 700|height = 700\s+width = 1000/);
    }));
}

for (const args of [["lines", "--seed", "7"], MINES, []]) {
  test(`both frontends show ${args[0] ?? "home"} alike, also when uncovered and resized`, async () => {
    // The Windows programs are held to the pictures of a Linux one.
    const [large, small] = await play(FRONTENDS[0], args, async (window) => {
      const large = await window.stillPicture();
      xdotool("windowsize", "--sync", window.id, NARROW);
      return [large, await window.stillPicture(NARROW)];
    }, { isNative: true });
    for (const frontend of FRONTENDS) {
      await play(frontend, args, async (window) => {
        await window.expectPicture(large);
        // Several times, since a repaint that races with the move goes wrong only now and then.
        for (let count = 0; count < 8; count++) {
          xdotool("windowmove", "--sync", window.id, -600, 100, "windowmove", "--sync", window.id, 100, 100);
          await window.expectPicture(large);
        }
        xdotool("windowsize", "--sync", window.id, NARROW);
        await window.expectPicture(small, NARROW);
      });
    }
  });
}
