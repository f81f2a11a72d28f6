// The specification of the filters, one pixel at a time, on [r, g, b, a] arrays of stored values.
// Each twin takes a source and a filter, and returns a function that gives the pixel at any (x, y).
import { premultiply, unpremultiply } from '../kernels/pixel-twins.js';
import { storedBytes } from '../support/pictures.js';

const CLEAR = [0, 0, 0, 0];
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const times = (pixel, alpha) => pixel.map((value) => (value * (alpha + 1)) >> 8);
const plus = (first, second) => first.map((value, c) => Math.min(255, value + second[c]));
const straightColor = (color, alpha) => [
  color >> 16,
  (color >> 8) & 255,
  color & 255,
  Math.round(alpha * 255),
];

/** Reads a bitmap's pixels, and gives null outside it. */
export function readerOf(bitmap) {
  const { width, height } = bitmap;
  const bytes = [...storedBytes(bitmap)];
  return (x, y) =>
    x < 0 || y < 0 || x >= width || y >= height
      ? null
      : bytes.slice((y * width + x) * 4, (y * width + x + 1) * 4);
}

function memoized(levelAt) {
  const known = new Map();
  return (x, y) => {
    const key = y * 2 ** 20 + x;
    if (!known.has(key)) known.set(key, levelAt(x, y));
    return known.get(key);
  };
}

function boxPass(levelAt, size, stepX, stepY) {
  if (size <= 1) return levelAt;
  const radius = Math.floor((size - 1) / 2);
  const steps = 2 ** Math.max(0, Math.floor(Math.log2(128 / size)));
  const outer = Math.floor(((size - 1) / 2 - radius) * steps);
  return memoized((x, y) => {
    let sum = 0;
    for (let tap = -radius - 1; tap <= radius + 1; tap++)
      sum += (Math.abs(tap) > radius ? outer : steps) * levelAt(x + tap * stepX, y + tap * stepY);
    return Math.floor(sum / (steps * (2 * radius + 1) + 2 * outer));
  });
}

/** Gives the blurred alpha, `side` times the filter's offset away from a pixel. */
function blurredAlpha(read, { blurX, blurY, quality, distance = 0, angle = 0 }) {
  let levelAt = (x, y) => read(x, y)?.[3] ?? 0;
  for (let pass = 0; pass < quality; pass++) levelAt = boxPass(levelAt, blurX, 1, 0);
  for (let pass = 0; pass < quality; pass++) levelAt = boxPass(levelAt, blurY, 0, 1);
  const [offsetX, offsetY] = [Math.cos, Math.sin].map(
    (wave) =>
      Math.trunc(Number((distance * wave((angle * Math.PI) / 180) * 65536).toFixed(5))) / 256,
  );
  return (x, y, side) => {
    const [u, v] = [Math.floor(x * 256 + side * offsetX), Math.floor(y * 256 + side * offsetY)];
    const across = (row) =>
      levelAt(u >> 8, row) * (256 - (u & 255)) + levelAt((u >> 8) + 1, row) * (u & 255);
    return (across(v >> 8) * (256 - (v & 255)) + across((v >> 8) + 1) * (v & 255)) >> 16;
  };
}

function paintOf(color, alpha, level, strength) {
  return times(
    premultiply(straightColor(color, alpha)),
    Math.min(255, Math.floor(level * strength)),
  );
}

export function glowTwin(source, filter) {
  const { color, alpha, strength, inner, knockout, hideObject } = filter;
  const read = readerOf(source);
  const blurred = blurredAlpha(read, filter);
  return (x, y) => {
    const s = read(x, y) ?? CLEAR;
    const level = blurred(x, y, -1);
    const g = paintOf(color, alpha, inner ? 255 - level : level, strength);
    if (inner) return plus(times(g, s[3]), knockout || hideObject ? CLEAR : times(s, 255 - g[3]));
    if (knockout) return times(g, 255 - s[3]);
    return hideObject ? g : plus(s, times(g, 255 - s[3]));
  };
}

export function bevelTwin(source, filter) {
  const read = readerOf(source);
  const blurred = blurredAlpha(read, filter);
  return (x, y) => {
    const s = read(x, y) ?? CLEAR;
    const slope = blurred(x, y, 1) - blurred(x, y, -1);
    const g =
      slope > 0
        ? paintOf(filter.highlightColor, filter.highlightAlpha, slope, filter.strength)
        : paintOf(filter.shadowColor, filter.shadowAlpha, -slope, filter.strength);
    const kept = filter.knockout ? CLEAR : s;
    if (filter.type === 'outer') return plus(kept, times(g, 255 - s[3]));
    if (filter.type === 'full') return plus(g, times(kept, 255 - g[3]));
    return g.map((value, c) =>
      Math.min(255, Math.floor((value * s[3] + kept[c] * (255 - g[3])) / 255)),
    );
  };
}

export function displacementTwin(source, filter) {
  const { width, height } = source;
  const { mode, mapPoint } = filter;
  const [read, readMap] = [readerOf(source), readerOf(filter.mapBitmap)];
  const tap = (x, y) => {
    if (mode === 'color')
      return read(x, y) ?? premultiply(straightColor(filter.color, filter.alpha));
    if (mode === 'wrap')
      return read(((x % width) + width) % width, ((y % height) + height) % height);
    return read(clamp(x, 0, width - 1), clamp(y, 0, height - 1));
  };
  return (x, y) => {
    const map = readMap(x - mapPoint.x, y - mapPoint.y);
    const shift = (component, scale) => {
      const value = (map && unpremultiply(map)[[1, 2, 4, 8].indexOf(component)]) ?? 128;
      return Math.trunc(Math.fround((value - 128) * Math.fround(scale)));
    };
    const u = x * 256 + shift(filter.componentX, filter.scaleX);
    const v = y * 256 + shift(filter.componentY, filter.scaleY);
    if (mode === 'ignore' && !read(u >> 8, v >> 8)) return read(x, y);
    const sums = [0, 0, 0, 0];
    for (const [row, down] of [256 - (v & 255), v & 255].entries()) {
      for (const [column, across] of [256 - (u & 255), u & 255].entries()) {
        const pixel = tap((u >> 8) + column, (v >> 8) + row);
        for (let c = 0; c < 4; c++) sums[c] += pixel[c] * ((across * down) >> 8);
      }
    }
    return sums.map((sum) => sum >> 8);
  };
}

/** This is exact only for weights, divisors and biases that floats hold without rounding. */
export function convolutionTwin(source, filter) {
  const { matrix, matrixX, matrixY } = filter;
  const read = readerOf(source);
  const straightAt = (x, y) =>
    filter.clamp || read(x, y)
      ? unpremultiply(read(clamp(x, 0, source.width - 1), clamp(y, 0, source.height - 1)))
      : straightColor(filter.color, filter.alpha);
  return (x, y) => {
    if (matrix.length === 0) return read(x, y);
    const sums = [0, 0, 0, 0];
    for (const [i, weight] of matrix.entries()) {
      const pixel = straightAt(
        x + (i % matrixX) - (matrixX >> 1),
        y + Math.floor(i / matrixX) - (matrixY >> 1),
      );
      for (let c = 0; c < 4; c++) sums[c] += pixel[c] * weight;
    }
    const result = sums.map((sum) =>
      clamp(Math.floor(sum / (filter.divisor || 1) + filter.bias), 0, 255),
    );
    if (filter.preserveAlpha) result[3] = straightAt(x, y)[3];
    return premultiply(result);
  };
}
