// Rebuilds a morph with other options. A `Morph` keeps no copy of its images, which would take a
// third more memory. The images are recovered from its particles, which hold every visible pixel.
import type { Pixels } from '../../../core/math/pixels.js';
import { unpremultiplyInPlace } from '../../../core/math/unpremultiply.js';
import { changedOptions, copyGivenOptions, pickOptions } from '../../../core/options/given.js';
import { type MorphOptions, resolveMorphOptions } from '../options.js';
import { fliesAsCloud } from './cloud/build.js';
import { planLeg } from './leg.js';
import { Morph } from './morph.js';

/**
 * These options do not affect the particle arrays, so they are cheap enough to change every frame.
 */
const FLIGHT_OPTIONS = [
  'stagger',
  'easing',
  'colorBlend',
  'shrink',
  'fade',
  'dwindle',
  'roundness',
  'variation',
  'streaks',
  'glints',
  'glow',
  'heat',
];

function recoverImage({ legs, imageSizes }: Morph, index: number): Pixels {
  const { width, height } = imageSizes[index];
  const data = new Uint8ClampedArray(width * height * 4);
  // The first image starts a leg, and each of the others ends one.
  const end = Math.min(index, 1);
  const { particles, images, dissolves, assembles } = legs[index - end];
  if (end ? dissolves : assembles) return { width, height, data };
  if (images) {
    const padded = images[end];
    for (let y = 0; y < height; y++) {
      const start = y * padded.width * 4;
      data.set(padded.data.subarray(start, start + width * 4), y * width * 4);
    }
  } else {
    const { count, xs, ys } = particles;
    const colors = end ? particles.toColors : particles.fromColors;
    const words = new Int32Array(data.buffer);
    const shift = 16 * end;
    for (let i = 0; i < count; i++) {
      // A duplicated particle is either transparent or the same colour, so OR gives the original.
      words[((ys[i] >> shift) & 0xffff) * width + ((xs[i] >> shift) & 0xffff)] |= colors[i];
    }
  }
  return { width, height, data: unpremultiplyInPlace(data) };
}

/**
 * A copy of `morph` with new flight options, which shares the particle arrays. It is undefined if
 * the options turn the cloud on or off, because the arrays then differ.
 */
function withFlight(morph: Morph, given: MorphOptions): Morph | undefined {
  const checked = resolveMorphOptions(given);
  const options = Object.freeze({
    ...morph.options,
    ...pickOptions<MorphOptions>(checked, [...FLIGHT_OPTIONS, 'pointerRadius']),
  });
  if (fliesAsCloud(options) !== fliesAsCloud(morph.options)) return undefined;
  const legs = morph.legs.map((leg) => planLeg(leg, options));
  const changes = { options, legs, given: copyGivenOptions(given, checked) };
  return Object.assign(Object.create(Morph.prototype), morph, changes);
}

/**
 * Returns the morph that `new Morph` would build from the same images and `given`. `morph` is not
 * modified.
 */
export function remakeMorph(morph: Morph, given: MorphOptions): Morph {
  const changed = changedOptions(morph.given, given);
  if (changed.length === 0) return morph;
  // Unsetting `pointerRadius` needs a rebuild, because its default depends on the images.
  const keepsParticles = (name: string): boolean =>
    FLIGHT_OPTIONS.includes(name) || (name === 'pointerRadius' && !!given.pointerRadius);
  const replanned = changed.every(keepsParticles) && withFlight(morph, given);
  if (replanned) return replanned;
  const [from, ...to] = morph.imageSizes.map((_, index) => recoverImage(morph, index));
  return Object.assign(new Morph(from, to, given), { pointer: morph.pointer });
}
