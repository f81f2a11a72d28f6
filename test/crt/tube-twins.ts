// The tube's kernels, a pixel at a time. Floats are rounded to 32 bits after every operation.
import { clamp, roundHalfEven } from '../../src/core/math/scalar.js';
import { pixelAt } from '../support/twins.js';
import { range } from './arena.js';

const f = Math.fround;
const ROUNDER = 1.5 * 2 ** 23;
export const multiplyAdd = (a, b, c) => f(f(f(a) * f(b)) + f(c));
const by256 = (value) => Math.round(value / 256);
export const blend = (from, to, weight) =>
  from.map((value, c) => by256(value * (256 - weight) + to[c] * weight));
/** The 24.8 place for a position. */
function sharpen(position, slope) {
  const plateau = f(0.5 - f(0.5 / slope));
  const centre = roundHalfEven(position);
  const beyond = f(position - centre - clamp(position - centre, -plateau, plateau));
  return (multiplyAdd(beyond, slope, centre + 32768) - 32768) * 256;
}
const sample = (at, place) => blend(at(place >> 8), at((place + 255) >> 8), place % 256);
export const hash12 = (value) => (Math.floor((value % 4096) ** 2 / 64) + value * 1237) % 4096;
const rowKey = (y, keys) => hash12(hash12(y + keys[0]) + keys[1]);

export const paddedWidth = (width) => Math.ceil(width / 4) * 4;

function forEachPixel(bytes, width, height, colorAt, stride = width) {
  for (const y of range(height)) {
    for (const x of range(width)) bytes.set(colorAt(x, y), (y * stride + x) * 4);
  }
}

const byWeight = (sample, weight) => Math.round((sample * weight) / 32768);

/** `columns` and `rows` hold, for each pixel, its first source pixel and then its weights. */
export function filterTwin({ dest, source }, { sourceWidth, columns, rows, isLinear }) {
  const weigh = ([first, ...weights], at) =>
    weights.reduce((sum, weight, tap) => sum + byWeight(at(first + tap), weight), 0);
  const toSample = (level) => (isLinear ? (level * level) >> 1 : level << 7);
  const toLevel = (sum) => (isLinear ? roundHalfEven(f(Math.sqrt(2 * sum))) : (sum + 64) >> 7);
  forEachPixel(dest, columns.length, rows.length, (x, y) =>
    range(4).map((c) => {
      const down = (column) =>
        weigh(rows[y], (row) => toSample(source[(row * sourceWidth + column) * 4 + c]));
      return Math.min(255, toLevel(weigh(columns[x], down)));
    }),
  );
}

export function lightTwin({ signal, halo }, { width, height, haloHeight, glow, noise, keys }) {
  forEachPixel(signal, width, height, (x, y) => {
    const [red, green, blue, alpha] = pixelAt(signal, (y * width + x) * 4);
    const place = Math.round(
      256 * clamp(((y + 0.5) * haloHeight) / height - 0.5, 0, haloHeight - 1),
    );
    const blurs = sample((row) => pixelAt(halo, (row * width + x) * 4), place);
    const grain = hash12(hash12(x + rowKey(y, keys)) + y + keys[1]) >> 4;
    const span = (alpha * noise) >> 8;
    const colors = [red, green, blue].map((value, c) => {
      const blur = blurs[c];
      const light = by256(by256(blur * glow) * Math.max(0, Math.min(blur, alpha) - value));
      return clamp(value + light + ((span * grain) >> 8) - (span >> 1), 0, 255);
    });
    return [...colors, alpha];
  });
}

function rimOf(uSquared, vSquared, { rimSlope, cornerX, cornerY, rimFloor }) {
  const inX = Math.max(0, multiplyAdd(uSquared, cornerX, 1 - cornerX));
  const inY = Math.max(0, multiplyAdd(vSquared, cornerY, 1 - cornerY));
  return clamp(multiplyAdd(inX * inX, -rimSlope, rimSlope * f(1 - f(inY * inY))), rimFloor, 1);
}

export function sweepTwin({ lines, signal }, settings) {
  const { width, signalWidth, signalHeight, tears, jitter, keys, bend, slope, vignette } = settings;
  const colorAt = (x, line) => {
    const y = clamp(line - 1, 0, signalHeight - 1);
    const vSquared = Math.min(f(f((2 * line - 1 - signalHeight) / signalHeight) ** 2), 1);
    const uStep = f((2 * multiplyAdd(bend, vSquared, 1)) / width);
    const uSquared = Math.min(f(f((x + 0.5 - width / 2) * uStep) ** 2), 1);
    const shade = multiplyAdd(f(uSquared + vSquared) ** 2, -64 * vignette, 256);
    const gain = roundHalfEven(f(shade * rimOf(uSquared, vSquared, settings)));
    const middle =
      signalWidth / 2 - 0.5 - multiplyAdd(jitter, rowKey(y, keys) / 2048 - 1, tears[y]);
    const position = multiplyAdd(x + 0.5 - width / 2, (uStep * signalWidth) / 2, middle);
    const color = sample(
      (column) => pixelAt(signal, (y * signalWidth + column) * 4),
      sharpen(clamp(position, 0, signalWidth - 1), slope),
    );
    return color.map((value, c) => (c < 3 ? by256(value * gain) : value));
  };
  forEachPixel(lines, width, signalHeight + 2, colorAt, paddedWidth(width));
}

function gapOf(turns, depth) {
  const z = f(f(turns - roundHalfEven(turns)) ** 2);
  const high = multiplyAdd(z, f(-29.8) * depth, f(30.57) * depth);
  return multiplyAdd(z, multiplyAdd(z, high, f(-9.78) * depth), ROUNDER + depth) - ROUNDER;
}

export function beamTwin({ dest, lines }, settings) {
  const { width, height, rowCount, mask, maskSize, bend, slope, depth, rate, phase } = settings;
  forEachPixel(dest, width, height, (x, y) => {
    const squared = (x + 0.5 - width / 2) ** 2;
    const curveOf = (row) => {
      const fromMiddle = f(((row + 0.5 - height / 2) * rowCount) / height);
      return [f(fromMiddle + (rowCount + 1) / 2), f(f(4 * bend * fromMiddle) / width ** 2)];
    };
    // The lower half is the upper half's mirror image.
    const mirrored = Math.min(y, height - 1 - y);
    const [start, bulge] = curveOf(mirrored);
    const [red, green, blue, stored] = sample(
      (line) =>
        pixelAt(
          lines,
          ((y === mirrored ? line : rowCount + 1 - line) * paddedWidth(width) + x) * 4,
        ),
      sharpen(Math.max(0, multiplyAdd(squared, bulge, start)), slope),
    );
    const alpha = settings.isOpaque ? 255 : stored;
    const [straight, bow] = curveOf(y);
    const gap = gapOf(
      multiplyAdd(squared, bow * rate, multiplyAdd(straight - 0.5, rate, phase)),
      depth,
    );
    const tile = (Math.floor(y / maskSize) % 4) * paddedWidth(width) + x;
    const colors = [red, green, blue].map((value, c) => {
      const change = (value * (341 - value) * mask[tile * 4 + c]) / 32768;
      const peak = clamp(value + Math.round(change), 0, alpha);
      const dip = Math.min(255, Math.max(0, alpha - value) + 24) * gap;
      return peak - by256(peak * ((2 * dip - (dip >> 8) ** 2) >> 8));
    });
    return [...colors, alpha];
  });
}
