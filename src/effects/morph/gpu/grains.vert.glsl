// Covers the four pixels around one grain, as kernels/cloud/grains.ts does.
#include "./grain.glsl"
#include "./deposit.glsl"

uniform float uHardness;
uniform float uBufferWidth;
uniform float uBufferHeight;

// The shares of the grain that go to the right column and to the lower row.
varying vec2 vShares;

void main() {
  Grain grain = placeGrain(0.0);
  vec2 corner = floor(grain.position - 0.5);
  vShares = clamp((grain.position - 1.0 - corner) * uHardness + 0.5, 0.0, 1.0);
  vColor = grain.color;
  vSplat = vec4(2.0 * aCorner.xy, 256.0 * grain.gain * grain.mass, ditherOf(grain));
  vec2 room = min(corner, vec2(uBufferWidth, uBufferHeight) - 2.0 - corner);
  bool shows = min(room.x, room.y) >= 0.0 && vSplat.z * vColor.a > 0.0;
  gl_Position = toClip(shows ? corner + vSplat.xy : vec2(0.0));
}
