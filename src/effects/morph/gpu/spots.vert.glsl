// Places one spot of sparks.ts, which gpu/spots.ts has packed.
#include "../../../gpu/shaders/clip.glsl"

uniform sampler2D uTable;

attribute vec3 aCorner;
attribute float aRow;

// The place in the unit circle, and the hardness of its edge.
varying vec3 vSpot;
varying vec4 vColor;

const float TEXELS_PER_SPOT = 7.0;
const float ORIGIN = 32768.0;
const float FINE = 4194304.0;

// A texel's number of 24 bits, and its byte.
vec2 field(float index) {
  vec4 bytes = floor(readTable(vec2(aCorner.z * TEXELS_PER_SPOT + index, aRow) + 0.5) * 255.0 + 0.5);
  return vec2(dot(bytes.xyz, vec3(1.0, 256.0, 65536.0)), bytes.w);
}

void main() {
  vec4 first = vec4(field(0.0), field(1.0));
  vec4 second = vec4(field(2.0), field(3.0));
  vec2 center = first.xz / 256.0 - ORIGIN;
  vec2 along = second.xz / FINE - 1.0;
  vec2 radii = max(vec2(field(4.0).x, field(5.0).x), 1.0) / 256.0;
  mat2 turn = mat2(along, -along.y, along.x);
  // Drawn too large and on whole pixels, so that it does not depend on how a GPU rounds vertices.
  vec2 pixel = floor(center + turn * ((2.0 * aCorner.xy - 1.0) * (radii + 1.0)) + 0.5);
  vSpot = vec3((pixel - center) * turn / radii, second.w / 100.0);
  vColor = vec4(vec3(first.yw, second.y) / 255.0, field(6.0).x / FINE);
  gl_Position = toClip(pixel);
}
