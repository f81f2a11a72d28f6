// In a morph or a dissolve of three-dimensional objects, each object is drawn twice with its own
// materials: as a body, which these shaders cut away behind a front, and as grains, which
// grain-shader.ts moves.
//
// An object that arrives is one that leaves with time reversed, so `blitfxTime` runs from 1 to 0
// for it. "Flow space" is centred on an object, has its longest side as the unit, and has the axes
// of model/flow-field.ts. The body's code must also be valid GLSL ES 1.00.
import type { ShaderPatch } from '../../../core/scene/shader-patch.js';

export const FRONT = /* glsl */ `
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
    float noise = blitfxNoise((blitfxSweep.w < 1.0 ? 9.0 : 5.0) * point);
    float order = (1.6 + 0.4 * blitfxSweep.w) * mix(swept, noise, blitfxSweep.w);
    // The limit is soft, or everything beyond it would come loose in the same frame.
    return blitfxSpread * (0.5 + (0.5 - isArriving) * order * inversesqrt(1.0 + order * order));
  }`;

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
      blitfxColor.rgb = mix(blitfxColor.rgb, blitfxToOutput(vec3(2.4, 0.62, 0.08)), blitfxHeat * rim);
    #endif`,
};

export const BODY_SHADOW_PATCH: ShaderPatch = {
  ...BODY_PATCH,
  name: 'body shadow',
  fragmentHead: `#define BLITFX_SHADOW\n${BODY_PATCH.fragmentHead}`,
};
