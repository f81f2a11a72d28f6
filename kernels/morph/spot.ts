// A spot as src/effects/morph/model/sparks.ts lists it, and what its two painters share.
import { clampFloats, multiplyAdd, roundingBiasVector, roundToInts } from '../floats';
import { alphaMask, lerpPixels, spreadLowWords } from '../lanes';

export class Spot {
  x: f32 = 0;
  y: f32 = 0;
  hardness: f32 = 0;
  spare: f32 = 0;
  alongX: f32 = 0;
  alongY: f32 = 0;
  length: f32 = 0;
  radius: f32 = 0;
  red: f32 = 0;
  green: f32 = 0;
  blue: f32 = 0;
  opacity: f32 = 0;
}

/**
 * At most this many rows are painted at once, and for a puff this many columns. The lists of rows
 * and columns have this length.
 */
export const TILE = 256;

const STEPS = memory.data<f32>([0, 1, 2, 3], 16);
const FOURS = memory.data<f32>([4, 4, 4, 4], 16);
const HALVES = memory.data<f32>([0.5, 0.5, 0.5, 0.5], 16);
const ONES = memory.data<f32>([1, 1, 1, 1], 16);

export function ones(): v128 {
  return v128.load(ONES);
}

export function fourOn(values: v128): v128 {
  return f32x4.add(values, v128.load(FOURS));
}

/** The first pixels from `low` to `high` whose centres are at or past some edges. */
export function pixelsAt(edges: v128, low: v128, high: v128): v128 {
  return clampFloats(f32x4.ceil(f32x4.sub(edges, v128.load(HALVES))), low, high);
}

/** How far four pixels, from `first` on, are from a centre. */
export function offsetsFrom(first: i32, centre: f32): v128 {
  const pixels = f32x4.add(f32x4.splat(first as f32), v128.load(STEPS));
  return f32x4.sub(pixels, f32x4.splat(centre - 0.5));
}

/** Laying a straight colour over a pixel is a step from that pixel towards the opaque colour. */
export function opaqueColor(spot: Spot): v128 {
  const shares = v128.load(changetype<usize>(spot), offsetof<Spot>('red'));
  const levels = roundToInts(f32x4.mul(shares, f32x4.splat(255.0)));
  const words = i16x8.narrow_i32x4_s(levels, levels);
  return v128.or(i8x16.narrow_i16x8_u(words, words), alphaMask());
}

/** The cover at a squared distance from the centre, before hardness. */
export function bellAt(squared: v128, one: v128): v128 {
  const rest = f32x4.sub(one, f32x4.pmin(one, squared));
  return f32x4.mul(rest, rest);
}

/** `opacity` is out of 256. */
export function blendAt(at: usize, color: v128, cover: v128, opacity: v128): void {
  const weights = spreadLowWords(multiplyAdd(cover, opacity, roundingBiasVector()));
  v128.store(at, lerpPixels(v128.load(at), color, weights));
}
