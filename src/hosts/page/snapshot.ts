import type { Pixels } from '../../core/math/pixels.js';
import { Morph } from '../../effects/morph/model/morph.js';
import {
  MORPH_OPTIONS,
  type MorphOptions,
  scaleMorphOptions,
} from '../../effects/morph/options.js';

/** A part of a page as pixels, and its top left in such pixels. */
export interface Snapshot {
  readonly pixels: Pixels;
  readonly x: number;
  readonly y: number;
}

/** The page's layout says where the pictures are. */
export type LookOptions = Omit<MorphOptions, 'fromAt' | 'toAt'>;

const { fromAt, toAt, ...specs } = MORPH_OPTIONS;
export const LOOK_OPTIONS = specs;

/** Fewer than a game's, as a page may fly several morphs at once, on a phone. */
const PAGE_PARTICLES = 2 ** 18;

/** The lengths in `options` are CSS pixels, of which each has `density` pixels. */
export function morphBetween(
  from: Snapshot,
  to: Snapshot,
  density: number,
  options: LookOptions,
  signal: AbortSignal,
): Promise<Morph> {
  return Morph.create(from.pixels, to.pixels, {
    maxParticles: PAGE_PARTICLES,
    ...scaleMorphOptions(options, density),
    fromAt: { x: from.x, y: from.y },
    toAt: { x: to.x, y: to.y },
    signal,
  });
}
