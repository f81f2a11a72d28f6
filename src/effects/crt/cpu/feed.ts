// Encodes a picture as NTSC and decodes it again. This file computes the parameters of each row for
// the kernel, by the same formulas as shaders/encode.frag.glsl.
import { clamp, cosTurns, sinTurns } from '../../../core/math/scalar.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import { type CrtFrame, FEED_SAMPLES, FEED_TAPS } from '../frame.js';
import type { Picture } from './filter.js';
import { hash12, rowKeyOf } from './hash.js';

// `crtNtsc` in kernels/crt/ntsc.ts describes these four blocks of memory, and their units.
const KERNEL_BYTES = 34_304;
const DEMODULATORS_BYTES = 192;
const FILTERS_BYTES = 3 * (4 + FEED_TAPS * 8);
const LINE_BYTES = 44;
const WEIGHT_ONE = 16_384;
const CARRIER_ONE = 8192;
const WHITE = 255 * 32;
/** Tape artefacts follow the lines of one video field, however many rows the picture has. */
const FIELD_LINES = 240;
const COSINES = [1, 0, -1, 0];
const SINES = [0, 1, 0, -1];
/** The weights of I and Q in red, green and blue. */
const IQ_TO_RGB = [
  [0.956, 0.6208],
  [-0.272, -0.6472],
  [-1.1067, 1.7044],
];

const weights = new Int16Array(FEED_TAPS + 2);

export function feedWorkBytes(rows: number): number {
  return KERNEL_BYTES + DEMODULATORS_BYTES + FILTERS_BYTES + rows * LINE_BYTES;
}

function writeFilters(table: number, { taps, firstTap, tapCount }: CrtFrame): void {
  const { ints } = views();
  for (let filter = 0, at = table >>> 2; filter < 3; filter++) {
    weights.fill(0);
    // Each rounding error is carried to the next tap, so that flat grey stays exactly grey.
    for (let tap = 0, sum = 0, written = 0; tap < tapCount; tap++) {
      sum += taps[4 * tap + filter];
      weights[tap] = Math.round(WEIGHT_ONE * sum) - written;
      written += weights[tap];
    }
    const count = at++;
    for (let tap = 0; tap < tapCount; tap++) {
      if (weights[tap] === 0) continue;
      ints[at++] = 4 * (firstTap + tap);
      ints[at++] = (weights[tap] & 0xffff) | (weights[tap + 2] << 16);
      weights[tap + 2] = 0;
    }
    // The kernel needs at least one entry, and with no saturation a chroma filter has none.
    while (at < count + 3) ints[at++] = 0;
    ints[count] = (at - count - 1) / 2;
  }
}

function writeDemodulators(table: number, { carrierPhase }: CrtFrame): void {
  const { shorts } = views();
  let at = table >>> 1;
  for (let row = 0; row < 4; row++) {
    for (const [ofI, ofQ] of IQ_TO_RGB) {
      for (let x = 0; x < 4; x++) {
        const phase = (x + row + carrierPhase) & 3;
        shorts[at++] = Math.round(WEIGHT_ONE * (ofI * COSINES[phase] + ofQ * SINES[phase]));
        shorts[at++] = Math.round(WEIGHT_ONE * (ofQ * COSINES[phase] - ofI * SINES[phase]));
      }
    }
  }
}

function lineRandom(line: number, key: number, stream: number): number {
  return hash12(hash12(key + stream) + line) / 4096;
}

/** How far the wobble, the head switching and the tracking band shift a line, in samples. */
function lineShift(frame: CrtFrame, v: number, shake: number, head: number, band: number): number {
  const { wobble, wobblePhases } = frame;
  const wave =
    wobble &&
    0.55 * sinTurns(1.3 * v + wobblePhases[0]) + 0.25 * sinTurns(4.7 * v - wobblePhases[1]);
  return (
    wobble * (wave + 0.2 * shake) +
    frame.headShift * head * (1 + 0.15 * shake) +
    22 * band * band * (0.5 + 0.5 * shake)
  );
}

function writeLine(address: number, frame: CrtFrame, row: number, rows: number): void {
  const { ints, shorts } = views();
  const word = address >>> 1;
  const at = address >>> 2;
  const v = (row + 0.5) / rows;
  const line = Math.floor(((row + 0.25) * FIELD_LINES) / rows + 0.001);
  const key = rowKeyOf(line, frame);
  const head = clamp((line - 230) / 7, 0, 1);
  const band = frame.tracking * Math.max(0, 1 - Math.abs(v - frame.trackingPosition) / 0.07);
  const damage = Math.min(1, band + frame.headNoise * head);
  const gain = CARRIER_ONE * (1 - damage * lineRandom(line, key, 1));
  const hue = (frame.hueJitter + 0.3 * damage) * (lineRandom(line, key, 2) - 0.5);
  const cosine = Math.round(gain * cosTurns(hue));
  const sine = Math.round(gain * sinTurns(hue));
  for (let x = 0; x < 4; x++) {
    const phase = (x + row + frame.carrierPhase) & 3;
    shorts[word + x] = COSINES[phase] * cosine - SINES[phase] * sine;
    shorts[word + 4 + x] = SINES[phase] * cosine + COSINES[phase] * sine;
  }
  ints[at + 4] = Math.round(256 * lineShift(frame, v, key / 2048 - 1, head, band));
  ints[at + 5] = hash12(hash12(row + frame.noiseKeys[1]) + frame.noiseKeys[0]);
  ints[at + 6] = row + frame.noiseKeys[0];
  shorts[word + 14] = Math.round(WHITE * (frame.lumaSnow + 0.7 * damage * damage));
  shorts[word + 15] = Math.round(WHITE * (frame.chromaSnow + 0.45 * damage * damage));
  const hasDropout = lineRandom(line, key, 3) + 1 / 4096 < frame.dropoutChance + 0.9 * damage;
  ints[at + 8] = Math.floor(FEED_SAMPLES * lineRandom(line, key, 4)) - 20;
  ints[at + 9] = hasDropout ? Math.floor(10 + (66 + 400 * damage) * lineRandom(line, key, 5)) : 0;
  ints[at + 10] = key;
}

export function drawFeed(
  dest: Picture,
  source: Picture,
  keepsAlpha: boolean,
  frame: CrtFrame,
  work: number,
): void {
  const demodulators = work + KERNEL_BYTES;
  const filters = demodulators + DEMODULATORS_BYTES;
  const lines = filters + FILTERS_BYTES;
  const rows = source.height;
  writeDemodulators(demodulators, frame);
  writeFilters(filters, frame);
  for (let row = 0; row < rows; row++) writeLine(lines + row * LINE_BYTES, frame, row, rows);
  kernels().crtNtsc(
    dest.address,
    source.address,
    rows,
    lines,
    filters,
    demodulators,
    work,
    Math.round(32_767 * frame.crosstalk),
    frame.sharesColor > 0,
    keepsAlpha,
  );
}
