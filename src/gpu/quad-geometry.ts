// The vertex and index data for a series of quads, which every device draws as indexed triangles.

/**
 * The number of floats in the `aCorner` attribute: x and y in the unit square, then the index of
 * the quad.
 */
export const CORNER_SIZE = 3;
export const INDICES_PER_QUAD = 6;

export function quadCorners(quads: number): Float32Array<ArrayBuffer> {
  const corners = new Float32Array(quads * 4 * CORNER_SIZE);
  for (let vertex = 0; vertex < quads * 4; vertex++) {
    corners.set([vertex & 1, (vertex >> 1) & 1, vertex >> 2], vertex * CORNER_SIZE);
  }
  return corners;
}

export function quadIndices(quads: number): Uint16Array<ArrayBuffer> {
  const order = [0, 1, 2, 2, 1, 3];
  return new Uint16Array(quads * INDICES_PER_QUAD).map(
    (_, index) => 4 * Math.floor(index / INDICES_PER_QUAD) + order[index % INDICES_PER_QUAD],
  );
}
