// Keeps one entry in the browser's history for each open screen, so that Back, Forward and Reload
// work. An entry's state lists the places of the screens up to its own, as `Place` in the app has
// them, with null for a screen that cannot be opened again. The home screen's list is empty.

import { report, reportNow } from "./news.js";

// Browsers refuse more than about a hundred changes in half a minute, and a replay that is running
// changes its place at each move.
const REPLACE_GAP_MS = 400;

// Tells this visit's entries from those of an earlier visit in the same tab.
const visit = history.state?.visit ?? Math.random();
// How many screens the current entry stands for.
let depth = history.state?.places?.length ?? 0;
// What the program last told of.
let places = [];
let keepsLanguage = true;
// Whether the browser is on its way to another entry, or the program is following it there.
let isMoving = false;
let lastReplaced = -Infinity;
let timer;

// The state and the address for the first `count` screens. A link stays in the address for as long
// as it leads to what is shown, and a language until another is chosen.
function entry(count) {
  const state = { visit, places: places.slice(0, count) };
  const address = new URL(location);
  address.hash = state.places.findLast((place) => place?.Link)?.Link ?? "";
  if (!keepsLanguage && address.searchParams.has("lang")) address.searchParams.delete("lang");
  return [state, address.href];
}

function move(steps) {
  isMoving = true;
  history.go(steps);
}

function write() {
  const [state, address] = entry(depth);
  if (address !== location.href || JSON.stringify(state) !== JSON.stringify(history.state)) {
    const wait = lastReplaced + REPLACE_GAP_MS - performance.now();
    const isReplayMoving = depth === places.length && places.at(-1)?.Replay && history.state?.places.at(-1)?.Replay;
    if (wait > 0 && isReplayMoving) {
      timer = setTimeout(follow, wait);
      return;
    }
    history.replaceState(state, "", address);
    lastReplaced = performance.now();
  }
  for (; depth < places.length; depth++) {
    const [state, address] = entry(depth + 1);
    history.pushState(state, "", address);
  }
}

// Brings the history into line with the program.
function follow() {
  clearTimeout(timer);
  if (isMoving) return;
  // The browser would ignore a step to an entry that it has dropped.
  if (depth - places.length >= history.length) depth = places.length;
  if (depth > places.length) return move(places.length - depth);
  try {
    write();
  } catch (error) {
    if (error.name !== "SecurityError") throw error;
    timer = setTimeout(follow, REPLACE_GAP_MS);
  }
}

// Brings the program into line with an entry that the player has gone to.
function lead(from, entryPlaces) {
  isMoving = true;
  for (let step = from; step > depth; step--) reportNow("Back");
  for (const place of entryPlaces.slice(from)) reportNow({ Reopen: JSON.stringify(place) });
  isMoving = false;
  // Back may only have closed a dialog. Browsers skip an entry that is added with no press, so the
  // page returns to the one that is there.
  const unclosed = Math.min(from, places.length) - depth;
  if (unclosed > 0) move(unclosed);
  else follow();
}

function arrive({ state }) {
  // The player has followed a new link, or has gone back to an earlier visit.
  if (state?.visit !== visit) {
    isMoving = true;
    return location.reload();
  }
  const [from, wasOwnMove] = [depth, isMoving];
  depth = state.places.length;
  isMoving = false;
  if (wasOwnMove) follow();
  else lead(from, state.places);
}

export const calls = {
  openFirstPlaces() {
    const link = location.hash.slice(1).replaceAll("%20", " ");
    const first = history.state?.places ?? (link ? [{ Link: link }] : []);
    for (const place of first) report({ Reopen: JSON.stringify(place) });
  },

  showPlaces(shown) {
    ({ places, keepsLanguage } = shown);
    follow();
  },
};

export function listen() {
  addEventListener("popstate", arrive);
}
