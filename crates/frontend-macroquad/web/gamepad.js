// Reads gamepads. A browser has no events for their buttons, so they are polled while one is connected.

import { report } from "./news.js";

// This is shorter than a frame, so that the shifts of a held piece are timed as finely as a key's.
const POLL_MS = 8;
const BUTTONS = 16;
// A stick at rest wanders this far, which must not wake the game.
const STICK_AT_REST = 0.25;

let timer;
let lastReport;

// All connected gamepads act as one. One whose layout the browser does not know is read like the
// others, since its buttons can be bound in the settings.
function read() {
  let buttons = 0;
  let stick = [0, 0];
  // Browsers also report a gamepad to a window in the background, while another game is being played.
  for (const gamepad of document.hasFocus() ? connected() : []) {
    for (let index = 0; index < BUTTONS; index++) {
      if (gamepad.buttons[index]?.pressed) buttons |= 1 << index;
    }
    const lean = [0, 1].map((axis) => Math.round((gamepad.axes[axis] || 0) * 20) / 20);
    if (Math.hypot(...lean) > Math.max(STICK_AT_REST, Math.hypot(...stick))) stick = lean;
  }
  return [buttons, stick];
}

const connected = () => navigator.getGamepads().filter((gamepad) => gamepad?.connected);

function poll() {
  const state = read();
  if (String(state) === lastReport) return;
  lastReport = String(state);
  report({ Gamepad: state });
}

function pollWhileConnected() {
  clearInterval(timer);
  if (connected().length > 0) timer = setInterval(poll, POLL_MS);
}

export function listen() {
  addEventListener("gamepadconnected", pollWhileConnected);
  addEventListener("gamepaddisconnected", () => {
    lastReport = undefined;
    report("GamepadGone");
    pollWhileConnected();
  });
  // A button may have been pressed while the page was loading. Firefox hides gamepads from a page
  // without HTTPS, and a frame may be barred from them.
  try {
    pollWhileConnected();
  } catch {}
}
