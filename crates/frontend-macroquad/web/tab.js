// What the browser shows around the game: the title, the icon, the colour and full screen.

import { report } from "./news.js";

const reportFullscreen = () => report({ Fullscreen: Boolean(document.fullscreenElement) });

export const calls = {
  setTitle: (title) => void (document.title = title),
  setLanguage: (tag) => void (document.documentElement.lang = tag),

  // The colour beside the safe area, and of the browser's own bars.
  setBackground([red, green, blue]) {
    const color = `rgb(${red}, ${green}, ${blue})`;
    document.documentElement.style.background = color;
    document.querySelector("meta[name=theme-color]").content = color;
  },

  setFullscreen(fullscreen) {
    // The browser may refuse, or the player may have left full screen already.
    (fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(reportFullscreen);
  },

  setIcon(size, rgba) {
    const icon = Object.assign(document.createElement("canvas"), { width: size, height: size });
    icon.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), size), 0, 0);
    document.querySelector("link[rel=icon]").href = icon.toDataURL();
  },
};

export function listen() {
  document.addEventListener("fullscreenchange", reportFullscreen);
}
