// What a stored file is, and what a change does to it. The page's own view of the files and the
// database both go by this.
//
// A file is `{ id, length, chunks, tail }`: its text is that of so many chunks, which never change,
// and then its tail. So appending costs the same at any length, and moving a file copies nothing.
// `length` is in bytes of UTF-8.
//
// A change is `{ tab, number, kind, path }`, with `text` and its `length`, or the path `to`.

export const nameOf = (change) => `${change.tab}/${change.number}`;

export const pathsOf = ({ path, to }) => (to ? [path, to] : [path]);

// A tab numbers each change above all that it knows of, so this is an order that all tabs agree on.
export const inOrder = (changes) => [...changes].sort((one, other) => one.number - other.number || (one.tab < other.tab ? -1 : 1));

// Replays are nearly all of a player's data, so they are fetched only when they are read. A deleted
// replay is told from a deleted save by the date in its name.
export const isFetchedOnDemand = (path) => /^replays\/|^deleted\/.*-\d{4}-\d\d-\d\d-/.test(path);

// `files` has `get` and `set`, in which `undefined` stands for no file.
export function apply(change, files) {
  const { kind, path, text, length, to } = change;
  const old = files.get(path);
  if (kind === "append" && old) {
    files.set(path, { ...old, length: old.length + length, tail: old.tail + text });
  } else if (kind === "append" || kind === "replace") {
    files.set(path, { id: nameOf(change), length, chunks: 0, tail: text });
  } else if (kind === "remove") {
    files.set(path, undefined);
  } else if (old && !files.get(to)) {
    // If two tabs moved files to one path at the same instant, the second stays where it was.
    files.set(to, old);
    files.set(path, undefined);
  }
}
