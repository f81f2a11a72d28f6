// Encodes each row as NTSC and decodes it again. There are four samples to a cycle of the colour
// subcarrier, so one vector is one cycle and the carrier is a constant vector. The encoder turns a
// row into a luma signal and a modulated chroma signal, and the decoder filters them back into RGB.
import { fill } from '../copy';
import { clampFloats, multiplyAdd, ROUNDING_BIAS } from '../floats';
import { lerpPixels } from '../lanes';
import { hash12 } from './hash';

const SAMPLES = 752;
const ROW_BYTES: usize = SAMPLES * 4;
/** The padding at each end of a plane, in samples. It covers the largest shift and filter tap. */
const MARGIN = 64;
const MARGIN_BYTES: usize = MARGIN * 4;
const PLANE_BYTES = ROW_BYTES + 2 * MARGIN_BYTES;

// `work` is divided into planes of one padded row each. The decoder reuses those of Y, I and Q.
const PIXELS = 0;
const MIXED = 1;
const LUMA = 2;
const IN_PHASE = 3;
const QUADRATURE = 4;
const LUMA_SIGNAL = 5;
const CHROMA_SIGNAL = 6;
const SHIFTED = 7;

function plane(work: usize, index: i32): usize {
  return work + (index as usize) * PLANE_BYTES + MARGIN_BYTES;
}

function channel(pixels: v128, shift: i32): v128 {
  return f32x4.convert_i32x4_s(v128.and(i32x4.shr_u(pixels, shift), i32x4.splat(255)));
}

function dotRgb(pixels: v128, red: f32, green: f32, blue: f32): v128 {
  const first = f32x4.mul(channel(pixels, 0), f32x4.splat(red));
  const two = multiplyAdd(channel(pixels, 8), f32x4.splat(green), first);
  return multiplyAdd(channel(pixels, 16), f32x4.splat(blue), two);
}

function padEdges(row: usize): void {
  fill(row - MARGIN_BYTES, 0, MARGIN, 1, load<u32>(row));
  fill(row + ROW_BYTES, 0, MARGIN, 1, load<u32>(row + ROW_BYTES - 4));
}

function loadRow(pixels: usize, mixed: usize, row: usize, above: usize): void {
  let at: usize = 0;
  do {
    v128.store(pixels + at, v128.load(row + at));
    v128.store(mixed + at, i8x16.avgr_u(v128.load(row + at), v128.load(above + at)));
    at += 16;
  } while (at < ROW_BYTES);
  padEdges(pixels);
  padEdges(mixed);
}

/**
 * Shifts a row right by `shift`, in 24.8 fixed point, and splits it into Y, I and Q. The chroma is
 * averaged with the row `above`.
 */
function splitYiq(work: usize, row: usize, above: usize, shift: i32): void {
  const pixels = plane(work, PIXELS);
  const mixed = plane(work, MIXED);
  loadRow(pixels, mixed, row, above);
  const from = ((-shift >> 8) << 2) as usize;
  const weight = i16x8.splat((-shift & 255) as i16);
  // The chroma filter needs one extra vector at each end.
  let at = -16 as usize;
  do {
    const own = lerpPixels(v128.load(pixels + from + at), v128.load(pixels + from + at, 4), weight);
    const color = lerpPixels(v128.load(mixed + from + at), v128.load(mixed + from + at, 4), weight);
    v128.store(plane(work, SHIFTED) + at, own);
    v128.store(plane(work, LUMA) + at, dotRgb(own, 0.299, 0.587, 0.114));
    v128.store(plane(work, IN_PHASE) + at, dotRgb(color, 0.5959, -0.2746, -0.3213));
    v128.store(plane(work, QUADRATURE) + at, dotRgb(color, 0.2115, -0.5227, 0.3112));
    at += 16;
  } while (at !== ROW_BYTES + 16);
}

/** A low-pass filter at about 1.5 MHz, with a gain of 8. It removes the subcarrier's frequency. */
function lowPassChroma(at: usize): v128 {
  const inner = f32x4.add(f32x4.add(v128.load(at - 4), v128.load(at, 4)), v128.load(at));
  return f32x4.add(f32x4.add(v128.load(at - 8), v128.load(at, 8)), f32x4.add(inner, inner));
}

function centred(hash: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.sub(hash, i32x4.splat(2048)));
}

/** Pads a signal by repeating its first and last whole cycle, which keeps the carrier's phase. */
function padWithCycles(signal: usize): void {
  for (let at: usize = 16; at <= MARGIN_BYTES; at += 16) {
    v128.store(signal - at, v128.load(signal));
    v128.store(signal + ROW_BYTES - 16 + at, v128.load(signal + ROW_BYTES - 16));
  }
}

function encode(work: usize, line: usize, crosstalk: f32, lumaSnow: f32, chromaSnow: f32): void {
  const carrierI = v128.load(line);
  const carrierQ = v128.load(line, 16);
  const key = v128.load32_splat(line, 72);
  const dropoutStep = v128.load32_splat(line, 80);
  const dropoutStart = v128.load32_splat(line, 76);
  const white = f32x4.splat(255.0);
  const zero = f32x4.splat(0.0);
  const one = f32x4.splat(1.0);
  const leak = f32x4.splat(crosstalk);
  let columns = i32x4(0, 1, 2, 3);
  let at: usize = 0;
  do {
    const hash = hash12(i32x4.add(hash12(i32x4.add(columns, v128.load32_splat(line, 68))), key));
    let luma = multiplyAdd(centred(hash), f32x4.splat(lumaSnow), v128.load(plane(work, LUMA) + at));
    // A dropout starts white, and fades back into the picture.
    const along = f32x4.mul(f32x4.sub(f32x4.convert_i32x4_s(columns), dropoutStart), dropoutStep);
    const dropout = v128.and(f32x4.pmax(zero, f32x4.sub(one, along)), f32x4.gt(along, zero));
    luma = clampFloats(multiplyAdd(f32x4.sub(white, luma), dropout, luma), zero, white);
    const inPhase = f32x4.mul(lowPassChroma(plane(work, IN_PHASE) + at), carrierI);
    const clean = multiplyAdd(lowPassChroma(plane(work, QUADRATURE) + at), carrierQ, inPhase);
    const chroma = multiplyAdd(centred(hash12(hash)), f32x4.splat(chromaSnow), clean);
    v128.store(plane(work, LUMA_SIGNAL) + at, multiplyAdd(chroma, leak, luma));
    v128.store(plane(work, CHROMA_SIGNAL) + at, multiplyAdd(luma, leak, chroma));
    columns = i32x4.add(columns, i32x4.splat(4));
    at += 16;
  } while (at < ROW_BYTES);
  padWithCycles(plane(work, LUMA_SIGNAL));
  padWithCycles(plane(work, CHROMA_SIGNAL));
}

/**
 * Filters a signal. `filter` is the address of a tap count, followed by a byte offset and a weight
 * for each tap. Returns the address of the next filter.
 */
function convolve(dest: usize, signal: usize, filter: usize): usize {
  const end = filter + 4 + (load<u32>(filter) << 3);
  let at: usize = 0;
  do {
    let a = f32x4.splat(0.0);
    let b = a;
    let c = a;
    let d = a;
    let tap = filter + 4;
    do {
      const from = signal + at + load<u32>(tap);
      const weight = v128.load32_splat(tap, 4);
      a = multiplyAdd(v128.load(from), weight, a);
      b = multiplyAdd(v128.load(from, 16), weight, b);
      c = multiplyAdd(v128.load(from, 32), weight, c);
      d = multiplyAdd(v128.load(from, 48), weight, d);
      tap += 8;
    } while (tap < end);
    v128.store(dest + at, a);
    v128.store(dest + at, b, 16);
    v128.store(dest + at, c, 32);
    v128.store(dest + at, d, 48);
    at += 64;
  } while (at < ROW_BYTES);
  return end;
}

function toLevel(luma: v128, i: v128, q: v128, iWeight: f32, qWeight: f32, maxLevel: v128): v128 {
  const level = multiplyAdd(q, f32x4.splat(qWeight), multiplyAdd(i, f32x4.splat(iWeight), luma));
  const rounded = f32x4.add(
    clampFloats(level, f32x4.splat(0.0), maxLevel),
    f32x4.splat(ROUNDING_BIAS),
  );
  return v128.and(rounded, i32x4.splat(255));
}

function decode(dest: usize, work: usize, line: usize, filters: usize, keepsAlpha: bool): void {
  const lumas = plane(work, LUMA);
  const evens = plane(work, IN_PHASE);
  const odds = plane(work, QUADRATURE);
  filters = convolve(lumas, plane(work, LUMA_SIGNAL), filters);
  filters = convolve(evens, plane(work, CHROMA_SIGNAL), filters);
  convolve(odds, plane(work, CHROMA_SIGNAL), filters);
  const cosine = v128.load(line, 32);
  const sine = v128.load(line, 48);
  const forcedAlpha = i32x4.splat(keepsAlpha ? 0 : 255);
  let at: usize = 0;
  do {
    const even = v128.load(evens + at);
    const odd = v128.load(odds + at);
    const luma = v128.load(lumas + at);
    const i = f32x4.sub(f32x4.mul(even, cosine), f32x4.mul(odd, sine));
    const q = multiplyAdd(even, sine, f32x4.mul(odd, cosine));
    const alpha = v128.or(i32x4.shr_u(v128.load(plane(work, SHIFTED) + at), 24), forcedAlpha);
    const maxLevel = f32x4.convert_i32x4_s(alpha);
    const low = v128.or(
      toLevel(luma, i, q, 0.956, 0.6208, maxLevel),
      i32x4.shl(toLevel(luma, i, q, -0.272, -0.6472, maxLevel), 8),
    );
    const high = v128.or(
      i32x4.shl(toLevel(luma, i, q, -1.1067, 1.7044, maxLevel), 16),
      i32x4.shl(alpha, 24),
    );
    v128.store(dest + at, v128.or(low, high));
    at += 16;
  } while (at < ROW_BYTES);
}

/**
 * Encodes and decodes `rows` rows of 752 pixels, with no padding between them.
 *
 * `lines` holds 84 bytes for each row, at these offsets:
 * - 0 and 16: the encoder's I and Q carriers, as four floats each.
 * - 32 and 48: the decoder's two carriers, as four floats each.
 * - 64: the row's shift in 24.8 fixed point, which is at most 56 samples either way.
 * - 68 and 72: two seeds for the snow.
 * - 76 and 80: the start of a dropout and the reciprocal of its length, as floats.
 *
 * `filters` holds the luma filter, then the even and the odd taps of the chroma filter. No tap is
 * further away than 64 samples. `work` needs 28,160 bytes.
 */
export function crtNtsc(
  dest: usize,
  source: usize,
  rows: i32,
  lines: usize,
  filters: usize,
  work: usize,
  crosstalk: f32,
  lumaSnow: f32,
  chromaSnow: f32,
  sharesColor: bool,
  keepsAlpha: bool,
): void {
  for (let y = 0; y < rows; y++) {
    const row = source + (y as usize) * ROW_BYTES;
    const line = lines + (y as usize) * 84;
    splitYiq(work, row, sharesColor && y > 0 ? row - ROW_BYTES : row, load<i32>(line, 64));
    encode(work, line, crosstalk, lumaSnow, chromaSnow);
    decode(dest + (y as usize) * ROW_BYTES, work, line, filters, keepsAlpha);
  }
}
