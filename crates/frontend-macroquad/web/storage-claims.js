// Which tab has which path. A claim is a key of localStorage that names its tab, and it is dropped
// once that tab is gone.

import { keysUnder } from "./storage-journal.js";
import { tab } from "./storage-view.js";

const PREFIX = "gridplay/claim/";
// How long a tab has to answer a roll call, in milliseconds.
const ANSWER_TIME = 2000;

const ownClaims = new Set();
// The other tabs that are being watched or called.
const watched = new Set([tab]);
let rollCall;

const holders = () => new Set(keysUnder(PREFIX).map((key) => localStorage.getItem(key)).filter(Boolean));

export function claim(path) {
  const holder = localStorage.getItem(PREFIX + path);
  if (holder) watch(holder);
  if (holder || ownClaims.has(path)) throw "Claimed";
  ownClaims.add(path);
  try {
    localStorage.setItem(PREFIX + path, tab);
  } catch {
    // A full localStorage must not stop the saving. See `call` for what a missing claim costs.
  }
}

export function release(path) {
  ownClaims.delete(path);
  if (localStorage.getItem(PREFIX + path) === tab) localStorage.removeItem(PREFIX + path);
}

export function releaseAll() {
  [...ownClaims].forEach(release);
}

function dropClaimsOf(holder) {
  for (const key of keysUnder(PREFIX)) {
    if (localStorage.getItem(key) === holder) localStorage.removeItem(key);
  }
}

// Drops the claims of a tab if it is gone, or where there are locks, as soon as it is.
async function watch(holder) {
  if (watched.has(holder)) return;
  watched.add(holder);
  if (navigator.locks) {
    await navigator.locks.request(holder, { mode: "shared" }, () => dropClaimsOf(holder));
  } else if (!(await call(holder))) {
    dropClaimsOf(holder);
  }
  watched.delete(holder);
}

// Says whether a tab answers. One that is only frozen loses its claims too. That loses no move: a
// tab that finds another's moves in its save goes on in a new file.
function call(holder) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(ANSWER_TIME);
    signal.onabort = () => resolve(false);
    rollCall.addEventListener("message", ({ data }) => data.here === holder && resolve(true), { signal });
    rollCall.postMessage({ calling: holder });
  });
}

// Makes this tab known as living, and drops the claims of those that are not.
export async function openClaims() {
  addEventListener("storage", ({ key, newValue }) => {
    if (navigator.locks && key?.startsWith(PREFIX) && newValue) watch(newValue);
  });
  if (navigator.locks) {
    // A tab holds a lock for as long as it lives, so the lock comes free when it closes or crashes.
    await new Promise((held, failed) => navigator.locks.request(tab, () => new Promise(() => held())).catch(failed));
    const known = [...holders()];
    const living = (await navigator.locks.query()).held.map((lock) => lock.name);
    for (const holder of known) living.includes(holder) ? watch(holder) : dropClaimsOf(holder);
  } else {
    // Browsers give locks only to pages from HTTPS or from their own computer.
    rollCall = new BroadcastChannel("gridplay/roll-call");
    rollCall.onmessage = ({ data }) => data.calling === tab && rollCall.postMessage({ here: tab });
    const callAll = () => Promise.all([...holders()].map(watch));
    document.addEventListener("visibilitychange", () => document.hidden || callAll());
    await callAll();
  }
}
