// Implements `merge`, `threshold` and `paletteMap` of `BitmapData`, which compute each destination
// pixel from the channel values of one source pixel.
import type { PointLike } from '../../core/math/point.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { clamp } from '../../core/math/scalar.js';
import { throwInvalid } from '../../core/options/check.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';
import { clipTransfer, createTransfer, runOverlapSafeTransfer, toInteger } from './clip.js';
import { reserveStrip } from './strip.js';
import { forcedAlphaBits, type Surface, toStoredPixel } from './surface.js';

/** How `threshold` compares a pixel with the threshold. */
export type ThresholdOperation = '<' | '<=' | '>' | '>=' | '==' | '!=';

/** A lookup table with a 0xAARRGGBB colour for each of the 256 values of one channel. */
type Palette = ArrayLike<number> | null;

const OPERATIONS: readonly string[] = ['<', '<=', '>', '>=', '==', '!='];

/** The clipped rectangle and its offset. It is reused, so that a call allocates nothing. */
const transfer = createTransfer();

function toWeight(multiplier: number): number {
  return clamp(toInteger(multiplier), 0, 256);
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
  const alphaWeight = dest.transparent ? toWeight(alpha) : 0;
  runOverlapSafeTransfer(
    kernels().merge,
    dest,
    source,
    transfer,
    toWeight(red),
    toWeight(green),
    toWeight(blue),
    alphaWeight,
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
    throwInvalid(
      'operation',
      `one of ${OPERATIONS.join(' ')}`,
      operation,
      typeof operation === 'string',
    );
  }
  if (!clipTransfer(transfer, dest, source, sourceRect, destPoint)) return 0;
  // The kernel tests whether a value is in a range, and can invert the result. All six operations
  // fit that form: for example, `<` is `>=` inverted.
  const level = threshold & mask;
  const low = operation === '<=' || operation === '>' ? 0 : level;
  const high = operation === '>=' || operation === '<' ? 0xffffffff : level;
  const inverts = operation === '<' || operation === '>' || operation === '!=';
  return runOverlapSafeTransfer(
    kernels().threshold,
    dest,
    source,
    transfer,
    mask,
    low,
    high,
    inverts,
    toStoredPixel(dest, color),
    Boolean(copySource),
    forcedAlphaBits(dest),
  );
}

/**
 * Copies a palette into the kernels' memory. A null palette becomes a table that leaves its channel
 * unchanged. `shift` is the bit position of that channel in 0xAARRGGBB.
 */
function writePalette(address: number, subject: string, palette: Palette, shift: number): void {
  if (palette !== null && (typeof palette !== 'object' || typeof palette.length !== 'number')) {
    throwInvalid(subject, 'an array of 256 colours, or null', palette);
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
  // The four tables of 1 KB go in the shared scratch buffer.
  const tables = reserveStrip();
  writePalette(tables, 'redArray', red, 16);
  writePalette(tables + 1024, 'greenArray', green, 8);
  writePalette(tables + 2048, 'blueArray', blue, 0);
  writePalette(tables + 3072, 'alphaArray', alpha, 24);
  if (!clipTransfer(transfer, dest, source, sourceRect, destPoint)) return;
  runOverlapSafeTransfer(
    kernels().paletteMap,
    dest,
    source,
    transfer,
    tables,
    forcedAlphaBits(dest),
  );
}
