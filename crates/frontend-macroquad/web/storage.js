// The script's end of src/web/storage.rs: files that every tab shares, and calls that never wait.

import { report } from "./news.js";
import { claim, openClaims, release, releaseAll } from "./storage-claims.js";
import { bodyOf } from "./storage-fetching.js";
import { readFormat1, removeFormat1 } from "./storage-format-1.js";
import * as view from "./storage-view.js";

export { hasBacklog } from "./storage-view.js";

const encode = (text) => new TextEncoder().encode(text);
const write = (kind, path, text) => view.change({ kind, path, text, length: encode(text).length });

let opening;
let onChange;

// The faults that are thrown as strings are those of `Fault` in src/web/storage.rs.
function existing(path) {
  const file = view.find(path);
  if (!file) throw "NotFound";
  return file;
}

const methods = {
  read(path, limit) {
    const file = existing(path);
    if (file.length > limit) throw "TooLarge";
    const body = file.chunks === 0 ? "" : (file.body ?? bodyOf(file, onChange));
    return body + file.tail;
  },

  // Fails as `read` would. If it does not, `storedBytes` gives the file.
  prepare: (path, limit) => void methods.read(path, limit),

  append(path, text) {
    write("append", path, text);
    return existing(path).length;
  },

  replace: (path, text) => write("replace", path, text),

  truncate(path, length) {
    if (length >= existing(path).length) return;
    const kept = storedBytes(path).subarray(0, length);
    write("replace", path, new TextDecoder("utf-8", { ignoreBOM: true }).decode(kept));
  },

  rename(path, to) {
    if (view.find(to)) throw "Exists";
    existing(path);
    view.change({ kind: "rename", path, to });
  },

  remove(path) {
    existing(path);
    view.change({ kind: "remove", path });
  },

  list(folder) {
    const names = view.pathsUnder(`${folder}/`).map((path) => path.slice(folder.length + 1));
    return names.filter((name) => !name.includes("/"));
  },

  revision: view.revisionOf,
  backlog: view.checkedBacklog,
  claim,
  release,
  releaseAll,
  readFormat1,
  removeFormat1,
};

// Runs a method, and gives its outcome as the program's `Result`.
export function storage([method, parameters]) {
  try {
    return { Ok: methods[method](...parameters) ?? null };
  } catch (error) {
    if (typeof error === "string") return { Err: error };
    const named = { QuotaExceededError: "Full", SecurityError: "Denied" };
    return { Err: named[error.name] ?? { Other: error.message } };
  }
}

// A long file would take several times as long to pass as JSON.
const storedBytes = (path) => encode(methods.read(path, Infinity));

// Reads the files, once. Calls `notify` whenever another tab changes one, or one has been fetched.
export function openStorage(notify) {
  onChange ??= notify;
  // Where storage is barred there are no claims, and the game says so at its first save.
  return (opening ??= Promise.all([view.open(notify), openClaims().catch(() => {})]));
}

export const calls = {
  storage,
  storedBytes,

  // A page from plain HTTP has no `navigator.storage`, and so no way to ask.
  keepStorage() {
    const asking = navigator.storage?.persist?.().catch(() => false);
    Promise.resolve(asking).then((isKept) => isKept || report("StorageMayBeCleared"));
  },
};
