// Positions the square particles, as kernels/morph/place.ts does. table.ts describes how they are
// stored, and wave-table.ts how their waves' poses are. Quads are snapped to the target's pixels.
#include "../../../gpu/shaders/clip.glsl"
#include "./particle.glsl"
#include "./pointer.glsl"
#include "./texels.glsl"

uniform sampler2D uTable;
uniform sampler2D uMotion;
uniform sampler2D uShares;
// The matrix from the first image's pixels to the target's.
uniform vec4 uAxes;
uniform vec2 uOrigin;
uniform vec2 uShift;
uniform vec2 uFineShift;
uniform float uScatterStep;
// Whether this pass shows the first image (x) and the second (y). See model/waves.ts.
uniform vec2 uShows;

attribute vec3 aCorner;
attribute float aRow;

const float WEIGHT_ONE = 16384.0;
const float TEXELS_PER_PARTICLE = 6.0;

vec4 field(float index) {
  return readTable(vec2(aCorner.z * TEXELS_PER_PARTICLE + index, aRow) + 0.5);
}

vec2 motionOf(float wave, float index) {
  return wordsOf(readMotion(vec2(index, wave) + 0.5));
}

vec2 cornerOf(vec2 at, float inset) {
  // This is twice TIE_BREAK in particles.ts, so that a quad covers every pixel that the fragment
  // shader keeps.
  float margin = 1.0 / 1024.0;
  float radius = 0.5 * uSize;
  vec2 center = uAxes.xy * (at.x + radius) + uAxes.zw * (at.y + radius) + uOrigin;
  vec2 halfExtent = (abs(uAxes.xy) + abs(uAxes.zw)) * (radius - inset + margin);
  return ceil(center + halfExtent * (2.0 * aCorner.xy - 1.0) - 0.5);
}

void main() {
  vec4 patches = vec4(wordsOf(field(0.0)), wordsOf(field(1.0))).xzyw;
  vec4 fromColor = field(2.0);
  vec4 toColor = field(3.0);
  vec4 arc = (bytesOf(field(4.0)) - 128.0) * uScatterStep;
  vec4 waves = bytesOf(field(5.0));
  float hasLanded = float(uShows.x == 0.0);
  float wave = mix(waves.x, waves.y, hasLanded);

  // These are travel, reach, bow and push, which model/flight.ts defines.
  vec4 pose = vec4(motionOf(wave, 0.0), motionOf(wave, 1.0)) / WEIGHT_ONE - 2.0;
  float travel = mix(pose.x, 1.0, hasLanded);
  vec2 at = patches.xy + (patches.zw - patches.xy + uShift) * travel;
  at += arc.xy * pose.y + arc.zw * pose.z;
  at = floor((at + pushAt(at, pose.w)) * 256.0 + 0.5) / 256.0 + uFineShift * travel;

  vec2 shares = uShows * wordsOf(readShares(vec2(0.5, wave + 0.5))) / 256.0;
  vec2 alphas = shares * vec2(fromColor.a, toColor.a);
  vColor = fromColor * shares.x + toColor * shares.y;
  if (uSize > 1.0) {
    vColor = vec4(alphas, 0.0, 0.0);
  }
  vInset = motionOf(wave, 2.0).x / 64.0;
  vPatches = patches;
  vPosition = vec4(cornerOf(at, vInset), at);
  // A transparent particle, such as those that pad the table, gets a quad of no area.
  gl_Position = toClip(vPosition.xy * sign(alphas.x + alphas.y));
}
