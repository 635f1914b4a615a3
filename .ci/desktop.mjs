// Starts the real windows and looks at them, on an X server that nothing else uses.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { commandsOf, newFolder, program, until } from "./common.mjs";
import { Wine } from "./wine.mjs";

export const SIZE = [1000, 700];
export const USES_WINE = process.argv.includes("--wine");

export const xdotool = (...args) => spawnSync("xdotool", args.flat(3).map(String), { encoding: "utf8" }).stdout.trim();

// By default Openbox freezes the pointer at each click. xdotool's next move would then overtake the
// release, and put it on another cell. F9 is a global shortcut that does nothing.
const MANAGER_SETTINGS = `<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard>
    <keybind key="A-F8"><action name="Close"/></keybind>
    <keybind key="F9"><action name="Reconfigure"/></keybind>
  </keyboard>
  <mouse/>
</openbox_config>`;

export let wine;

// Runs a window manager, and Wine if it is asked for, around this file's tests.
export function useDesktop() {
  let manager;
  before(async () => {
    const settings = join(newFolder(), "rc.xml");
    fs.writeFileSync(settings, MANAGER_SETTINGS);
    manager = spawn("openbox", ["--config-file", settings], { stdio: "ignore" });
    await until("the window manager", () => xdotool("get_num_desktops"));
    if (USES_WINE) wine = new Wine();
  });
  after(() => {
    wine?.close();
    manager.kill();
  });
}

// A frontend's process and its window.
export class Window {
  printed = "";

  // `isNative` runs the Linux program even where the others run under Wine.
  constructor(frontend, args, { data = newFolder(), isNative = !USES_WINE } = {}) {
    this.data = data;
    this.game = args[0];
    const flags = [...args, "--window", SIZE.join("x"), "--lang", "en", "--data-dir", data];
    this.child = isNative ? spawn(program(frontend), flags) : wine.spawn(frontend, flags);
    this.closed = once(this.child, "close");
    for (const stream of [this.child.stdout, this.child.stderr]) stream.on("data", (text) => (this.printed += text));
  }

  // Waits until the window has the focus and is drawn.
  async appear() {
    this.id = await until("the window", () => {
      assert.equal(this.child.exitCode, null, this.printed);
      // Openbox sits on what arrived while it was starting, until something else does.
      xdotool("set_desktop", 0);
      return xdotool("search", "--all", "--onlyvisible", "--pid", this.child.pid, "--name", "Gridplay$");
    });
    this.focus();
    await until("a picture", () => this.picture());
  }

  focus() {
    xdotool("windowactivate", "--sync", this.id);
  }

  size() {
    return xdotool("getwindowgeometry", this.id).match(/Geometry: (\d+)x(\d+)/).slice(1).map(Number);
  }

  // The window's pixels, four bytes each, if they show something.
  picture([width, height] = SIZE) {
    // While the window manager is still framing a window, xwd fails and gives no pixels.
    const pixels = spawnSync("xwd", ["-silent", "-id", this.id], { maxBuffer: 1 << 26 }).stdout.subarray(-4 * width * height);
    return new Set(pixels).size > 100 && pixels;
  }

  // The same, once they have stopped changing.
  stillPicture(size = SIZE) {
    return until("a still picture", async () => {
      const first = this.picture(size);
      await sleep(700);
      const second = this.picture(size);
      return first && second && first.equals(second) && first;
    });
  }

  // Waits until no colour of any pixel is more than two levels from these.
  expectPicture(expected, size = SIZE) {
    return until("the expected picture", () => {
      const pixels = this.picture(size);
      return pixels && expected.every((level, at) => at % 4 === 3 || Math.abs(level - pixels[at]) <= 2);
    });
  }

  // The arguments with which xdotool moves the pointer to a point of the window, or clicks there.
  moveTo = (point) => ["mousemove", "--window", this.id, point];
  click = (point, button) => [this.moveTo(point), "click", "--delay", 0, button];

  read(path) {
    return fs.existsSync(join(this.data, path)) ? fs.readFileSync(join(this.data, path), "utf8") : "";
  }

  async expectCommands(expected, save = `saves/${this.game}.gridplay`) {
    await until("the commands", () => commandsOf(this.read(save)).length >= expected.length).catch(() => {});
    assert.deepEqual(commandsOf(this.read(save)), expected);
  }

  // The window must end cleanly, having printed nothing. By default the window manager closes it.
  async close(keys = "alt+F8") {
    this.focus();
    xdotool("key", keys);
    await until("the window to close", () => this.child.exitCode !== null);
    assert.deepEqual([(await this.closed)[0], this.printed], [0, ""]);
  }

  async kill() {
    this.child.kill("SIGKILL");
    await this.closed;
  }
}

// Runs `use` on a frontend's window, and then closes it unless `use` has ended it.
export async function play(frontend, args, use, options) {
  xdotool("mousemove", 0, 0);
  const window = new Window(frontend, args, options);
  try {
    await window.appear();
    const result = await use(window);
    if (window.child.exitCode === null && !window.child.killed) await window.close();
    return result;
  } finally {
    await window.kill();
  }
}
