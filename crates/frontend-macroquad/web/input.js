// The mouse and the keys, as far as gl.js leaves them.

import { report, wake } from "./news.js";

export function listen() {
  // macroquad would sleep through these.
  for (const event of ["keyup", "blur"]) addEventListener(event, wake);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onmouseleave = () => report("PointerGone");
  // A button that is released outside the window is still reported.
  canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
}
