// Keeps unseen elements over the canvas, one for each thing on the screen. Screen readers read and
// press them, and a text field is a real input. crates/aria decides what they are, and
// mirror-events.js tells the program what is done to them.

const STYLE = `
  main { position: absolute; inset: 0; overflow: clip; opacity: 0; color: transparent;
    font: 12px sans-serif; cursor: default; forced-color-adjust: none; }
  main:has([type=text]:focus) { opacity: 1; }
  main * { position: absolute; box-sizing: border-box; margin: 0; outline: none; white-space: pre; pointer-events: none; }
  main .leaf { overflow: clip; pointer-events: auto; }
  main .list { overflow: hidden; }
  main .list::after { content: ""; position: absolute; top: var(--scroll); width: 1px; height: 100%; }
  main [role=grid] { overflow: clip; }
  main [role=row] { display: flex; }
  main [role=gridcell] { position: static; flex: 1; min-width: 0; }
  main [role=log] * { position: static; }
  main input { opacity: 0; }
  main input[type=range] { pointer-events: none; }
  /* iOS zooms in on a field whose text is under 16px. The canvas's ring shows through the border. */
  main [type=text] { font: bold 16px sans-serif; padding: 0 10px; border: 2px solid transparent; border-radius: 10px;
    background-clip: padding-box; cursor: text; -webkit-touch-callout: default; }
  main [type=text]:focus { opacity: 1; }
  main ::placeholder { color: inherit; opacity: 0.65; }`;
const LINES_IN_LOG = 12;

const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLE);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

export const mirror = document.createElement("main");
const title = mirror.appendChild(document.createElement("h1"));
const log = mirror.appendChild(document.createElement("div"));
log.setAttribute("role", "log");
log.setAttribute("aria-live", "polite");

const elements = new Map();
// For each element, its id and the `Element` that it was last given.
export const descriptions = new WeakMap();
// The inputs in which an input method is composing.
export const composing = new WeakSet();
let focused;

// Notes where the focus is, and says whether that is news. Tab enters the page at that element.
export function noteFocus(element) {
  if (element === focused) return false;
  if (focused?.hasAttribute("tabindex")) focused.tabIndex = -1;
  if (element.hasAttribute("tabindex")) element.tabIndex = 0;
  focused = element;
  return true;
}

function change(id, description) {
  const { tag, attributes, text, place, scroll, colours, takesFocus, children } = description;
  if (elements.get(id)?.localName !== tag) {
    const created = document.createElement(tag);
    elements.get(id)?.replaceWith(created);
    elements.set(id, created);
  }
  const element = elements.get(id);
  const before = descriptions.get(element);
  descriptions.set(element, { id, ...description });

  for (const [name] of before?.attributes ?? []) {
    if (!attributes.some(([kept]) => kept === name)) element.removeAttribute(name);
  }
  for (const [name, value] of attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (!takesFocus) element.removeAttribute("tabindex");
  else if (!before?.takesFocus) element.tabIndex = -1;
  // Chromium tells a reader that a cell can be pressed only if it has a listener of its own.
  element.onclick = takesFocus ? letClickBubble : null;
  element.classList.toggle("leaf", children.length === 0);
  element.classList.toggle("list", scroll !== null);
  if (place) {
    const [left, top, width, height] = place.map((length) => `${length}px`);
    Object.assign(element.style, { left, top, width, height });
  }
  if (scroll !== null) element.style.setProperty("--scroll", `${scroll}px`);
  if (colours) Object.assign(element.style, { color: `rgb(${colours[0]})`, backgroundColor: `rgb(${colours[1]})` });

  if (tag === "input") {
    // Setting the value moves the caret, and would end what is being composed.
    if (element.value !== text && !composing.has(element)) element.value = text;
  } else if (children.length > 0) {
    setChildren(element, children.map((child) => elements.get(child)));
  } else if (before?.text !== text || before.children.length > 0) {
    element.textContent = text;
  }
}

function letClickBubble() {}

// An element that stays is not moved, since that would take the focus and a reader's place from it.
function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const old of [...parent.childNodes]) {
    if (!wanted.has(old)) old.remove();
  }
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function addToLog(text) {
  log.append(Object.assign(document.createElement("div"), { textContent: text }));
  if (log.children.length > LINES_IN_LOG) log.firstChild.remove();
}

export const calls = {
  changeMirror({ changed, removed, focus, say }) {
    const hadFocus = mirror.contains(document.activeElement);
    for (const [id, description] of changed) change(id, description);
    for (const id of removed) elements.delete(id);
    if (!elements.get("0").isConnected) title.after(elements.get("0"));
    if (title.textContent !== document.title) title.textContent = document.title;
    for (const [id, { scroll }] of changed) {
      if (scroll !== null) elements.get(id).scrollTop = scroll;
    }
    if (focus !== null) noteFocus(elements.get(focus));
    // An element also loses the focus when a new layout puts it under another parent.
    if (focus !== null || (hadFocus && !mirror.contains(document.activeElement))) focused.focus({ preventScroll: true });
    say.forEach(addToLog);
  },
};

export function listen() {
  canvas.after(mirror);
}
