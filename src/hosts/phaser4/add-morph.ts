import { concatAffine, createAffine, invertAffine, setAffine } from '../../core/math/affine.js';
import type { Pixels } from '../../core/math/pixels.js';
import { checkFinite, refuse } from '../../core/options/check.js';
import type { PlacedPixels } from '../../core/scene/scene-object.js';
import type { MorphImages } from '../../effects/morph/controller.js';
import type { PlayOptions } from '../../effects/morph/controls.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { copyDepth, insertAt } from './display-list.js';
import {
  checkEngine,
  type GameObject,
  isGameObject,
  type Member,
  Phaser,
  rendererOf,
  sceneOf,
} from './engine.js';
import { type MorphImage, readMorphImage } from './morph-images.js';
import { MorphObject, type MorphObjectOptions, NO_SIZE } from './morph-object.js';
import { viewerOf } from './stamper.js';
import { parentToWorld } from './transform.js';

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
/**
 * Adds a morph from a game object to another, or through a list of them, as they look now and where
 * they stand. It takes the place of the first, and hides them all.
 */
export function addMorph(
  from: GameObject,
  to: MorphImage | readonly MorphImage[],
  options?: MorphObjectOptions,
): MorphObject;
export function addMorph(first: Phaser.Scene | GameObject, ...rest: unknown[]): MorphObject {
  checkEngine();
  if (first instanceof Phaser.Scene) return addAt(first, ...(rest as PlacedArguments));
  if (!isGameObject(first))
    refuse('The first argument', 'a Phaser.Scene, or a game object to start from', first);
  return addInPlace(first, [first, rest[0]].flat() as MorphImage[], rest[1] as MorphObjectOptions);
}

type PlacedArguments = [
  x: number,
  y: number,
  from: MorphImage | Morph,
  next?: unknown,
  options?: MorphObjectOptions,
];

function hide(images: readonly unknown[]): void {
  for (const image of images) {
    if (isGameObject(image)) (image as Member).visible = false;
  }
}

function addAt(scene: Phaser.Scene, ...[x, y, from, next, options]: PlacedArguments): MorphObject {
  checkFinite('x', x);
  checkFinite('y', y);
  const renderer = rendererOf('Morph', scene);
  const read = (image: unknown, index: number): Pixels =>
    readMorphImage(index ? 'to' : 'from', renderer, image as MorphImage);
  const isModel = from instanceof Morph;
  const images = [from, next].flat();
  const source = isModel ? from : () => ({ images: images.map(read) });
  const object = new MorphObject(scene, source, (isModel ? next : options) ?? {});
  hide(images);
  return object.takeSize(isModel ? NO_SIZE : object.morph.imageSizes[0]).setPosition(x, y);
}

function addInPlace(
  from: GameObject,
  given: MorphImage[],
  options: MorphObjectOptions = {},
): MorphObject {
  const scene = sceneOf('from', from);
  const renderer = rendererOf('Morph', scene);
  // A texture has one pixel to a unit. Objects alone can be read in all the detail that shows.
  const areObjects = given.every((image) => isGameObject(image));
  const density = areObjects ? viewerOf(scene, from.cameraFilter).zoom : 1;
  let origin = { x: 0, y: 0 };
  const read = (): MorphImages => {
    const images = given.map((image, index): Partial<PlacedPixels> & Pixels =>
      readMorphImage(index ? 'to' : 'from', renderer, image, density),
    );
    // Counted from the first that shows, since a world is larger than a model's range.
    const places = images.map(({ at, width }) => (width ? at : undefined));
    origin = places.find(Boolean) ?? origin;
    const [fromAt, toAt] = [places[0], places.at(-1)].map(
      (at) => at && { x: at.x - origin.x, y: at.y - origin.y },
    );
    return { images, density, places: { fromAt, toAt } };
  };
  const object = new MorphObject(scene, read, options).takeSize(NO_SIZE);
  copyDepth(from, object);
  const home = from.parentContainer ?? from.displayList;
  if (home) insertAt(home, object, (home.list as GameObject[]).indexOf(from));
  const { fit } = object;
  setAffine(fit, 1 / density, 0, 0, 1 / density, origin.x / density, origin.y / density);
  concatAffine(fit, fit, invertAffine(createAffine(), parentToWorld(createAffine(), from)));
  object.setPosition(fit.tx, fit.ty);
  fit.tx = fit.ty = 0;
  hide(given);
  return object;
}
