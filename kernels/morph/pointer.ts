/**
 * The pointer pushes a particle away by `strength·r·(1 - d/r)²`, where `d` is their distance and
 * `r` is the pointer's radius. Given the offsets from the pointer, this returns the factor by which
 * they grow. Particles beyond `r` do not move.
 */
export function pushGain(dx: v128, dy: v128, radius: v128, strength: v128): v128 {
  // The 1/64 keeps a particle right under the pointer from dividing by zero.
  const squared = f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy));
  const distance = f32x4.sqrt(f32x4.add(squared, f32x4.splat(1.0 / 64)));
  const depth = v128.and(f32x4.sub(radius, distance), f32x4.lt(distance, radius));
  return f32x4.div(f32x4.mul(f32x4.mul(depth, depth), strength), f32x4.mul(radius, distance));
}
