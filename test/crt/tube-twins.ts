// The tube's kernels, a pixel at a time. Floats are rounded to 32 bits after every operation.
import { clamp, roundHalfEven } from '../../src/core/math/scalar.js';
import { pixelAt } from '../support/twins.js';
import { range } from './arena.js';

const f = Math.fround;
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
export const sample = (at, place) => blend(at(place >> 8), at((place + 255) >> 8), place % 256);
export const hash12 = (value) => (Math.floor((value % 4096) ** 2 / 64) + value * 1237) % 4096;
const rowKey = (y, keys) => hash12(hash12(y + keys[0]) + keys[1]);

export const paddedWidth = (width) => Math.ceil(width / 8) * 8;

export function forEachPixel(bytes, width, height, colorAt, stride = width) {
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

export function quarterTwin({ dest, source }, { width, height, sourceWidth, sourceHeight }) {
  const startOf = (index, count, side) =>
    Math.min(Math.floor(f(f((index * side) / count) + f(0.499))), side - 4);
  const average = (a, b) => Math.ceil((a + b) / 2);
  forEachPixel(dest, width, height, (x, y) =>
    range(4).map((c) => {
      const [left, top] = [startOf(x, width, sourceWidth), startOf(y, height, sourceHeight)];
      const at = (u, v) => source[((top + v) * sourceWidth + left + u) * 4 + c];
      const column = (u, v) => average(at(u, v), at(u, v + 1));
      const blocks = [0, 2].flatMap((v) =>
        [0, 2].map((u) => average(column(u, v), column(u + 1, v))),
      );
      return roundHalfEven(f(Math.sqrt(blocks.reduce((sum, level) => sum + level ** 2, 0))) / 2);
    }),
  );
}

export function grainTwin({ signal }, { width, height, noise, keys }) {
  forEachPixel(signal, width, height, (x, y) => {
    const [red, green, blue, alpha] = pixelAt(signal, (y * width + x) * 4);
    const grain = hash12(hash12(x + rowKey(y, keys)) + y + keys[1]) >> 4;
    const span = (alpha * noise) >> 8;
    const change = ((span * grain) >> 8) - (span >> 1);
    return [...[red, green, blue].map((value) => clamp(value + change, 0, 255)), alpha];
  });
}

/** Column `x` of `width`, from a row of a picture, at `step` source pixels to a column. */
export function sampleRow(bytes, row, sourceWidth, x, width, step, shift = 0, slope = 1) {
  const position = multiplyAdd(x + 0.5 - width / 2, step, (sourceWidth - 1) / 2 - shift);
  return sample(
    (column) => pixelAt(bytes, (row * sourceWidth + column) * 4),
    sharpen(clamp(position, 0, sourceWidth - 1), slope),
  );
}

/** The 24.8 place among `count` pixels of a point at `share` of their length. */
export const placeOf = (share, count) =>
  Math.floor(f(256 * clamp(f(f(f(share) * count) - 0.5), 0, count - 1) + 0.5));

export function stretchTwin({ dest, source }, { width, height, sourceWidth, shift }) {
  const step = f(sourceWidth / width);
  forEachPixel(dest, width, height, (x, y) =>
    sampleRow(source, y, sourceWidth, x, width, step, shift, Math.max(1, f(1 / step))),
  );
}

function rimOf(uSquared, vSquared, { rimSlope, cornerX, cornerY, rimFloor }) {
  const inX = Math.max(0, multiplyAdd(uSquared, cornerX, 1 - cornerX));
  const inY = Math.max(0, multiplyAdd(vSquared, cornerY, 1 - cornerY));
  return clamp(multiplyAdd(inX * inX, -rimSlope, rimSlope * f(1 - f(inY * inY))), rimFloor, 1);
}

export function sweepTwin({ lines, signal }, settings) {
  const { width, signalWidth, signalHeight, bend, slope, vignette, level } = settings;
  const colorAt = (x, line) => {
    const y = clamp(line - 1, 0, signalHeight - 1);
    const vSquared = Math.min(f(f((2 * line - 1 - signalHeight) / signalHeight) ** 2), 1);
    const uStep = f((2 * multiplyAdd(bend, vSquared, 1)) / width);
    const uSquared = Math.min(f(f((x + 0.5 - width / 2) * uStep) ** 2), 1);
    const shade = multiplyAdd(f(uSquared + vSquared) ** 2, -64 * vignette * level, 256 * level);
    const gain = roundHalfEven(f(shade * rimOf(uSquared, vSquared, settings)));
    const color = sampleRow(signal, y, signalWidth, x, width, (uStep * signalWidth) / 2, 0, slope);
    return color.map((value, c) => (c < 3 ? by256(value * gain) : value));
  };
  forEachPixel(lines, width, signalHeight + 2, colorAt, paddedWidth(width));
}

function gapOf(turns, depth) {
  const z = f(f(turns - roundHalfEven(turns)) ** 2);
  const wave = multiplyAdd(z, multiplyAdd(z, multiplyAdd(z, -29.8, 30.57), -9.78), 1);
  return roundHalfEven(f(wave * multiplyAdd(wave, f(0.7) * depth, f(0.3) * depth)));
}

/** The light that the glow adds to each channel of a pixel. */
function glowOf(color, x, y, halo, { width, height, haloWidth, haloHeight, glow, glowsByChannel }) {
  const place = placeOf((y + 0.5) / height, haloHeight);
  const [above, below] = [Math.floor, Math.ceil].map((round) =>
    sampleRow(halo, round(place / 256), haloWidth, x, width, haloWidth / width),
  );
  const share = by256((place % 256) * glow);
  const rounding = glow && 128 - (128 % glow);
  return color.map((value, c) => {
    const threshold = (glowsByChannel ? value : Math.max(...color)) * glow;
    return Math.max(0, above[c] * (glow - share) + below[c] * share + rounding - threshold) >> 8;
  });
}

export function beamTwin({ dest, lines, halo }, settings) {
  const { width, height, rowCount, mask, maskSize, bend, slope, depth, count } = settings;
  const colorAt = (x, y) => {
    const squared = (x + 0.5 - width / 2) ** 2;
    // The lower half is the upper half's mirror image.
    const mirrored = Math.min(y, height - 1 - y);
    const fromMiddle = f(((mirrored + 0.5 - height / 2) * rowCount) / height);
    const start = f(fromMiddle + (rowCount + 1) / 2);
    const bulge = f(f(4 * bend * fromMiddle) / width ** 2);
    const stored = sample(
      (line) =>
        pixelAt(
          lines,
          ((y === mirrored ? line : rowCount + 1 - line) * paddedWidth(width) + x) * 4,
        ),
      sharpen(Math.max(0, multiplyAdd(squared, bulge, start)), slope),
    );
    const alpha = settings.isOpaque ? 255 : stored[3];
    const color = stored.slice(0, 3).map((value) => Math.min(value, alpha));
    if (settings.isPlain) return [...color, alpha];
    const isMirrored = 2 * y >= height - 1 && Number.isInteger(count);
    const share = f((isMirrored ? mirrored : y + 1) / height);
    const bow = f(f(f(4 * bend * f(share - 0.5)) * count) / width ** 2);
    const gap = gapOf(multiplyAdd(squared, bow, f(share * count)), depth);
    const scale = (a, b) => Math.floor((a * (b + 1)) / 256);
    const high = Math.max(...color);
    const whitening = scale(scale(Math.min(...color), high), high);
    const knee = alpha + Math.ceil((alpha * (settings.knee - 255)) / 256);
    const column = x % (24 * maskSize);
    const tile = (Math.floor(y / maskSize) % 4) * 72 * maskSize + 3 * column - 2 * (column % 8);
    const glow = glowOf(color, x, y, halo, settings);
    const colors = color.map((value, c) => {
      const swing = value * (knee - high) + whitening * (high - value);
      const beam = value + Math.round((swing * (mask[tile + 8 * c] - gap)) / 32768);
      return clamp(beam + glow[c], 0, alpha);
    });
    return [...colors, alpha];
  };
  forEachPixel(dest, width, height, colorAt, width + settings.padding);
}
