// The two ways to recolour pixels. Flash's `ColorTransform` works on straight colours. The effects'
// `Shade` (opacity, tint and silhouette) is cheaper, because it works on premultiplied colours.
import { createBox } from '../../core/math/box.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import type { Shade } from '../../core/math/shade.js';
import { throwInvalid } from '../../core/options/check.js';
import { kernels } from '../wasm/kernels.js';
import { clipRectangle } from './clip.js';
import { addressOf, type Surface, strideOf } from './surface.js';

const area = createBox();

export function checkColorTransform(transform: ColorTransform): void {
  if (typeof transform?.redMultiplier !== 'number')
    throwInvalid('colorTransform', 'a ColorTransform', transform);
}

/**
 * Returns whether a transform can be skipped. Besides the identity, Flash also ignores a transform
 * whose only change is an alpha multiplier above 1.
 */
export function isNoOpTransform(transform: ColorTransform): boolean {
  return (
    transform.redMultiplier === 1 &&
    transform.greenMultiplier === 1 &&
    transform.blueMultiplier === 1 &&
    transform.alphaMultiplier >= 1 &&
    transform.redOffset === 0 &&
    transform.greenOffset === 0 &&
    transform.blueOffset === 0 &&
    transform.alphaOffset === 0
  );
}

/**
 * Writes the source's pixels with a colour transform applied. With `keepsAlpha`, the transform's
 * alpha multiplier and offset are ignored.
 */
export function transformColors(
  dest: number,
  destStride: number,
  source: number,
  sourceStride: number,
  width: number,
  height: number,
  transform: ColorTransform,
  keepsAlpha: boolean,
): void {
  kernels().colorTransform(
    dest,
    destStride,
    source,
    sourceStride,
    width,
    height,
    (transform.redMultiplier * 256) | 0,
    (transform.greenMultiplier * 256) | 0,
    (transform.blueMultiplier * 256) | 0,
    keepsAlpha ? 256 : (transform.alphaMultiplier * 256) | 0,
    transform.redOffset | 0,
    transform.greenOffset | 0,
    transform.blueOffset | 0,
    keepsAlpha ? 0 : transform.alphaOffset | 0,
  );
}

export function colorTransform(
  surface: Surface,
  rect: RectangleLike,
  transform: ColorTransform,
): void {
  checkColorTransform(transform);
  if (!clipRectangle(area, surface, rect) || isNoOpTransform(transform)) return;
  const { left, top, right, bottom } = area;
  const address = addressOf(surface, left, top);
  const stride = strideOf(surface);
  transformColors(
    address,
    stride,
    address,
    stride,
    right - left,
    bottom - top,
    transform,
    !surface.transparent,
  );
}

/**
 * Writes the source's pixels with a shade applied. With `blends`, they are blended over the
 * destination instead of replacing it.
 */
export function shadeColors(
  dest: number,
  destStride: number,
  source: number,
  sourceStride: number,
  width: number,
  height: number,
  shade: Shade,
  blends = false,
): void {
  const alphaFactor = shade.alpha * 256;
  const red = Math.round(alphaFactor * shade.redTint);
  const green = Math.round(alphaFactor * shade.greenTint);
  const blue = Math.round(alphaFactor * shade.blueTint);
  // Each factor is split between the source's own colour and the silhouette's flat paint. Splitting
  // it after rounding keeps the total the same, so no channel can end up above its alpha.
  const paintRed = Math.round(red * shade.silhouette);
  const paintGreen = Math.round(green * shade.silhouette);
  const paintBlue = Math.round(blue * shade.silhouette);
  kernels().shade(
    dest,
    destStride,
    source,
    sourceStride,
    width,
    height,
    red - paintRed,
    green - paintGreen,
    blue - paintBlue,
    Math.round(alphaFactor),
    paintRed,
    paintGreen,
    paintBlue,
    blends,
  );
}
