import { checkPixels, type Pixels } from '../../../core/math/pixels.js';
import { hash } from '../../../core/math/random.js';
import { checkInstance, checkObject, refuse } from '../../../core/options/check.js';
import { keepGiven } from '../../../core/options/given.js';
import { type MorphOptions, resolveMorphOptions } from '../options.js';
import { cutImages } from './cells.js';
import { buildLeg, type Leg } from './leg.js';
import { runAtOnce, runInTurns, type Steps } from './steps.js';

/** The defaults that depend on the images, as shares of their size. */
const SCATTER_SHARE = 0.7;
const POINTER_SHARE = 0.3;
const MIN_SPAN = 10;

/**
 * One image that bursts into particles and re-forms as another. It holds no time of its own:
 * a renderer such as `drawMorph` shows it at any progress, in any order.
 */
export class Morph {
  /** The options, with every default worked out. */
  declare readonly options: Readonly<Required<MorphOptions>>;
  /** The number of particles; for a chain, the most that fly at once. */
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
   * equal share of the progress. An empty or clear image makes a dissolve or an assembly.
   */
  constructor(from: Pixels, to: Pixels | readonly Pixels[], options: MorphOptions = {}) {
    Object.assign(this, runAtOnce(build(from, to, options)));
  }

  /**
   * Makes the same morph as the constructor, a few milliseconds at a time. Leave the images as they
   * are until it settles. If `signal` aborts, it rejects with that signal's reason.
   */
  static async create(
    from: Pixels,
    to: Pixels | readonly Pixels[],
    options: MorphOptions & { signal?: AbortSignal } = {},
  ): Promise<Morph> {
    checkObject('Morph options', options);
    const { signal, ...rest } = options;
    if (signal) checkInstance('signal', signal, AbortSignal, 'an AbortSignal');
    const fields = await runInTurns(build(from, to, rest), signal);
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
  if (!last) refuse('to', 'an image, or a list of at least one', to, true);
  const checked = resolveMorphOptions(options);
  const given = keepGiven(options, checked);
  const { fromAt, toAt, particleSize } = checked;
  const budget = particleSize ? Infinity : checked.maxParticles;
  const stops = (yield* cutImages(images, budget, particleSize)).map((cells, i) => ({
    cells,
    // Centring rounds down, which is where `draw` puts an image that is half a pixel off.
    at:
      (i === last && toAt) ||
      Object.freeze({
        x: fromAt.x + ((from.width - images[i].width) >> 1),
        y: fromAt.y + ((from.height - images[i].height) >> 1),
      }),
  }));
  // The side of a square as large as what shows of the largest image.
  const areas = stops.map(
    ({ cells: { count, box } }) => count && (box.right - box.left) * (box.bottom - box.top),
  );
  const span = Math.sqrt(Math.max(MIN_SPAN ** 2, ...areas));
  const settings = Object.freeze({
    ...checked,
    fromAt: stops[0].at,
    toAt: stops[last].at,
    particleSize: stops[0].cells.size,
    scatter: checked.scatter ?? Math.round(span * SCATTER_SHARE),
    pointerRadius: checked.pointerRadius ?? Math.round(span * POINTER_SHARE),
  });
  const legs: Leg[] = [];
  for (let i = 0; i < last; i++) {
    legs.push(yield* buildLeg(stops[i], stops[i + 1], settings, hash(checked.seed, i), span));
  }
  return {
    options: settings,
    count: Math.max(...stops.map(({ cells }) => cells.count)),
    pointer: null,
    legs,
    given,
    imageSizes: images.map(({ width, height }) => ({ width, height })),
  };
}
