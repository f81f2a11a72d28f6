import { roundToInts } from '../floats';
import { evenBytes, joinHighBytes, oddBytes } from '../lanes';
import { PHASE } from './place';
import { all, mul } from './vectors';

/**
 * A number from 0 to 255 for each grain of a record, in both words of its lane. It takes the place
 * of a half in rounding, so that faint grains keep their colour on average.
 */
export function dithersOf(record: usize): v128 {
  const dithers = v128.and(roundToInts(mul(v128.load(record, PHASE), all(4096))), i32x4.splat(255));
  return v128.or(dithers, i32x4.shl(dithers, 16));
}

/** Scales a colour by a weight from 0 to 256 for each of four pixels. */
export function depositOf(color: v128, weights: v128, dither: v128): v128 {
  return joinHighBytes(
    i16x8.add(i32x4.mul(evenBytes(color), weights), dither),
    i16x8.add(i32x4.mul(oddBytes(color), weights), dither),
  );
}
