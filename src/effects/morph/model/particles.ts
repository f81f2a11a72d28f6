import { type Cells, isSolid, premultiplied } from './cells.js';
import { groupStart } from './median-split.js';
import { inRuns, STEP, type Steps } from './steps.js';

/** A structure of arrays, 21 bytes a particle, padded with clear ones to a multiple of four. */
export interface Particles {
  readonly count: number;
  /** The left edge in the first image (low half) and in the second (high half). */
  readonly xs: Int32Array;
  /** The top edge, likewise. */
  readonly ys: Int32Array;
  /** Premultiplied. A block has all ones where it shows its patch, and 0 where it is hidden. */
  readonly fromColors: Int32Array;
  readonly toColors: Int32Array;
  /** Four signed bytes, in steps of scatter: x and y of the throw, then of the bend on the way. */
  readonly arcs: Int32Array;
  /** The wave in which each leaves. */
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

function colorRun(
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

/** Spreads a run of the keys evenly over `count` particles. Those after it must be spread already. */
function repeatRun(
  keys: Int32Array,
  colors: Int32Array,
  cells: Cells,
  count: number,
  start: number,
  end: number,
): void {
  const groups = cells.count;
  const copies = Math.floor(count / groups) | 0;
  const spare = (count % groups) | 0;
  const hasBlocks = cells.size > 1;
  // It counts its way to each `groupStart`, as a division for every group would cost far more.
  let owed = ((end * count) % groups) | 0;
  let i = groupStart(end, groups, count) | 0;
  for (let group = end - 1; group >= start; group--) {
    const key = keys[group];
    const color = colors[group];
    owed -= spare;
    const first = i - copies + (owed >> 31);
    owed += groups & (owed >> 31);
    // Stacked copies of a translucent cell would thicken it, so all but one are clear at this end.
    const isOpaque = hasBlocks ? i - first > 1 && isSolid(cells, key) : color >> 24 === -1;
    while (i > first) {
      keys[--i] = key;
      colors[i] = isOpaque ? color : 0;
    }
    colors[first] = color;
  }
}

/** Colours one end. If its cells are too few for `count`, it repeats their `keys`, in place. */
function* fillEnd(keys: Int32Array, colors: Int32Array, cells: Cells, count: number): Steps {
  const groups = cells.count;
  yield* inRuns(groups, (start, end) => colorRun(colors, cells, keys, start, end));
  if (groups === count) return;
  const repeat = (start: number, end: number): void =>
    repeatRun(keys, colors, cells, count, groups - end, groups - start);
  yield* inRuns(groups, repeat, Math.ceil((STEP * groups) / count));
}

/**
 * Gives the particles their places and colours. Until then `xs` holds the keys of the first image's
 * cells and `ys` those of the second's, which spares two lists as long.
 */
export function* assignEnds(particles: Particles, from: Cells, to: Cells): Steps {
  const { count } = particles;
  yield* fillEnd(particles.xs, particles.fromColors, from, count);
  yield* fillEnd(particles.ys, particles.toColors, to, count);
  yield* inRuns(count, (start, end) => {
    const { xs, ys } = particles;
    for (let i = start; i < end; i++) {
      const fromKey = xs[i];
      const toKey = ys[i];
      xs[i] = (fromKey & 0xffff) | (toKey << 16);
      ys[i] = (fromKey >> 16) | (toKey & ~0xffff);
    }
  });
}
