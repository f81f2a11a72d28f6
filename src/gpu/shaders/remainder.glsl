// This is GLSL's `mod`, which WGSL lacks. The result has the sign of the divisor.
float remainderOf(float value, float divisor) {
  return value - divisor * floor(value / divisor);
}
