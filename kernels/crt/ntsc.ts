// One line of NTSC, at four samples to a cycle of the colour subcarrier: so a vector is one cycle,
// and a carrier is a constant. The encoder puts a row on two wires, and the decoder takes it off.
import { fill } from '../copy';
import { clampFloats, multiplyAdd, ROUNDER } from '../floats';
import { lerpPixels } from '../lanes';
import { scramble } from './grain';

const SAMPLES = 752;
const ROW_BYTES: usize = SAMPLES * 4;
/** Beyond each end of a plane: room for the furthest shift and the furthest tap. */
const MARGIN = 64;
const MARGIN_BYTES: usize = MARGIN * 4;
const PLANE_BYTES = ROW_BYTES + 2 * MARGIN_BYTES;

// The planes of `work`. Those of Y, I and Q serve again for the decoder.
const PIXELS = 0;
const MIXED = 1;
const LUMA = 2;
const IN_PHASE = 3;
const QUADRATURE = 4;
const LUMA_WIRE = 5;
const CHROMA_WIRE = 6;
const SHIFTED = 7;

function plane(work: usize, index: i32): usize {
  return work + (index as usize) * PLANE_BYTES + MARGIN_BYTES;
}

function channel(pixels: v128, shift: i32): v128 {
  return f32x4.convert_i32x4_s(v128.and(i32x4.shr_u(pixels, shift), i32x4.splat(255)));
}

function weigh(pixels: v128, red: f32, green: f32, blue: f32): v128 {
  const first = f32x4.mul(channel(pixels, 0), f32x4.splat(red));
  const two = multiplyAdd(channel(pixels, 8), f32x4.splat(green), first);
  return multiplyAdd(channel(pixels, 16), f32x4.splat(blue), two);
}

function repeatEnds(row: usize): void {
  fill(row - MARGIN_BYTES, 0, MARGIN, 1, load<u32>(row));
  fill(row + ROW_BYTES, 0, MARGIN, 1, load<u32>(row + ROW_BYTES - 4));
}

function takeRow(pixels: usize, mixed: usize, row: usize, above: usize): void {
  let at: usize = 0;
  do {
    v128.store(pixels + at, v128.load(row + at));
    v128.store(mixed + at, i8x16.avgr_u(v128.load(row + at), v128.load(above + at)));
    at += 16;
  } while (at < ROW_BYTES);
  repeatEnds(pixels);
  repeatEnds(mixed);
}

/** Splits a row into Y, I and Q, moved right by `shift` in 24.8. Its colour is shared with `above`. */
function split(work: usize, row: usize, above: usize, shift: i32): void {
  const pixels = plane(work, PIXELS);
  const mixed = plane(work, MIXED);
  takeRow(pixels, mixed, row, above);
  const from = ((-shift >> 8) << 2) as usize;
  const weight = i16x8.splat((-shift & 255) as i16);
  // One vector more at each end, for the chroma filter.
  let at = -16 as usize;
  do {
    const own = lerpPixels(v128.load(pixels + from + at), v128.load(pixels + from + at, 4), weight);
    const color = lerpPixels(v128.load(mixed + from + at), v128.load(mixed + from + at, 4), weight);
    v128.store(plane(work, SHIFTED) + at, own);
    v128.store(plane(work, LUMA) + at, weigh(own, 0.299, 0.587, 0.114));
    v128.store(plane(work, IN_PHASE) + at, weigh(color, 0.5959, -0.2746, -0.3213));
    v128.store(plane(work, QUADRATURE) + at, weigh(color, 0.2115, -0.5227, 0.3112));
    at += 16;
  } while (at !== ROW_BYTES + 16);
}

/** Eight times a low-pass at about 1.5 MHz, which passes nothing at the subcarrier. */
function narrow(at: usize): v128 {
  const inner = f32x4.add(f32x4.add(v128.load(at - 4), v128.load(at, 4)), v128.load(at));
  return f32x4.add(f32x4.add(v128.load(at - 8), v128.load(at, 8)), f32x4.add(inner, inner));
}

function centred(hash: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.sub(hash, i32x4.splat(2048)));
}

/** A wire goes on past its ends by whole cycles, which keeps the carrier's phase. */
function repeatCycles(wire: usize): void {
  for (let at: usize = 16; at <= MARGIN_BYTES; at += 16) {
    v128.store(wire - at, v128.load(wire));
    v128.store(wire + ROW_BYTES - 16 + at, v128.load(wire + ROW_BYTES - 16));
  }
}

function encode(work: usize, line: usize, crosstalk: f32, lumaSnow: f32, chromaSnow: f32): void {
  const carrierI = v128.load(line);
  const carrierQ = v128.load(line, 16);
  const key = v128.load32_splat(line, 72);
  const dashStep = v128.load32_splat(line, 80);
  const dashStart = v128.load32_splat(line, 76);
  const white = f32x4.splat(255.0);
  const zero = f32x4.splat(0.0);
  const one = f32x4.splat(1.0);
  const leak = f32x4.splat(crosstalk);
  let columns = i32x4(0, 1, 2, 3);
  let at: usize = 0;
  do {
    const hash = scramble(
      i32x4.add(scramble(i32x4.add(columns, v128.load32_splat(line, 68))), key),
    );
    let luma = multiplyAdd(centred(hash), f32x4.splat(lumaSnow), v128.load(plane(work, LUMA) + at));
    // A dash starts white, and fades back into the picture.
    const along = f32x4.mul(f32x4.sub(f32x4.convert_i32x4_s(columns), dashStart), dashStep);
    const dash = v128.and(f32x4.pmax(zero, f32x4.sub(one, along)), f32x4.gt(along, zero));
    luma = clampFloats(multiplyAdd(f32x4.sub(white, luma), dash, luma), zero, white);
    const inPhase = f32x4.mul(narrow(plane(work, IN_PHASE) + at), carrierI);
    const clean = multiplyAdd(narrow(plane(work, QUADRATURE) + at), carrierQ, inPhase);
    const chroma = multiplyAdd(centred(scramble(hash)), f32x4.splat(chromaSnow), clean);
    v128.store(plane(work, LUMA_WIRE) + at, multiplyAdd(chroma, leak, luma));
    v128.store(plane(work, CHROMA_WIRE) + at, multiplyAdd(luma, leak, chroma));
    columns = i32x4.add(columns, i32x4.splat(4));
    at += 16;
  } while (at < ROW_BYTES);
  repeatCycles(plane(work, LUMA_WIRE));
  repeatCycles(plane(work, CHROMA_WIRE));
}

/** Filters a wire by a count of taps, each an offset in bytes and a weight. Gives what follows them. */
function convolve(dest: usize, wire: usize, filter: usize): usize {
  const end = filter + 4 + (load<u32>(filter) << 3);
  let at: usize = 0;
  do {
    let a = f32x4.splat(0.0);
    let b = a;
    let c = a;
    let d = a;
    let tap = filter + 4;
    do {
      const from = wire + at + load<u32>(tap);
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

function toLevel(luma: v128, i: v128, q: v128, ofI: f32, ofQ: f32, most: v128): v128 {
  const level = multiplyAdd(q, f32x4.splat(ofQ), multiplyAdd(i, f32x4.splat(ofI), luma));
  const rounded = f32x4.add(clampFloats(level, f32x4.splat(0.0), most), f32x4.splat(ROUNDER));
  return v128.and(rounded, i32x4.splat(255));
}

function decode(dest: usize, work: usize, line: usize, filters: usize, keepsAlpha: bool): void {
  const lumas = plane(work, LUMA);
  const evens = plane(work, IN_PHASE);
  const odds = plane(work, QUADRATURE);
  filters = convolve(lumas, plane(work, LUMA_WIRE), filters);
  filters = convolve(evens, plane(work, CHROMA_WIRE), filters);
  convolve(odds, plane(work, CHROMA_WIRE), filters);
  const cosine = v128.load(line, 32);
  const sine = v128.load(line, 48);
  const forced = i32x4.splat(keepsAlpha ? 0 : 255);
  let at: usize = 0;
  do {
    const even = v128.load(evens + at);
    const odd = v128.load(odds + at);
    const luma = v128.load(lumas + at);
    const i = f32x4.sub(f32x4.mul(even, cosine), f32x4.mul(odd, sine));
    const q = multiplyAdd(even, sine, f32x4.mul(odd, cosine));
    const alpha = v128.or(i32x4.shr_u(v128.load(plane(work, SHIFTED) + at), 24), forced);
    const most = f32x4.convert_i32x4_s(alpha);
    const low = v128.or(
      toLevel(luma, i, q, 0.956, 0.6208, most),
      i32x4.shl(toLevel(luma, i, q, -0.272, -0.6472, most), 8),
    );
    const high = v128.or(
      i32x4.shl(toLevel(luma, i, q, -1.1067, 1.7044, most), 16),
      i32x4.shl(alpha, 24),
    );
    v128.store(dest + at, v128.or(low, high));
    at += 16;
  } while (at < ROW_BYTES);
}

/**
 * Sends `rows` packed rows of 752 pixels through NTSC. `lines` has 84 bytes for each: the encoder's two
 * carriers and the decoder's, as four floats each; its shift in 24.8, within 56 samples; two keys for
 * its snow; and where a dash starts, and one over its length, as floats. `filters` is luma's, and
 * chroma's even and odd taps, none further than 64 samples. `work` holds 28,160 bytes.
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
    split(work, row, sharesColor && y > 0 ? row - ROW_BYTES : row, load<i32>(line, 64));
    encode(work, line, crosstalk, lumaSnow, chromaSnow);
    decode(dest + (y as usize) * ROW_BYTES, work, line, filters, keepsAlpha);
  }
}
