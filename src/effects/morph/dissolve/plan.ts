// Builds the morph in which an object turns to dust, or forms from it.
import {
  concatAffine,
  createAffine,
  invertAffine,
  type MatrixLike,
  maxAxisScale,
} from '../../../core/math/affine.js';
import type { Pixels } from '../../../core/math/pixels.js';
import { pickOptions } from '../../../core/options/given.js';
import type { ObjectPicture, SceneObject } from '../../../core/scene/scene-object.js';
import { type LiveMorphOptions, PLAY_OPTIONS, type PlayOptions } from '../controls.js';
import { Morph } from '../model/morph.js';
import { MORPH_OPTIONS, type MorphOptions, scaleMorphOptions } from '../options.js';
import { cached } from './cache.js';
import { resampleUpright, uprightMatrix } from './upright.js';

export type DissolveDirection = 'dissolve' | 'assemble';

/** What a host needs to show dust in an object's place. */
export interface DissolvePlan {
  readonly morph: Morph;
  readonly options: PlayOptions;
  /**
   * Maps the morph to the object's parent. Ask again at each step: an assembly follows its object,
   * and returns undefined if the object has been destroyed.
   */
  morphToParent(): MatrixLike | undefined;
}

/** An estimate for the cache's budget, not counting the pixels that a particle carries. */
const BYTES_PER_PARTICLE = 32;
const EMPTY_IMAGE: Pixels = { width: 0, height: 0, data: new Uint8ClampedArray() };

export function planDissolve(
  direction: DissolveDirection,
  object: SceneObject,
  { cacheKey, toObject, smoothing = false, read }: ObjectPicture,
  given: LiveMorphOptions,
): DissolvePlan {
  const pixels = cached(cacheKey, read, ({ data }) => data.length);
  const pose = object.objectToParent() as MatrixLike;
  const toScreen = concatAffine(createAffine(), toObject, pose);
  concatAffine(toScreen, toScreen, object.parentToScreen());
  // The picture is turned the way it appears on the screen, so that the wind blows in the same
  // direction however the object is flipped or rotated.
  const toMorph = uprightMatrix(pixels, toScreen, smoothing);
  const morphToObject = concatAffine(
    createAffine(),
    invertAffine(createAffine(), toMorph),
    toObject,
  );
  const toParent = concatAffine(createAffine(), morphToObject, pose);
  const morphOptions: MorphOptions = scaleMorphOptions(
    pickOptions(given, Object.keys(MORPH_OPTIONS)),
    1 / (maxAxisScale(toParent) || 1),
  );
  const build = (): Morph => {
    const image = resampleUpright(pixels, toMorph);
    const [from, to] = direction === 'dissolve' ? [image, EMPTY_IMAGE] : [EMPTY_IMAGE, image];
    return new Morph(from, to, { ...morphOptions, toAt: { x: 0, y: 0 } });
  };
  return {
    morph: cached(
      cacheKey && JSON.stringify([cacheKey, direction, toMorph, morphOptions]),
      build,
      ({ count, options }) => count * (BYTES_PER_PARTICLE + 4 * options.particleSize ** 2),
    ),
    options: pickOptions(given, Object.keys(PLAY_OPTIONS)),
    morphToParent() {
      if (direction === 'dissolve') return toParent;
      const currentPose = object.objectToParent();
      return currentPose && concatAffine(toParent, morphToObject, currentPose);
    },
  };
}
