// The keyboard. src/web/keyboard.rs works out what each key means.

import { isBlank } from "./display.js";
import { reportNow } from "./news.js";

export const hasCommandKey = /^(Mac|iP)/.test(navigator.platform);

// The places of the keys whose last press the game used. The browser does not act on those, nor on
// their repeats and releases. All other keys, such as F5 and Alt+Left, are the browser's.
const used = new Set();
// The event that the program is being told of.
let current;

// Whether an event belongs to a real text field, which tells the program itself.
export const isForField = (event) => event.target.type === "text";

// These keys leave or confirm a text field. Safari ends a composition before the Enter that confirms
// it, and marks that key only by its old number.
const leavesField = ({ key, keyCode }) => ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"].includes(key) && keyCode !== 229;

// Whether the program is answering the key with which the browser pastes.
export const isAtPasteKey = () => current !== undefined && (hasCommandKey ? current.metaKey : current.ctrlKey) && isV(current);

const isV = ({ key, code }) => (/^[ -~]$/.test(key) ? key.toLowerCase() === "v" : code === "KeyV");

function describe(event) {
  // Some systems report AltGr, which types letters, as Ctrl with Alt.
  const isAltGraph = !hasCommandKey && event.getModifierState("AltGraph");
  return {
    key: event.key,
    code: event.code,
    repeat: event.repeat,
    shift: event.shiftKey,
    ctrl: event.ctrlKey && !isAltGraph,
    alt: event.altKey && !isAltGraph,
    meta: event.metaKey,
  };
}

function keyDown(event) {
  if (!event.repeat) used.delete(event.code);
  if (event.defaultPrevented || event.isComposing || (isForField(event) && !leavesField(event)) || isBlank()) return;
  current = event;
  reportNow({ KeyDown: describe(event) }, event.timeStamp);
  // A stray ' or / would open Firefox's search bar, and take the keys from the game.
  const isTyping = event.key.length === 1 && !event.ctrlKey && !event.altKey && !event.metaKey;
  if ((isTyping || used.has(event.code)) && !isAtPasteKey()) event.preventDefault();
  current = undefined;
}

function keyUp(event) {
  reportNow({ KeyUp: describe(event) }, event.timeStamp);
  // The release of Alt opens a browser's menu.
  if (used.delete(event.code)) event.preventDefault();
}

export const calls = {
  useKey: () => void (current && used.add(current.code)),
};

export function listen() {
  // Form filling sends events of these names that are no key's.
  const ifKey = (handle) => (event) => event instanceof KeyboardEvent && handle(event);
  addEventListener("keydown", ifKey(keyDown));
  // A key that opened a text field comes up in that field.
  addEventListener("keyup", ifKey(keyUp), { capture: true });
}
