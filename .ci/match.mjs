// Plays in a room through the real server: a page against each window, and one tab against another.
// It needs an X server of its own, as from xvfb-run, and the page in dist/web.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, test } from "node:test";
import { Browser } from "./browser.mjs";
import { newFolder, stateOf, until } from "./common.mjs";
import { play, useDesktop, xdotool } from "./desktop.mjs";
import { Reader } from "./reader.mjs";
import { RelayServer } from "./server.mjs";

// A browser trusts 127.0.0.1. Under a name, it withholds locks and the clipboard as on a home network.
const HOST = "gridplay.lan";
const PHONE = [390, 720, 1];

let server, browser, site;
useDesktop();
beforeEach(async () => {
  server = await RelayServer.start("--page", "dist/web");
  site = server.url.replace("127.0.0.1", HOST);
  browser = new Browser(newFolder(), [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`]);
});
afterEach(async () => {
  await browser.close();
  await server.close();
});

class Phone extends Reader {
  static async visit(url) {
    const phone = new Phone(await browser.tab(...PHONE));
    await phone.tab.visit(url);
    return phone;
  }

  async shows(pattern) {
    return pattern.test(await this.tab.run(() => document.body.textContent));
  }

  sees(pattern) {
    return until(`the page to show ${pattern}`, () => this.shows(pattern));
  }

  async scanQrCode() {
    await this.find("button", "Share the link");
    const picture = join(newFolder(), "lobby.png");
    return until("the QR code to scan", async () => {
      fs.writeFileSync(picture, await this.tab.screenshot());
      return spawnSync("zbarimg", ["--quiet", "--raw", picture], { encoding: "utf8" }).stdout.trim();
    });
  }

  // The cells of the pieces that have locked.
  async stack() {
    const cells = (await this.board()).flat().map(({ name }, index) => `${name}${index}`);
    return cells.filter((cell) => /^[A-Z]\d/.test(cell));
  }

  // No key counts during a countdown, so it presses until one does.
  async dropPiece() {
    const before = (await this.stack()).length;
    await until("a piece to lock", async () => {
      await this.tab.key("Space");
      return (await this.stack()).length > before;
    });
  }
}

function replaysOf(window) {
  const folder = join(window.data, "replays");
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".gridplay")).map((name) => window.read(`replays/${name}`));
}

for (const frontend of ["gridplay-minifb", "gridplay-macroquad"]) {
  test(`a page that reloads wins a match against ${frontend}`, async () => {
    const phone = await Phone.visit(site);
    assert.equal(await phone.tab.run(() => isSecureContext), false);
    await phone.press("Friends");
    await phone.press("Make a room");
    const link = await phone.scanQrCode();
    assert.equal(await phone.tab.run(() => location.href), link);
    await phone.press("Blocks");
    await phone.press("Versus");

    await play(frontend, [link.replace(HOST, "127.0.0.1")], async (window) => {
      await phone.sees(/0 of 2 ready/);
      await phone.press("Start");
      await phone.dropPiece();
      const stack = await phone.stack();
      await phone.tab.reload();
      const restored = await phone.stack();
      assert.deepEqual(stack.filter((cell) => !restored.includes(cell)), []);

      await until("the window to lose three rounds", () => {
        xdotool("key", "--delay", 0, "space", "space", "space");
        return replaysOf(window).length > 0;
      });
      await phone.sees(/Place 1, Player, Won, 1 win/);
      await phone.sees(/Place 2, Player #2, 0 rounds, 0 wins/);
      const { mode, status } = stateOf(replaysOf(window)[0]);
      assert.deepEqual([mode, status], ["versus", "lost"]);
    });
    await phone.sees(/Player #2, 0 rounds, has left/);
    await phone.press("Review");
    await phone.find("button", "Export");
    assert.deepEqual(browser.complaints, []);
  });
}

test("two tabs are two players, and both keep their games when the server stops", async () => {
  const link = `${site}#room=two-tabs`;
  const first = await Phone.visit(link);
  await first.press("Blocks");
  await first.press("Versus");
  const second = await Phone.visit(link);
  await second.press("Ready");
  await first.tab.send("Page.bringToFront");
  await first.press("Start");
  for (const phone of [first, second]) {
    await phone.tab.send("Page.bringToFront");
    await phone.dropPiece();
  }
  await server.close();
  for (const phone of [first, second]) {
    await phone.tab.send("Page.bringToFront");
    await phone.sees(/The server is gone.*Your game is kept under Replays/s);
  }
});
