// Tells the program what is done to the elements of mirror.js.
//
// Those elements take hits, or a phone's screen reader could not find them under a finger. Pointers
// and keys bubble up from them to pointer.js and keys.js, so a sighted player never notices them.

import { isBlank } from "./display.js";
import { isForField } from "./keys.js";
import { composing, descriptions, mirror, noteFocus } from "./mirror.js";
import { report, reportNow } from "./news.js";

// A click within this time of a pointer's release is that pointer's.
const CLICK_DELAY_MS = 500;

// Whether the last pointer that came down went to the game, and when it lifted.
let isGamesPointer = true;
let liftedAt = -Infinity;

// Sends an `Event` of crates/aria.
function tell(send, kind, element, value) {
  const id = descriptions.get(element)?.id;
  if (id !== undefined) send({ Mirror: { [kind]: value === undefined ? id : [id, value] } });
}

// A screen reader presses with a click, and in some browsers with a made-up pointer before it. Where
// that pointer looks real and lies on its element, the game takes it and the click is dropped.
// Otherwise only the click counts. So a press acts once either way.
function isMadeUp({ target, buttons, width, pressure, clientX, clientY }) {
  const hasNoButton = buttons === 0;
  const isVoiceOvers = width < 1 && pressure === 0;
  const view = target.closest(".list, [role=grid]")?.getBoundingClientRect();
  const isOutside = (place, start, end) => place < start - 1 || place > end + 1;
  const isOutOfView = view && (isOutside(clientX, view.left, view.right) || isOutside(clientY, view.top, view.bottom));
  return hasNoButton || isVoiceOvers || isOutOfView;
}

function listenForPresses() {
  const sortPointer = (event) => {
    isGamesPointer = !mirror.contains(event.target) || !isMadeUp(event);
    if (!isGamesPointer) event.stopPropagation();
    // A press anywhere else puts a phone's keyboard away.
    if (!isForField(event) && document.activeElement.type === "text") document.activeElement.blur();
  };
  document.addEventListener("pointerdown", sortPointer);
  document.addEventListener("pointerup", (event) => (liftedAt = event.timeStamp));
  // pointer.js would cancel this event, and with it the click.
  mirror.addEventListener("touchend", (event) => isGamesPointer || event.stopPropagation());
  mirror.addEventListener("click", (event) => {
    const hasActed = isGamesPointer && event.timeStamp - liftedAt < CLICK_DELAY_MS;
    if (!hasActed && !isBlank()) tell(reportNow, "Click", event.target);
  });
}

function listenForFocus() {
  mirror.addEventListener("focusin", ({ target }) => noteFocus(target) && tell(report, "Focus", target));
  // The game decides where a press puts the focus. A page in a frame must still get the keys.
  mirror.addEventListener("mousedown", (event) => {
    if (isForField(event)) return;
    event.preventDefault();
    window.focus();
  });
  // A reader scrolls a list to the element that it is on.
  const followScroll = ({ target }) => {
    const scroll = descriptions.get(target)?.scroll ?? target.scrollTop;
    if (Math.abs(target.scrollTop - scroll) > 1) tell(report, "Scroll", target, target.scrollTop);
  };
  mirror.addEventListener("scroll", followScroll, { capture: true });
}

function listenForValues() {
  const tellValue = (event) => {
    if (isForField(event)) tell(report, "Text", event.target, event.target.value.toWellFormed());
    else tell(report, "Number", event.target, event.target.valueAsNumber);
  };
  mirror.addEventListener("input", tellValue);
  mirror.addEventListener("compositionstart", ({ target }) => composing.add(target));
  mirror.addEventListener("compositionend", (event) => {
    composing.delete(event.target);
    tellValue(event);
  });
}

export function listen() {
  listenForPresses();
  listenForFocus();
  listenForValues();
}
