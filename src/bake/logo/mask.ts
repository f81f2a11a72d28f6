// Operations on masks. A mask has one byte per pixel, which is 0 or 1.

/**
 * Dilates one row or column, whose `length` pixels lie `stride` apart. Each pixel within `radius`
 * of a set pixel in `from` is set in `to`.
 */
function dilateLine(
  from: Uint8Array,
  to: Uint8Array,
  start: number,
  stride: number,
  length: number,
  radius: number,
): void {
  let remaining = 0;
  for (let i = 0; i < length + radius; i++) {
    if (i < length && from[start + i * stride]) remaining = 2 * radius + 1;
    if (remaining === 0) continue;
    remaining--;
    if (i >= radius) to[start + (i - radius) * stride] = 1;
  }
}

/** Returns the mask dilated by `radius` pixels horizontally, vertically and diagonally. */
export function dilate(mask: Uint8Array, width: number, radius: number): Uint8Array {
  const height = mask.length / width;
  const [dilatedRows, result] = [new Uint8Array(mask.length), new Uint8Array(mask.length)];
  for (let y = 0; y < height; y++) dilateLine(mask, dilatedRows, y * width, 1, width, radius);
  for (let x = 0; x < width; x++) dilateLine(dilatedRows, result, x, width, height, radius);
  return result;
}

export function invert(mask: Uint8Array): Uint8Array {
  const result = new Uint8Array(mask.length);
  for (let i = 0; i < mask.length; i++) result[i] = mask[i] ^ 1;
  return result;
}
