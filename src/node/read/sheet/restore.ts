// Turns a sheet's sprites back into whole frames.

import { createPixels, crop, drawOver, paste, wordsOf } from '../../../bake/raster.js';
import type { Pixels } from '../../../core/math/pixels.js';
import type { PointLike } from '../../../core/math/point.js';
import type { Size } from '../../../core/math/size.js';
import { unpremultiplyInPlace } from '../../../core/math/unpremultiply.js';
import type { TimedFrame } from '../../frame.js';
import type { Sprite } from './sprite.js';

const CENTRE = { x: 0.5, y: 0.5 };

/**
 * Finds a frame size that holds every sprite when their pivots are aligned. A sprite without a
 * pivot is aligned by its centre. `cornerOf` gives a sprite's top left corner in that frame.
 */
export function alignSprites(sprites: Sprite[]): Size & { cornerOf(sprite: Sprite): PointLike } {
  const pivotInPixels = ({ pivot = CENTRE, size }: Sprite): PointLike => ({
    x: pivot.x * size.width,
    y: pivot.y * size.height,
  });
  const maxOf = (measure: (sprite: Sprite) => number): number =>
    sprites.reduce((largest, sprite) => Math.max(largest, measure(sprite)), -Infinity);
  const origin = {
    x: maxOf((sprite) => pivotInPixels(sprite).x),
    y: maxOf((sprite) => pivotInPixels(sprite).y),
  };
  const cornerOf = (sprite: Sprite): PointLike => ({
    x: Math.round(origin.x - pivotInPixels(sprite).x),
    y: Math.round(origin.y - pivotInPixels(sprite).y),
  });
  const width = maxOf((sprite) => cornerOf(sprite).x + sprite.size.width);
  const height = maxOf((sprite) => cornerOf(sprite).y + sprite.size.height);
  return { width, height, cornerOf };
}

function rotateAnticlockwise(stored: Pixels): Pixels {
  const upright = createPixels({ width: stored.height, height: stored.width });
  const [from, to] = [wordsOf(stored), wordsOf(upright)];
  for (let y = 0, i = 0; y < upright.height; y++) {
    for (let x = 0; x < upright.width; x++) to[i++] = from[(x + 1) * stored.width - 1 - y];
  }
  return upright;
}

function mirrorRows(pixels: Pixels): void {
  const words = wordsOf(pixels);
  for (let start = 0; start < words.length; start += pixels.width)
    words.subarray(start, start + pixels.width).reverse();
}

function extractSprite(sprite: Sprite, page: Pixels): Pixels {
  const { area, quarterTurns, isPremultiplied, flipX = false, flipY = false } = sprite;
  let pixels = crop(page, area);
  if (isPremultiplied) unpremultiplyInPlace(pixels.data);
  for (let turn = 0; turn < quarterTurns; turn++) pixels = rotateAnticlockwise(pixels);
  // Reversing all the pixels flips both axes, and mirroring the rows then restores the x axis.
  if (flipY) wordsOf(pixels).reverse();
  if (flipX !== flipY) mirrorRows(pixels);
  return pixels;
}

/** Builds a sprite's whole frame. `pages` must hold the images of the sprite and its overlays. */
export function restoreFrame(
  sprite: Sprite,
  pages: Map<string, Pixels>,
  size: Size,
  corner: PointLike,
): TimedFrame {
  const { duration, pivot, overlays = [] } = sprite;
  const frame: TimedFrame = { pixels: createPixels(size) };
  for (const layer of [sprite, ...overlays]) {
    const pixels = extractSprite(layer, pages.get(layer.image) as Pixels);
    const put = layer === sprite ? paste : drawOver;
    put(frame.pixels, pixels, corner.x + layer.offset.x, corner.y + layer.offset.y);
  }
  if (duration) frame.duration = duration;
  if (pivot) {
    frame.pivot = {
      x: corner.x / size.width + pivot.x * (sprite.size.width / size.width),
      y: corner.y / size.height + pivot.y * (sprite.size.height / size.height),
    };
  }
  return frame;
}
