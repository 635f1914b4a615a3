// Fetches the files that are not kept in memory, and keeps the latest of them.

import { fetchBodies } from "./storage-database.js";

const MOST_LETTERS = 16 << 20;

// The text of each file's chunks, or the error that fetching it gave, the oldest first.
const fetched = new Map();
let letters = 0;
// The files that are being fetched, and those of them that have yet to be asked for.
const underWay = new Set();
const wanted = [];

const keyOf = ({ id, chunks }) => `${id}/${chunks}`;

// The text of a file's chunks. If it is not here, this starts to fetch it, and calls `onFetched` then.
export function bodyOf(file, onFetched) {
  const key = keyOf(file);
  const body = fetched.get(key);
  if (typeof body === "string") return body;
  if (fetched.delete(key)) throw body;
  if (!underWay.has(key)) {
    underWay.add(key);
    // All that one frame asks for share a transaction.
    if (wanted.push(file) === 1) queueMicrotask(() => fetchWanted().then(onFetched));
  }
  throw "Loading";
}

async function fetchWanted() {
  const files = wanted.splice(0);
  const bodies = await fetchBodies(files).catch((error) => files.map(() => error));
  // Room is made first, so that whatever has just come can be read.
  for (const [key, body] of fetched) {
    if (letters <= MOST_LETTERS) break;
    fetched.delete(key);
    letters -= body.length ?? 0;
  }
  files.forEach((file, index) => {
    underWay.delete(keyOf(file));
    fetched.set(keyOf(file), bodies[index]);
    letters += bodies[index].length ?? 0;
  });
}
