// Encodes a picture as NTSC and decodes it again. This file computes the parameters of each row for
// the kernel, by the same formulas as shaders/encode.frag.glsl.
import { cosTurns, sinTurns } from '../../../core/math/scalar.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import { type CrtFrame, FEED_SAMPLES, FEED_TAPS } from '../frame.js';
import type { Picture } from './filter.js';

// `crtNtsc` in kernels/crt/ntsc.ts describes these three blocks of memory.
const KERNEL_BYTES = 28_160;
const FILTERS_BYTES = 3 * (4 + FEED_TAPS * 8);
const LINE_BYTES = 84;
/** Tape artefacts follow the lines of one video field, however many rows the picture has. */
const FIELD_LINES = 240;
const COSINES = [1, 0, -1, 0];

export function feedWorkBytes(rows: number): number {
  return KERNEL_BYTES + FILTERS_BYTES + rows * LINE_BYTES;
}

/** The same hash as in kernels/crt/hash.ts. */
function hash12(value: number): number {
  const low = value & 4095;
  return (((low * low) >> 6) + low * 1237) & 4095;
}

/**
 * Writes three filters, each as a count followed by a byte offset and a weight for each nonzero
 * tap.
 */
function writeFilters(table: number, { taps, firstTap, tapCount }: CrtFrame): void {
  const { ints, floats } = views();
  for (let filter = 0, at = table >>> 2; filter < 3; filter++) {
    const count = at++;
    for (let tap = 0; tap < tapCount; tap++) {
      if (taps[4 * tap + filter] === 0) continue;
      ints[at++] = 4 * (firstTap + tap);
      floats[at++] = taps[4 * tap + filter];
    }
    ints[count] = (at - count - 1) / 2;
  }
}

function writeLine(at: number, frame: CrtFrame, row: number, rows: number): void {
  const { ints, floats } = views();
  const [firstKey, secondKey] = frame.noiseKeys;
  const v = (row + 0.5) / rows;
  const line = Math.floor(((row + 0.25) * FIELD_LINES) / rows + 0.001);
  const key = hash12(hash12(line + firstKey) + secondKey);
  const lineRandom = (stream: number): number => hash12(hash12(key + stream) + line) / 4096;
  const shake = key / 2048 - 1;
  const band = frame.tracking * Math.max(0, 1 - Math.abs(v - frame.trackingPosition) / 0.07);
  const head = Math.max(0, (v - 0.968) / 0.032);
  const [slow, fast] = frame.wobblePhases;
  const wave = 0.55 * sinTurns(1.3 * v + slow) + 0.25 * sinTurns(4.7 * v - fast);
  const shift =
    frame.wobble * (wave + 0.2 * shake) +
    frame.headShift * Math.min(1, 8 * head) * (1.1 - 0.7 * head + 0.2 * shake) +
    22 * band * band * (0.5 + 0.5 * shake);
  const gain = (1 - band * lineRandom(1)) / 8;
  const hue = (frame.hueJitter + 0.15 * band) * (lineRandom(2) - 0.5);
  const [cosine, sine] = [gain * cosTurns(hue), gain * sinTurns(hue)];
  for (let x = 0; x < 4; x++) {
    const phase = x + row + frame.carrierPhase;
    const [inPhase, quadrature] = [COSINES[phase & 3], COSINES[(phase + 3) & 3]];
    floats[at + x] = inPhase * cosine - quadrature * sine;
    floats[at + 4 + x] = quadrature * cosine + inPhase * sine;
    floats[at + 8 + x] = inPhase;
    floats[at + 12 + x] = quadrature;
  }
  const hasDropout = lineRandom(3) + 1 / 4096 < frame.dropoutChance + 0.9 * band;
  ints[at + 16] = Math.round(256 * shift);
  ints[at + 17] = hash12(hash12(row + secondKey) + firstKey);
  ints[at + 18] = row + firstKey;
  floats[at + 19] = FEED_SAMPLES * lineRandom(4) - 20.3;
  floats[at + 20] = hasDropout ? 1 / (10 + 130 * lineRandom(5) * lineRandom(5)) : 0;
}

export function drawFeed(
  dest: Picture,
  source: Picture,
  keepsAlpha: boolean,
  frame: CrtFrame,
  work: number,
): void {
  const filters = work + KERNEL_BYTES;
  const lines = filters + FILTERS_BYTES;
  const rows = source.height;
  writeFilters(filters, frame);
  for (let row = 0; row < rows; row++)
    writeLine((lines + row * LINE_BYTES) >>> 2, frame, row, rows);
  kernels().crtNtsc(
    dest.address,
    source.address,
    rows,
    lines,
    filters,
    work,
    frame.crosstalk,
    (frame.lumaSnow * 255) / 4096,
    (frame.chromaSnow * 255) / 4096,
    frame.sharesColor > 0,
    keepsAlpha,
  );
}
