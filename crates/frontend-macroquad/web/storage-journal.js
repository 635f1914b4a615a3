// The changes that the database may not have yet. They are in localStorage, which is the only store
// that has saved a move by the time it returns. Each is one key, written wholly or not at all.

import { nameOf } from "./storage-changes.js";

const PREFIX = "gridplay/journal/";

export const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

// Says whether there was room.
export function write(change) {
  try {
    localStorage.setItem(PREFIX + nameOf(change), JSON.stringify(change));
    return true;
  } catch {
    return false;
  }
}

export const remove = (change) => localStorage.removeItem(PREFIX + nameOf(change));

// The changes of all tabs, living or gone. Another tab may remove one while they are being read.
export const read = () => keysUnder(PREFIX).map((key) => JSON.parse(localStorage.getItem(key))).filter(Boolean);

// Calls `onChange` with each change that another tab writes.
export function follow(onChange) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue) onChange(JSON.parse(newValue));
  });
}
