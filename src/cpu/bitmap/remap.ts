// Operations that make each pixel from the values of a source pixel.
import type { PointLike } from '../../core/math/point.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { clamp } from '../../core/math/scalar.js';
import { refuse } from '../../core/options/check.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';
import { clipTransfer, createTransfer, runReadingFirst, wholePixels } from './clip.js';
import { reserveStrip } from './strip.js';
import { forcedBits, type Surface, storedFor } from './surface.js';

/** How `threshold` compares a pixel with the threshold. */
export type ThresholdOperation = '<' | '<=' | '>' | '>=' | '==' | '!=';

/** The 256 0xAARRGGBB numbers that one channel is looked up in. */
type Palette = ArrayLike<number> | null;

const OPERATIONS: readonly string[] = ['<', '<=', '>', '>=', '==', '!='];

const transfer = createTransfer();

function share(multiplier: number): number {
  return clamp(wholePixels(multiplier), 0, 256);
}

export function merge(
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
  red: number,
  green: number,
  blue: number,
  alpha: number,
): void {
  if (!clipTransfer(transfer, dest, source, sourceRect, destPoint)) return;
  const alphaShare = dest.transparent ? share(alpha) : 0;
  runReadingFirst(
    kernels().merge,
    dest,
    source,
    transfer,
    share(red),
    share(green),
    share(blue),
    alphaShare,
  );
}

export function applyThreshold(
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
  operation: ThresholdOperation,
  threshold: number,
  color: number,
  mask: number,
  copySource: boolean,
): number {
  if (!OPERATIONS.includes(operation)) {
    refuse('operation', `one of ${OPERATIONS.join(' ')}`, operation, typeof operation === 'string');
  }
  if (!clipTransfer(transfer, dest, source, sourceRect, destPoint)) return 0;
  // Each test is for a range, or for the outside of one: `<` is the outside of `>=`.
  const level = threshold & mask;
  const low = operation === '<=' || operation === '>' ? 0 : level;
  const high = operation === '>=' || operation === '<' ? 0xffffffff : level;
  const inverts = operation === '<' || operation === '>' || operation === '!=';
  return runReadingFirst(
    kernels().threshold,
    dest,
    source,
    transfer,
    mask,
    low,
    high,
    inverts,
    storedFor(dest, color),
    Boolean(copySource),
    forcedBits(dest),
  );
}

/** A null palette passes its channel through, which lies `shift` bits up in a colour. */
function writePalette(address: number, subject: string, palette: Palette, shift: number): void {
  if (palette !== null && (typeof palette !== 'object' || typeof palette.length !== 'number')) {
    refuse(subject, 'an array of 256 colours, or null', palette);
  }
  const { words } = views();
  for (let level = 0; level < 256; level++) {
    words[(address >>> 2) + level] = palette ? palette[level] : level << shift;
  }
}

export function paletteMap(
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
  red: Palette,
  green: Palette,
  blue: Palette,
  alpha: Palette,
): void {
  const tables = reserveStrip();
  writePalette(tables, 'redArray', red, 16);
  writePalette(tables + 1024, 'greenArray', green, 8);
  writePalette(tables + 2048, 'blueArray', blue, 0);
  writePalette(tables + 3072, 'alphaArray', alpha, 24);
  if (!clipTransfer(transfer, dest, source, sourceRect, destPoint)) return;
  runReadingFirst(kernels().paletteMap, dest, source, transfer, tables, forcedBits(dest));
}
