// Makes a font for letters that the program's own fonts lack, such as those of a Japanese name.
// A page cannot read the browser's fonts, but it can draw with them and trace the picture.

import { putOffPainting, report } from "./news.js";
import { trueType } from "./truetype.js";

// Letters are drawn at this many pixels to the em, each of which is a unit of the font.
const EM = 96;
// The picture leaves room for wide letters, and for marks that lie over the letter before.
const [WIDTH, HEIGHT, ORIGIN_X, BASELINE] = [2.5 * EM, 1.5 * EM, 0.75 * EM, 1.125 * EM];
// A pixel with at least this much light is part of the letter.
const INK = 128;

// The fonts that have been reported and not yet taken.
const fonts = [];

// The ink in a picture as rectangles. A run of pixels lengthens the rectangle above it if it can.
function rectanglesOf({ data, width, height }) {
  const isInk = (x, y) => x < width && Math.max(data[4 * (y * width + x)], data[4 * (y * width + x) + 1]) >= INK;
  const rectangles = [];
  const lastOfSpan = new Map();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const left = x;
      while (isInk(x, y)) x++;
      if (x === left) continue;
      const span = left * width + x;
      if (lastOfSpan.get(span)?.bottom === y) {
        lastOfSpan.get(span).bottom++;
      } else {
        rectangles.push({ left, right: x, top: y, bottom: y + 1 });
        lastOfSpan.set(span, rectangles.at(-1));
      }
    }
  }
  return rectangles;
}

function trace(letter, pen) {
  pen.fillStyle = "black";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "white";
  pen.fillText(letter, ORIGIN_X, BASELINE);
  // In a font, y goes up from the baseline. Outlines go clockwise.
  const outlines = rectanglesOf(pen.getImageData(0, 0, WIDTH, HEIGHT)).map(({ left, right, top, bottom }) =>
    [[left, top], [right, top], [right, bottom], [left, bottom]].map(([x, y]) => [x - ORIGIN_X, BASELINE - y]),
  );
  return { codePoint: letter.codePointAt(0), advance: Math.round(pen.measureText(letter).width), outlines };
}

export const calls = {
  makeFont([letters, language]) {
    // The language decides between the Chinese and Japanese forms of a character.
    const picture = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT, lang: language });
    const pen = picture.getContext("2d", { willReadFrequently: true });
    pen.font = `bold ${EM}px sans-serif`;
    fonts.push(trueType(EM, letters.map((letter) => trace(letter, pen))));
    report("Font");
    // This frame has boxes in place of the letters.
    putOffPainting();
  },

  takeFont: () => fonts.shift(),
};
