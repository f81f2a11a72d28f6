// The morph as a vertex and a fragment function, by the rules in gpu/glsl.ts. They follow
// flight.ts and the kernels step by step, and gpu.ts has their data.
//
// Once for each of `morph.legs`, a host uploads:
//   packMorphAttributes(leg)   laid out as MORPH_ATTRIBUTES, advancing once an instance
//   leg.sheets                 two RGBA textures whose `data` is premultiplied, top row first; no
//                              mipmaps, nearest, clamped. When null, bind any texture.
// Each frame it calls `packMorphUniforms`, sets `uValues`, and draws `particles.count` instances of a
// quad for the leg that the call returns. Blend with (ONE, ONE_MINUS_SRC_ALPHA); no depth test and
// no culling.
//
// Before either body go `precision highp float;` and `uniform vec4 uValues[]`. For 3.00, the host
// replaces `varying` with `out` (vertex) or `in` (fragment).
//   vec2 morphVertex(vec2 corner, vec4 ends, vec4 fromColor, vec4 toColor, vec4 arc, vec4 wave)
//       `corner` is 0 or 1 on each axis. Returns target pixels from the top left, for the host to
//       project, and sets four varyings.
//   vec4 morphFragment()
//       The premultiplied colour. The host first defines `vec4 morphFrom(vec2 place)` and
//       `vec4 morphTo(vec2 place)`, which sample the sheets from (0, 0) at the top left to (1, 1).
//
// The target is whatever the matrix given to `packMorphUniforms` maps to. Quads are snapped to its
// pixels, so map to real pixels, resolution included, for the picture of `drawMorph`. A transform
// applied after that leaves no gaps, but magnifies those pixels.
import { EASINGS } from '../../core/math/easing.js';
import { BURST, WAVES, WEIGHT_ONE } from './flight.js';
import * as U from './gpu.js';

function vector(index: number): string {
  return `uValues[${index}]`;
}

function declarations(): string {
  return `
varying vec4 vMorphPlace;
varying vec4 vMorphColor;
varying vec4 vMorphPatches;
varying float vMorphInset;
`;
}

/** The GLSL body of the vertex shader. */
export function morphVertexGlsl(): string {
  return `${declarations()}
float morphEase(vec4 easing, vec2 span, float clock) {
  float t = clamp((clock - span.x) / (span.y - span.x), 0.0, 1.0);
  float s = 1.0 - t;
  return s * t * dot(easing, vec4(5.0 * s * s * s, 10.0 * s * s * t, 10.0 * s * t * t, 5.0 * t * t * t)) + t * t * t * t * t;
}

vec3 morphWeights(float clock) {
  vec4 path = ${vector(U.PATH)};
  float burst = morphEase(vec4(${EASINGS[BURST]}), ${vector(U.PHASES)}.xy, clock);
  float gather = morphEase(${vector(U.EASING)}, ${vector(U.PHASES)}.zw, clock);
  float bow = 4.0 * (burst * (1.0 - burst) + path.y * gather * (1.0 - gather));
  return floor(vec3(mix(gather, burst, path.x), burst - gather, bow) * ${WEIGHT_ONE}.0 + 0.5) / ${WEIGHT_ONE}.0;
}

vec2 morphPush(vec2 at, float grain) {
  vec4 pointer = ${vector(U.POINTER)};
  vec2 away = at - pointer.xy;
  float gap = sqrt(dot(away, away) + 1.0 / 64.0);
  float depth = max(pointer.z - gap, 0.0);
  return away * (depth * depth * pointer.w * (1.0 - 0.6 * grain * grain) / (pointer.z * gap));
}

vec2 morphCorner(vec2 corner, vec2 at, float inset) {
  vec4 map = ${vector(U.FORWARD)};
  float radius = 0.5 * ${vector(U.SIZE)}.x;
  vec2 center = map.xy * (at.x + radius) + map.zw * (at.y + radius) + ${vector(U.ORIGINS)}.xy;
  vec2 reach = (abs(map.xy) + abs(map.zw)) * (radius - inset + ${2 * U.TIE_BREAK});
  return ceil(center + reach * (2.0 * corner - 1.0) - 0.5);
}

vec2 morphVertex(vec2 corner, vec4 ends, vec4 fromColor, vec4 toColor, vec4 arc, vec4 wave) {
  vec4 timing = ${vector(U.CLOCK)};
  vec4 path = ${vector(U.PATH)};
  vec4 size = ${vector(U.SIZE)};
  float index = floor(wave.x * 255.0 + 0.5);
  float grain = fract(index * 159.0 / ${WAVES}.0) * ${WAVES}.0 / ${WAVES - 1}.0;
  float clock = clamp((timing.x - timing.y * index / ${WAVES - 1}.0) / (1.0 - timing.y), 0.0, 1.0);
  vec3 weights = morphWeights(clock);

  vec4 patches = floor(ends.xzyw * 65535.0 + 0.5);
  vec4 steps = (floor(arc * 255.0 + 0.5) - 128.0) * size.z;
  vec2 at = patches.xy + (patches.zw - patches.xy + ${vector(U.SHIFT)}.xy) * weights.x;
  at += steps.xy * weights.y + steps.zw * weights.z;
  at = floor((at + morphPush(at, grain)) * 256.0 + 0.5) / 256.0 + ${vector(U.SHIFT)}.zw * weights.x;

  float aloft = smoothstep(0.0, 0.6, weights.y);
  float opacity = floor(256.0 * (1.0 - path.z * aloft * grain) + 0.5);
  float toWeight = floor(opacity * smoothstep(timing.z, timing.w, clock) + 0.5);
  vec2 shares = vec2(opacity - toWeight, toWeight) / 256.0;
  vMorphColor = fromColor * shares.x + toColor * shares.y;
  if (size.x > 1.0) { vMorphColor = vec4(shares.x * fromColor.a, shares.y * toColor.a, 0.0, 0.0); }
  vMorphInset = floor(32.0 * min(path.w * aloft * grain * (2.0 - grain) * size.x, size.y)) / 64.0;
  vMorphPatches = patches;
  vMorphPlace = vec4(morphCorner(corner, at, vMorphInset), at);
  return vMorphPlace.xy;
}
`;
}

/**
 * The GLSL body of the fragment shader. It rounds away the error of interpolation, so that
 * neighbours at rest agree on which of them covers a pixel.
 */
export function morphFragmentGlsl(): string {
  return `${declarations()}
vec4 morphFragment() {
  vec4 back = ${vector(U.INVERSE)};
  vec2 pixel = floor(vMorphPlace.xy) + 0.5;
  vec2 inside = back.xy * pixel.x + back.zw * pixel.y + ${vector(U.ORIGINS)}.zw;
  inside -= floor(vMorphPlace.zw * 4096.0 + 0.5) / 4096.0;
  float size = ${vector(U.SIZE)}.x;
  if (min(inside.x, inside.y) < vMorphInset || max(inside.x, inside.y) >= size - vMorphInset) { return vec4(0.0); }
  if (size == 1.0) { return vMorphColor; }
  vec4 places = (floor(vMorphPatches + 0.5) + floor(inside.xyxy) + 0.5) / ${vector(U.SHEETS)};
  return morphFrom(places.xy) * vMorphColor.x + morphTo(places.zw) * vMorphColor.y;
}
`;
}
