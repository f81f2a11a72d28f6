// Positions the particles. It must match model/flight.ts and the kernels step by step. table.ts
// describes how the particles are stored. Quads are snapped to the target's pixels.
#include "../../../gpu/shaders/clip.glsl"
#include "./particle.glsl"

uniform sampler2D uTable;
// The matrix from the first image's pixels to the target's.
uniform vec4 uAxes;
uniform vec2 uOrigin;
// The remaining uniforms come from MorphFrame, Flight and the options. See renderer.ts.
uniform vec2 uShift;
uniform vec2 uFineShift;
uniform vec2 uBurstSpan;
uniform vec2 uGatherSpan;
uniform vec2 uColorSpan;
uniform vec4 uBurstEasing;
uniform vec4 uGatherEasing;
uniform vec2 uPointer;
uniform float uPointerRadius;
uniform float uPointerStrength;
uniform float uProgress;
uniform float uSpread;
uniform float uBurstTravel;
uniform float uReturnSide;
uniform float uColorSpread;
uniform float uFade;
uniform float uThinning;
uniform float uShrink;
uniform float uMaxShrink;
uniform float uScatterStep;

attribute vec3 aCorner;
attribute float aRow;

const float WAVES = 256.0;
const float WEIGHT_ONE = 16384.0;
const float TEXELS_PER_PARTICLE = 6.0;
// Twice TIE_BREAK in renderer.ts, so that a quad covers every pixel that the fragment shader keeps.
const float MARGIN = 1.0 / 1024.0;

vec4 field(float index) {
  return readTable(vec2(aCorner.z * TEXELS_PER_PARTICLE + index, aRow) + 0.5);
}

vec4 bytesOf(float index) {
  return floor(field(index) * 255.0 + 0.5);
}

float ease(vec4 easing, vec2 span, float clock) {
  float t = clamp((clock - span.x) / (span.y - span.x), 0.0, 1.0);
  float s = 1.0 - t;
  vec4 basis = vec4(5.0 * s * s * s, 10.0 * s * s * t, 10.0 * s * t * t, 5.0 * t * t * t);
  return s * t * dot(easing, basis) + t * t * t * t * t;
}

// The weights travel, reach and bow, which model/flight.ts defines.
vec3 weightsAt(float clock) {
  float burst = ease(uBurstEasing, uBurstSpan, clock);
  float gather = ease(uGatherEasing, uGatherSpan, clock);
  float bow = 4.0 * (burst * (1.0 - burst) + uReturnSide * gather * (1.0 - gather));
  vec3 weights = vec3(mix(gather, burst, uBurstTravel), burst - gather, bow);
  return floor(weights * WEIGHT_ONE + 0.5) / WEIGHT_ONE;
}

vec2 pushAt(vec2 at, float variation) {
  vec2 away = at - uPointer;
  float pointerDistance = sqrt(dot(away, away) + 1.0 / 64.0);
  float depth = max(uPointerRadius - pointerDistance, 0.0);
  float strength = uPointerStrength * (1.0 - 0.6 * variation * variation);
  return away * (depth * depth * strength / (uPointerRadius * pointerDistance));
}

vec2 cornerOf(vec2 at, float inset) {
  float radius = 0.5 * uSize;
  vec2 center = uAxes.xy * (at.x + radius) + uAxes.zw * (at.y + radius) + uOrigin;
  vec2 halfExtent = (abs(uAxes.xy) + abs(uAxes.zw)) * (radius - inset + MARGIN);
  return ceil(center + halfExtent * (2.0 * aCorner.xy - 1.0) - 0.5);
}

void main() {
  vec4 xs = bytesOf(0.0);
  vec4 ys = bytesOf(1.0);
  vec4 fromColor = field(2.0);
  vec4 toColor = field(3.0);
  vec4 arc = (bytesOf(4.0) - 128.0) * uScatterStep;
  float wave = bytesOf(5.0).x;

  float variation = fract(wave * 159.0 / WAVES) * WAVES / (WAVES - 1.0);
  float clock = clamp((uProgress - uSpread * wave / (WAVES - 1.0)) / (1.0 - uSpread), 0.0, 1.0);
  vec3 weights = weightsAt(clock);
  vec4 patches = vec4(xs.x, ys.x, xs.z, ys.z) + 256.0 * vec4(xs.y, ys.y, xs.w, ys.w);
  vec2 at = patches.xy + (patches.zw - patches.xy + uShift) * weights.x;
  at += arc.xy * weights.y + arc.zw * weights.z;
  at = floor((at + pushAt(at, variation)) * 256.0 + 0.5) / 256.0 + uFineShift * weights.x;

  float airborne = smoothstep(0.0, 0.6, weights.y);
  float loose = smoothstep(0.0, 0.2, min(clock - uBurstSpan.x, uGatherSpan.y - clock));
  float blend = smoothstep(uColorSpan.x, uColorSpan.y, clock - uColorSpread * variation);
  float opacity =
    floor(256.0 * (1.0 - uFade * airborne * variation) * (1.0 - uThinning * loose) + 0.5);
  float toWeight = floor(opacity * blend + 0.5);
  vec2 shares = vec2(opacity - toWeight, toWeight) / 256.0;
  vec2 alphas = shares * vec2(fromColor.a, toColor.a);
  vColor = uSize > 1.0 ? vec4(alphas, 0.0, 0.0) : fromColor * shares.x + toColor * shares.y;
  vInset =
    floor(32.0 * min(uShrink * airborne * variation * (2.0 - variation) * uSize, uMaxShrink)) / 64.0;
  vPatches = patches;
  vPosition = vec4(cornerOf(at, vInset), at);
  // A transparent particle, such as those that pad the table, gets a quad of no area.
  gl_Position = toClip(alphas.x + alphas.y > 0.0 ? vPosition.xy : vec2(0.0));
}
