// Operations on masks. A mask has one byte per pixel, which is 0 or 1.

/** Returns the mask dilated by `radius` pixels horizontally, vertically and diagonally. */
export function dilate(mask: Uint8Array, width: number, radius: number): Uint8Array {
  const height = mask.length / width;
  const result = new Uint8Array(mask.length);
  // For each column, this is the first row that no set pixel seen so far reaches. Going row by row
  // reads memory in order, which is several times faster than going down each column.
  const ends = new Int32Array(width);
  for (let y = 0; y < height + radius; y++) {
    for (let x = 0, next = 0; y < height && x < width; x++) {
      if (!mask[y * width + x]) continue;
      const end = Math.min(width, x + radius + 1);
      for (next = Math.max(next, x - radius); next < end; next++) ends[next] = y + radius + 1;
    }
    const row = y - radius;
    for (let x = 0; row >= 0 && x < width; x++) if (row < ends[x]) result[row * width + x] = 1;
  }
  return result;
}

export function invert(mask: Uint8Array): Uint8Array {
  const result = new Uint8Array(mask.length);
  for (let i = 0; i < mask.length; i++) result[i] = mask[i] ^ 1;
  return result;
}

export function union(first: Uint8Array, second: Uint8Array): Uint8Array {
  const result = new Uint8Array(first.length);
  for (let i = 0; i < first.length; i++) result[i] = first[i] | second[i];
  return result;
}

export function erode(mask: Uint8Array, width: number, radius: number): Uint8Array {
  return invert(dilate(invert(mask), width, radius));
}

/** The value that `distanceTransform` gives to a step of one pixel. A diagonal step is 4. */
export const DISTANCE_UNIT = 3;

/** Returns each pixel's chamfer distance from the nearest unset pixel, or from the border. */
export function distanceTransform(mask: Uint8Array, width: number): Uint16Array {
  const height = mask.length / width;
  const distances = new Uint16Array(mask.length);
  for (const step of [1, -1]) {
    for (let row = 0, i = step > 0 ? 0 : mask.length - 1; row < height; row++) {
      for (let column = 0; column < width; column++, i += step) {
        if (!mask[i]) continue;
        const isInside = row > 0 && column > 0 && row < height - 1 && column < width - 1;
        const before = i - step * width;
        const nearest = isInside
          ? Math.min(
              Math.min(distances[i - step], distances[before]) + DISTANCE_UNIT,
              Math.min(distances[before - 1], distances[before + 1]) + 4,
            )
          : DISTANCE_UNIT;
        distances[i] = step > 0 ? nearest : Math.min(nearest, distances[i]);
      }
    }
  }
  return distances;
}
