// The shaders of a morph or a dissolve of three-dimensional objects. Each object is drawn twice
// with its own materials: as a body, which is cut away behind a front, and as grains, which are
// points on its surface. A grain is shaded where it lay at rest and only then moved, so it has the
// very colour of the surface that it leaves.
//
// An object that arrives is one that leaves with time reversed, so `blitfxTime` runs from 1 to 0
// for it. "Flow space" is centred on an object, has its longest side as the unit, and has the axes
// of model/flow-field.ts. The body's code must also be valid GLSL ES 1.00.
import type { ShaderPatch } from '../../../core/scene/shader-patch.js';
import { POSE_STEPS } from '../model/grain-poses.js';
import { LATTICE_SIDE } from './flow-lattice.js';

/** The width of the texture that holds each grain's partner. */
export const PARTNER_COLUMNS = 512;

const FRONT = /* glsl */ `
  uniform float blitfxTime;
  uniform float blitfxIsArriving;
  uniform float blitfxSpread;
  // x and y are the direction of a straight sweep, z is 1 outward or -1 inward, and w is the share
  // of noise in the front.
  uniform vec4 blitfxSweep;
  uniform vec3 blitfxNoiseOffset;
  uniform vec3 blitfxHalfSize;

  // Smooth noise from about -1 to 1. Each octave is a gyroid, turned and warped by the one before.
  float blitfxNoise(vec3 point) {
    const mat3 turn = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    float sum = 0.0;
    float weight = 0.55;
    point += blitfxNoiseOffset;
    for (int octave = 0; octave < 4; octave++) {
      sum += weight * dot(sin(point), cos(point.yzx));
      point = turn * point * 2.3 + sum;
      weight *= 0.5;
    }
    return sum;
  }

  // The time, from 0 to the spread, at which a point of flow space comes loose.
  float blitfxLooseAt(vec3 point, vec3 halfSize, float isArriving) {
    vec3 inBox = point / halfSize;
    float radial = 1.6 * length(inBox) - 1.2;
    float swept = dot(inBox.xy, blitfxSweep.xy) + radial * blitfxSweep.z;
    // Without a sweep, large patches come loose together, so that they fly as sheets.
    float noise = blitfxNoise((blitfxSweep.w < 1.0 ? 9.0 : 3.0) * point);
    float order = (1.6 + 0.4 * blitfxSweep.w) * mix(swept, noise, blitfxSweep.w);
    // The limit is soft, or everything beyond it would come loose in the same frame.
    return blitfxSpread * (0.5 + (0.5 - isArriving) * order * inversesqrt(1.0 + order * order));
  }`;

/** GLSL that mixes a colour in linear light into the output. */
function mixIn(color: string, amount: string): string {
  return `blitfxColor.rgb = mix(blitfxColor.rgb, blitfxToOutput(${color}), ${amount});`;
}

export const BODY_PATCH: ShaderPatch = {
  name: 'body',
  varyings: ['vec3 blitfxHome'],
  vertexHead: 'uniform mat4 blitfxWorldToFlow;',
  vertexEnd: 'blitfxHome = (blitfxWorldToFlow * vec4(blitfxWorldPosition(), 1.0)).xyz;',
  fragmentHead: /* glsl */ `${FRONT}
    uniform float blitfxFades;
    uniform float blitfxHeat;
    uniform float blitfxGlow;

    // For reduced motion the body fades by dithering, which needs no sorting. The two objects of a
    // morph take complementary pixels.
    float blitfxDither() {
      float level = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
      return mix(level, 1.0 - level, blitfxIsArriving);
    }`,
  fragmentEnd: /* glsl */ `
    float looseAt = blitfxLooseAt(blitfxHome, blitfxHalfSize, blitfxIsArriving);
    float timeLeft = mix(looseAt, blitfxDither(), blitfxFades) - blitfxTime;
    if (timeLeft < 0.0) discard;
    #ifndef BLITFX_SHADOW
      // The edge lights up only once the front moves, so that the first frame is the object's own.
      float started = smoothstep(0.0, 0.04, blitfxTime) * (1.0 - blitfxFades) * blitfxColor.a;
      float scorch = started * (1.0 - smoothstep(0.01, 0.09, timeLeft));
      float rim = started * (1.0 - smoothstep(0.004, 0.026, timeLeft));
      blitfxColor.rgb *= (1.0 - 0.85 * blitfxHeat * scorch) * (1.0 + 0.9 * blitfxGlow * rim);
      ${mixIn('vec3(2.4, 0.62, 0.08)', 'blitfxHeat * rim')}
    #endif`,
};

export const SHADOW_PATCH: ShaderPatch = {
  ...BODY_PATCH,
  name: 'shadow',
  fragmentHead: `#define BLITFX_SHADOW\n${BODY_PATCH.fragmentHead}`,
};

const GRAIN_HEAD = /* glsl */ `${FRONT}
  uniform mat4 blitfxWorldToFlow;
  // Maps a displacement in flow space to the world, and includes the scatter.
  uniform mat3 blitfxScatter;
  uniform highp sampler3D blitfxFlow;
  uniform vec4 blitfxPoses[${POSE_STEPS + 1}];
  uniform vec4 blitfxFire[${POSE_STEPS + 1}];
  uniform float blitfxViewportHeight;
  // The index of this draw's first grain, the grains in one instance, and their side in the world.
  uniform vec3 blitfxGrains;
  // The options shrink, fade, dwindle and variation, and then glow and glints.
  uniform vec4 blitfxSizing;
  uniform vec2 blitfxLight;
  #ifdef BLITFX_PAIRED
    uniform highp sampler2D blitfxPartners;
    uniform mat4 blitfxPartnerToWorld;
    uniform mat4 blitfxWorldToPartnerFlow;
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
  }`;

const GRAIN_END = /* glsl */ `
  int grain = int(blitfxGrains.x) + gl_InstanceID * int(blitfxGrains.y) + gl_VertexID;
  vec4 chance = blitfxRandom(grain, 0);
  vec4 strayChance = blitfxRandom(grain, 1);
  vec3 world = blitfxWorldPosition();
  vec3 home = (blitfxWorldToFlow * vec4(world, 1.0)).xyz;
  float looseAt = blitfxLooseAt(home, blitfxHalfSize, blitfxIsArriving);
  float settledAt = looseAt + 1.0 - blitfxSpread;
  vec3 partner = world;
  #ifdef BLITFX_PAIRED
    ivec2 texel = ivec2(grain % ${PARTNER_COLUMNS}, grain / ${PARTNER_COLUMNS});
    partner = (blitfxPartnerToWorld * vec4(texelFetch(blitfxPartners, texel, 0).xyz, 1.0)).xyz;
    vec3 partnerHome = (blitfxWorldToPartnerFlow * vec4(partner, 1.0)).xyz;
    settledAt = 1.0 - blitfxLooseAt(partnerHome, blitfxPartnerHalfSize, 1.0 - blitfxIsArriving);
    home = 0.5 * (home + partnerHome);
  #endif

  // The age is 0 at this object's surface. The clock runs forwards for both objects.
  float age = clamp((blitfxTime - looseAt) / (settledAt - looseAt), 0.0, 1.0);
  float clock = mix(age, 1.0 - age, blitfxIsArriving);
  float row = min(floor(clock * ${POSE_STEPS}.0), ${POSE_STEPS - 1}.0);
  float between = clock * ${POSE_STEPS}.0 - row;
  vec4 pose = mix(blitfxPoses[int(row)], blitfxPoses[int(row) + 1], between);
  blitfxBurn = mix(blitfxFire[int(row)], blitfxFire[int(row) + 1], between);
  float aloft = clamp(pose.x + pose.y + pose.z, 0.0, 1.0);

  // Most grains keep to their sheet. A few lag behind it, and a few stray far.
  float reach = 1.0 - 0.5 * pow(chance.x, 5.0);
  vec3 stray = normalize(strayChance.xyz - 0.499) * (0.004 + 0.3 * pow(strayChance.w, 14.0));
  world = mix(world, partner, mix(pose.w, 1.0 - pose.w, blitfxIsArriving));
  world += blitfxScatter * (reach * blitfxPath(home, pose.xyz) + aloft * stray);
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);

  #ifdef BLITFX_PAIRED
    // Each grain gives way to its partner by patches, because a blend of two hues would be grey.
    float patchOrder = clamp(0.35 + 0.35 * blitfxNoise(3.0 * home) + 0.3 * chance.y, 0.0, 1.0);
    float switchAt = mix(blitfxColorSpan.x, blitfxColorSpan.y, patchOrder);
    float switched = smoothstep(switchAt - 0.1, switchAt + 0.1, clock);
    float presence = sqrt(mix(1.0 - switched, switched, blitfxIsArriving));
  #else
    float goneAt = 1.0 - 0.55 * blitfxSizing.z * chance.y * chance.y;
    float presence = 1.0 - smoothstep(0.45 * goneAt, goneAt, age);
  #endif
  float variation = exp(blitfxSizing.w * (1.6 * chance.z * chance.z - 0.7));
  float size = mix(1.0, (1.0 - 0.8 * blitfxSizing.x) * variation, smoothstep(0.0, 0.6, aloft));
  size *= presence * sqrt(1.0 - blitfxSizing.y * aloft) * blitfxGrains.z;
  float pixels = size * abs(projectionMatrix[1][1]) * 0.5 * blitfxViewportHeight / gl_Position.w;
  // The limit stops a grain that passes the camera from covering the screen.
  gl_PointSize = clamp(pixels, 1.0, 0.02 * blitfxViewportHeight + 4.0);
  // A point is at least a pixel wide, so smaller grains keep their mass by thinning out.
  bool isDrawn = blitfxTime > looseAt && blitfxTime < settledAt && pixels * pixels > chance.w;
  if (!isDrawn) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);

  float twinkle = pow(0.5 + 0.5 * sin(25.0 * clock + 400.0 * chance.x), 6.0);
  float glint = step(1.0 - 0.06 * blitfxLight.y, fract(97.0 * chance.z)) * twinkle;
  blitfxGleam = vec3(aloft * blitfxLight.x * (0.3 + chance.z), aloft * glint, gl_PointSize);
  blitfxBurn.rgb = pow(blitfxBurn.rgb, vec3(2.2)) * (1.0 + blitfxLight.x * chance.z);`;

/** The grains of a dissolve, or with `isPaired`, of a morph, where each flies to a partner. */
export function grainPatch(isPaired: boolean): ShaderPatch {
  return {
    name: `grains ${isPaired}`,
    // The gleam holds the extra brightness, the glint, and the grain's width in pixels.
    varyings: ['vec4 blitfxBurn', 'vec3 blitfxGleam'],
    vertexHead: `${isPaired ? '#define BLITFX_PAIRED' : ''}\n${GRAIN_HEAD}`,
    vertexEnd: GRAIN_END,
    fragmentHead: 'uniform float blitfxRoundness;',
    fragmentEnd: /* glsl */ `
      float radius = mix(0.71, 0.5, blitfxRoundness) + 0.25 / blitfxGleam.z;
      if (blitfxGleam.z > 2.0 && distance(gl_PointCoord, vec2(0.5)) > radius) discard;
      blitfxColor.rgb *= 1.0 + 0.7 * blitfxGleam.x;
      ${mixIn('blitfxBurn.rgb', 'blitfxBurn.a * blitfxColor.a')}
      ${mixIn('vec3(1.5)', 'blitfxGleam.y * blitfxColor.a')}`,
  };
}
