import { checkPixels, type Pixels } from '../../../core/math/pixels.js';
import { hash } from '../../../core/math/random.js';
import { checkInstance, checkObject, throwInvalid } from '../../../core/options/check.js';
import { copyGivenOptions } from '../../../core/options/given.js';
import { type MorphOptions, resolveMorphOptions } from '../options.js';
import { cutIntoCells } from './cells.js';
import { SCATTER_SHARE } from './flow-field.js';
import { buildLeg, type Leg } from './leg.js';
import { runSync, runTimeSliced, type Steps } from './steps.js';

/** The default of `pointerRadius`, as a share of the images' span. */
const POINTER_SHARE = 0.3;
const MIN_SPAN = 10;

/**
 * One image that bursts into particles and re-forms as another. It holds no time of its own:
 * a renderer such as `drawMorph` shows it at any progress, in any order.
 */
export class Morph {
  /** The options, with every default worked out. */
  declare readonly options: Readonly<Required<MorphOptions>>;
  /** The number of particles. For a chain, it is the number in the step that has the most. */
  declare readonly count: number;
  /**
   * A point, in the coordinates of `fromAt`, that pushes particles aside. `strength` runs from 0
   * to 1, the default. It is read at each draw.
   */
  declare pointer: { x: number; y: number; strength?: number } | null;
  /** @internal */
  declare readonly legs: readonly Leg[];
  /** @internal */
  declare readonly given: MorphOptions;
  /** @internal */
  declare readonly imageSizes: readonly Pick<Pixels, 'width' | 'height'>[];

  /**
   * Copies what it needs of the images. A list as `to` makes a chain, in which each step takes an
   * equal share of the progress. If an image is empty or fully transparent, the image before it
   * dissolves into nothing, or the image after it assembles from nothing.
   */
  constructor(from: Pixels, to: Pixels | readonly Pixels[], options: MorphOptions = {}) {
    Object.assign(this, runSync(build(from, to, options)));
  }

  /**
   * Builds the same morph as the constructor, a few milliseconds at a time. Do not modify the
   * images until the promise settles. If `signal` aborts, the promise rejects with the signal's
   * reason.
   */
  static async create(
    from: Pixels,
    to: Pixels | readonly Pixels[],
    options: MorphOptions & { signal?: AbortSignal } = {},
  ): Promise<Morph> {
    checkObject('Morph options', options);
    const { signal, ...rest } = options;
    if (signal) checkInstance('signal', signal, AbortSignal, 'an AbortSignal');
    const fields = await runTimeSliced(build(from, to, rest), signal);
    return Object.assign(Object.create(Morph.prototype), fields);
  }
}

function* build(from: Pixels, to: Pixels | readonly Pixels[], options: MorphOptions): Steps<Morph> {
  const isChain = Array.isArray(to);
  const images: Pixels[] = isChain ? [from, ...to] : [from, to];
  images.forEach((image, i) => {
    checkPixels(i ? (isChain ? `to[${i - 1}]` : 'to') : 'from', image);
  });
  const last = images.length - 1;
  if (!last) throwInvalid('to', 'an image, or a list of at least one', to, true);
  const checked = resolveMorphOptions(options);
  const given = copyGivenOptions(options, checked);
  const { fromAt, toAt, particleSize } = checked;
  const budget = particleSize ? Infinity : checked.maxParticles;
  const placed = (yield* cutIntoCells(images, budget, particleSize)).map((cells, i) => ({
    cells,
    // Centring rounds down, which is where `draw` puts an image that is half a pixel off.
    at:
      (i === last && toAt) ||
      Object.freeze({
        x: fromAt.x + ((from.width - images[i].width) >> 1),
        y: fromAt.y + ((from.height - images[i].height) >> 1),
      }),
  }));
  // The span is the side of a square with the same area as the largest image's visible bounds.
  const areas = placed.map(
    ({ cells: { count, box } }) => count && (box.right - box.left) * (box.bottom - box.top),
  );
  const span = Math.sqrt(Math.max(MIN_SPAN ** 2, ...areas));
  const settings = Object.freeze({
    ...checked,
    fromAt: placed[0].at,
    toAt: placed[last].at,
    particleSize: placed[0].cells.size,
    scatter: checked.scatter ?? Math.round(span * SCATTER_SHARE),
    pointerRadius: checked.pointerRadius ?? Math.round(span * POINTER_SHARE),
  });
  const legs: Leg[] = [];
  for (let i = 0; i < last; i++) {
    legs.push(yield* buildLeg(placed[i], placed[i + 1], settings, hash(checked.seed, i)));
  }
  return {
    options: settings,
    count: Math.max(...placed.map(({ cells }) => cells.count)),
    pointer: null,
    legs,
    given,
    imageSizes: images.map(({ width, height }) => ({ width, height })),
  };
}
