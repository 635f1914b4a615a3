// What has happened since the program's last frame, and when its next frame is.

// Values of `News` in src/web/mod.rs, each after the time at which it happened.
const news = [];
let timer;
let hasStarted = false;
let isFrameAskedFor = false;
let isInFrame = false;
let mayPaint = false;
let frameTime = 0;

// An event that the program itself causes, such as a change of focus, comes in the midst of a frame.
function runFrame(isAboutToShow, time = performance.now()) {
  if (!hasStarted) return;
  if (isInFrame) return wake();
  isInFrame = true;
  mayPaint = isAboutToShow;
  frameTime = Math.max(frameTime, Math.floor(time));
  try {
    wasm_exports.frame();
  } finally {
    isInFrame = false;
  }
}

// Asks for a frame before the browser next shows the page.
export function wake() {
  if (isFrameAskedFor) return;
  isFrameAskedFor = true;
  requestAnimationFrame(() => {
    isFrameAskedFor = false;
    runFrame(true);
  });
}

const add = (item, time = performance.now()) => news.push([Math.floor(time), item]);

export function report(item, time) {
  add(item, time);
  wake();
}

// Runs a frame at once, and leaves the painting for later. Browsers allow copying, sharing and the
// like only in the course of a press, and give a hidden or closing page no animation frames.
//
// The frame has the time of its news. More inputs may be waiting behind this one, and if the game
// ran on to the present, a tap on a busy page would become a long press.
export function reportNow(item, time) {
  add(item, time);
  runFrame(false, time);
}

// Lets the program's timers run in a hidden page.
export function runIfHidden() {
  if (document.hidden) runFrame(false);
}

// For when the browser is about to show the page, and its animation frame has passed.
export function reportAndPaint(item) {
  add(item);
  runFrame(true);
}

// Keeps the frame that is running from being painted.
export function putOffPainting() {
  mayPaint = false;
}

// News that came before the program started, as while its storage was opening, has waited for this.
export function listen() {
  hasStarted = true;
  wake();
}

export const calls = {
  report: (item) => report(item),
  takeNews: () => news.splice(0),
  clock: () => [frameTime, Math.floor(Date.now() / 1000)],

  // However many frames the inputs cause, only one is painted for each that the browser shows.
  askToPaint() {
    if (!mayPaint) wake();
    return mayPaint && !gl.isContextLost();
  },

  wakeAt(time) {
    clearTimeout(timer);
    if (time === null) return;
    const delay = time - performance.now();
    if (delay > 0) timer = setTimeout(wake, Math.ceil(delay));
    else wake();
  },
};
