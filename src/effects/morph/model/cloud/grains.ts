// Picks the pixels that fly as a cloud's grains.
import { hash } from '../../../../core/math/random.js';
import { type Cells, colorOf } from '../cells.js';
import type { Particles } from '../particles.js';
import { inChunks, type Steps } from '../steps.js';
import { JITTERS } from './jitter.js';

/**
 * A grain is five words. The first two hold its x and y in both images, as a particle's do, and the
 * next two its premultiplied colours there. The last holds a byte for the wave in which it leaves,
 * a byte for the wave in which it lands, 11 bits for its index in the jitter table, and 5 random
 * bits. All the grains of one particle have the same index, so that they fly together.
 */
export const GRAIN_WORDS = 5;

export interface Grains {
  readonly count: number;
  /**
   * The grains in groups of four, as the kernel reads them: the first word of each of the four,
   * then the second word, and so on. The last group is padded with transparent grains.
   */
  readonly words: Int32Array;
}

/** The index in `words` of a grain's first word. Its next words follow at steps of four. */
export function grainIndex(grain: number): number {
  return (grain >> 2) * 4 * GRAIN_WORDS + (grain & 3);
}

/** What a leg's grains are picked from. An image that is empty has no cells here. */
export interface GrainSource {
  readonly particles: Particles;
  readonly size: number;
  readonly arrivals: Uint8Array;
  readonly from: Cells | null;
  readonly to: Cells | null;
}

/** Mixes the bits of a number. It is weaker than `hash`, and several times faster. */
const scramble = (value: number): number => {
  const mixed = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
  return again ^ (again >>> 15);
};

function pickChunk(
  { particles, size, arrivals, from, to }: GrainSource,
  { count, words }: Grains,
  salt: number,
  start: number,
  end: number,
): void {
  const { xs, ys, waves, fromColors, toColors } = particles;
  const particlesPerGrain = particles.count / count;
  const jitterMask = (JITTERS - 1) | 0;
  for (let grain = start; grain < end; grain++) {
    const bits = scramble(grain ^ salt);
    // Particles are in the order of their places, so one pixel from each run covers them evenly.
    const place = (grain + ((bits >>> 16) + 0.5) / 2 ** 16) * particlesPerGrain;
    const i = place | 0;
    const rows = (place - i) * size;
    const row = rows | 0;
    const column = ((rows - row) * size) | 0;
    const x = xs[i];
    const y = ys[i];
    const at = grainIndex(grain);
    words[at] = x + Math.imul(column, 0x10001);
    words[at + 4] = y + Math.imul(row, 0x10001);
    // A block holds no colour, and neither does a hidden duplicate, so those come from the image.
    if (from) {
      words[at + 8] =
        (size === 1 && fromColors[i]) || colorOf(from, (y << 16) | (x & 0xffff), column, row);
    }
    if (to) {
      words[at + 12] =
        (size === 1 && toColors[i]) || colorOf(to, (y & ~0xffff) | (x >>> 16), column, row);
    }
    const jitter = scramble(~i ^ salt) & jitterMask;
    words[at + 16] = waves[i] | (arrivals[i] << 8) | (jitter << 16) | (bits << 27);
  }
}

export function* pickGrains(source: GrainSource, count: number, seed: number): Steps<Grains> {
  const grains = { count, words: new Int32Array(Math.ceil(count / 4) * 4 * GRAIN_WORDS) };
  const salt = hash(seed, 0, 2) | 0;
  yield* inChunks(count, (start, end) => pickChunk(source, grains, salt, start, end));
  return grains;
}
