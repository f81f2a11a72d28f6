// Filters the luma and chroma signals back into pixels.
//
// Most of the filters use only every second sample. So each sample is first paired with the one two
// places to its right, and one dot product then applies two taps to four samples.
import { wordsOf255 } from '../lanes';
import {
  CHROMA_SIGNAL,
  IN_PHASE,
  LUMA,
  LUMA_SIGNAL,
  PADDED,
  PIXEL_ROW_BYTES,
  plane,
  QUADRATURE,
  SAMPLE_ROW_BYTES,
} from './ntsc-planes';
import { storePlanes, zipHighWords, zipLowWords } from './planes';

/** The size of the 32 samples on either side that a filter may reach. */
const REACH_BYTES: usize = 64;

/** Past either end, the nearest whole cycle repeats, which keeps the carrier's phase. */
function pairSamples(pairs: usize, signal: usize): void {
  const end = signal + SAMPLE_ROW_BYTES;
  for (let at: usize = 0; at <= REACH_BYTES; at += 16) {
    v128.store(signal - 16 - at, v128.load64_splat(signal));
    v128.store(end + at, v128.load64_splat(end - 8));
  }
  let from = signal - REACH_BYTES;
  let to = pairs - 2 * REACH_BYTES;
  do {
    v128.store(to, zipLowWords(v128.load(from), v128.load(from, 4)));
    v128.store(to, zipHighWords(v128.load(from), v128.load(from, 4)), 16);
    from += 16;
    to += 32;
  } while (from < end + REACH_BYTES);
}

function toSamples(first: v128, last: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_s(first, 14), i32x4.shr_s(last, 14));
}

/** Filters paired samples, and returns the address of the next filter. */
function convolve(dest: usize, pairs: usize, filter: usize): usize {
  const end = filter + 4 + (load<u32>(filter) << 3);
  const destEnd = dest + SAMPLE_ROW_BYTES;
  do {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let tap = filter + 4;
    do {
      const from = pairs + load<u32>(tap);
      const weights = v128.load32_splat(tap, 4);
      a = i32x4.add(a, i32x4.dot_i16x8_s(v128.load(from), weights));
      b = i32x4.add(b, i32x4.dot_i16x8_s(v128.load(from, 16), weights));
      c = i32x4.add(c, i32x4.dot_i16x8_s(v128.load(from, 32), weights));
      d = i32x4.add(d, i32x4.dot_i16x8_s(v128.load(from, 48), weights));
      tap += 8;
    } while (tap < end);
    v128.store(dest, toSamples(a, b));
    v128.store(dest, toSamples(c, d), 16);
    pairs += 64;
    dest += 32;
  } while (dest < destEnd);
  return end;
}

/** `first` and `last` pair the two chroma filters' outputs for four samples each. */
function channelOf(luma: v128, first: v128, last: v128, weights: v128): v128 {
  const chroma = toSamples(i32x4.dot_i16x8_s(first, weights), i32x4.dot_i16x8_s(last, weights));
  return i16x8.shr_s(i16x8.add_sat_s(luma, chroma), 5);
}

/** The alphas come from the pixels at `alphas`, or are 255 if that is 0. */
export function decode(
  dest: usize,
  work: usize,
  filters: usize,
  demodulator: usize,
  alphas: usize,
): void {
  const pairs = plane(work, PADDED);
  const lumas = plane(work, LUMA);
  const evens = plane(work, IN_PHASE);
  const odds = plane(work, QUADRATURE);
  pairSamples(pairs, plane(work, LUMA_SIGNAL));
  filters = convolve(lumas, pairs, filters);
  pairSamples(pairs, plane(work, CHROMA_SIGNAL));
  convolve(odds, pairs, convolve(evens, pairs, filters));
  const redWeights = v128.load(demodulator);
  const greenWeights = v128.load(demodulator, 16);
  const blueWeights = v128.load(demodulator, 32);
  const halfLevel = i16x8.splat(16);
  let at: usize = 0;
  do {
    const luma = i16x8.add_sat_s(v128.load(lumas + (at >> 1)), halfLevel);
    const even = v128.load(evens + (at >> 1));
    const odd = v128.load(odds + (at >> 1));
    const first = zipLowWords(even, odd);
    const last = zipHighWords(even, odd);
    const alpha = alphas
      ? i16x8.narrow_i32x4_s(
          i32x4.shr_u(v128.load(alphas + at), 24),
          i32x4.shr_u(v128.load(alphas + at, 16), 24),
        )
      : wordsOf255();
    storePlanes(
      dest + at,
      i16x8.min_s(channelOf(luma, first, last, redWeights), alpha),
      i16x8.min_s(channelOf(luma, first, last, greenWeights), alpha),
      i16x8.min_s(channelOf(luma, first, last, blueWeights), alpha),
      alpha,
    );
    at += 32;
  } while (at < PIXEL_ROW_BYTES);
}
