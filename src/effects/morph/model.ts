import { checkPixels, type Pixels } from '../../math/pixels.js';
import type { PointLike } from '../../math/point.js';
import { hash } from '../../math/random.js';
import { refuse } from '../../options/check.js';
import { resolveOptions } from '../../options/resolve.js';
import { type Cells, cutImages } from './cells.js';
import { buildLeg, type Leg } from './leg.js';
import { MORPH_OPTIONS, type MorphOptions, SWEEP_DEFAULTS } from './options.js';

/** The defaults that depend on the images, as shares of their size. */
const SCATTER_SHARE = 0.7;
const POINTER_SHARE = 0.3;
const MIN_SPAN = 10;

function listImages(from: Pixels, to: Pixels | readonly Pixels[]): Pixels[] {
  checkPixels('from', from);
  const isChain = Array.isArray(to);
  const rest: readonly Pixels[] = isChain ? to : [to];
  if (rest.length === 0) refuse('to', 'an image, or a list of at least one', to, true);
  for (const [i, image] of rest.entries()) checkPixels(isChain ? `to[${i}]` : 'to', image);
  return [from, ...rest];
}

/** The side of a square as large as what shows of the largest image. */
function spanOf(cells: readonly Cells[]): number {
  const areas = cells.map(({ box }) => (box.right - box.left) * (box.bottom - box.top));
  return Math.max(MIN_SPAN, Math.sqrt(Math.max(...areas)));
}

/** Rounds down, which is where `draw` puts an image that is half a pixel off. */
function centredOn(first: Pixels, at: PointLike, image: Pixels): PointLike {
  return Object.freeze({
    x: at.x + Math.floor((first.width - image.width) / 2),
    y: at.y + Math.floor((first.height - image.height) / 2),
  });
}

/**
 * One image that bursts into particles and re-forms as another. It holds no time of its own:
 * a renderer such as `drawMorph` shows it at any progress, in any order.
 */
export class Morph {
  /** The options, with every default worked out. */
  readonly options: Readonly<Required<MorphOptions>>;
  /** The number of particles; for a chain, the most that fly at once. */
  readonly count: number;
  /**
   * A point, in the coordinates of `fromAt`, that pushes particles aside. `strength` runs from 0
   * to 1, the default. It is read at each draw.
   */
  pointer: { x: number; y: number; strength?: number } | null = null;
  /** @internal */
  readonly legs: readonly Leg[];

  /**
   * Copies what it needs of the images. A list as `to` makes a chain, in which each step takes an
   * equal share of the progress. An empty or clear image makes a dissolve or an assembly.
   */
  constructor(from: Pixels, to: Pixels | readonly Pixels[], options: MorphOptions = {}) {
    const images = listImages(from, to);
    const preset = options?.sweep && options.sweep !== 'none' ? SWEEP_DEFAULTS : undefined;
    const given = resolveOptions('Morph', MORPH_OPTIONS, options, preset);
    const cells = cutImages(images, given.maxParticles, given.particleSize);
    const places = images.map((image) => centredOn(from, given.fromAt, image));
    const last = images.length - 1;
    if (given.toAt) places[last] = given.toAt;
    const span = spanOf(cells);
    this.options = Object.freeze({
      ...given,
      fromAt: places[0],
      toAt: places[last],
      particleSize: cells[0].size,
      scatter: given.scatter ?? Math.round(span * SCATTER_SHARE),
      pointerRadius: given.pointerRadius ?? Math.round(span * POINTER_SHARE),
    });
    const stops = places.map((at, i) => ({ cells: cells[i], at }));
    this.legs = stops
      .slice(1)
      .map((stop, i) => buildLeg(stops[i], stop, this.options, hash(given.seed, i)));
    this.count = Math.max(...this.legs.map(({ particles }) => particles.count));
  }
}
