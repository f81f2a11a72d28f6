import type { Pixels } from '../../core/math/pixels.js';
import { checkFinite } from '../../core/options/check.js';
import type { PlayOptions } from '../../effects/morph/controls.js';
import { Morph } from '../../effects/morph/model.js';
import { type Phaser, rendererOf } from './engine.js';
import { MorphObject, type MorphObjectOptions, NO_SIZE } from './morph-object.js';
import { type MorphImage, readPixels } from './read-pixels.js';

/**
 * Adds a morph from one image to another, or through a list of them, with the first centred on
 * (x, y) as an `Image` would be. Call `play`, or tween `progress`. Takes the options of `Morph`.
 */
export function addMorph(
  scene: Phaser.Scene,
  x: number,
  y: number,
  from: MorphImage,
  to: MorphImage | readonly MorphImage[],
  options?: MorphObjectOptions,
): MorphObject;
/** Adds a morph that draws a model, with the model's (0, 0) at (x, y). Several can share one model. */
export function addMorph(
  scene: Phaser.Scene,
  x: number,
  y: number,
  morph: Morph,
  options?: PlayOptions,
): MorphObject;
export function addMorph(
  scene: Phaser.Scene,
  x: number,
  y: number,
  from: MorphImage | Morph,
  next?: unknown,
  options?: MorphObjectOptions,
): MorphObject {
  checkFinite('x', x);
  checkFinite('y', y);
  const renderer = rendererOf('Morph', scene);
  const read = (image: unknown, index: number): Pixels =>
    readPixels(index ? 'to' : 'from', renderer, image as MorphImage);
  const isModel = from instanceof Morph;
  const source = isModel ? from : () => ({ images: [from, next].flat().map(read) });
  const object = new MorphObject(scene, source, (isModel ? next : options) ?? {});
  return object.takeSize(isModel ? NO_SIZE : object.morph.imageSizes[0]).setPosition(x, y);
}
