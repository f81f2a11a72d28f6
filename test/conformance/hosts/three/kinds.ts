import { IS_LONG } from '../../../support/long.js';

/** The keys of `KINDS` in models.js. Each kind compiles its own shaders, so a short run takes one. */
export const KIND_NAMES = [
  'skinned',
  'textured',
  'instanced',
  'mirrored, with several materials',
  'shader',
  'group with a lamp, a sprite, a line and a raw shader',
].slice(0, IS_LONG ? undefined : 1);
