// Reads textures and containers back from the GPU, as the straight pixels that a `Morph` is made of.
import { Container, type Matrix, type Renderer, RenderTexture, Sprite, Texture } from 'pixi.js';
import { straighten } from '../gpu/straighten.js';
import { concatAffine, createAffine, setAffine } from '../math/affine.js';
import { checkSize, type Pixels } from '../math/pixels.js';
import type { PointLike } from '../math/point.js';
import { refuse } from '../options/check.js';
import { checkFits } from './app.js';
import { createEasel } from './easel.js';
import { ownerOf, type Part } from './pass.js';

/** What a morph starts from or turns into. It is read once, when the morph is made. */
export type MorphImage = Texture | Container;

export interface ReadImage {
  readonly pixels: Pixels;
  /** A container's top left in its parent, in the pixels read. A texture has no place. */
  readonly at?: PointLike;
}

/** Keeps an edge that is a rounding error past a pixel from adding a row. */
const SLACK = 1e-6;

export function checkImage(subject: string, image: MorphImage): void {
  if (!(image instanceof Texture || image instanceof Container)) {
    refuse(subject, 'a Texture or a Container (await Assets.load for a file)', image);
  }
  if (image.destroyed) throw new Error(`${subject} has been destroyed.`);
}

/** How many pixels to a unit hold all of an image's detail that the screen can show. */
export function densityOf(renderer: Renderer, image: MorphImage): number {
  return image instanceof Texture ? image.source.resolution : renderer.resolution;
}

function readStraight(renderer: Renderer, texture: Texture): Uint8ClampedArray {
  if (renderer.name === 'webgpu') {
    // `extract.pixels` does this too, but on a pooled canvas, which makes the browser complain.
    const { width, height } = texture;
    const context = new OffscreenCanvas(width, height).getContext(
      '2d',
    ) as OffscreenCanvasRenderingContext2D;
    context.drawImage(renderer.extract.canvas(texture) as HTMLCanvasElement, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  }
  return straighten(renderer.extract.pixels(texture).pixels);
}

function readObject(renderer: Renderer, object: Container, density: number): Required<ReadImage> {
  object.updateLocalTransform();
  const matrix = setAffine(createAffine(), density, 0, 0, density, 0, 0);
  concatAffine(matrix, object.localTransform, matrix);
  const bounds = object.getLocalBounds().clone();
  bounds.applyMatrix(matrix as Matrix);
  bounds.pad(-SLACK).ceil();
  const { x, y, width, height } = bounds;
  if (!(width > 0 && height > 0)) {
    return { pixels: { width: 0, height: 0, data: new Uint8ClampedArray() }, at: { x: 0, y: 0 } };
  }
  checkSize('An image of a morph', width, height);
  checkFits(renderer, bounds);
  matrix.tx -= x;
  matrix.ty -= y;

  const target = RenderTexture.create({
    width,
    height,
    resolution: 1,
    antialias: renderer.view.antialias,
  });
  const parts: Part[] = [target];
  const { visible } = object;
  try {
    object.visible = true;
    createEasel(ownerOf(parts))(renderer, object, matrix, target);
    return { pixels: { width, height, data: readStraight(renderer, target) }, at: { x, y } };
  } finally {
    object.visible = visible;
    for (const part of parts) part.destroy(true);
  }
}

export function readImage(renderer: Renderer, image: MorphImage, density: number): ReadImage {
  if (image instanceof Container) return readObject(renderer, image, density);
  // Read directly, a frame would lose its trim and its turn.
  const sprite = new Sprite(image);
  const { pixels } = readObject(renderer, sprite, density);
  sprite.destroy();
  return { pixels };
}
