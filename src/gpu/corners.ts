// The vertices of a run of quads, which every device draws as indexed triangles.

/** The floats of `aCorner`. */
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
    (_, at) => 4 * Math.floor(at / INDICES_PER_QUAD) + order[at % INDICES_PER_QUAD],
  );
}
