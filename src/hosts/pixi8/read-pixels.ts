// Reads textures and containers back from the GPU, as pixels with straight alpha.
import type { Container, Renderer, Texture, WebGPURenderer } from 'pixi.js';
import {
  type Affine,
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  type MatrixLike,
  prependScale,
} from '../../core/math/affine.js';
import {
  type Box,
  clipOversizedToView,
  roundOutBox,
  transformBox,
  unionOfBoxes,
  visibleBoxOf,
} from '../../core/math/box.js';
import { checkSizeLimit, type Pixels } from '../../core/math/pixels.js';
import { unpremultiplyInPlace } from '../../core/math/unpremultiply.js';
import type { PlacedPixels } from '../../core/scene/scene-object.js';
import { drawLayer, type Layer } from '../../gpu/blend-layers.js';
import { checkTextureSize } from '../../gpu/check-texture-size.js';
import { maxTextureSide } from './app.js';
import { copyToCanvas } from './compat.js';
import { devices } from './device.js';
import { Matrix, Sprite } from './engine.js';
import { collectBounds } from './measure.js';
import { blendedPartsOf, renderObject } from './render-object.js';

function readStraightAlpha(renderer: Renderer, texture: Texture): Uint8ClampedArray {
  if (renderer.name === 'webgpu') {
    const { width, height } = texture;
    const context = new OffscreenCanvas(width, height).getContext(
      '2d',
    ) as OffscreenCanvasRenderingContext2D;
    context.drawImage(copyToCanvas(renderer as WebGPURenderer, texture), 0, 0);
    return context.getImageData(0, 0, width, height).data;
  }
  return unpremultiplyInPlace(renderer.extract.pixels(texture).pixels);
}

/**
 * Draws an object with `matrix` as its transform, even if it is hidden, and reads the pixels that
 * `box` covers. `matrix` is modified.
 */
function readBox(
  renderer: Renderer,
  object: Container,
  matrix: Affine,
  box: Box,
  layer: Layer,
): PlacedPixels {
  const { left: x, top: y, right, bottom } = roundOutBox(box);
  const [width, height] = [right - x, bottom - y];
  if (!(width > 0 && height > 0))
    return { width: 0, height: 0, data: new Uint8ClampedArray(), at: { x: 0, y: 0 } };
  checkSizeLimit("A morph's image", width, height);
  checkTextureSize("A morph's image", { width, height }, maxTextureSide(renderer));
  matrix.tx -= x;
  matrix.ty -= y;

  const device = devices.acquire(renderer);
  const target = device.offscreen(width, height, { forEngine: true });
  const { surface } = target;
  const { visible } = object;
  try {
    object.visible = true;
    drawLayer(device, layer, blendedPartsOf(object), target, (backdrop) =>
      renderObject(renderer, object, matrix, surface, backdrop),
    );
    return { width, height, data: readStraightAlpha(renderer, surface), at: { x, y } };
  } finally {
    object.visible = visible;
    target.dispose();
    devices.release(renderer);
  }
}

/**
 * Reads an object with `placement` as its transform. If the object is wider or taller than `view`,
 * it is cropped to `view` along that axis.
 */
export function readObject(
  renderer: Renderer,
  object: Container,
  placement: MatrixLike,
  density: number,
  view: Box,
  layer: Layer,
): PlacedPixels {
  const toPixels = prependScale(createAffine(), density, IDENTITY);
  const box = clipOversizedToView(unionOfBoxes(collectBounds(object, placement, view)), view);
  const matrix = concatAffine(createAffine(), placement, toPixels);
  return readBox(renderer, object, matrix, transformBox(box, toPixels), layer);
}

/** Returns the screen's bounding box in a container's coordinates. */
export function screenBoxIn({ screen }: Renderer, container: Container | null): Box {
  return visibleBoxOf(screen, container?.getGlobalTransform(new Matrix()) ?? IDENTITY);
}

/**
 * Reads a texture's whole frame by drawing it as a sprite. Reading the texture directly would
 * ignore the trim and rotation of an atlas frame.
 */
export function readTexture(renderer: Renderer, texture: Texture, density: number): Pixels {
  const sprite = new Sprite({ texture, anchor: 0 });
  const matrix = prependScale(createAffine(), density, IDENTITY);
  const { width, height, data } = readBox(
    renderer,
    sprite,
    matrix,
    transformBox(sprite.bounds, matrix),
    'flat',
  );
  sprite.destroy();
  return { width, height, data };
}

/**
 * Reads an object where it lies in the coordinates of `space`. An object with no parent is placed
 * as if it were a child of `space`.
 */
export function readInSpace(
  renderer: Renderer,
  node: Container,
  density: number,
  space: Container | null,
  layer: Layer,
): PlacedPixels {
  const { parent } = node;
  node.updateLocalTransform();
  const placement = copyAffine(createAffine(), node.localTransform);
  if (parent && space && parent !== space) {
    concatAffine(placement, placement, parent.getGlobalTransform(new Matrix()));
    concatAffine(placement, placement, space.getGlobalTransform(new Matrix()).invert());
  }
  return readObject(
    renderer,
    node,
    placement,
    density,
    screenBoxIn(renderer, space ?? parent),
    layer,
  );
}
