import type { Pixels } from '../../core/math/pixels.js';
import { Morph } from '../../effects/morph/model/morph.js';
import {
  MORPH_OPTIONS,
  type MorphOptions,
  scaleMorphOptions,
} from '../../effects/morph/options.js';

/** The pixels of a part of a page. `x` and `y` are their top left corner, in the same pixels. */
export interface Snapshot {
  readonly pixels: Pixels;
  readonly x: number;
  readonly y: number;
}

/** The options of `Morph` without its positions, which come from the page's layout. */
export type LookOptions = Omit<MorphOptions, 'fromAt' | 'toAt'>;

const { fromAt, toAt, ...specs } = MORPH_OPTIONS;
export const LOOK_OPTIONS = specs;

/**
 * This is lower than a game's default, because a page may play several morphs at once on a phone.
 */
const DEFAULT_MAX_PARTICLES = 2 ** 18;

/**
 * Builds the morph between two snapshots that have `density` pixels per CSS pixel. The lengths in
 * `options` are in CSS pixels.
 */
export function buildSnapshotMorph(
  from: Snapshot,
  to: Snapshot,
  density: number,
  options: LookOptions,
  signal: AbortSignal,
): Promise<Morph> {
  return Morph.create(from.pixels, to.pixels, {
    maxParticles: DEFAULT_MAX_PARTICLES,
    ...scaleMorphOptions(options, density),
    fromAt: { x: from.x, y: from.y },
    toAt: { x: to.x, y: to.y },
    signal,
  });
}
