// Turns one version of the program into the next. crates/page-packer/src/split/patch.rs writes the
// patches, and describes them.

export function applyPatch(old, patch) {
  const view = new DataView(patch.buffer, patch.byteOffset);
  const number = (index) => view.getUint32(4 * index, true);
  const edits = number(0);
  const patched = new Uint8Array(old.length + patch.length);
  let read = 0;
  let inserted = 4 * (1 + 3 * edits);
  let written = 0;
  for (let edit = 0; edit < edits; edit++) {
    const [keep, drop, insert] = [1, 2, 3].map((field) => number(3 * edit + field));
    patched.set(old.subarray(read, read + keep), written);
    patched.set(patch.subarray(inserted, inserted + insert), written + keep);
    read += keep + drop;
    inserted += insert;
    written += keep + insert;
  }
  return patched.subarray(0, written);
}
