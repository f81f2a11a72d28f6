// A few thousand of a leg's particles also fly as grains. Their number and size follow the images'
// span and not their pixels, so a cloud is as strong on a dense display as on any other.
import { hash } from '../../../core/math/random.js';
import { clamp } from '../../../core/math/scalar.js';
import type { MorphSettings } from '../options.js';
import { type Cells, colorOf } from './cells.js';
import { createParticles, type Particles } from './particles.js';

export const MAX_GRAINS = 8000;
/**
 * These are shares of the span: the smallest and largest radius of a grain, the radius of a puff of
 * glow, and the most that a streak adds to a grain's length.
 */
const RADIUS_SHARE = 1 / 250;
const LARGEST_SHARE = 0.06;
export const PUFF_SHARE = 0.15;
export const STREAK_SHARE = 0.03;
/** A spot's radius over that of its solid part. */
export const SOFT_EDGE = 1.5;
/** The longest ray of a glint, in radii. */
export const FLARE = 4;

export interface Grains {
  /** Copies of those particles, with the colour at the centre of each block. */
  readonly particles: Particles;
  readonly span: number;
  readonly radius: number;
  /** The share of a square of that side which the images fill. */
  readonly fill: number;
  /** How far the grains can stand in for all the particles. */
  readonly share: number;
}

export function pickGrains(
  all: Particles,
  from: Cells,
  to: Cells,
  span: number,
  seed: number,
): Grains {
  const { size } = from;
  const area = all.count * size * size;
  const ofBlock = 0.6 * size * Math.min(1, MAX_GRAINS / all.count);
  const radius = clamp(ofBlock, span * RADIUS_SHARE, span * LARGEST_SHARE);
  const count = Math.min(all.count, MAX_GRAINS, Math.ceil(area / (2 * radius * radius)));
  const particles = createParticles(count);
  for (let grain = 0; grain < count; grain++) {
    // Particles are in the order of their places, so one from each run covers the image evenly.
    const i = Math.floor(((grain + hash(seed, grain, 2) / 2 ** 32) * all.count) / count);
    const x = all.xs[i];
    const y = all.ys[i];
    particles.xs[grain] = x;
    particles.ys[grain] = y;
    particles.arcs[grain] = all.arcs[i];
    particles.waves[grain] = all.waves[i];
    particles.fromColors[grain] = all.fromColors[i] & colorOf(from, (y << 16) | (x & 0xffff));
    particles.toColors[grain] = all.toColors[i] & colorOf(to, (y & ~0xffff) | (x >>> 16));
  }
  // Most one-pixel particles stay visible, as the fine dust that draws the wisps. So do blocks that
  // are too large for a grain to replace.
  const share = ((size > 1 && radius >= ofBlock ? 1 : 0.4) * count) / all.count || 0;
  return { particles, span, radius, fill: area / (span * span), share };
}

export function hasGrains({ scatter, roundness, glints, glow, heat }: MorphSettings): boolean {
  return scatter > 0 && roundness + glints + glow + heat > 0;
}

/** How far what a grain draws may lie from its particle. */
export function grainReach({ radius, span }: Grains, options: MorphSettings): number {
  if (!hasGrains(options)) return 0;
  const largest = SOFT_EDGE * radius * (1 + 1.2 * options.variation);
  // The 1 is for the least spot that is drawn.
  return (
    1 + Math.max(FLARE * largest, largest + STREAK_SHARE * span, options.glow && PUFF_SHARE * span)
  );
}
