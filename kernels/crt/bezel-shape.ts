// The shape of the glass as the bezel sees it. It must match shaders/bezel-shape.glsl.
import { clampFloats, multiplyAdd } from '../floats';

export function saturate(values: v128): v128 {
  return clampFloats(values, f32x4.splat(0.0), f32x4.splat(1.0));
}

/** Bends one coordinate by the other. Both run from -1 to 1 across the tube. */
export function bendBy(own: v128, other: v128, bend: f32): v128 {
  const square = f32x4.pmin(f32x4.splat(1.0), f32x4.mul(other, other));
  return f32x4.mul(own, multiplyAdd(square, f32x4.splat(bend), f32x4.splat(1.0)));
}

function pastCorner(position: v128, side: f32, radius: f32): v128 {
  const half: f32 = 0.5 * side;
  const past = multiplyAdd(f32x4.abs(position), f32x4.splat(half), f32x4.splat(radius - half));
  return f32x4.pmax(f32x4.splat(0.0), past);
}

/** How far a position in the flat picture lies outside the glass, in target pixels. */
export function glassDistance(u: v128, v: v128, width: f32, height: f32, radius: f32): v128 {
  const x = pastCorner(u, width, radius);
  const y = pastCorner(v, height, radius);
  return f32x4.sub(f32x4.sqrt(multiplyAdd(x, x, f32x4.mul(y, y))), f32x4.splat(radius));
}
