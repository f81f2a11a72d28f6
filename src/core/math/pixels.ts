/**
 * An image as straight (not premultiplied) RGBA bytes, row by row. An `ImageData` is valid
 * `Pixels`.
 */
export interface Pixels {
  /** The number of pixels in a row. */
  width: number;
  /** The number of rows. */
  height: number;
  /** Four bytes a pixel from the top left, with no padding between rows. */
  data: Uint8ClampedArray;
}

/** `Pixels` whose data is backed by a plain `ArrayBuffer`, as `new ImageData` requires. */
export interface NewPixels extends Pixels {
  /** A `Uint8ClampedArray<ArrayBuffer>`, spelt so that TypeScript before 5.7 can read it too. */
  data: ReturnType<Uint8ClampedArray['slice']>;
}

export const MAX_SIDE = 16_384;
export const MAX_PIXELS = 2 ** 27;

/** Throws if a size exceeds the library's limit for images. The message starts with `subject`. */
export function checkSizeLimit(subject: string, width: number, height: number): void {
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS) {
    throw new RangeError(
      `${subject} is too large at ${width}×${height}: the limit is ${MAX_SIDE} pixels a side and ` +
        '2^27 in all. Scale it down.',
    );
  }
}

/** Throws if a size has no area, or exceeds the library's limit for images. */
export function checkSize(subject: string, width: number, height: number): void {
  if (!(width >= 1 && height >= 1)) {
    const size = `${String(width)}×${String(height)}`;
    throw new RangeError(`${subject} cannot be ${size}: give a width and a height of at least 1.`);
  }
  checkSizeLimit(subject, width, height);
}

/** Throws unless `pixels` is well-formed `Pixels`. An image with no area is accepted. */
export function checkPixels(subject: string, pixels: Pixels): void {
  const { width, height, data } = pixels ?? {};
  const isBytes = data?.BYTES_PER_ELEMENT === 1;
  if (!isBytes || ![width, height].every((side) => Number.isInteger(side) && side >= 0)) {
    throw new TypeError(
      `${subject} must be { width, height, data }, with whole sides and RGBA bytes, as from an ImageData or toPixels().`,
    );
  }
  const length = width * height * 4;
  if (length) checkSizeLimit(subject, width, height);
  if (data.length !== length) {
    throw new RangeError(
      `${subject} holds ${data.length} bytes, but ${width}×${height} pixels take ${length}.`,
    );
  }
}
