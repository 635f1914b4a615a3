// This tab's view of the files: the database as it was last read, under the changes that it lacks.
//
// A change is in the journal, and in every tab's view, at once. Half a second later it goes into the
// database and leaves the journal. Whichever tab comes first does that, so a crash loses nothing.

import { apply, inOrder, isFetchedOnDemand, nameOf, pathsOf } from "./storage-changes.js";
import * as database from "./storage-database.js";
import * as journal from "./storage-journal.js";

const COMMIT_DELAY = 500;
const RETRY_DELAY = 1000;
// A tab's share of the journal, in bytes. More than this comes only in bulk, as in a restore, and
// goes straight to the database.
const MOST_JOURNALED = 512 << 10;
// What a change takes beside its text.
const CHANGE_BYTES = 200;

export const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");

// What the database held, as `database.exchange` gave it.
let base = { version: 0, stored: {}, files: new Map() };
let isRead = false;
// The changes of any tab that it lacked, by name, and the files that they have touched.
const pending = new Map();
const overlay = new Map();
// The bytes of this tab's pending changes, and of those among them that are not in the journal.
let ownBytes = 0;
let backlog = 0;
const unjournaled = new WeakSet();
let lastNumber = 0;
// Why the last exchange with the database failed, if it did.
let fault;
// How often each file and folder has changed since the page opened, in this tab or another.
const revisions = new Map();

let commits;
let onChange;
let timer;
let isExchanging = false;
let isDueAgain = false;

const files = {
  get: (path) => (overlay.has(path) ? overlay : base.files).get(path),
  set: (path, file) => overlay.set(path, file),
};
const bytesOf = (change) => CHANGE_BYTES + (change.length ?? 0);
const isStored = (change) => change.number <= (base.stored[change.tab] ?? 0);

export function find(path) {
  if (!isRead) throw fault;
  return files.get(path);
}

export function pathsUnder(prefix) {
  if (!isRead) throw fault;
  const paths = new Set([...base.files.keys(), ...overlay.keys()].filter((path) => path.startsWith(prefix)));
  return [...paths].filter(files.get);
}

export const revisionOf = (path) => revisions.get(path) ?? 0;

export const hasBacklog = () => backlog > 0;

// The bytes that would be lost with this tab.
export function checkedBacklog() {
  if (fault) throw fault;
  return backlog;
}

export function change(details) {
  // Removing is how a player makes room.
  const refusal = isRead && details.kind === "remove" ? undefined : fault;
  // Any other fault may be a connection that the browser has closed, which the journal can outlast.
  if (!isRead || refusal?.name === "QuotaExceededError") throw fault;
  const change = { ...details, tab, number: Math.max(lastNumber + 1, Date.now()) };
  // No change may outlive an earlier one, so none enters the journal while one is left out of it.
  if (backlog > 0 || ownBytes + bytesOf(change) > MOST_JOURNALED || !journal.write(change)) {
    if (refusal) throw refusal;
    backlog += bytesOf(change);
    unjournaled.add(change);
  }
  ownBytes += bytesOf(change);
  take(change);
  exchangeIn(backlog > 0 ? 0 : COMMIT_DELAY);
}

// Reads the files. `notify` is called whenever they change but by this tab's own call.
export async function open(notify) {
  onChange = notify;
  commits = new BroadcastChannel("gridplay/commits");
  commits.onmessage = () => exchangeIn(0);
  journal.follow((change) => {
    take(change);
    onChange();
  });
  // A tab that was frozen may have missed messages.
  document.addEventListener("visibilitychange", () => exchangeIn(0));
  await exchange();
}

function take(change) {
  lastNumber = Math.max(lastNumber, change.number);
  if (pending.has(nameOf(change)) || isStored(change)) return;
  pending.set(nameOf(change), change);
  apply(change, files);
  pathsOf(change).forEach(revise);
}

function revise(path) {
  for (const changed of [path, path.replace(/\/[^/]*$/, "")]) revisions.set(changed, revisionOf(changed) + 1);
}

// Sets the time of the next exchange, unless an earlier one is set.
function exchangeIn(delay) {
  if (delay === 0) clearTimeout(timer);
  else if (timer !== undefined) return;
  timer = setTimeout(exchange, delay);
}

async function exchange() {
  timer = undefined;
  isDueAgain = isExchanging;
  if (isExchanging) return;
  isExchanging = true;
  const wasWaitedFor = fault || backlog > 0;
  let hasNews = false;
  try {
    hasNews = await commitAndRead();
    fault = undefined;
  } catch (error) {
    fault = error ?? new Error("the database refused a change");
    await recover().catch(() => {});
    exchangeIn(RETRY_DELAY);
  }
  isExchanging = false;
  if (isDueAgain) exchangeIn(0);
  if (hasNews || wasWaitedFor) onChange();
}

// Says whether that changed any file in the view.
async function commitAndRead() {
  const journaled = inOrder(journal.read());
  journaled.forEach(take);
  const changes = inOrder(pending.values());
  const hasNews = rebase(await database.exchange(changes, base.version, base.files));
  journaled.filter(isStored).forEach(journal.remove);
  if (changes.length > 0) commits.postMessage(null);
  return hasNews;
}

// A database that takes no changes can still be read, and can still free space.
async function recover() {
  rebase(await database.exchange([], base.version, base.files));
  const keptIds = new Set(pathsUnder("").map((path) => files.get(path).id));
  const isRemoved = (file) => isFetchedOnDemand(file.path) && !files.get(file.path) && !keptIds.has(file.id);
  const removed = [...base.files.values()].filter(isRemoved);
  if (removed.length > 0) await database.discard(removed);
}

// Puts what the database has given under the view. Says whether any file in the view changed.
function rebase({ version, stored, files: read, isWhole }) {
  const paths = new Set([...overlay.keys(), ...read.keys(), ...(isWhole ? base.files.keys() : [])]);
  const before = [...paths].map((path) => [path, files.get(path)]);
  base = { version, stored, files: isWhole ? new Map() : base.files };
  for (const [path, file] of read) {
    if (file) base.files.set(path, file);
    else base.files.delete(path);
  }
  isRead = true;
  lastNumber = Math.max(lastNumber, ...Object.values(stored));
  overlay.clear();
  for (const change of inOrder(pending.values())) {
    if (!isStored(change)) {
      apply(change, files);
      continue;
    }
    pending.delete(nameOf(change));
    if (change.tab === tab) ownBytes -= bytesOf(change);
    if (unjournaled.has(change)) backlog -= bytesOf(change);
  }
  const changed = before.filter(([path, old]) => old?.id !== files.get(path)?.id || old?.length !== files.get(path)?.length);
  for (const [path] of changed) revise(path);
  return changed.length > 0;
}
