// The mouse, fingers and pens.

import { isBlank } from "./display.js";
import { hasCommandKey, isForField } from "./keys.js";
import { report, reportNow } from "./news.js";

// The mouse's buttons, by their bits in an event's `buttons`.
const BUTTONS = { Left: 1, Right: 2, Middle: 4 };
// One notch of a wheel, in each `deltaMode`: pixels, lines and pages.
const NOTCH = [100, 3, 1];
const TOUCH_ACTIONS = {
  pointerdown: "TouchStart",
  pointermove: "TouchMove",
  pointerup: "TouchEnd",
  pointercancel: "TouchCancel",
};

// The buttons that are down, each with the one that the program was told of.
const held = new Map();
const fingers = new Set();

// A press runs a frame at once. Moves come in floods, and wait for the next.
function send(action, event, isMove) {
  const { left, top } = canvas.getBoundingClientRect();
  const point = [event.clientX - left, event.clientY - top].map((place) => Math.floor(place * devicePixelRatio));
  (isMove ? report : reportNow)({ Pointer: [action, ...point] }, event.timeStamp);
}

// Only the first button to go down and the last to come up have events of their own. The others
// come as moves.
function mouse(event) {
  send("Move", event, true);
  const mayPress = event.type === "pointerdown" || (event.button >= 0 && held.size > 0);
  for (const [button, bit] of Object.entries(BUTTONS)) {
    const isDown = (event.buttons & bit) !== 0;
    if (isDown && !held.has(button) && mayPress) {
      const meant = button === "Left" && hasCommandKey && event.ctrlKey ? "Right" : button;
      held.set(button, meant);
      send({ Press: meant }, event);
    } else if (!isDown && held.has(button)) {
      const meant = held.get(button);
      held.delete(button);
      send({ Release: meant }, event);
    }
  }
}

function touch(event) {
  if (event.type === "pointerdown") fingers.add(event.pointerId);
  // A pen also moves above the screen.
  if (!fingers.has(event.pointerId)) return;
  if (event.type === "pointerup" || event.type === "pointercancel") fingers.delete(event.pointerId);
  send({ [TOUCH_ACTIONS[event.type]]: event.pointerId >>> 0 }, event, event.type === "pointermove");
}

function pointer(event) {
  if (event.type === "pointerdown" && (isForField(event) || isBlank())) return;
  if (event.pointerType === "touch" || event.pointerType === "pen") touch(event);
  else mouse(event);
}

function wheel(event) {
  // With Ctrl, the wheel zooms the page.
  if (event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const notch = NOTCH[event.deltaMode];
  report({ Wheel: { right: event.deltaX / notch, down: event.deltaY / notch } }, event.timeStamp);
}

export function listen() {
  for (const type of Object.keys(TOUCH_ACTIONS)) addEventListener(type, pointer);
  addEventListener("wheel", wheel, { passive: false });
  document.documentElement.addEventListener("mouseleave", () => report("PointerGone"));
  // The program lets go of every button when the focus is lost.
  addEventListener("blur", () => held.clear());
  // Unless told not to, iOS answers a quick second tap with its magnifier.
  for (const type of ["contextmenu", "touchend"]) {
    addEventListener(type, (event) => event.cancelable && !isForField(event) && event.preventDefault());
  }
}
