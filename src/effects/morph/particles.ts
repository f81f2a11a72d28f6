import { type Cells, colorOf, isSolid } from './cells.js';
import { groupStart } from './pairing.js';
import { inRuns, type Steps } from './steps.js';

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

/**
 * Gives the particles their places at one end, `shift` bits up, and their `colors` there. It repeats
 * `keys` evenly if they are too few.
 */
export function assignEnd(
  particles: Particles,
  colors: Int32Array,
  shift: number,
  cells: Cells,
  keys: Int32Array,
): Steps {
  return inRuns(keys.length, (start, end) => {
    const { count, xs, ys } = particles;
    const groups = keys.length;
    const hasBlocks = cells.size > 1;
    // It counts its way to each `groupStart`, as a division for every group would cost far more.
    let owed = ((start * count) % groups) | 0;
    for (let group = start, i = groupStart(start, groups, count) | 0; group < end; group++) {
      const key = keys[group];
      owed += count;
      const color = hasBlocks ? -1 : colorOf(cells, key);
      // Stacked copies of a translucent cell would thicken it, so all but one are clear at this end.
      const copyColor = owed >= 2 * groups && isSolid(cells, key) ? color : 0;
      for (let shown = color; owed >= groups; owed -= groups, i++, shown = copyColor) {
        xs[i] |= (key & 0xffff) << shift;
        ys[i] |= (key >> 16) << shift;
        colors[i] = shown;
      }
    }
  });
}
