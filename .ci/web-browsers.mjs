// Plays the page with one script in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, test } from "node:test";
import { BROWSERS } from "./browsers.mjs";
import { cli, commandsOf, locator, newFolder, stateOf, until } from "./common.mjs";
import { coloursAt, drawn, follow, moveBall, places, save, saved, shows, SIZE, storage, usePage } from "./playing.mjs";

// Compiling in the background, WebKitGTK now and then corrupts a running program (see "What has been
// tested" in docs/web.md). With this it uses the same compilers, but the program waits for them.
process.env.JSC_useConcurrentJIT = "0";

for (const [name, start] of BROWSERS) describe(name, () => script(usePage(start)));

function script(page) {
  let site, tab;
  beforeEach(() => ({ site, tab } = page));

  // Waits until the balls of a game of Lines, and nothing else, are seen in its cells.
  async function showsBalls(record) {
    const place = locator(record, SIZE, [9, 9]);
    const cells = stateOf(record).rows.flatMap((row, y) => [...row].map((sign, x) => ({ hasBall: sign !== ".", point: place(x, y) })));
    const isVivid = (colour) => Math.max(...colour.split(",")) > 150;
    await until("the balls to be shown", async () => {
      const colours = await coloursAt(tab, cells.map(({ point: [x, y] }) => [x + 12, y]));
      return cells.every(({ hasBall }, index) => hasBall === isVivid(colours[index]));
    });
  }

  test("Lines plays by mouse, with sound, and resumes after a visit", async () => {
    const start = await follow(tab, site, "lines");
    await tab.run(() => (AudioBufferSourceNode.prototype.start = () => (window.sounded = true)) && null);
    const first = await moveBall(tab, start);
    await saved(tab, "lines", first);
    assert.ok(await tab.run(() => window.sounded));
    await tab.visit(`${site.url}#lines`);
    await showsBalls(await save(tab, "lines"));
    const second = await moveBall(tab, await save(tab, "lines"));
    await saved(tab, "lines", second);
    assert.deepEqual(commandsOf(await save(tab, "lines")), [first, second]);
  });

  test("Blocks plays by mouse and keys, and takes a shortcut", async () => {
    await follow(tab, site, "blocks", "--mode", "practice");
    await tab.click(SIZE.map((side) => side / 2));
    for (const code of ["KeyC", "KeyZ", "Space"]) await tab.key(code);
    await tab.key("KeyZ", "Control");
    await saved(tab, "blocks", "undo");
    assert.deepEqual(commandsOf(await save(tab, "blocks")), ["cw", "hold", "ccw", "drop", "undo"]);
  });

  test("Mines plays by mouse, on the board that the desktop deals", async () => {
    const place = locator(await follow(tab, site, "mines", "--mode", "beginner"), SIZE, [9, 9]);
    await tab.click(place(4, 4));
    await saved(tab, "mines", "open 4,4");
    const { rows } = JSON.parse(cli(["play", "mines", "--mode", "beginner", "--seed", "3", "--json"], "open 4,4"));
    assert.deepEqual(stateOf(await save(tab, "mines")).rows, rows);
    const y = rows.findIndex((row) => row.includes("."));
    const x = rows[y].indexOf(".");
    await tab.click(place(x, y), "right");
    await saved(tab, "mines", `flag ${x},${y}`);
  });

  test("Back goes back a screen, Forward returns, and a reload stays", async () => {
    const [step, hash] = [(steps) => tab.run((steps) => history.go(steps), steps), () => tab.run(() => location.hash)];
    const title = (text) => until(`the title ${text}`, () => tab.run((text) => document.title === text, text).catch(() => false));
    const start = await follow(tab, site, "lines");
    await shows(tab, "Link");
    assert.equal(await hash(), `#${stateOf(start).code}`);
    const first = await moveBall(tab, start);
    await shows(tab, "Game");
    assert.equal(await hash(), "");
    await tab.key("F1");
    await shows(tab, "Game", "Help");

    await tab.reload();
    await step(-1);
    await title("Lines – Gridplay");
    await step(-1);
    await title("Gridplay");
    await shows(tab);
    await step(2);
    await shows(tab, "Game", "Help");
    // The game's own way back takes the browser along.
    await until("Help to close", async () => {
      if ((await tab.run(() => document.title)) === "Gridplay") await tab.key("Escape");
      return (await places(tab)).length === 1;
    });
    const second = await moveBall(tab, await save(tab, "lines"));
    await saved(tab, "lines", second);
    assert.deepEqual(commandsOf(await save(tab, "lines")), [first, second]);
  });

  test("a lost GL context comes back with the picture, and takes no moves meanwhile", async () => {
    const start = await follow(tab, site, "lines");
    await tab.run(async () => {
      // The page would reload by itself if a slow test kept it waiting.
      Object.defineProperty(document, "hidden", { value: true });
      window.losing = window.gl.getExtension("WEBGL_lose_context");
      window.losing.loseContext();
      await new Promise((lost) => document.querySelector("canvas").addEventListener("webglcontextlost", lost));
    });
    await moveBall(tab, start);
    await drawn(tab);
    assert.equal(await save(tab, "lines"), "");
    await tab.run(() => window.losing.restoreContext());
    await showsBalls(start);
    await saved(tab, "lines", await moveBall(tab, start));
    await showsBalls(await save(tab, "lines"));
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
}
