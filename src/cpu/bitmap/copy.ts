// Implements `fillRect`, `scroll`, `copyPixels` and `copyChannel` of `BitmapData`.
import { createBox, setBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import type { RectangleLike } from '../../core/math/rectangle.js';
import { kernels } from '../wasm/kernels.js';
import {
  checkPoint,
  clipRectangle,
  clipToSurface,
  clipTransfer,
  createTransfer,
  type RectKernel,
  roundRectangle,
  runOverlapSafeTransfer,
  runTransfer,
  toInteger,
} from './clip.js';
import { reserveStrip, rowsPerStrip } from './strip.js';
import { addressOf, type Surface, strideOf, toStoredPixel, withSnapshot } from './surface.js';

/** The channels that `copyChannel` takes. Mirrors `flash.display.BitmapDataChannel`. */
export const BitmapDataChannel = { RED: 1, GREEN: 2, BLUE: 4, ALPHA: 8 } as const;

/** The `BitmapDataChannel` of each byte of a stored pixel. */
const CHANNELS_BY_BYTE: readonly number[] = [1, 2, 4, 8];
const ALPHA_BYTE = 3;

const area = createBox();
const transfer = createTransfer();

/**
 * Returns the byte of a stored pixel that holds a `BitmapDataChannel`, or -1 for another number.
 */
export function byteOfChannel(channel: number): number {
  return CHANNELS_BY_BYTE.indexOf(channel | 0);
}

export function fillRect(surface: Surface, rect: RectangleLike, argb: number): void {
  const stored = toStoredPixel(surface, argb);
  if (!clipRectangle(area, surface, rect)) return;
  const { left, top, right, bottom } = area;
  kernels().fill(
    addressOf(surface, left, top),
    strideOf(surface),
    right - left,
    bottom - top,
    stored,
  );
}

export function scroll(surface: Surface, x: number, y: number): void {
  setBox(transfer, 0, 0, surface.width, surface.height);
  transfer.dx = toInteger(x);
  transfer.dy = toInteger(y);
  if (clipToSurface(transfer, surface, transfer.dx, transfer.dy)) {
    runTransfer(kernels().copy, surface, surface, transfer);
  }
}

export function copyPixels(
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
  mergeAlpha: boolean,
): void {
  if (!clipTransfer(transfer, dest, source, sourceRect, destPoint)) return;
  const blends = source.transparent && (mergeAlpha || !dest.transparent);
  if (blends) runOverlapSafeTransfer(kernels().blendNormal, dest, source, transfer);
  else runTransfer(kernels().copy, dest, source, transfer);
}

/**
 * Works like `copyPixels`, but scales the source by the alpha of `mask`, which must have an alpha
 * channel. `maskPoint` is the mask's pixel that lines up with the rectangle's top left.
 */
export function copyMaskedPixels(
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
  mask: Surface,
  maskPoint: PointLike,
  mergeAlpha: boolean,
): void {
  checkPoint('alphaPoint', maskPoint);
  roundRectangle(area, 'sourceRect', sourceRect);
  const maskDx = toInteger(maskPoint.x) - area.left;
  const maskDy = toInteger(maskPoint.y) - area.top;
  if (!clipTransfer(transfer, dest, source, sourceRect, destPoint)) return;
  if (!clipToSurface(transfer, mask, maskDx, maskDy)) return;
  const write = mergeAlpha || !dest.transparent ? kernels().blendNormal : kernels().copy;
  if (source === dest || mask === dest) {
    withSnapshot(dest, (snapshot) => {
      const original = (surface: Surface): Surface => (surface === dest ? snapshot : surface);
      writeMasked(write, dest, original(source), original(mask), maskDx, maskDy);
    });
  } else {
    writeMasked(write, dest, source, mask, maskDx, maskDy);
  }
}

function writeMasked(
  write: RectKernel,
  dest: Surface,
  source: Surface,
  mask: Surface,
  maskDx: number,
  maskDy: number,
): void {
  const { left, top, right, bottom, dx, dy } = transfer;
  const strip = reserveStrip();
  const width = right - left;
  const stride = width * 4;
  const stripHeight = rowsPerStrip(width);
  for (let y = top; y < bottom; y += stripHeight) {
    const rows = Math.min(stripHeight, bottom - y);
    const maskAddress = addressOf(mask, left + maskDx, y + maskDy);
    kernels().copy(strip, stride, addressOf(source, left, y), strideOf(source), width, rows);
    kernels().mask(strip, stride, maskAddress, strideOf(mask), width, rows);
    write(addressOf(dest, left + dx, y + dy), strideOf(dest), strip, stride, width, rows);
  }
}

export function copyChannel(
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
  sourceChannel: number,
  destChannel: number,
): void {
  const sourceByte = byteOfChannel(sourceChannel);
  const destByte = byteOfChannel(destChannel);
  if (!clipTransfer(transfer, dest, source, sourceRect, destPoint)) return;
  if (destByte < 0 || (destByte === ALPHA_BYTE && !dest.transparent)) return;
  // Flash takes no snapshot of the source here, so an overlapping copy within one bitmap smears.
  runTransfer(kernels().copyChannel, dest, source, transfer, sourceByte, destByte);
}
