// Reads the textures and containers that a morph is made from.
import type { Renderer } from 'pixi.js';
import { IDENTITY } from '../../core/math/affine.js';
import type { Pixels } from '../../core/math/pixels.js';
import { throwInvalid } from '../../core/options/check.js';
import type { PlacedPixels } from '../../core/scene/scene-object.js';
import type { MorphImages } from '../../effects/morph/controller.js';
import { checkAlive, type StagedApp } from './app.js';
import { Container, Texture } from './engine.js';
import { readInSpace, readObject, readTexture, screenBoxIn } from './read-pixels.js';

/** What a morph starts from or turns into. It is read once, when the morph is made. */
export type MorphImage = Texture | Container;

/**
 * Validates an image, and returns the pixels per unit at which to read it without losing any detail
 * that the screen can show.
 */
function densityOf(subject: string, renderer: Renderer, image: MorphImage): number {
  if (!(image instanceof Texture || image instanceof Container)) {
    throwInvalid(subject, 'a Texture or a Container (await Assets.load for a file)', image);
  }
  checkAlive(subject, image);
  return image instanceof Texture ? image.source.resolution : renderer.resolution;
}

/**
 * Reads the stage's children without the stage's own filters, alpha, tint and mask. The morph will
 * be a child of the stage too, so those would otherwise be applied twice.
 */
function readStage(renderer: Renderer, stage: Container, density: number): PlacedPixels {
  const { filters, alpha, tint, mask } = stage;
  Object.assign(stage, { filters: null, alpha: 1, tint: 0xffffff, mask: null });
  try {
    return readObject(renderer, stage, IDENTITY, density, screenBoxIn(renderer, stage), 'flat');
  } finally {
    Object.assign(stage, { filters, alpha, tint, mask });
  }
}

/** Reads every image at the highest density that any of them needs. */
export function readImages(
  { renderer, stage }: StagedApp,
  inputs: readonly MorphImage[],
): MorphImages {
  const density = Math.max(
    ...inputs.map((image, i) => densityOf(i ? 'to' : 'from', renderer, image)),
  );
  const parent = (inputs[0] instanceof Container && inputs[0].parent) || stage;
  const images = inputs.map((image): Pixels & Partial<PlacedPixels> => {
    if (image instanceof Texture) return readTexture(renderer, image, density);
    if (image === stage) return readStage(renderer, stage, density);
    return readInSpace(renderer, image, density, parent ?? null, 'flat');
  });
  return { images, density, positions: { fromAt: images[0].at, toAt: images.at(-1)?.at } };
}
