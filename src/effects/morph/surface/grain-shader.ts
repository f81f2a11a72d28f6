// The grains of a three-dimensional object are points on its surface, drawn with its own material.
// A grain is shaded where it lay at rest and only then moved, so it has the very colour of the
// surface that it leaves. In flight it is a soft, translucent dot, so the cloud is opaque only where
// its sheets fold. body-shader.ts explains the time and flow space.
import {
  type PatchedBlending,
  premultiply,
  type ShaderPatch,
} from '../../../core/scene/shader-patch.js';
import { POSE_STEPS } from '../model/grain-poses.js';
import { FRONT } from './body-shader.js';
import { LATTICE_SIDE } from './flow-lattice.js';

/** A grain is this much wider than the spacing of grains, so that together they cover the body. */
export const GRAIN_OVERLAP = 1.5;
/** This many grains of an object are drawn as wide, faint halos. Their sum is the cloud's glow. */
export const HALO_COUNT = 320;

const GRAIN_HEAD = /* glsl */ `${FRONT}
  uniform mat4 blitfxWorldToFlow;
  // Maps a displacement in flow space to the world, and includes the scatter.
  uniform mat3 blitfxScatter;
  uniform highp sampler3D blitfxFlow;
  uniform vec4 blitfxPoses[${POSE_STEPS + 1}];
  uniform vec4 blitfxFire[${POSE_STEPS + 1}];
  uniform float blitfxViewportHeight;
  // The strength of the fine eddies.
  uniform float blitfxSwirl;
  // The index of this draw's first grain, the grains in one instance, their side in the world, and
  // the share of them that are drawn as halos. The points of a point cloud keep their own size.
  uniform vec4 blitfxGrains;
  // The object's longest side in the world, and how much it has been scaled since it was measured.
  uniform float blitfxSpan;
  uniform float blitfxScale;
  // The options shrink, fade, dwindle and variation, and then glow and glints.
  uniform vec4 blitfxSizing;
  uniform vec2 blitfxLight;
  #ifdef BLITFX_PAIRED
    // See pairing.ts.
    uniform highp sampler3D blitfxPartnerOffsets;
    uniform bool blitfxPairsAtRandom;
    uniform mat4 blitfxPartnerFlowToWorld;
    // How much wider the other object's grains are.
    uniform float blitfxPartnerGrowth;
    uniform vec3 blitfxPartnerHalfSize;
    // The part of the flight within which colours switch.
    uniform vec2 blitfxColorSpan;
  #endif

  // Four random numbers from 0 to 1, by the pcg4d hash of Jarzynski and Olano.
  vec4 blitfxRandom(int grain, int stream) {
    uvec4 bits = uvec4(grain, stream, 1000.0 * blitfxNoiseOffset.xy) * 1664525u + 1013904223u;
    for (int pass = 0; pass < 2; pass++) {
      bits.x += bits.y * bits.w;
      bits.y += bits.z * bits.x;
      bits.z += bits.x * bits.y;
      bits.w += bits.y * bits.z;
      bits ^= bits >> 16u;
    }
    return vec4(bits >> 8u) / 16777216.0;
  }

  // The displacement along the path that starts at a point. See flow-lattice.ts for the layout.
  vec3 blitfxPath(vec3 point, vec3 weights) {
    const float side = ${LATTICE_SIDE}.0;
    vec3 at = (clamp(point + 0.5, 0.0, 1.0) * (side - 1.0) + 0.5) / vec3(3.0 * side, side, side);
    vec3 nextKnot = vec3(1.0 / 3.0, 0.0, 0.0);
    return weights.x * textureLod(blitfxFlow, at, 0.0).xyz
      + weights.y * textureLod(blitfxFlow, at + nextKnot, 0.0).xyz
      + weights.z * textureLod(blitfxFlow, at + 2.0 * nextKnot, 0.0).xyz;
  }

  // Eddies that are finer than the lattice. No axis depends on itself, so there is no divergence.
  vec3 blitfxEddies(vec3 point, float phase) {
    return sin(point.yzx + phase + blitfxNoiseOffset) + cos(1.3 * point.zxy - phase);
  }`;

/** Moves the vertex, and finds the grain's `size` in the world and how much of it is `present`. */
const FLIGHT = /* glsl */ `
  int grain = int(blitfxGrains.x) + gl_InstanceID * int(blitfxGrains.y) + gl_VertexID;
  vec4 chance = blitfxRandom(grain, 0);
  vec4 strayChance = blitfxRandom(grain, 1);
  vec3 world = blitfxWorldPosition();
  vec3 rest = world;
  vec3 home = (blitfxWorldToFlow * vec4(world, 1.0)).xyz;
  float looseAt = blitfxLooseAt(home, blitfxHalfSize, blitfxIsArriving);
  float settledAt = looseAt + 1.0 - blitfxSpread;
  vec3 partner = world;
  #ifdef BLITFX_PAIRED
    vec3 partnerHome = blitfxPairsAtRandom
      ? (1.4 * blitfxRandom(grain, 2).xyz - 0.7) * blitfxPartnerHalfSize
      : home + textureLod(blitfxPartnerOffsets, home + 0.5, 0.0).xyz;
    partner = (blitfxPartnerFlowToWorld * vec4(partnerHome, 1.0)).xyz;
    settledAt = 1.0 - blitfxLooseAt(partnerHome, blitfxPartnerHalfSize, 1.0 - blitfxIsArriving);
    home = 0.5 * (home + partnerHome);
  #endif

  // The age is 0 at this object's surface. The clock runs forwards for both objects.
  float age = clamp((blitfxTime - looseAt) / (settledAt - looseAt), 0.0, 1.0);
  float clock = mix(age, 1.0 - age, blitfxIsArriving);
  int row = min(int(clock * ${POSE_STEPS}.0), ${POSE_STEPS - 1});
  float between = clock * ${POSE_STEPS}.0 - float(row);
  vec4 pose = mix(blitfxPoses[row], blitfxPoses[row + 1], between);
  float aloft = clamp(pose.x + pose.y + pose.z, 0.0, 1.0);

  // Most grains keep to their sheet. A few lag behind it, and a few stray far.
  float reach = 1.0 - 0.5 * pow(chance.x, 5.0);
  float straying = 0.004 + 0.3 * pow(strayChance.w, 18.0);
  #ifdef BLITFX_PAIRED
    // Each grain gives way to its partner by patches, because a blend of two hues would be grey.
    float patchOrder = clamp(0.42 + 0.45 * blitfxNoise(6.0 * home) + 0.16 * chance.y, 0.0, 1.0);
    float switchAt = mix(blitfxColorSpan.x, blitfxColorSpan.y, patchOrder);
    float switched = smoothstep(switchAt - 0.1, switchAt + 0.1, clock);
    float present = mix(1.0 - switched, switched, blitfxIsArriving);
  #else
    float goneAt = 1.0 - 0.4 * blitfxSizing.z * chance.y * chance.y;
    float present = 1.0 - smoothstep(0.5 * goneAt, goneAt, age);
    straying += 0.05 * age * age * strayChance.w;
  #endif
  vec3 shift = reach * blitfxPath(home, pose.xyz);
  shift += aloft * blitfxSwirl * blitfxEddies(7.0 * (home + 0.6 * shift), 2.0 * clock);
  shift += aloft * blitfxSwirl * 0.35 * blitfxEddies(17.0 * (home + 0.6 * shift), -3.0 * clock);
  shift += aloft * straying * normalize(strayChance.xyz - 0.499);
  float travel = mix(pose.w, 1.0 - pose.w, blitfxIsArriving);
  world = mix(world, partner, travel) + blitfxScatter * shift;
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);

  // Most grains are faint, and a few are large.
  float loosened = smoothstep(0.0, 0.5, aloft);
  float variation = exp(blitfxSizing.w * (1.6 * pow(chance.z, 24.0) - 0.1));
  float shrinking = mix(1.0, (1.0 - 0.8 * blitfxSizing.x) * variation, loosened);
  float size = blitfxGrains.z * blitfxScale * shrinking;
  #ifdef BLITFX_PAIRED
    size *= pow(blitfxPartnerGrowth, travel);
  #endif
  float pixelsPerUnit = abs(projectionMatrix[1][1]) * 0.5 * blitfxViewportHeight / gl_Position.w;
  present *= (1.0 - blitfxSizing.y * aloft) * float(blitfxTime > looseAt && blitfxTime < settledAt);`;

const HIDE = 'gl_Position = vec4(2.0, 2.0, 2.0, 1.0);';

const DOT_VERTEX = /* glsl */ `
  #ifdef BLITFX_NORMAL
    // A grain from the far side is lit as if it faced the camera, because a material shows only a
    // white sheen from behind. Grains are not sorted, so it also appears only as it comes loose.
    vec3 restInView = (viewMatrix * vec4(rest, 1.0)).xyz;
    vec3 toEye = projectionMatrix[2][3] == 0.0 ? vec3(0.0, 0.0, 1.0) : -normalize(restInView);
    float facing = dot(normalize(BLITFX_NORMAL), toEye);
    #ifdef DOUBLE_SIDED
      if (facing < 0.0) BLITFX_NORMAL *= -1.0;
    #else
      if (facing < 0.0) BLITFX_NORMAL = reflect(BLITFX_NORMAL, toEye);
      if (facing < 0.0) present *= loosened;
    #endif
  #endif
  blitfxBurn = mix(blitfxFire[row], blitfxFire[row + 1], between);
  blitfxBurn.rgb = pow(blitfxBurn.rgb, vec3(2.2)) * (1.0 + blitfxLight.x * chance.z);
  // Fire is thinner than dust, which lets the burning edge show.
  present *= 1.0 - 0.7 * blitfxBurn.a * (1.0 - pow(chance.z, 24.0));

  float twinkle = pow(0.5 + 0.5 * sin(25.0 * clock + 400.0 * chance.x), 6.0);
  float glint = step(1.0 - 0.004 * blitfxLight.y, chance.z) * twinkle * aloft;
  float pixels = size > 0.0 ? size * pixelsPerUnit : gl_PointSize * shrinking;
  // The limit stops a grain that passes the camera from covering the screen.
  pixels = min(pixels * (1.0 + glint), 0.02 * blitfxViewportHeight + 4.0);
  // A dot is wider and fainter than its grain, and at least wide enough to move smoothly.
  gl_PointSize = max(mix(1.7, 2.2, loosened) * pixels, 2.6);
  float opacity = min(present * 3.8 * pixels * pixels / (gl_PointSize * gl_PointSize), 1.3);
  blitfxDot = vec4(opacity, blitfxLight.x * max(loosened, blitfxBurn.a), glint, 0.0);
  if (chance.w < blitfxGrains.w && blitfxLight.x > 0.0) {
    float width = 0.14 + 0.4 * chance.y * chance.y;
    gl_PointSize = min(width * blitfxSpan * blitfxScale * pixelsPerUnit, 0.3 * blitfxViewportHeight);
    blitfxDot.x = present * blitfxDot.y * (0.11 + 0.22 * blitfxBurn.a) * 0.25 / width;
    blitfxDot.zw = vec2(0.0, 1.0);
  }
  if (blitfxDot.x < 0.001) ${HIDE}`;

function dotFragment(blending: PatchedBlending): string {
  return /* glsl */ `
    ${premultiply(blending)}
    // The grains of a translucent surface overlap, so each needs less than the surface's opacity.
    float thinning = ${blending.isAdditive ? '1.0' : '-log(1.0 - 0.9 * alpha) / max(alpha, 0.001)'} / ${GRAIN_OVERLAP ** 2};
    color = mix(color, alpha * blitfxToOutput(blitfxBurn.rgb), blitfxBurn.a);
    color = mix(color, alpha * blitfxToOutput(vec3(2.0)), blitfxDot.z);
    vec2 offset = 2.0 * gl_PointCoord - 1.0;
    vec2 squared = offset * offset;
    float roundness = max(blitfxRoundness, blitfxDot.w);
    float inside = max(1.0 - mix(max(squared.x, squared.y), squared.x + squared.y, roundness), 0.0);
    float cover = min(blitfxDot.x * inside * inside * thinning, 1.0);
    // Light colours hide less than they add, so they burn towards white where the cloud is dense.
    float shine = blitfxDot.y * min(max(color.r, max(color.g, color.b)), 1.0);
    blitfxColor = cover * vec4(color * (1.0 + 0.3 * shine), alpha * (1.0 - 0.2 * shine));
    if (blitfxDot.w > 0.5) {
      // A faint sum looks brighter in linear light than in sRGB, and needs dithering in 8 bits.
      float encoding = blitfxToOutput(vec3(0.1)).r / 0.35;
      float noise = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.067, 0.0058))) + 99.0 * offset.x);
      vec3 halo = encoding * cover * inside * color;
      float hidden = 0.8 * max(halo.r, max(halo.g, halo.b));
      blitfxColor = floor(255.0 * vec4(halo, hidden) + noise) / 255.0;
    }`;
}

function headFor(isPaired: boolean): string {
  return `${isPaired ? '#define BLITFX_PAIRED' : ''}\n${GRAIN_HEAD}`;
}

/** The grains of a dissolve, or with `isPaired`, of a morph, where each flies to a partner. */
export function grainPatch(isPaired: boolean, blending: PatchedBlending): ShaderPatch {
  return {
    name: `grains ${isPaired} ${JSON.stringify(blending)}`,
    // A dot has an opacity, a glow, a glint, and a 1 if it is a halo.
    varyings: ['vec4 blitfxBurn', 'vec4 blitfxDot'],
    vertexHead: headFor(isPaired),
    vertexEnd: FLIGHT + DOT_VERTEX,
    fragmentHead: 'uniform float blitfxRoundness;',
    fragmentEnd: dotFragment(blending),
  };
}

/** A shadow map has no opacity, so faint grains are drawn into it by chance. */
export function grainShadowPatch(isPaired: boolean): ShaderPatch {
  return {
    name: `grain shadows ${isPaired}`,
    vertexHead: headFor(isPaired),
    vertexEnd: /* glsl */ `${FLIGHT}
      float pixels = size * pixelsPerUnit;
      gl_PointSize = clamp(pixels, 1.0, 16.0);
      if (chance.w >= present * min(pixels * pixels, 1.0) * (1.0 - blitfxFire[row].a)) ${HIDE}`,
  };
}
