// What the browser shows around the game: the title, the icon and full screen.

export const calls = {
  density: () => devicePixelRatio,
  setTitle: (title) => void (document.title = title),

  setFullscreen(fullscreen) {
    // The browser may refuse, or the player may have left full screen already.
    (fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  },

  setIcon(size, rgba) {
    const icon = Object.assign(document.createElement("canvas"), { width: size, height: size });
    icon.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), size), 0, 0);
    document.querySelector("link[rel=icon]").href = icon.toDataURL();
  },
};
