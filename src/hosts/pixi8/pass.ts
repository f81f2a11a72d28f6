// Draws with our own programs in the middle of a PixiJS frame.
import type { Container, Renderer, TextureSource, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import {
  type Affine,
  concatAffine,
  createAffine,
  type MatrixLike,
  scaleBefore,
  setAffine,
} from '../../core/math/affine.js';
import { putVector } from '../../core/math/vectors.js';
import type { Program } from '../../gpu/glsl.js';
import { VALUE_VECTORS, values } from '../../gpu/values.js';
import { isLost } from './app.js';
import { Geometry, GlProgram, GpuProgram, Shader, State, Texture, UniformGroup } from './engine.js';
import { AXES, CLIP, ORIGIN, PREAMBLE, TINT, VALUES } from './shaders.js';
import { toWgslShader } from './wgsl.js';

export interface Part {
  destroy(all: boolean): void;
}

/** Hands a part to whatever will destroy it. */
export type Own = <Owned extends Part>(part: Owned) => Owned;

export function ownerOf(parts: Part[]): Own {
  return (part) => {
    parts.push(part);
    return part;
  };
}

/** Draws with `values` as they are now, and the blend mode that `place` last found. */
export type Pass = (
  renderer: Renderer,
  sources: readonly TextureSource[],
  geometry?: Geometry,
  start?: number,
  size?: number,
) => void;

/** From the placed object's pixels to the target's real pixels, counted from its top left. */
export const view: Affine = createAffine();
export const state = /* @__PURE__ */ State.for2d();

/** PixiJS caches programs by their text, so all effects of a kind share one. */
export function compile(program: Program): { glProgram: GlProgram; gpuProgram: GpuProgram } {
  const [vertex, fragment] = program.map((glsl, stage) => ({
    source: toWgslShader(glsl, stage > 0),
    entryPoint: 'main',
  }));
  return {
    glProgram: GlProgram.from({ vertex: PREAMBLE + program[0], fragment: PREAMBLE + program[1] }),
    gpuProgram: GpuProgram.from({ vertex, fragment }),
  };
}

/**
 * WebGPU draws only when the frame is submitted, so each draw in a frame needs a buffer of its own,
 * or all of them would see the last values. Call `next` for each, and `destroy` after the shader's.
 */
export function createUniforms(): { next(renderer?: Renderer): UniformGroup; destroy(): void } {
  const groups: UniformGroup[] = [];
  let lastFrame: unknown;
  let used = 0;
  return {
    next(renderer) {
      const frame = (renderer as WebGPURenderer | undefined)?.encoder.commandEncoder;
      used = frame && frame === lastFrame ? used + 1 : 0;
      lastFrame = frame;
      groups[used] ??= new UniformGroup({
        [VALUES]: { value: values, type: 'vec4<f32>', size: VALUE_VECTORS },
      });
      return groups[used];
    },
    destroy() {
      for (const group of groups) group.buffer?.destroy();
    },
  };
}

/** With no format, an attribute gets that of the shader's. */
export function createQuad(): Geometry {
  return new Geometry({
    topology: 'triangle-strip',
    attributes: { aPosition: [0, 0, 1, 0, 0, 1, 1, 1] },
  });
}

function bind(resources: Shader['resources'], first: TextureSource, second: TextureSource) {
  resources.uTexture = first;
  resources.uTextureSampler = first.style;
  resources.uTexture1 = second;
  resources.uTexture1Sampler = second.style;
  return resources;
}

/** Without a geometry, the pass draws the quad that `placeQuad` last set. */
export function createPass(own: Own, program: Program): Pass {
  const uniforms = createUniforms();
  const quad = own(createQuad());
  const { source: none } = Texture.EMPTY;
  const shader = new Shader({
    ...compile(program),
    resources: bind({ [VALUES]: uniforms.next() }, none, none),
  });
  own({
    destroy() {
      shader.destroy();
      uniforms.destroy();
    },
  });
  return (renderer, [first = none, second = none], geometry = quad, start, size) => {
    if (isLost(renderer)) return;
    bind(shader.resources, first, second)[VALUES] = uniforms.next(renderer);
    (renderer as WebGLRenderer).encoder.draw({ geometry, shader, state, start, size });
    // PixiJS warns if a texture is destroyed while a shader holds it.
    bind(shader.resources, none, none);
  };
}

/**
 * Sets `view`, `CLIP`, `TINT` and the blend mode for an object, with a further alpha and tint. What
 * it draws has `density` pixels to one of its units.
 */
export function place(
  renderer: Renderer,
  object: Container,
  density = 1,
  alpha = 1,
  tint = 0xffffff,
): void {
  const { worldTransformMatrix, worldColor, offset } = renderer.globalUniforms.globalUniformData;
  const { resolution } = renderer.renderTarget.renderTarget;
  const { a, d, tx, ty } = renderer.renderTarget.projectionMatrix;
  setAffine(view, resolution, 0, 0, resolution, -offset.x * resolution, -offset.y * resolution);
  concatAffine(view, worldTransformMatrix, view);
  concatAffine(view, object.groupTransform, view);
  scaleBefore(view, 1 / density, view);
  putVector(values, CLIP, a / resolution, d / resolution, tx, ty);
  // The root of a render group has its colour in the group's, and has no need of its own.
  const own = object.renderGroup ? -1 : object.groupColorAlpha;
  // These two are 0xAABBGGRR.
  const channel = (shift: number): number =>
    (((own >>> shift) & 255) * ((worldColor >>> shift) & 255)) / 255 ** 2;
  const opacity = alpha * channel(24);
  const shade = (shift: number): number =>
    (opacity * channel(shift) * ((tint >> (16 - shift)) & 255)) / 255;
  putVector(values, TINT, shade(0), shade(8), shade(16), opacity);
  state.blendMode = object.groupBlendMode;
}

/** `matrix` maps the unit square to the target's pixels. */
export function placeQuad({ a, b, c, d, tx, ty }: MatrixLike): void {
  putVector(values, AXES, a, b, c, d);
  putVector(values, ORIGIN, tx, ty);
}
