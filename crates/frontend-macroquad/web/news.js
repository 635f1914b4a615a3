// What has happened since the program's last frame, and when its next frame is.

// Values of `News` in src/web/mod.rs.
const news = [];
let timer;

// Asks for a frame.
export const wake = () => importObject.env.sapp_schedule_update();

export function report(item) {
  news.push(item);
  wake();
}

// A hidden or closing page gets no more animation frames.
export function reportNow(item) {
  news.push(item);
  wasm_exports.frame();
}

export const calls = {
  report,
  takeNews: () => news.splice(0),
  clock: () => [Math.floor(performance.now()), Math.floor(Date.now() / 1000)],

  wakeAt(time) {
    clearTimeout(timer);
    if (time === null) return;
    const delay = time - performance.now();
    if (delay > 0) timer = setTimeout(wake, Math.ceil(delay));
    else wake();
  },
};
