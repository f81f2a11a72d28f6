import { concatAffine, createAffine, invertAffine, setAffine } from '../../core/math/affine.js';
import type { Pixels } from '../../core/math/pixels.js';
import { checkFinite, throwInvalid } from '../../core/options/check.js';
import type { PlacedPixels } from '../../core/scene/scene-object.js';
import type { MorphImages } from '../../effects/morph/controller.js';
import type { PlayOptions } from '../../effects/morph/controls.js';
import { Handover } from '../../effects/morph/dissolve/handover.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { ownBlendMode, phaserBlendMode } from './blend.js';
import { copyDepth, insertAt, isShown } from './display-list.js';
import {
  checkEngine,
  type DisplayObject,
  type GameObject,
  isGameObject,
  Phaser,
  rendererOf,
  sceneOf,
} from './engine.js';
import { type MorphImage, readMorphImage } from './morph-images.js';
import { MorphObject, type MorphObjectOptions, NO_SIZE } from './morph-object.js';
import { firstCameraShowing } from './offscreen-renderer.js';
import { parentToWorld } from './transform.js';

/**
 * Adds a morph from one image to another, or through a list of them. The first image is centred on
 * (x, y), as an `Image` would be. Takes the options of `Morph`. To animate it, call `play` or tween
 * `progress`.
 */
export function addMorph(
  scene: Phaser.Scene,
  x: number,
  y: number,
  from: MorphImage,
  to: MorphImage | readonly MorphImage[],
  options?: MorphObjectOptions,
): MorphObject;
/**
 * Adds an object that shows an existing `Morph`, with the morph's (0, 0) at (x, y). Several objects
 * can share one `Morph`.
 */
export function addMorph(
  scene: Phaser.Scene,
  x: number,
  y: number,
  morph: Morph,
  options?: PlayOptions,
): MorphObject;
/**
 * Adds a morph from a game object to another, or through a list of them. Each object is captured as
 * it looks now, at its current position. The morph takes the place of the first object, and all the
 * objects are hidden. When it arrives at either end, that end's object is shown again and the morph
 * hides itself, unless it has a `pointer`.
 */
export function addMorph(
  from: GameObject,
  to: MorphImage | readonly MorphImage[],
  options?: MorphObjectOptions,
): MorphObject;
export function addMorph(first: Phaser.Scene | GameObject, ...rest: unknown[]): MorphObject {
  checkEngine();
  if (first instanceof Phaser.Scene) return addAt(first, ...(rest as AddAtArguments));
  if (!isGameObject(first))
    throwInvalid('The first argument', 'a Phaser.Scene, or a game object to start from', first);
  return addInPlace(first, [first, rest[0]].flat() as MorphImage[], rest[1] as MorphObjectOptions);
}

type AddAtArguments = [
  x: number,
  y: number,
  from: MorphImage | Morph,
  next?: unknown,
  options?: MorphObjectOptions,
];

function hide(images: readonly unknown[]): void {
  for (const image of images) {
    if (isGameObject(image)) (image as DisplayObject).visible = false;
  }
}

function addAt(scene: Phaser.Scene, ...[x, y, from, next, options]: AddAtArguments): MorphObject {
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
  return object.setFrameSize(isModel ? NO_SIZE : object.morph.imageSizes[0]).setPosition(x, y);
}

function addInPlace(
  from: GameObject,
  inputs: MorphImage[],
  options: MorphObjectOptions = {},
): MorphObject {
  const scene = sceneOf('from', from);
  const renderer = rendererOf('Morph', scene);
  // A texture has one pixel per unit. If every image is a game object, they can be read at the
  // camera's zoom instead, which keeps all the detail that is visible on screen.
  const areObjects = inputs.every((image) => isGameObject(image));
  const density = areObjects ? firstCameraShowing(scene, from.cameraFilter).zoom : 1;
  let origin = { x: 0, y: 0 };
  const read = (): MorphImages => {
    const images = inputs.map((image, index): Partial<PlacedPixels> & Pixels =>
      readMorphImage(index ? 'to' : 'from', renderer, image, density),
    );
    // Positions are made relative to the first game object that is not empty, because world
    // coordinates can exceed the range that a `Morph` accepts.
    const positions = images.map(({ at, width }) => (width ? at : undefined));
    origin = positions.find(Boolean) ?? origin;
    const [fromAt, toAt] = [positions[0], positions.at(-1)].map(
      (at) => at && { x: at.x - origin.x, y: at.y - origin.y },
    );
    return { images, density, positions: { fromAt, toAt } };
  };
  const object = new MorphObject(scene, read, options).setFrameSize(NO_SIZE);
  copyDepth(from, object);
  object.setBlendMode(phaserBlendMode(ownBlendMode(inputs) ?? 'normal'));
  const parent = from.parentContainer ?? from.displayList;
  if (parent) insertAt(parent, object, (parent.list as GameObject[]).indexOf(from));
  const { modelToLocal } = object;
  setAffine(modelToLocal, 1 / density, 0, 0, 1 / density, origin.x / density, origin.y / density);
  concatAffine(
    modelToLocal,
    modelToLocal,
    invertAffine(createAffine(), parentToWorld(createAffine(), from)),
  );
  object.setPosition(modelToLocal.tx, modelToLocal.ty);
  modelToLocal.tx = modelToLocal.ty = 0;
  hide(inputs);
  const [first, last] = [from, inputs.at(-1)].map((image) =>
    isGameObject(image) ? [image as GameObject & { visible: boolean }] : [],
  );
  object.handover = new Handover(object, [first, last], isShown);
  return object;
}
