// Turns a row of pixels into a luma signal and a modulated chroma signal, with the flaws of tape.
// A sample is 32 times an 8-bit level. ntsc.ts describes the fields of a `line`.
import { fill } from '../copy';
import { lerpPixels, wordPairs } from '../lanes';
import { hash12 } from './hash';
import {
  CHROMA_SIGNAL,
  IN_PHASE,
  LUMA,
  LUMA_SIGNAL,
  MARGIN,
  PADDED,
  PIXEL_ROW_BYTES,
  plane,
  QUADRATURE,
  SAMPLE_ROW_BYTES,
  SAMPLES,
} from './ntsc-planes';
import { weighChannels } from './rows';

const WHITE = 255 * 32;
/** A row's ends repeat for this many pixels, so that a slight wobble shows no black. */
const OVERSCAN = 4;

/**
 * Writes the mean of two rows, moved right by `shift` in 24.8 fixed point. Black is shifted in,
 * with the alpha of the row's end.
 */
export function shiftRow(dest: usize, work: usize, row: usize, other: usize, shift: i32): void {
  const padded = plane(work, PADDED);
  const end = padded + PIXEL_ROW_BYTES;
  for (let at: usize = 0; at < PIXEL_ROW_BYTES; at += 16)
    v128.store(padded + at, i8x16.avgr_u(v128.load(row + at), v128.load(other + at)));
  const first = load<u32>(padded);
  const last = load<u32>(end - 4);
  fill(padded - 4 * MARGIN, 0, MARGIN, 1, first & 0xff000000);
  fill(padded - 4 * OVERSCAN, 0, OVERSCAN, 1, first);
  fill(end, 0, MARGIN, 1, last & 0xff000000);
  fill(end, 0, OVERSCAN, 1, last);
  const from = padded + (((-shift >> 8) << 2) as usize);
  const weight = i16x8.splat((-shift & 255) as i16);
  for (let at: usize = 0; at < PIXEL_ROW_BYTES; at += 16)
    v128.store(dest + at, lerpPixels(v128.load(from + at), v128.load(from + at, 4), weight));
}

/** Weighs the channels of eight pixels, and divides by 1024. */
function weighPixels(pixels: usize, redAndBlue: v128, green: v128): v128 {
  return i16x8.narrow_i32x4_s(
    i32x4.shr_s(weighChannels(v128.load(pixels), redAndBlue, green), 10),
    i32x4.shr_s(weighChannels(v128.load(pixels, 16), redAndBlue, green), 10),
  );
}

/** Fills a plane with a weighted sum of a row's channels, and repeats the plane's ends. */
function writePlane(dest: usize, row: usize, red: i32, green: i32, blue: i32): void {
  const redAndBlue = wordPairs(red, blue);
  const greenOnly = wordPairs(green, 0);
  let at: usize = 0;
  do {
    v128.store(dest + at, weighPixels(row + 2 * at, redAndBlue, greenOnly));
    at += 16;
  } while (at < SAMPLE_ROW_BYTES);
  v128.store(dest - 16, v128.load16_splat(dest));
  v128.store(dest + SAMPLE_ROW_BYTES, v128.load16_splat(dest + SAMPLE_ROW_BYTES - 2));
}

/** Writes Y from one row, and I and Q from another. I and Q are at half scale. */
export function splitYiq(work: usize, lumaRow: usize, chromaRow: usize): void {
  writePlane(plane(work, LUMA), lumaRow, 9798, 19235, 3735);
  writePlane(plane(work, IN_PHASE), chromaRow, 9763, -4499, -5264);
  writePlane(plane(work, QUADRATURE), chromaRow, 3465, -8564, 5099);
}

/** A low-pass filter at about 1.5 MHz, with a gain of 8. It removes the subcarrier's frequency. */
function lowPassChroma(at: usize): v128 {
  const inner = i16x8.add(i16x8.add(v128.load(at - 2), v128.load(at, 2)), v128.load(at));
  return i16x8.add(i16x8.add(v128.load(at - 4), v128.load(at, 4)), i16x8.add(inner, inner));
}

export function modulateChroma(work: usize, line: usize): void {
  const carrierI = v128.load64_splat(line);
  const carrierQ = v128.load64_splat(line, 8);
  let at: usize = 0;
  do {
    const inPhase = i16x8.q15mulr_sat_s(lowPassChroma(plane(work, IN_PHASE) + at), carrierI);
    const quadrature = i16x8.q15mulr_sat_s(lowPassChroma(plane(work, QUADRATURE) + at), carrierQ);
    v128.store(plane(work, CHROMA_SIGNAL) + at, i16x8.add(inPhase, quadrature));
    at += 16;
  } while (at < SAMPLE_ROW_BYTES);
}

/** Scales eight 12-bit hashes to lie within ±`range` / 2. */
function snowOf(first: v128, last: v128, range: v128): v128 {
  const centred = i16x8.sub(i16x8.narrow_i32x4_s(first, last), i16x8.splat(2048));
  return i16x8.q15mulr_sat_s(i16x8.shl(centred, 3), range);
}

export function addSnow(work: usize, line: usize): void {
  const key = v128.load32_splat(line, 24);
  const lumaRange = v128.load16_splat(line, 28);
  const chromaRange = v128.load16_splat(line, 30);
  const four = i32x4.splat(4);
  let columns = i32x4.add(i32x4(0, 1, 2, 3), v128.load32_splat(line, 20));
  let at: usize = 0;
  do {
    const first = hash12(i32x4.add(hash12(columns), key));
    columns = i32x4.add(columns, four);
    const last = hash12(i32x4.add(hash12(columns), key));
    columns = i32x4.add(columns, four);
    const luma = plane(work, LUMA) + at;
    const snowy = i16x8.add(v128.load(luma), snowOf(first, last, lumaRange));
    v128.store(luma, i16x8.min_s(i16x8.max_s(snowy, i16x8.splat(0)), i16x8.splat(WHITE as i16)));
    const chroma = plane(work, CHROMA_SIGNAL) + at;
    const snow = snowOf(hash12(first), hash12(last), chromaRange);
    v128.store(chroma, i16x8.add(v128.load(chroma), snow));
    at += 16;
  } while (at < SAMPLE_ROW_BYTES);
}

/** A dropout is a run of white and black specks, which fade along its length. */
export function addDropout(work: usize, line: usize): void {
  const start = load<i32>(line, 32);
  const length = load<i32>(line, 36);
  for (let x = max(start, 0); x < min(start + length, SAMPLES); x++) {
    const along = x - start;
    const hash = hash12(hash12(i32x4.splat(along / 3 + load<i32>(line, 40))));
    const speck = i32x4.extract_lane(hash, 0) >= 1536 ? WHITE : 0;
    const at = plane(work, LUMA) + ((x as usize) << 1);
    store<i16>(at, speck + ((load<i16>(at) - speck) * along * along) / (length * length));
  }
}

/** Lets each signal leak into the other. `crosstalk` is out of 32768. */
export function mixSignals(work: usize, crosstalk: i32): void {
  const leak = i16x8.splat(crosstalk as i16);
  let at: usize = 0;
  do {
    const luma = v128.load(plane(work, LUMA) + at);
    const chroma = v128.load(plane(work, CHROMA_SIGNAL) + at);
    v128.store(plane(work, LUMA_SIGNAL) + at, i16x8.add(luma, i16x8.q15mulr_sat_s(chroma, leak)));
    v128.store(plane(work, CHROMA_SIGNAL) + at, i16x8.add(chroma, i16x8.q15mulr_sat_s(luma, leak)));
    at += 16;
  } while (at < SAMPLE_ROW_BYTES);
}
