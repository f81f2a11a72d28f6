import { type Cells, isSolid, premultiplied } from './cells.js';
import { groupStart } from './median-split.js';
import { inChunks, STEP_SIZE, type Steps } from './steps.js';

/**
 * The particles of one leg, as a structure of arrays with 21 bytes a particle. The arrays are
 * padded with transparent particles to a multiple of four.
 */
export interface Particles {
  readonly count: number;
  /** The left edge in the first image (low 16 bits) and in the second image (high 16 bits). */
  readonly xs: Int32Array;
  /** The top edge, packed in the same way. */
  readonly ys: Int32Array;
  /**
   * The premultiplied colour. A particle larger than a pixel (a block) takes its colours from a
   * patch of the image, and holds a mask here instead: all ones if the patch is visible, and 0 if
   * not.
   */
  readonly fromColors: Int32Array;
  readonly toColors: Int32Array;
  /**
   * Four signed bytes: x and y of the throw, then x and y of the bend. flight.ts defines both, and
   * `SCATTER_STEPS` is their scale.
   */
  readonly arcs: Int32Array;
  /** The wave in which each particle leaves. */
  readonly waves: Uint8Array;
}

export function createParticles(count: number): Particles {
  const length = Math.ceil(count / 4) * 4;
  return {
    count,
    xs: new Int32Array(length),
    ys: new Int32Array(length),
    fromColors: new Int32Array(length),
    toColors: new Int32Array(length),
    arcs: new Int32Array(length),
    waves: new Uint8Array(length),
  };
}

function colorChunk(
  colors: Int32Array,
  cells: Cells,
  keys: Int32Array,
  start: number,
  end: number,
): void {
  const { size, pixels, width } = cells;
  if (size > 1) {
    colors.fill(-1, start, end);
    return;
  }
  for (let i = start; i < end; i++) {
    const key = keys[i];
    colors[i] = premultiplied(
      pixels.getInt32((Math.imul(key >> 16, width) + (key & 0xffff)) << 2, true),
    );
  }
}

/**
 * Repeats the cells from `start` to `end` in place, so that all the cells together fill `count`
 * particles evenly. It works backwards, so the cells after `end` must have been repeated already.
 */
function repeatChunk(
  keys: Int32Array,
  colors: Int32Array,
  cells: Cells,
  count: number,
  start: number,
  end: number,
): void {
  const groups = cells.count;
  const copies = Math.floor(count / groups) | 0;
  const remainder = (count % groups) | 0;
  const hasBlocks = cells.size > 1;
  // Each `groupStart` is found by carrying a remainder, which is far cheaper than a division.
  let carry = ((end * count) % groups) | 0;
  let i = groupStart(end, groups, count) | 0;
  for (let group = end - 1; group >= start; group--) {
    const key = keys[group];
    const color = colors[group];
    carry -= remainder;
    const first = i - copies + (carry >> 31);
    carry += groups & (carry >> 31);
    // Stacked copies of a translucent cell would look more opaque, so only the first is visible.
    const isOpaque = hasBlocks ? i - first > 1 && isSolid(cells, key) : color >> 24 === -1;
    while (i > first) {
      keys[--i] = key;
      colors[i] = isOpaque ? color : 0;
    }
    colors[first] = color;
  }
}

/**
 * Sets the particles' colours in one of the two images. If the image has fewer cells than `count`,
 * its `keys` are repeated in place.
 */
function* fillEnd(keys: Int32Array, colors: Int32Array, cells: Cells, count: number): Steps {
  const groups = cells.count;
  yield* inChunks(groups, (start, end) => colorChunk(colors, cells, keys, start, end));
  if (groups === count) return;
  const repeat = (start: number, end: number): void =>
    repeatChunk(keys, colors, cells, count, groups - end, groups - start);
  yield* inChunks(groups, repeat, Math.ceil((STEP_SIZE * groups) / count));
}

/**
 * Sets the particles' positions and colours in both images. On entry, `xs` holds the keys of the
 * first image's cells and `ys` those of the second's, which saves two temporary arrays.
 */
export function* assignEnds(particles: Particles, from: Cells, to: Cells): Steps {
  const { count } = particles;
  yield* fillEnd(particles.xs, particles.fromColors, from, count);
  yield* fillEnd(particles.ys, particles.toColors, to, count);
  yield* inChunks(count, (start, end) => {
    const { xs, ys } = particles;
    for (let i = start; i < end; i++) {
      const fromKey = xs[i];
      const toKey = ys[i];
      xs[i] = (fromKey & 0xffff) | (toKey << 16);
      ys[i] = (fromKey >> 16) | (toKey & ~0xffff);
    }
  });
}
