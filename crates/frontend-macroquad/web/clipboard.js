// Copying and pasting.

import { report } from "./news.js";

let pasted;

export const calls = {
  // Where the clipboard is barred, the player is shown the text to copy.
  copy: (text) => void (async () => navigator.clipboard.writeText(text))().catch(() => prompt("", text)),

  // Ctrl+V brings its text along. Only a button has to ask for the clipboard, which may prompt.
  paste() {
    const fresh = pasted && performance.now() - pasted.at < 1000;
    const text = fresh ? pasted.text : navigator.clipboard?.readText();
    pasted = undefined;
    Promise.resolve(text ?? "").catch(() => "").then((text) => report({ Paste: text }));
  },
};

export function listen() {
  addEventListener("paste", (event) => {
    pasted = { text: event.clipboardData.getData("text"), at: performance.now() };
  });
}
