// The kernels of the phosphor, the power and the bezel, a pixel at a time. Except for the first,
// they are the plain formulas in double precision, so a kernel may differ by its rounding.
import { clamp } from '../../src/core/math/scalar.js';
import { pixelAt } from '../support/twins.js';
import { range } from './arena.js';
import { forEachPixel } from './tube-twins.js';

const mix = (from, to, share) => from + (to - from) * share;
const mixColors = (from, to, share) => from.map((value, c) => mix(value, to[c], share));
const saturate = (value) => clamp(value, 0, 1);

/** Samples a picture bilinearly, at shares of its width and height. */
function bilinear(bytes, [width, height], u, v) {
  const [x, y] = [clamp(u * width - 0.5, 0, width - 1), clamp(v * height - 0.5, 0, height - 1)];
  const at = (column, row) => pixelAt(bytes, (row * width + column) * 4);
  const along = (row) => mixColors(at(Math.floor(x), row), at(Math.ceil(x), row), x % 1);
  return mixColors(along(Math.floor(y)), along(Math.ceil(y)), y % 1);
}

export function phosphorTwin({ dest, source }, { count, matrix, keepsAlpha }) {
  forEachPixel(dest, count, 1, (x) => {
    const [red, green, blue, stored] = pixelAt(source, 4 * x);
    const alpha = keepsAlpha ? stored : 255;
    const levelOf = ([r, b, g, a]) => (r * red + g * green + b * blue + a * alpha) / 16384;
    return [...matrix.map((weights) => Math.round(levelOf(weights))), alpha];
  });
}

export function powerTwin({ dest, source }, settings) {
  const { size, keepsAlpha, extent, aspect, spotRadius, gain, spotColor } = settings;
  forEachPixel(dest, ...size, (x, y) => {
    const [u, v] = [(x + 0.5) / size[0] - 0.5, (y + 0.5) / size[1] - 0.5];
    const spacing = (1 / extent[1] - 1) / 4 / size[1];
    const taps = [-1.5, -0.5, 0.5, 1.5].map((tap) =>
      bilinear(source, size, u + 0.5, 0.5 + v / extent[1] + tap * spacing),
    );
    const color = range(4).map((c) => taps.reduce((sum, tap) => sum + tap[c] / 4, 0));
    const alpha = keepsAlpha ? color[3] : 255;
    const [outX, outY] = [u, v].map((at, axis) => Math.max(0, Math.abs(at) - extent[axis] / 2));
    const distance = Math.hypot(outX * aspect, outY) / spotRadius;
    const core = Math.max(0, 1 - distance ** 2) ** 2;
    const spot = Math.min(1, core + Math.max(0, 2 / (4 + distance ** 2) - 0.01));
    const lit = spotColor.map((share, c) => color[c] * gain * core + alpha * share * spot);
    return [...lit, alpha].map((level) => Math.round(Math.min(level, alpha)));
  });
}

/** Where a point, measured from the middle, lies in the picture, and how far outside the glass. */
function locate(x, y, { tube, bend, radius }) {
  const v = ((2 * y) / tube[1]) * (1 + bend[1] * Math.min(1, ((2 * x) / tube[0]) ** 2));
  const u = ((2 * x) / tube[0]) * (1 + bend[0] * Math.min(1, v ** 2));
  const corner = [u, v].map((at, axis) =>
    Math.max(0, ((Math.abs(at) - 1) * tube[axis]) / 2 + radius),
  );
  return { u, v, distance: Math.hypot(...corner) - radius };
}

export function reflectionTwin({ dest, near, far }, settings) {
  const { size, nearSize, farSize, frame, bevel } = settings;
  forEachPixel(dest, ...size, (...pixel) => {
    const [x, y] = pixel.map((at, axis) => ((at + 0.5) / size[axis] - 0.5) * frame[axis]);
    const { u, v, distance } = locate(x, y, settings);
    const place = [u, v].map((at) => 0.5 + (Math.abs(at) > 1 ? 2 * Math.sign(at) - at : at) / 2);
    const colors = [bilinear(near, nearSize, ...place), bilinear(far, farSize, ...place)];
    return mixColors(...colors, saturate(distance / (bevel + 1))).map(Math.round);
  });
}

export function bezelTwin({ dest, reflection }, settings) {
  const { frame, size, tube, bevel, light } = settings;
  const line = 1 + 0.035 * bevel;
  const ridge = (offset, width) => Math.max(0, 1 - Math.abs(offset) / width);
  forEachPixel(dest, ...frame, (column, row) => {
    const [x, y] = [column + 0.5 - frame[0] / 2, row + 0.5 - frame[1] / 2];
    const { distance } = locate(x, y, settings);
    const [pastX, pastY] = [x, y].map((at, axis) => Math.abs(at) - tube[axis] / 2 - bevel);
    const past = Math.max(pastX, pastY);
    const across = Math.max(0, distance) / (Math.max(0, distance) + Math.max(0.001, -past));
    const facet = mix(y < 0 ? 0.055 : 0.15, 0.1, saturate(0.5 + (pastX - pastY) / (2 * line)));
    const slope = (facet + 0.04 * ridge(pastX - pastY, 2 * line)) * mix(0.4, 1, across);
    const onFace = saturate(0.5 + past);
    const grey = mix(slope, 0.115 - (0.05 * y) / frame[1], onFace) + 0.07 * ridge(past, line);
    const shine = (1 - onFace) * (0.52 - 0.62 * across + 0.16 * across ** 2);
    const color = bilinear(reflection, size, 0.5 + x / frame[0], 0.5 + y / frame[1])
      .slice(0, 3)
      .map((level) => light * saturate(distance / line - 0.5) * (255 * grey + shine * level));
    const before = pixelAt(dest, (row * frame[0] + column) * 4);
    return mixColors(before, [...color, 255], saturate(0.5 + distance)).map(Math.round);
  });
}
