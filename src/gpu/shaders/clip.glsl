// Include this file in a vertex shader.
#include "./target.glsl"

// Converts a position in the target's pixels, counted from its top left, to clip space.
vec4 toClip(vec2 pixel) {
  return vec4(pixel * uClip.xy + uClip.zw, 0.0, 1.0);
}
