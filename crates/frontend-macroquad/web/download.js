// Downloads the program part by part. index.html runs this ahead of the other scripts, so that the
// line is busy from the start.

import { PARTS } from "./parts.js";
import { applyPatch } from "./patch.js";

const LONGEST_PAUSE_MS = 10_000;

// The bytes that have come, by the name of each part.
const received = {};
// "Offline" or "Outdated", while no bytes can come.
let trouble;

// Sends "change" whenever `progress` may give something else.
export const downloads = new EventTarget();
const changed = () => downloads.dispatchEvent(new Event("change"));

// How much has come of these parts together, unless their size is not known.
export function percent(...names) {
  const parts = PARTS.filter(({ name }) => names.includes(name));
  const sum = (bytes) => parts.reduce((total, part) => total + bytes(part), 0);
  return Math.floor((100 * sum(({ name }) => received[name] ?? 0)) / sum(({ bytes }) => bytes)) || 0;
}

// A `Progress` of crates/parts.
export const progress = () => trouble ?? { Coming: { screens: percent("Screens"), coach: percent("Screens", "Coach") } };

// Gives nothing if the site no longer has the file. Some hosts send their index.html then.
async function fetchPart({ name, file, bytes }) {
  const response = await fetch(new URL(file, import.meta.url));
  if (response.status === 404 || (response.ok && response.headers.get("Content-Type")?.includes("html"))) return;
  if (!response.ok) throw new Error(response.statusText);
  const chunks = [];
  trouble = undefined;
  received[name] = 0;
  for (const reader = response.body.getReader(); ; changed()) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    received[name] += value.length;
  }
  if (bytes && received[name] !== bytes) throw new Error(`${file} was cut short`);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

// Tries until the part has come, at longer and longer intervals, or as soon as the network is back.
async function fetchUntilItComes(part) {
  for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      const file = await fetchPart(part);
      if (file) return file;
      trouble = "Outdated";
    } catch {
      trouble = "Offline";
    }
    changed();
    await new Promise((resume) => {
      setTimeout(resume, pause);
      addEventListener("online", resume, { once: true });
    });
  }
}

// Each part waits for the one before it, which is needed sooner.
let latest = Promise.resolve();
const programs = PARTS.map((part) => {
  latest = latest.then(async (before) => {
    const file = await fetchUntilItComes(part);
    return before ? applyPatch(before, file) : file;
  });
  return { name: part.name, bytes: latest };
});

// The program as it is after each part: the part's name, and the compiled module.
export async function* versions() {
  latest = undefined;
  // A page that the service worker has stored waits for no part, so it can be whole from the start.
  if (document.documentElement.hasAttribute("data-stored")) programs.splice(0, programs.length - 1);
  while (programs.length > 0) {
    const { name, bytes } = programs.shift();
    yield { name, module: await WebAssembly.compile(await bytes) };
  }
}
