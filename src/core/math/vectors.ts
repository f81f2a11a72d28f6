/** Writes one `vec4` into a flat array. `index` counts vectors, not floats. */
export function setVec4(
  out: Float32Array | Float64Array,
  index: number,
  x: number,
  y: number,
  z = 0,
  w = 0,
): void {
  out[index * 4] = x;
  out[index * 4 + 1] = y;
  out[index * 4 + 2] = z;
  out[index * 4 + 3] = w;
}
