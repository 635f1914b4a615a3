// What the checks of the real windows and of the web page share.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const program = (name) => join(process.env.CARGO_TARGET_DIR ?? "target", "debug", name);

const scratch = fs.mkdtempSync(join(tmpdir(), "gridplay-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
export const newFolder = () => fs.mkdtempSync(join(scratch, "x"));

// Waits until `probe` gives something, and returns that.
export async function until(what, probe) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(50)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

export const cli = (args, input = "") => execFileSync(program("gridplay-cli"), args, { input, encoding: "utf8" });

// The state of the game in a record, as the command line replays it.
export const stateOf = (record) => JSON.parse(cli(["show", "-", "--json"], record));

// The commands in a record's whole lines, but for those that only pass the time.
export function commandsOf(record) {
  const commands = record.split("\n").slice(0, -1).map((line) => JSON.parse(line).do);
  return commands.filter((command) => command && command !== "wait");
}

// A function from a cell to the pixel in its middle, when a window of this size shows this record.
export function locator(record, [width, height], [columns, rows]) {
  const dump = join(newFolder(), "screen.txt");
  cli(["export", "-", dump, "--window", `${width}x${height}`], record);
  // A group's place is given from that of the group around it.
  const origins = [];
  for (const line of fs.readFileSync(dump, "utf8").split("\n")) {
    const [, indent, name, ...numbers] = line.match(/^( *)\[(.+)\] (-?\d+),(-?\d+) (\d+)x(\d+)/) ?? [];
    if (!name) continue;
    const [[x, y, w, h], depth] = [numbers.map(Number), indent.length / 2];
    const [left, top] = (origins[depth] = [x, y].map((at, axis) => at + (origins[depth - 1]?.[axis] ?? 0)));
    if (name === "cells") {
      return (column, row) => [left + ((column + 0.5) * w) / columns, top + ((row + 0.5) * h) / rows].map(Math.floor);
    }
  }
  throw new Error("the screen has no cells");
}
