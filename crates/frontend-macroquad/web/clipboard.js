// Copying, pasting and the share sheet. A page on plain HTTP has neither `navigator.clipboard` nor
// `navigator.share`, and no page may use them except in the course of a press.

import { isAtPasteKey, isForField } from "./keys.js";
import { report, reportNow } from "./news.js";

let isPasteExpected = false;

// The way to copy that plain HTTP allows. It says whether it worked.
function copyAsSelection(text) {
  const holder = Object.assign(document.createElement("pre"), { textContent: text });
  holder.style = "position: fixed; opacity: 0; user-select: text; -webkit-user-select: text";
  document.body.append(holder);
  getSelection().selectAllChildren(holder);
  const setText = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", setText);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", setText);
  holder.remove();
  return isCopied;
}

async function copy(text) {
  const isCopied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(() => true, () => false)
    : await copyAsSelection(text);
  // Where the clipboard is barred, the player is shown the text to copy.
  if (!isCopied) prompt("", text);
}

function share(text) {
  const isLink = /^https?:\S+$/.test(text);
  navigator.share(isLink ? { url: text } : { text }).catch((error) => {
    // The player has closed the sheet, or has pressed twice and it is already open.
    if (error.name !== "AbortError" && error.name !== "InvalidStateError") prompt("", text);
  });
}

// Where the clipboard is barred, the player is given a box to paste into.
async function readClipboard() {
  const read = await navigator.clipboard?.readText().catch(() => undefined);
  const text = read ?? prompt("");
  if (text !== null) report({ Paste: text });
}

export const calls = {
  copy: (text) => void copy(text),
  share,

  // The browser's own key brings the text along. Any other way has to ask, which may prompt.
  paste() {
    isPasteExpected = isAtPasteKey();
    if (!isPasteExpected) readClipboard();
  },
};

export function listen() {
  addEventListener("paste", (event) => {
    // On Linux the middle button pastes too, and Mines has a use for that button.
    if (!isPasteExpected || isForField(event)) return;
    isPasteExpected = false;
    reportNow({ Paste: event.clipboardData.getData("text") });
  });
}
