// Reads textures and containers back from the GPU, as pixels with straight alpha.
import type { Container, Renderer, Texture, WebGPURenderer } from 'pixi.js';
import {
  type Affine,
  concatAffine,
  createAffine,
  IDENTITY,
  type MatrixLike,
  scaleBefore,
} from '../../core/math/affine.js';
import { type Box, cutToView, mapBox, pixelsOf, uniteBoxes, viewBox } from '../../core/math/box.js';
import { checkLimit, type Pixels } from '../../core/math/pixels.js';
import { straighten } from '../../core/math/straighten.js';
import type { PlacedPixels } from '../../core/scene/scene-object.js';
import { checkFits } from '../../gpu/check-fits.js';
import { maxTextureSide } from './app.js';
import { Matrix, RenderTexture, Sprite } from './engine.js';
import { boxesOf } from './measure.js';
import { paintObject } from './paint.js';
import { canvasOf } from './versions.js';

function readStraight(renderer: Renderer, texture: Texture): Uint8ClampedArray {
  if (renderer.name === 'webgpu') {
    const { width, height } = texture;
    const context = new OffscreenCanvas(width, height).getContext(
      '2d',
    ) as OffscreenCanvasRenderingContext2D;
    context.drawImage(canvasOf(renderer as WebGPURenderer, texture), 0, 0);
    return context.getImageData(0, 0, width, height).data;
  }
  return straighten(renderer.extract.pixels(texture).pixels);
}

/** Draws an object by `matrix`, even if it is hidden, and reads the whole pixels of `box`. */
function readBox(renderer: Renderer, object: Container, matrix: Affine, box: Box): PlacedPixels {
  const { left: x, top: y, right, bottom } = pixelsOf(box);
  const [width, height] = [right - x, bottom - y];
  if (!(width > 0 && height > 0))
    return { width: 0, height: 0, data: new Uint8ClampedArray(), at: { x: 0, y: 0 } };
  checkLimit("A morph's image", width, height);
  checkFits("A morph's image", { width, height }, maxTextureSide(renderer));
  matrix.tx -= x;
  matrix.ty -= y;

  const { antialias } = renderer.view;
  const target = RenderTexture.create({ width, height, resolution: 1, antialias });
  const { visible } = object;
  try {
    object.visible = true;
    paintObject(renderer, object, matrix, target);
    return { width, height, data: readStraight(renderer, target), at: { x, y } };
  } finally {
    object.visible = visible;
    target.destroy(true);
  }
}

/** Reads an object with `placement` as its transform. One that is larger than `view` is cropped to it. */
export function readPlaced(
  renderer: Renderer,
  object: Container,
  placement: MatrixLike,
  density: number,
  view: Box,
): PlacedPixels {
  const toPixels = scaleBefore(createAffine(), density, IDENTITY);
  const box = cutToView(uniteBoxes(boxesOf(object, placement, view)), view);
  const matrix = concatAffine(createAffine(), placement, toPixels);
  return readBox(renderer, object, matrix, mapBox(box, toPixels));
}

/** The screen, in a container's coordinates. */
export function viewIn({ screen }: Renderer, container: Container | null): Box {
  return viewBox(screen, container?.getGlobalTransform(new Matrix()) ?? IDENTITY);
}

/** A whole frame. Read directly, it would lose its trim and its turn. */
export function readTexture(renderer: Renderer, texture: Texture, density: number): Pixels {
  const sprite = new Sprite({ texture, anchor: 0 });
  const matrix = scaleBefore(createAffine(), density, IDENTITY);
  const { width, height, data } = readBox(renderer, sprite, matrix, mapBox(sprite.bounds, matrix));
  sprite.destroy();
  return { width, height, data };
}
