// The NTSC kernel, a sample at a time. Floats are rounded to 32 bits after every operation.
import { clamp, roundHalfEven } from '../../src/core/math/scalar.js';
import { pixelAt } from '../support/twins.js';
import { range } from './arena.js';
import { blend, hash12, multiplyAdd } from './tube-twins.js';

export const SAMPLES = 752;
const f = Math.fround;
const TO_Y = [0.299, 0.587, 0.114];
const TO_I = [0.5959, -0.2746, -0.3213];
const TO_Q = [0.2115, -0.5227, 0.3112];
const TO_RGB = [
  [0.956, 0.6208],
  [-0.272, -0.6472],
  [-1.1067, 1.7044],
];

const weigh = (pixel, weights) =>
  weights.reduce((sum, weight, c) => multiplyAdd(pixel[c], weight, sum), 0);

function narrow([a, b, c, d, e]) {
  return f(f(a + e) + 2 * f(f(b + d) + c));
}

/** Gives the luma and chroma wires at one sample. */
function encode(x, own, mixed, { carriers, keys, dash }, [crosstalk, lumaSnow, chromaSnow]) {
  const hash = hash12(hash12(x + keys[0]) + keys[1]);
  const snowy = multiplyAdd(hash - 2048, lumaSnow, weigh(own(x), TO_Y));
  const along = f(f(x - dash[0]) * dash[1]);
  const luma = clamp(
    multiplyAdd(255 - snowy, along > 0 ? Math.max(0, 1 - along) : 0, snowy),
    0,
    255,
  );
  const colors = range(5).map((tap) => mixed(x + tap - 2));
  const [i, q] = [TO_I, TO_Q].map((axis) => narrow(colors.map((color) => weigh(color, axis))));
  const clean = multiplyAdd(q, carriers[1][x & 3], i * carriers[0][x & 3]);
  const chroma = multiplyAdd(hash12(hash) - 2048, chromaSnow, clean);
  return [multiplyAdd(chroma, crosstalk, luma), multiplyAdd(luma, crosstalk, chroma)];
}

export function ntscTwin({ dest, source }, { lines, filters, levels, sharesColor, keepsAlpha }) {
  for (const [y, line] of lines.entries()) {
    const read = (x, row) => pixelAt(source, (row * SAMPLES + clamp(x, 0, SAMPLES - 1)) * 4);
    const above = sharesColor ? Math.max(0, y - 1) : y;
    const shifted = (at) => (x) =>
      blend(at(x + (-line.shift >> 8)), at(x + (-line.shift >> 8) + 1), -line.shift & 255);
    const own = shifted((x) => read(x, y));
    const mixed = shifted((x) =>
      read(x, y).map((level, c) => (level + read(x, above)[c] + 1) >> 1),
    );
    const wires = range(SAMPLES).map((x) => encode(x, own, mixed, line, levels));
    const wireAt = (x) => wires[x < 0 ? x & 3 : x < SAMPLES ? x : SAMPLES - 4 + (x & 3)];
    for (const x of range(SAMPLES)) {
      const [luma, even, odd] = filters.map((taps, filter) =>
        taps.reduce(
          (sum, [at, weight]) => multiplyAdd(wireAt(x + at)[filter ? 1 : 0], weight, sum),
          0,
        ),
      );
      const [cosine, sine] = [line.carriers[2][x & 3], line.carriers[3][x & 3]];
      const i = multiplyAdd(even, cosine, -odd * sine);
      const q = multiplyAdd(even, sine, odd * cosine);
      const alpha = keepsAlpha ? own(x)[3] : 255;
      const color = TO_RGB.map(([ofI, ofQ]) =>
        roundHalfEven(clamp(multiplyAdd(q, ofQ, multiplyAdd(i, ofI, luma)), 0, alpha)),
      );
      dest.set([...color, alpha], (y * SAMPLES + x) * 4);
    }
  }
}
