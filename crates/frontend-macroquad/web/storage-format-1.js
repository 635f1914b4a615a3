// The files that release 1 kept in localStorage, and that a tab of it may still write there.
// src/web/format_1.rs merges them in.
//
// A file was one key that held its last few thousand letters, and named the chunks with the rest.

import { keysUnder } from "./storage-journal.js";

const FILE = "gridplay/file/";
const CHUNK = "gridplay/chunk/";

const chunkKeys = (file) => Array.from({ length: file.chunks }, (_, number) => `${CHUNK}${file.id}/${number}`);

// What each file's key held when it was read, and the chunks that there were.
const taken = new Map();
let takenChunks = [];

export function hasFormat1() {
  try {
    return keysUnder(FILE).length + keysUnder(CHUNK).length > 0;
  } catch {
    // Storage is barred.
    return false;
  }
}

// Has the program merge the old files in, before it starts.
export async function bringOverFormat1() {
  while (wasm_exports.gridplay_bring_over()) await new Promise((later) => setTimeout(later));
}

// The path and the text of each file.
export function readFormat1() {
  takenChunks = keysUnder(CHUNK);
  const texts = [];
  for (const key of keysUnder(FILE)) {
    const value = localStorage.getItem(key);
    if (!value) continue;
    const file = JSON.parse(value);
    taken.set(key, value);
    texts.push([key.slice(FILE.length), chunkKeys(file).map((chunk) => localStorage.getItem(chunk)).join("") + file.tail]);
  }
  return texts;
}

// Removes the files that were read, but for those that an old tab has changed since. The chunks go
// last, so that a tab which dies here leaves only whole files.
export function removeFormat1() {
  for (const [key, value] of taken) {
    if (localStorage.getItem(key) === value) localStorage.removeItem(key);
  }
  const left = keysUnder(FILE).map((key) => JSON.parse(localStorage.getItem(key))).filter(Boolean);
  const needed = new Set(left.flatMap(chunkKeys));
  for (const key of takenChunks) {
    if (!needed.has(key)) localStorage.removeItem(key);
  }
  taken.clear();
}
