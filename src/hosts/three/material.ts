import {
  type BlendingDstFactor,
  type BlendingSrcFactor,
  CustomBlending,
  DoubleSide,
  DstColorFactor,
  type Material,
  NoBlending,
  OneFactor,
  OneMinusDstAlphaFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  RawShaderMaterial,
  ZeroFactor,
} from 'three';
import type { Blend } from '../../gpu/device.js';
import { type Program, TARGET_UNIFORMS } from '../../gpu/program.js';

/**
 * Multiply takes two draws. `multiply` leaves the target's alpha unchanged, and `behind` then adds
 * the source wherever the target is not opaque.
 */
export type Blending = Blend | 'behind';

type Factors = readonly [
  BlendingSrcFactor,
  BlendingDstFactor,
  BlendingSrcFactor,
  BlendingDstFactor,
];

/** The source and destination factors for colour, followed by those for alpha. */
const BLEND_FACTORS: Readonly<Record<Exclude<Blending, 'replace'>, Factors>> = {
  normal: [OneFactor, OneMinusSrcAlphaFactor, OneFactor, OneMinusSrcAlphaFactor],
  add: [OneFactor, OneFactor, OneFactor, OneMinusSrcAlphaFactor],
  screen: [OneFactor, OneMinusSrcColorFactor, OneFactor, OneMinusSrcAlphaFactor],
  multiply: [DstColorFactor, OneMinusSrcAlphaFactor, ZeroFactor, OneFactor],
  behind: [OneMinusDstAlphaFactor, OneFactor, OneMinusDstAlphaFactor, OneFactor],
};

export function createMaterial({ name, glsl, uniforms, textures }: Program): RawShaderMaterial {
  const names = [...TARGET_UNIFORMS, ...uniforms, ...textures].map((input) => input.name);
  const maps = textures.map(({ map }) => map);
  return new RawShaderMaterial({
    name: `Blitfx${name}`,
    vertexShader: glsl.vertex,
    fragmentShader: glsl.fragment,
    uniforms: Object.fromEntries([...names, ...maps].map((key) => [key, { value: null }])),
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
  });
}

export function setBlending(material: Material, blending: Blending): void {
  material.blending = blending === 'replace' ? NoBlending : CustomBlending;
  if (blending === 'replace') return;
  [material.blendSrc, material.blendDst, material.blendSrcAlpha, material.blendDstAlpha] =
    BLEND_FACTORS[blending];
}
