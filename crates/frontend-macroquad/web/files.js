// Files that the player picks, drops or downloads.

import { report } from "./news.js";

// The bytes of files that have been reported and not yet taken.
const files = [];
// The most bytes of a file, and the ending and the most bytes of a backup.
let limits;

async function open(file) {
  try {
    const [fileBytes, backupEnding, backupBytes] = limits;
    const limit = file.name.toLowerCase().endsWith(`.${backupEnding}`) ? backupBytes : fileBytes;
    if (file.size > limit) throw new Error(`the file is larger than ${limit >> 20} MiB`);
    files.push(new Uint8Array(await file.arrayBuffer()));
    report({ File: [file.name, { Ok: null }] });
  } catch (error) {
    report({ File: [file.name, { Err: error.message }] });
  }
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  report({ Exported: { Ok: name } });
}

export const calls = {
  downloadFile: download,
  limitFiles: (given) => void (limits = given),
  takeFile: () => files.shift(),

  pickFile() {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.onchange = () => open(picker.files[0]);
    picker.click();
  },
};

export function listen() {
  window.ondragover = (event) => event.preventDefault();
  window.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length > 0) open(event.dataTransfer.files[0]);
    else report({ Paste: event.dataTransfer.getData("text") });
  };
}
