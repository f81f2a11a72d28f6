// Picks the particles that fly as a cloud's grains.
import { hash } from '../../../../core/math/random.js';
import { type Cells, colorOf } from '../cells.js';
import type { Particles } from '../particles.js';
import { inChunks, type Steps } from '../steps.js';
import { JITTERS } from './jitter.js';

/**
 * A grain is five words. The first two are its particle's `xs` and `ys`, and the next two are its
 * premultiplied colours in the two images. The last holds a byte for the wave in which it leaves, a
 * byte for the wave in which it lands, and its index in the jitter table.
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

/** The mean colour of a cell. A large one is sampled at up to 8 × 8 points. */
function meanColor(cells: Cells, key: number): number {
  if (cells.size === 1) return colorOf(cells, key);
  const width = Math.min(cells.size, cells.width - (key & 0xffff));
  const height = Math.min(cells.size, cells.height - (key >> 16));
  const side = Math.min(cells.size, 8);
  let even = 0;
  let odd = 0;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const color = colorOf(cells, key, ((column * width) / side) | 0, ((row * height) / side) | 0);
      even += color & 0xff00ff;
      odd += (color >>> 8) & 0xff00ff;
    }
  }
  // The part of a cell that lies outside the image is transparent.
  const share = (width * height) / (cells.size * cells.size * side * side);
  const mean = (sum: number): number => Math.round((sum & 0xffff) * share);
  return mean(even) | (mean(odd) << 8) | (mean(even >> 16) << 16) | (mean(odd >> 16) << 24);
}

/** What a leg's grains are picked from. An image that is empty has no cells here. */
export interface GrainSource {
  readonly particles: Particles;
  readonly arrivals: Uint8Array;
  readonly from: Cells | null;
  readonly to: Cells | null;
}

export function* pickGrains(source: GrainSource, count: number, seed: number): Steps<Grains> {
  const { particles, arrivals, from, to } = source;
  const words = new Int32Array(Math.ceil(count / 4) * 4 * GRAIN_WORDS);
  const pick = (start: number, end: number): void => {
    for (let grain = start; grain < end; grain++) {
      const bits = hash(seed, grain, 2);
      // Particles are in the order of their places, so one from each run covers the image evenly.
      const i = Math.floor(((grain + (bits >>> 16) / 2 ** 16) * particles.count) / count);
      const x = particles.xs[i];
      const y = particles.ys[i];
      const at = grainIndex(grain);
      words[at] = x;
      words[at + 4] = y;
      words[at + 8] = from ? meanColor(from, (y << 16) | (x & 0xffff)) : 0;
      words[at + 12] = to ? meanColor(to, (y & ~0xffff) | (x >>> 16)) : 0;
      words[at + 16] = particles.waves[i] | (arrivals[i] << 8) | ((bits & (JITTERS - 1)) << 16);
    }
  };
  yield* inChunks(count, pick, 2048);
  return { count, words };
}
