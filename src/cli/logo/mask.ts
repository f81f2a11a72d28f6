// A mask has one byte a pixel, 0 or 1.

/** Sets each place within `reach` of a set one, along `length` places that lie `stride` apart. */
function growLine(
  from: Uint8Array,
  to: Uint8Array,
  start: number,
  stride: number,
  length: number,
  reach: number,
): void {
  let left = 0;
  for (let i = 0; i < length + reach; i++) {
    if (i < length && from[start + i * stride]) left = 2 * reach + 1;
    if (left === 0) continue;
    left--;
    if (i >= reach) to[start + (i - reach) * stride] = 1;
  }
}

/** The mask, spread by `reach` pixels across, down and diagonally. */
export function grown(mask: Uint8Array, width: number, reach: number): Uint8Array {
  const height = mask.length / width;
  const [wide, result] = [new Uint8Array(mask.length), new Uint8Array(mask.length)];
  for (let y = 0; y < height; y++) growLine(mask, wide, y * width, 1, width, reach);
  for (let x = 0; x < width; x++) growLine(wide, result, x, width, height, reach);
  return result;
}

export function inverted(mask: Uint8Array): Uint8Array {
  const result = new Uint8Array(mask.length);
  for (let i = 0; i < mask.length; i++) result[i] = mask[i] ^ 1;
  return result;
}
