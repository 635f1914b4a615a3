// The canvas: its WebGL context and its size.

import { report, reportAndPaint, reportNow } from "./news.js";

// How long a page that is in view waits for the browser to replace a lost context.
const RESTORE_WAIT_MS = 3000;
let reloadTimer;

// gl.js would also take the input and run the frames, and it stops at an alert for want of
// extensions that the painter does not use. These take the place of those parts of it.
Object.assign(importObject.env, {
  init_webgl() {
    // Sprites come smoothed and in order, so multisampling and depth would only cost time and memory.
    gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error("WebGL is off");
  },
  setup_canvas_size: () => report(fitCanvas()),
  run_animation_loop() {},
  glGenVertexArrays() {},
  glBindVertexArray() {},
  glVertexAttribDivisor() {},
  glDrawElementsInstanced: (mode, count, type, offset) => gl.drawElements(mode, count, type, offset),
});

// Gives the canvas a pixel for each of the screen's, and returns the news of that.
function fitCanvas() {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  // Setting a size wipes the canvas, even the size that it has.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return { Resize: { width, height, density: devicePixelRatio } };
}

function resize() {
  const news = fitCanvas();
  wasm_exports.resize(canvas.width, canvas.height);
  reportAndPaint(news);
}

// A window that moves to another screen can change its density and keep its size.
function watchDensity() {
  const changed = () => {
    watchDensity();
    resize();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

// Some browsers never replace a context. A reload gets a new one, and comes back to the same screen.
function reloadUnlessRestored() {
  clearTimeout(reloadTimer);
  if (gl.isContextLost() && !document.hidden) reloadTimer = setTimeout(() => location.reload(), RESTORE_WAIT_MS);
}

// While the canvas is blank, nothing that the player presses can be meant for it.
export const isBlank = () => gl.isContextLost();

export function listen() {
  new ResizeObserver(resize).observe(canvas);
  watchDensity();
  canvas.addEventListener("webglcontextlost", (event) => {
    // This tells the browser that the page can use a new context.
    event.preventDefault();
    reportNow("FocusLost");
    reloadUnlessRestored();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    report("NewContext");
    reloadUnlessRestored();
  });
  document.addEventListener("visibilitychange", reloadUnlessRestored);
}
