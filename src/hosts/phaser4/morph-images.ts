// Reads the textures, frames and game objects that a morph is made from.
import { checkPixels, type Pixels } from '../../core/math/pixels.js';
import { throwInvalid } from '../../core/options/check.js';
import { type GameObject, isGameObject, Phaser, type Renderer, sceneOf } from './engine.js';
import { type ReadableObject, readObject } from './read-object.js';
import { readFrame } from './read-pixels.js';

/** A texture's key, a texture, one of its frames, plain pixels, or a game object. */
export type MorphImage =
  string | Phaser.Textures.Texture | Phaser.Textures.Frame | Pixels | GameObject;

/** `subject` names the image in errors. */
export function readMorphImage(
  subject: string,
  renderer: Renderer,
  image: MorphImage,
  density = 1,
): Pixels {
  if (isGameObject(image)) {
    sceneOf(subject, image);
    return readObject(renderer, image as ReadableObject, density, 'flat');
  }
  const { textures } = renderer.game;
  if (typeof image === 'string') {
    if (!textures.exists(image)) throwInvalid(subject, 'the key of a loaded texture', image, true);
    image = textures.get(image);
  }
  if (image instanceof Phaser.Textures.Texture) image = image.get();
  if (image instanceof Phaser.Textures.Frame) return readFrame(renderer, image);
  if (!ArrayBuffer.isView(image?.data))
    throwInvalid(subject, "a texture's key, a Texture, a Frame, a game object or Pixels", image);
  checkPixels(subject, image);
  return image;
}
