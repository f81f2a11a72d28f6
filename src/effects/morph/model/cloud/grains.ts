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

export function* pickGrains(source: GrainSource, count: number, seed: number): Steps<Grains> {
  const { particles, size, arrivals, from, to } = source;
  const pixelsPerGrain = (particles.count * size * size) / count;
  const words = new Int32Array(Math.ceil(count / 4) * 4 * GRAIN_WORDS);
  const pick = (start: number, end: number): void => {
    for (let grain = start; grain < end; grain++) {
      const bits = hash(seed, grain, 2);
      // Particles are in the order of their places, so one pixel from each run covers them evenly.
      const pixel = Math.floor((grain + (bits >>> 16) / 2 ** 16) * pixelsPerGrain);
      const i = Math.floor(pixel / (size * size));
      const row = ((pixel - i * size * size) / size) | 0;
      const column = (pixel - i * size * size - row * size) | 0;
      const x = particles.xs[i];
      const y = particles.ys[i];
      const at = grainIndex(grain);
      const jitter = (hash(seed, i, 3) & (JITTERS - 1)) | ((bits & 31) * JITTERS);
      words[at] = x + column * 0x10001;
      words[at + 4] = y + row * 0x10001;
      words[at + 8] = from ? colorOf(from, (y << 16) | (x & 0xffff), column, row) : 0;
      words[at + 12] = to ? colorOf(to, (y & ~0xffff) | (x >>> 16), column, row) : 0;
      // With nothing at one end, the flights are stretched towards it, so the cloud stays whole.
      const leaves = from ? particles.waves[i] : particles.waves[i] >> 2;
      const lands = to ? arrivals[i] : 192 + (arrivals[i] >> 2);
      words[at + 16] = leaves | (lands << 8) | (jitter << 16);
    }
  };
  yield* inChunks(count, pick, 2048);
  return { count, words };
}
