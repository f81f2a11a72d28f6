// Adds an effect's GLSL to any material. The material's `main` is renamed and called from a new
// one, so nothing depends on which chunks its shaders include. The user's material is not changed.
import {
  AdditiveBlending,
  GLSL3,
  type IUniform,
  type Material,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  type Object3D,
  RGBADepthPacking,
  type ShaderMaterial,
  type WebGLRenderer,
} from 'three';
import type { PatchedBlending, ShaderPatch } from '../../../core/scene/shader-patch.js';
import { compiledUniforms, deriveMaterial, override } from '../internals.js';

export type Uniforms = Record<string, IUniform>;
type CompiledShader = Parameters<Material['onBeforeCompile']>[0];

const MAIN = /\bvoid\s+main\s*\(\s*(void)?\s*\)/g;

/**
 * Undoes the projection and the view. It reads depth from `w` under a perspective camera, where `z`
 * is too imprecise. GLSL ES 1.00 has no `inverse`, so it uses the view's axes being perpendicular.
 */
const WORLD_POSITION = /* glsl */ `
  vec3 blitfxWorldPosition() {
    mat4 lens = projectionMatrix;
    float z = lens[2][3] == 0.0 ? (gl_Position.z - lens[3][2]) / lens[2][2] : -gl_Position.w;
    vec2 xy = (gl_Position.xy - lens[2].xy * z - lens[3].xy) / vec2(lens[0][0], lens[1][1]);
    mat3 axes = mat3(viewMatrix[0].xyz, viewMatrix[1].xyz, viewMatrix[2].xyz);
    return (vec3(xy, z) - viewMatrix[3].xyz) * axes / dot(axes[0], axes[0]);
  }`;

/** A patch may move the vertex, so a logarithmic depth buffer needs its depth again. */
const LOGARITHMIC_DEPTH = '\n#include <logdepthbuf_vertex>\n';

const NORMAL = '#ifndef FLAT_SHADED\n#define BLITFX_NORMAL vNormal\n#endif';

/** Whether a material's shaders are GLSL ES 1.00. three.js converts all but raw ones to 3.00. */
export function isOldGlsl(material: Material): boolean {
  return (
    'isRawShaderMaterial' in material &&
    (material as Material as ShaderMaterial).glslVersion !== GLSL3
  );
}

export function blendingOf(material: Material): PatchedBlending {
  const isAdditive = material.blending === AdditiveBlending;
  const isOpaque = !material.transparent && !isAdditive;
  return { isOpaque, isPremultiplied: material.premultipliedAlpha, isAdditive };
}

function wrapMain(source: string, head: readonly string[], end = ''): string {
  return `${source.replace(MAIN, 'void blitfxMain()')}
${head.join('\n')}
void main() {
  blitfxMain();
  ${end}
}`;
}

function applyPatch(shader: CompiledShader, material: Material, patch: ShaderPatch): void {
  const { vertexShader, fragmentShader } = shader;
  const isRaw = 'isRawShaderMaterial' in material;
  const varyings = (direction: string): string[] =>
    (patch.varyings ?? []).map((name) => `${isOldGlsl(material) ? 'varying' : direction} ${name};`);
  // three.js declares these itself, except in a raw shader.
  const matrices = ['viewMatrix', 'projectionMatrix']
    .filter((name) => isRaw && !new RegExp(`uniform[^;]*\\b${name}\\b`).test(vertexShader))
    .map((name) => `uniform mat4 ${name};`);
  const hasFragDepth = vertexShader.includes('<logdepthbuf_pars_vertex>');
  const normal = vertexShader.includes('<normal_pars_vertex>') ? NORMAL : '';
  shader.vertexShader = patch.vertexEnd
    ? wrapMain(
        vertexShader,
        [...matrices, ...varyings('out'), WORLD_POSITION, normal, patch.vertexHead ?? ''],
        patch.vertexEnd + (hasFragDepth ? LOGARITHMIC_DEPTH : ''),
      )
    : vertexShader.replace(MAIN, `\n${patch.vertexHead ?? ''}\n$&`);
  const ownOutput = fragmentShader.match(/\bout\s+(?:\w+p\s+)?vec4\s+(\w+)\s*;/)?.[1];
  const toOutput = isRaw
    ? 'pow(light, vec3(1.0 / 2.2))'
    : 'linearToOutputTexel(vec4(light, 1.0)).rgb';
  shader.fragmentShader = wrapMain(
    fragmentShader,
    [
      'precision highp float;',
      `#define blitfxColor ${ownOutput ?? 'gl_FragColor'}`,
      `vec3 blitfxToOutput(vec3 light) { return ${toOutput}; }`,
      ...varyings('in'),
      patch.fragmentHead ?? '',
    ],
    patch.fragmentEnd,
  );
}

/**
 * Runs the material's own `onBeforeCompile`. Games often keep the uniforms that their hook made
 * last, in order to animate them, so each new uniform forwards to the one that the material uses.
 */
function runOwnHook(source: Material, shader: CompiledShader, renderer: WebGLRenderer): void {
  const builtIn = { ...shader.uniforms };
  source.onBeforeCompile(shader, renderer);
  const originals = compiledUniforms(renderer, source);
  for (const [name, uniform] of Object.entries(shader.uniforms)) {
    const original = originals[name];
    if (!original || uniform === original || uniform === builtIn[name]) continue;
    Object.defineProperty(uniform, 'value', {
      configurable: true,
      get: () => original.value,
      set(value) {
        original.value = value;
      },
    });
  }
}

/** Returns a material that draws as `source` does, with a patch and some properties changed. */
export function patchMaterial(
  source: Material,
  patch: ShaderPatch,
  uniforms: Uniforms,
  changes: object = {},
): Material {
  return override(deriveMaterial(source), {
    ...changes,
    customProgramCacheKey: () => `${source.customProgramCacheKey()} blitfx ${patch.name}`,
    onBeforeCompile(shader: CompiledShader, renderer: WebGLRenderer): void {
      runOwnHook(source, shader, renderer);
      shader.uniforms = { ...shader.uniforms, ...uniforms };
      applyPatch(shader, source, patch);
    },
  });
}

/** Patches the materials with which an object casts shadows, and returns them to be freed later. */
export function patchShadows(object: Object3D, patch: ShaderPatch, uniforms: Uniforms): Material[] {
  // With variance shadow maps, whatever receives shadows also casts them.
  if (!object.castShadow && !object.receiveShadow) return [];
  const [customDepthMaterial, customDistanceMaterial] = [
    object.customDepthMaterial ?? new MeshDepthMaterial({ depthPacking: RGBADepthPacking }),
    object.customDistanceMaterial ?? new MeshDistanceMaterial(),
  ].map((source) => patchMaterial(source, patch, uniforms));
  override(object, { customDepthMaterial, customDistanceMaterial });
  return [customDepthMaterial, customDistanceMaterial];
}
