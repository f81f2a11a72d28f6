// The WGSL twin of shader.ts, function for function, under the same contract. A host declares:
//   var<uniform> uMorph: array<vec4f, MORPH_UNIFORM_VECTORS>   visible to both stages
//   fn morphFrom(place: vec2f) -> vec4f, and morphTo           using textureSampleLevel
// Its vertex stage calls `morphVertex`, projects the result's `place.xy` into its `position`, and
// returns that `MorphVaryings`. Its fragment stage hands the same to `morphFragment`. A host whose
// array is a member of a struct passes the path to it, such as `uniforms.uMorph`.
import { BURST, WAVES, WEIGHT_ONE } from './flight.js';
import * as U from './gpu.js';

/** The WGSL body, for both stages. */
export function morphWgsl(uniforms = 'uMorph'): string {
  const vector = (index: number): string => `${uniforms}[${index}]`;
  return `
struct MorphVaryings {
  @builtin(position) position: vec4f,
  @location(0) place: vec4f,
  @location(1) color: vec4f,
  @location(2) patches: vec4f,
  @location(3) inset: f32,
}

fn morphEase(easing: vec4f, span: vec2f, clock: f32) -> f32 {
  let t = saturate((clock - span.x) / (span.y - span.x));
  let s = 1.0 - t;
  return s * t * dot(easing, vec4f(5.0 * s * s * s, 10.0 * s * s * t, 10.0 * s * t * t, 5.0 * t * t * t)) + t * t * t * t * t;
}

fn morphWeights(clock: f32) -> vec3f {
  let path = ${vector(U.PATH)};
  let burst = morphEase(vec4f(${BURST}), ${vector(U.PHASES)}.xy, clock);
  let gather = morphEase(${vector(U.EASING)}, ${vector(U.PHASES)}.zw, clock);
  let bow = 4.0 * (burst * (1.0 - burst) + path.y * gather * (1.0 - gather));
  return floor(vec3f(mix(gather, burst, path.x), burst - gather, bow) * ${WEIGHT_ONE}.0 + 0.5) / ${WEIGHT_ONE}.0;
}

fn morphPush(at: vec2f, grain: f32) -> vec2f {
  let pointer = ${vector(U.POINTER)};
  let away = at - pointer.xy;
  let gap = sqrt(dot(away, away) + 1.0 / 64.0);
  let depth = max(pointer.z - gap, 0.0);
  return away * (depth * depth * pointer.w * (1.0 - 0.6 * grain * grain) / (pointer.z * gap));
}

fn morphCorner(corner: vec2f, at: vec2f, inset: f32) -> vec2f {
  let map = ${vector(U.FORWARD)};
  let radius = 0.5 * ${vector(U.SIZE)}.x;
  let center = map.xy * (at.x + radius) + map.zw * (at.y + radius) + ${vector(U.ORIGINS)}.xy;
  let reach = (abs(map.xy) + abs(map.zw)) * (radius - inset + ${2 * U.TIE_BREAK});
  return ceil(center + reach * (2.0 * corner - 1.0) - 0.5);
}

fn morphVertex(corner: vec2f, ends: vec4f, fromColor: vec4f, toColor: vec4f, arc: vec4f, wave: vec4f) -> MorphVaryings {
  let timing = ${vector(U.CLOCK)};
  let path = ${vector(U.PATH)};
  let size = ${vector(U.SIZE)}.xy;
  let index = floor(wave.x * 255.0 + 0.5);
  let grain = (index * 159.0) % ${WAVES}.0 / ${WAVES - 1}.0;
  let clock = saturate((timing.x - timing.y * index / ${WAVES - 1}.0) / (1.0 - timing.y));
  let weights = morphWeights(clock);

  let patches = floor(ends.xzyw * 65535.0 + 0.5);
  let steps = (floor(arc * 255.0 + 0.5) - 128.0) * ${vector(U.SIZE)}.z;
  var at = patches.xy + (patches.zw - patches.xy + ${vector(U.SHIFT)}.xy) * weights.x;
  at += steps.xy * weights.y + steps.zw * weights.z;
  at = floor((at + morphPush(at, grain)) * 256.0 + 0.5) / 256.0 + ${vector(U.SHIFT)}.zw * weights.x;

  let aloft = smoothstep(0.0, 0.6, weights.y);
  let opacity = floor(256.0 * (1.0 - path.z * aloft * grain) + 0.5);
  let toWeight = floor(opacity * smoothstep(timing.z, timing.w, clock) + 0.5);
  let shares = vec2f(opacity - toWeight, toWeight) / 256.0;
  let color = select(fromColor * shares.x + toColor * shares.y, vec4f(shares.x * fromColor.a, shares.y * toColor.a, 0.0, 0.0), size.x > 1.0);
  let inset = floor(32.0 * min(path.w * aloft * grain * (2.0 - grain) * size.x, size.y)) / 64.0;
  return MorphVaryings(vec4f(), vec4f(morphCorner(corner, at, inset), at), color, patches, inset);
}

fn morphFragment(particle: MorphVaryings) -> vec4f {
  let back = ${vector(U.INVERSE)};
  let pixel = floor(particle.place.xy) + 0.5;
  var inside = back.xy * pixel.x + back.zw * pixel.y + ${vector(U.ORIGINS)}.zw;
  inside -= floor(particle.place.zw * 4096.0 + 0.5) / 4096.0;
  let size = ${vector(U.SIZE)}.x;
  if (min(inside.x, inside.y) < particle.inset || max(inside.x, inside.y) >= size - particle.inset) { return vec4f(); }
  if (size == 1.0) { return particle.color; }
  let places = (floor(particle.patches + 0.5) + floor(inside.xyxy) + 0.5) / ${vector(U.SHEETS)};
  return morphFrom(places.xy) * particle.color.x + morphTo(places.zw) * particle.color.y;
}
`;
}
