// Writes a TrueType font with just the tables that laying out and filling glyphs take. Checksums,
// bounding boxes and search hints are left at zero, since the program reads none of them.

const ON_CURVE = 1;

// Each of these gives numbers as big-endian bytes.
const words = (numbers) => numbers.flatMap((number) => [(number >> 8) & 0xff, number & 0xff]);
const longs = (numbers) => words(numbers.flatMap((number) => [number >>> 16, number]));
const zeros = (count) => Array(count).fill(0);

// Where each of some parts starts when they are laid end to end, and then where the last one ends.
function offsets(parts, start) {
  const starts = [start];
  for (const part of parts) starts.push(starts.at(-1) + part.length);
  return starts;
}

function glyphBytes({ outlines }) {
  if (outlines.length === 0) return [];
  const points = outlines.flat();
  const lastPoints = offsets(outlines, -1).slice(1);
  const steps = (axis) => points.map((point, index) => point[axis] - (points[index - 1]?.[axis] ?? 0));
  const [boundingBox, instructionCount] = [zeros(4), 0];
  const head = words([outlines.length, ...boundingBox, ...lastPoints, instructionCount]);
  return head.concat(points.map(() => ON_CURVE), words(steps(0)), words(steps(1)));
}

// One subtable, for all of Unicode (platform 3, encoding 10), in format 12, with a range for each letter.
function characterMap(glyphs) {
  const ranges = longs(glyphs.flatMap(({ codePoint }, index) => [codePoint, codePoint, index + 1]));
  return words([0, 1, 3, 10]).concat(longs([12]), words([12, 0]), longs([16 + ranges.length, 0, glyphs.length]), ranges);
}

// Each glyph has a `codePoint`, an `advance`, and `outlines`, which are lists of corners as [x, y].
export function trueType(unitsPerEm, unsorted) {
  const letters = [...unsorted].sort((a, b) => a.codePoint - b.codePoint);
  // Glyph 0 stands for the letters that a font lacks.
  const glyphs = [{ advance: 0, outlines: [] }, ...letters];
  const shapes = glyphs.map(glyphBytes);
  const [version, magic, hasLongOffsets] = [0x10000, 0x5f0f3cf5, 1];
  const tables = {
    cmap: characterMap(letters),
    glyf: shapes.flat(),
    head: longs([version, 0, 0, magic]).concat(words([0, unitsPerEm]), zeros(30), words([hasLongOffsets, 0])),
    hhea: longs([version]).concat(zeros(30), words([glyphs.length])),
    hmtx: words(glyphs.flatMap(({ advance }) => [advance, 0])),
    loca: longs(offsets(shapes, 0)),
    maxp: longs([0x5000]).concat(words([glyphs.length])),
  };
  const bodies = Object.values(tables);
  const starts = offsets(bodies, 12 + 16 * bodies.length);
  const directory = Object.keys(tables).flatMap((tag, index) => [
    ...new TextEncoder().encode(tag),
    ...longs([0, starts[index], bodies[index].length]),
  ]);
  return new Uint8Array(longs([version]).concat(words([bodies.length, 0, 0, 0]), directory, ...bodies));
}
