// A death or a spawn on any host: an object's picture goes to dust, or comes from it.
import {
  concatAffine,
  createAffine,
  invertAffine,
  type MatrixLike,
  scaleOf,
} from '../../core/math/affine.js';
import type { Pixels } from '../../core/math/pixels.js';
import { keepGiven, pickOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import type { OptionRules } from '../../core/options/spec.js';
import { type LiveMorphOptions, PLAY_OPTIONS, type PlayOptions } from './controls.js';
import { remember } from './dissolve-cache.js';
import { standUpright, uprightOf } from './dissolve-upright.js';
import { Morph } from './model.js';
import { MORPH_OPTIONS, type MorphOptions, scaleMorphOptions } from './options.js';

/** The options of `Morph`, less the places, and those for playing it. `preset` is `dust` by default. */
export interface DissolveOptions extends Omit<LiveMorphOptions, 'fromAt' | 'toAt'> {}

/** An object as it stands. */
export interface Subject {
  /** From its picture's pixels to its own coordinates. */
  readonly toObject: MatrixLike;
  /** From those to its parent's, as it is now. Undefined once it is gone. */
  locate(): MatrixLike | undefined;
  /** From its parent's to the screen's pixels. */
  readonly toScreen: MatrixLike;
  /** Whether the picture is filtered when it is scaled. */
  readonly smoothing?: boolean;
  /** Names the picture for as long as that stays the same, if it can be cached. */
  readonly key?: string;
  read(): Pixels;
}

/** What a host shows in the object's place. */
export interface Dust {
  readonly morph: Morph;
  readonly options: PlayOptions;
  /**
   * From the model to the object's parent, to ask at each step. An assembly ends on its object, wherever
   * that has gone by then, and gives undefined if it is gone.
   */
  locate(): MatrixLike | undefined;
}

/** A host's view of that. */
export interface Cloud {
  onComplete?: (progress: number) => void;
  play(): Promise<boolean>;
  /** Interrupts the play, and frees everything. It may be called twice. */
  destroy(): void;
}

export type Direction = 'dissolve' | 'assemble';

/** The budget keeps the build of a large object to a few frames, and loses no detail. */
const DEFAULTS: DissolveOptions = { preset: 'dust', duration: 1.2, maxParticles: 2 ** 16 };
const BYTES_PER_PARTICLE = 32;
const NOTHING: Pixels = { width: 0, height: 0, data: new Uint8ClampedArray() };

const clouds = new WeakMap<object, Cloud>();

/** Checks the options of a morph whose places come from its objects, and gives those that are set. */
export function checkPlaceless(owner: string, options: DissolveOptions): DissolveOptions {
  const { fromAt: _fromAt, toAt: _toAt, ...specs } = { ...MORPH_OPTIONS, ...PLAY_OPTIONS };
  return keepGiven(options, resolveOptions(owner, specs as OptionRules<DissolveOptions>, options));
}

function planDust(direction: Direction, subject: Subject, given: DissolveOptions): Dust {
  const { key, toObject, toScreen, smoothing = false } = subject;
  const pose = subject.locate() as MatrixLike;
  const matrix = concatAffine(createAffine(), toObject, pose);
  const picture = remember(key, subject.read, ({ data }) => data.length);
  // So that the wind blows the same way on the screen, however the object is flipped or turned.
  const toModel = uprightOf(picture, concatAffine(createAffine(), matrix, toScreen), smoothing);
  const fromModel = concatAffine(createAffine(), invertAffine(createAffine(), toModel), toObject);
  const toParent = concatAffine(createAffine(), fromModel, pose);
  const look: MorphOptions = scaleMorphOptions(
    pickOptions(given, Object.keys(MORPH_OPTIONS)),
    1 / (scaleOf(toParent) || 1),
  );
  const build = (): Morph => {
    const image = standUpright(picture, toModel);
    const [from, to] = direction === 'dissolve' ? [image, NOTHING] : [NOTHING, image];
    return new Morph(from, to, { ...look, toAt: { x: 0, y: 0 } });
  };
  const name = key && JSON.stringify([key, direction, toModel, look]);
  return {
    morph: remember(
      name,
      build,
      ({ count, options }) => count * (BYTES_PER_PARTICLE + 4 * options.particleSize ** 2),
    ),
    options: pickOptions(given, Object.keys(PLAY_OPTIONS)),
    locate() {
      if (direction === 'dissolve') return toParent;
      const now = subject.locate();
      return now && concatAffine(toParent, fromModel, now);
    },
  };
}

/**
 * Hides an object behind its dust, and resolves to true when that has played. An assembly then shows
 * it. A later call on the same object interrupts this one, which resolves to false.
 */
export async function playDust(
  direction: Direction,
  object: { visible: boolean },
  options: DissolveOptions,
  look: () => Subject,
  show: (dust: Dust) => Cloud,
): Promise<boolean> {
  const given = { ...DEFAULTS, ...checkPlaceless(direction, options) };
  const cloud = show(planDust(direction, look(), given));
  clouds.get(object)?.destroy();
  clouds.set(object, cloud);
  object.visible = false;
  const end = (): void => {
    cloud.destroy();
    if (clouds.get(object) !== cloud) return;
    clouds.delete(object);
    if (direction === 'assemble') object.visible = true;
  };
  // In the very tick, since a promise would wait until a loop of ticks is over.
  cloud.onComplete = end;
  return cloud.play().finally(end);
}
