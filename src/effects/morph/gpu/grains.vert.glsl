// Draws a cloud's grains, or its sparks. One program serves both, because they share grain.glsl,
// which is slow to compile and large to download.
#include "./grain.glsl"
#include "./deposit.glsl"
#include "./spark.glsl"

uniform float uHardness;
uniform float uBufferWidth;
uniform float uBufferHeight;

// Covers the four pixels around one grain, as kernels/cloud/grains.ts does. It sets `vSplat` and
// `vShares`, and returns the position of this corner in the buffer.
vec2 coverGrain(Grain grain) {
  vec2 corner = floor(grain.position - 0.5);
  vShares = clamp((grain.position - 1.0 - corner) * uHardness + 0.5, vec2(0.0), vec2(1.0));
  vSplat = vec4(2.0 * aCorner.xy, 256.0 * grain.gain * grain.mass, ditherOf(grain));
  vec2 room = min(corner, vec2(uBufferWidth, uBufferHeight) - 2.0 - corner);
  if (min(room.x, room.y) >= 0.0) {
    return corner + vSplat.xy;
  }
  return vec2(0.0);
}

void main() {
  Grain grain = placeGrain(0.0);
  vColor = grain.color;
  vShares = vec2(0.0);
  vec2 pixel;
  if (uDrawsSparks > 0.0) {
    pixel = coverSpark(grain);
  } else {
    pixel = coverGrain(grain);
  }
  // A grain that adds nothing gets a quad of no area.
  gl_Position = toClip(vec2(0.0));
  if (vSplat.z * vColor.a > 0.0) {
    gl_Position = toClip(pixel);
  }
}
