/** An image as straight (not premultiplied) RGBA bytes, row by row. An `ImageData` fits. */
export interface Pixels {
  /** Pixels in a row. */
  width: number;
  /** The number of rows. */
  height: number;
  /** Four bytes a pixel from the top left, with no padding between rows. */
  data: Uint8ClampedArray;
}

export const MAX_SIDE = 16_384;
export const MAX_PIXELS = 2 ** 27;

/** Refuses a size that no image of ours can have. `subject` opens the message. */
export function checkSize(subject: string, width: number, height: number): void {
  const size = `${String(width)}×${String(height)}`;
  if (!(width >= 1 && height >= 1)) {
    throw new RangeError(`${subject} cannot be ${size}: give a width and a height of at least 1.`);
  }
  if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
    throw new RangeError(
      `${subject} is too large at ${size}: the limit is ${MAX_SIDE} pixels a side and ` +
        `${MAX_PIXELS} (2^27) in all. Scale it down or split it into tiles.`,
    );
  }
}

/** Refuses anything but well-formed `Pixels`. An image with no area passes. */
export function checkPixels(subject: string, pixels: Pixels): void {
  const data: unknown = pixels?.data;
  const isBytes = ArrayBuffer.isView(data) && (data as Uint8Array).BYTES_PER_ELEMENT === 1;
  if (!isBytes || !isCount(pixels.width) || !isCount(pixels.height)) {
    throw new TypeError(
      `${subject} must be { width, height, data }, with whole sides and RGBA bytes, ` +
        'such as an ImageData or the result of toPixels().',
    );
  }
  const { width, height } = pixels;
  if (width > 0 && height > 0) checkSize(subject, width, height);
  if (data.byteLength !== width * height * 4) {
    throw new RangeError(
      `${subject} holds ${data.byteLength} bytes, but ${width}×${height} RGBA pixels ` +
        `take ${width * height * 4}.`,
    );
  }
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}
