// The NTSC kernel, a sample at a time. A sample is 32 times an 8-bit level.
import { clamp } from '../../src/core/math/scalar.js';
import { pixelAt } from '../support/twins.js';
import { range } from './arena.js';
import { blend, hash12 } from './tube-twins.js';

export const SAMPLES = 752;
const WHITE = 255 * 32;
/** 0.299, 0.587 and 0.114, rounded so that they add up to 32768. */
const TO_Y = [9798, 19235, 3735];
const TO_I = [0.5959, -0.2746, -0.3213].map((weight) => Math.round(weight * 16384));
const TO_Q = [0.2115, -0.5227, 0.3112].map((weight) => Math.round(weight * 16384));

const sum = (values) => values.reduce((total, value) => total + value);
const weigh = (pixel, weights) => sum(weights.map((weight, c) => pixel[c] * weight)) >> 10;
const scale = (value, fraction) => Math.round((value * fraction) / 32768);
const toWord = (value) => clamp(value, -32768, 32767);

function withDropout(luma, x, [start, length, seed]) {
  const along = x - start;
  if (along < 0 || along >= length) return luma;
  const speck = hash12(hash12(Math.floor(along / 3) + seed)) < 1536 ? 0 : WHITE;
  return speck + Math.trunc(((luma - speck) * along ** 2) / length ** 2);
}

/** Gives the luma and chroma wires at one sample. */
function encode(x, own, mixed, { carriers, keys, snow, dropout }, crosstalk) {
  const hash = hash12(hash12(x + keys[0]) + keys[1]);
  const snowy = clamp(weigh(own(x), TO_Y) + scale(8 * (hash - 2048), snow[0]), 0, WHITE);
  const luma = withDropout(snowy, x, dropout);
  const [i, q] = [TO_I, TO_Q].map((axis) =>
    sum(
      [1, 2, 2, 2, 1].map((tap, k) => tap * weigh(mixed(clamp(x + k - 2, 0, SAMPLES - 1)), axis)),
    ),
  );
  const clean = scale(i, carriers[0][x & 3]) + scale(q, carriers[1][x & 3]);
  const chroma = clean + scale(8 * (hash12(hash) - 2048), snow[1]);
  return [luma + scale(chroma, crosstalk), chroma + scale(luma, crosstalk)];
}

export function ntscTwin({ dest, source }, settings) {
  const { lines, filters, demodulators, crosstalk, sharesColor, keepsAlpha } = settings;
  for (const [y, line] of lines.entries()) {
    const read = (x, row) => {
      const pixel = pixelAt(source, (row * SAMPLES + clamp(x, 0, SAMPLES - 1)) * 4);
      return x < -4 || x >= SAMPLES + 4 ? [0, 0, 0, pixel[3]] : pixel;
    };
    const above = sharesColor ? Math.max(0, y - 1) : y;
    const shifted = (at) => (x) =>
      blend(at(x + (-line.shift >> 8)), at(x + (-line.shift >> 8) + 1), -line.shift & 255);
    const own = shifted((x) => read(x, y));
    const mixed = shifted((x) =>
      read(x, y).map((level, c) => (level + read(x, above)[c] + 1) >> 1),
    );
    const wires = range(SAMPLES).map((x) => encode(x, own, mixed, line, crosstalk));
    const wireAt = (x) => wires[x < 0 ? x & 3 : x < SAMPLES ? x : SAMPLES - 4 + (x & 3)];
    for (const x of range(SAMPLES)) {
      const [luma, even, odd] = filters.map((taps, filter) => {
        const at = (offset) => wireAt(x + offset)[filter ? 1 : 0];
        return toWord(sum(taps.map(([offset, a, b]) => a * at(offset) + b * at(offset + 2))) >> 14);
      });
      const alpha = keepsAlpha ? own(x)[3] : 255;
      const color = range(3).map((c) => {
        const [ofEven, ofOdd] = demodulators.slice(24 * (y & 3) + 8 * c + 2 * (x & 3));
        return clamp((luma + 16 + toWord((even * ofEven + odd * ofOdd) >> 14)) >> 5, 0, alpha);
      });
      dest.set([...color, alpha], (y * SAMPLES + x) * 4);
    }
  }
}
