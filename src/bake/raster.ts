// Helpers that copy, crop, composite and compare images in straight (not premultiplied) RGBA.
import type { Pixels } from '../core/math/pixels.js';
import type { Size } from '../core/math/size.js';

export interface Area extends Size {
  x: number;
  y: number;
}

/** The area to write when there is nothing to draw, because no format allows an empty image. */
export const ONE_PIXEL: Area = { x: 0, y: 0, width: 1, height: 1 };

export function createPixels({ width, height }: Size): Pixels {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/** Wraps bytes without copying them. */
export function wrapPixels({ width, height }: Size, bytes: ArrayBufferView): Pixels {
  const data = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return { width, height, data };
}

/** Views the pixels as one 0xAABBGGRR number each. */
export function wordsOf({ data }: Pixels): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

export function isSameSize(first: Size, second: Size): boolean {
  return first.width === second.width && first.height === second.height;
}

export function formatSize({ width, height }: Size): string {
  return `${width}×${height}`;
}

/**
 * Places `source` at (x, y) on `target`, and calls `visit` for each row that overlaps. `visit` gets
 * the row's byte offsets in the target and in the source, and its length in bytes.
 */
export function forEachRow(
  target: Size,
  source: Size,
  x: number,
  y: number,
  visit: (to: number, from: number, length: number) => void,
): void {
  const left = Math.max(x, 0);
  const length = (Math.min(x + source.width, target.width) - left) * 4;
  const bottom = length > 0 ? Math.min(y + source.height, target.height) : 0;
  for (let row = Math.max(y, 0); row < bottom; row++) {
    visit((row * target.width + left) * 4, ((row - y) * source.width + left - x) * 4, length);
  }
}

/** Replaces part of `target`, clipping at its edges. */
export function paste(target: Pixels, source: Pixels, x: number, y: number): Pixels {
  forEachRow(target, source, x, y, (to, from, length) =>
    target.data.set(source.data.subarray(from, from + length), to),
  );
  return target;
}

/** Composites `patch` onto `canvas` at (x, y) with the source-over operator. */
export function drawOver(canvas: Pixels, patch: Pixels, x: number, y: number): void {
  const under = canvas.data;
  const over = patch.data;
  forEachRow(canvas, patch, x, y, (to, from, length) => {
    for (let i = from, at = to; i < from + length; i += 4, at += 4) {
      const alpha = over[i + 3];
      if (alpha === 0) continue;
      const underAlpha = alpha === 255 ? 0 : (under[at + 3] * (255 - alpha)) / 255;
      const underWeight = underAlpha / (alpha + underAlpha);
      for (let c = 0; c < 3; c++)
        under[at + c] = over[i + c] + (under[at + c] - over[i + c]) * underWeight;
      under[at + 3] = alpha + underAlpha;
    }
  });
}

/** Returns the bounding box of the pixels whose index passes `test`, or undefined if none does. */
export function boundsWhere(
  { width, height }: Size,
  test: (index: number) => boolean,
): Area | undefined {
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0, row = 0; y < height; y++, row += width) {
    let first = 0;
    while (first < width && !test(row + first)) first++;
    if (first === width) continue;
    let end = width;
    while (end > right && !test(row + end - 1)) end--;
    left = Math.min(left, first);
    right = end;
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return bottom > 0 ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

/**
 * Returns the bounding box of the pixels that differ, which must all lie `within` an area. This
 * repeats `boundsWhere` without the callback, because a call for every pixel of a frame is slow.
 */
export function boundsOfChange(
  size: Size,
  before: Int32Array,
  after: Int32Array,
  within: Area = { x: 0, y: 0, width: size.width, height: size.height },
): Area | undefined {
  const [start, stop] = [within.x, within.x + within.width];
  let [left, right, top, bottom] = [stop, 0, size.height, 0];
  for (let y = within.y; y < within.y + within.height; y++) {
    const row = y * size.width;
    let first = start;
    while (first < stop && before[row + first] === after[row + first]) first++;
    if (first === stop) continue;
    let end = stop;
    while (end > right && before[row + end - 1] === after[row + end - 1]) end--;
    left = Math.min(left, first);
    right = end;
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return bottom > 0 ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

export function crop(source: Pixels, area: Area): Pixels {
  return paste(createPixels(area), source, -area.x, -area.y);
}

/**
 * Returns an index before which every pixel is opaque. It checks eight pixels at a time, because
 * most video is opaque throughout.
 */
export function skipOpaque(words: Int32Array): number {
  let i = 0;
  for (const end = words.length - 8; i <= end; i += 8) {
    const low = words[i] & words[i + 1] & words[i + 2] & words[i + 3];
    if ((low & words[i + 4] & words[i + 5] & words[i + 6] & words[i + 7]) >> 24 !== -1) break;
  }
  return i;
}

export function isOpaque({ data }: Pixels): boolean {
  for (let offset = 3; offset < data.length; offset += 4) if (data[offset] !== 255) return false;
  return true;
}

/** Returns the bounding box of the pixels with any alpha, or undefined if there are none. */
export function visibleArea(pixels: Pixels): Area | undefined {
  const { data } = pixels;
  return boundsWhere(pixels, (index) => data[index * 4 + 3] > 0);
}

/** Returns the bounding box of two areas, either of which may be absent. */
export function unionOf(first?: Area, second?: Area): Area | undefined {
  if (!first || !second) return first ?? second;
  const [x, y] = [Math.min(first.x, second.x), Math.min(first.y, second.y)];
  const right = Math.max(first.x + first.width, second.x + second.width);
  const bottom = Math.max(first.y + first.height, second.y + second.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Returns the bounding box of all that is visible in any of the frames. */
export function visibleAreaOfAll(frames: readonly Pixels[]): Area | undefined {
  return frames.map(visibleArea).reduce((union, area) => unionOf(union, area));
}
