// What the checks of the real windows and of the web page share.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const program = (name, target = "") => join(process.env.CARGO_TARGET_DIR ?? "target", target, "debug", name);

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

// The record of a game with this setup, before its first move.
export function newRecord(...setup) {
  const file = join(newFolder(), "new.gridplay");
  cli(["play", ...setup, "--save", file]);
  return fs.readFileSync(file, "utf8");
}

// The state of the game in a record, as the command line replays it.
export const stateOf = (record) => JSON.parse(cli(["show", "-", "--json"], record));

// The commands in a record's whole lines, but for those that only pass the time.
export function commandsOf(record) {
  const commands = record.split("\n").slice(0, -1).map((line) => JSON.parse(line).do);
  return commands.filter((command) => command && command !== "wait");
}

// A function from a cell to the logical pixel in its middle, in a window that shows this record.
export function locator(record, size, [columns, rows], density = 1) {
  const args = [stateOf(record).game, ...size.map((side) => side * density), density];
  const [x, y, w, h] = JSON.parse(execFileSync(program("examples/cells"), args, { input: record }));
  const middle = (start, length, index, count) => Math.floor((start + ((index + 0.5) * length) / count) / density);
  return (column, row) => [middle(x, w, column, columns), middle(y, h, row, rows)];
}
