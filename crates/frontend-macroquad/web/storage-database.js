// The files in IndexedDB. Its transactions run one at a time across all tabs, so they need no lock.
//
// | Store   | Key          | Value                                                                   |
// | files   | path         | A file, as in storage-changes.js, with its path                         |
// | chunks  | [id, number] | Text                                                                    |
// | commits | version      | The paths that a commit changed, and each tab's last change that is in  |

import { apply, isFetchedOnDemand, pathsOf } from "./storage-changes.js";

const NAME = "gridplay";
const STORES = ["files", "chunks", "commits"];
// A longer tail becomes a chunk, so that no commit writes much that was written before.
const MOST_TAIL_LETTERS = 16 << 10;
// A tab that has missed more commits than this reads all the files again.
const COMMITS_KEPT = 50;
const TABS_KEPT = 100;

let connection;

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "path" });
    request.result.createObjectStore("chunks");
    request.result.createObjectStore("commits", { keyPath: "version" });
  };
  return resultOf(request);
}

// Runs `work` on the stores, and gives its result once the transaction is on the disk.
async function transact(mode, work) {
  try {
    const database = await (connection ??= connect());
    database.onversionchange = () => database.close();
    const transaction = database.transaction(STORES, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
    const working = work(stores).catch((error) => {
      // What was done so far must not be stored alone. A transaction that failed has ended already.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    return (await Promise.all([working, ended]))[0];
  } catch (error) {
    // A browser may close the connection at any time, so the next try makes a new one.
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    throw error;
  }
}

const chunksOf = ({ id, chunks }, first = 0) => IDBKeyRange.bound([id, first], [id, chunks]);

// The text of a file's chunks, from the one numbered `first`.
async function readChunks(stores, file, first = 0) {
  if (first === file.chunks) return "";
  const chunks = await resultOf(stores.chunks.getAll(chunksOf(file, first), file.chunks - first));
  if (first + chunks.length < file.chunks) throw new Error("a part of the file is missing");
  return chunks.join("");
}

async function readFiles(stores, paths) {
  return new Map(await Promise.all([...paths].map(async (path) => [path, await resultOf(stores.files.get(path))])));
}

// Stores changes, and gives the paths that they touched.
async function store(stores, changes) {
  const files = await readFiles(stores, new Set(changes.flatMap(pathsOf)));
  const before = [...files.values()].filter(Boolean);
  for (const change of changes) apply(change, files);
  const keptIds = new Set([...files.values()].map((file) => file?.id));
  for (const file of before) {
    if (!keptIds.has(file.id)) stores.chunks.delete(chunksOf(file));
  }
  for (const [path, file] of files) {
    if (!file) {
      stores.files.delete(path);
    } else if (file.tail.length > (isFetchedOnDemand(path) ? 0 : MOST_TAIL_LETTERS)) {
      stores.chunks.put(file.tail, [file.id, file.chunks]);
      stores.files.put({ ...file, path, chunks: file.chunks + 1, tail: "" });
    } else {
      stores.files.put({ ...file, path });
    }
  }
  return [...files.keys()];
}

// Stores those of `changes` that no tab has stored yet, and gives the commit that is then the last.
async function commit(stores, changes, last) {
  const fresh = changes.filter(({ tab, number }) => number > (last.stored[tab] ?? 0));
  if (fresh.length === 0) return last;
  const stored = { ...last.stored };
  for (const { tab, number } of fresh) stored[tab] = number;
  const latestTabs = Object.entries(stored).sort(([, one], [, other]) => other - one).slice(0, TABS_KEPT);
  const next = { version: last.version + 1, stored: Object.fromEntries(latestTabs), paths: await store(stores, fresh) };
  stores.commits.put(next);
  stores.commits.delete(IDBKeyRange.upperBound(next.version - COMMITS_KEPT));
  return next;
}

// Stores `changes`, and gives what a tab needs whose files, `known`, are those of `version`:
// - `version`, and `stored`, which has the number of each tab's last change that is in;
// - `files`, which are those that have changed, or all if `isWhole`. Each that is not fetched on
//   demand has the text of its chunks as its `body`.
export function exchange(changes, version, known) {
  return transact(changes.length > 0 ? "readwrite" : "readonly", async (stores) => {
    const commits = await resultOf(stores.commits.getAll(IDBKeyRange.lowerBound(version)));
    const isWhole = commits[0]?.version !== version;
    const latest = await resultOf(stores.commits.openCursor(null, "prev"));
    const last = await commit(stores, changes, latest?.value ?? { version: 0, stored: {} });
    const missed = [...commits, last].filter((one) => one.version > version);
    const files = isWhole
      ? new Map((await resultOf(stores.files.getAll())).map((file) => [file.path, file]))
      : await readFiles(stores, new Set(missed.flatMap((one) => one.paths)));
    const inMemory = [...files.values()].filter((file) => file && !isFetchedOnDemand(file.path));
    await Promise.all(
      inMemory.map(async (file) => {
        const old = known.get(file.path);
        const start = old?.id === file.id ? old : { body: "", chunks: 0 };
        file.body = start.body + (await readChunks(stores, file, start.chunks));
      }),
    );
    return { version: last.version, stored: last.stored, files, isWhole };
  });
}

// The text of the chunks of each file. One that cannot be read has its error instead.
export function fetchBodies(files) {
  return transact("readonly", (stores) => Promise.all(files.map((file) => readChunks(stores, file).catch((error) => error))));
}

// Frees the space of files whose removal is waiting. A full database allows a transaction that only
// deletes, but not one that also writes.
export function discard(files) {
  return transact("readwrite", async (stores) => {
    for (const file of files) {
      stores.chunks.delete(chunksOf(file));
      stores.files.delete(file.path);
    }
  });
}
