// Draws with our own programs in the middle of a PixiJS frame.
import {
  type Container,
  Geometry,
  GlProgram,
  GpuProgram,
  type Renderer,
  Shader,
  State,
  Texture,
  type TextureSource,
  UniformGroup,
  type WebGLRenderer,
  type WebGPURenderer,
} from 'pixi.js';
import type { Program } from '../gpu/glsl.js';
import { VALUE_VECTORS, values } from '../gpu/values.js';
import {
  type Affine,
  concatAffine,
  createAffine,
  type MatrixLike,
  setAffine,
} from '../math/affine.js';
import { putVector } from '../math/vectors.js';
import { AXES, CLIP, ORIGIN, PREAMBLE, TINT } from './shaders.js';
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

/** From the placed object to the target's real pixels, counted from its top left. */
export const view: Affine = createAffine();
export let state: State;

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
        uValues: { value: values, type: 'vec4<f32>', size: VALUE_VECTORS },
      });
      return groups[used];
    },
    destroy() {
      for (const group of groups) group.buffer?.destroy();
    },
  };
}

export function createQuad(): Geometry {
  return new Geometry({
    topology: 'triangle-strip',
    attributes: {
      aPosition: {
        buffer: Float32Array.of(0, 0, 1, 0, 0, 1, 1, 1),
        format: 'float32x2',
        stride: 8,
      },
    },
  });
}

/** Without a geometry, the pass draws the quad that `placeQuad` last set. */
export function createPass(own: Own, program: Program): Pass {
  const uniforms = createUniforms();
  const quad = own(createQuad());
  const slots = (program[1].match(/uTexture\w*(?=;)/g) as string[]).map((name) => [
    name,
    `${name}Sampler`,
  ]);
  // PixiJS warns if a texture is destroyed while a shader holds it, so between draws none does.
  const bind = (resources: Shader['resources'], sources?: readonly TextureSource[]) => {
    for (let i = 0; i < slots.length; i++) {
      const source = sources?.[i] ?? Texture.EMPTY.source;
      resources[slots[i][0]] = source;
      resources[slots[i][1]] = source.style;
    }
    return resources;
  };
  const shader = new Shader({ ...compile(program), resources: bind({ uValues: uniforms.next() }) });
  state ??= State.for2d();
  own({
    destroy() {
      shader.destroy();
      uniforms.destroy();
    },
  });
  return (renderer, sources, geometry = quad, start, size) => {
    bind(shader.resources, sources).uValues = uniforms.next(renderer);
    (renderer as WebGLRenderer).encoder.draw({ geometry, shader, state, start, size });
    bind(shader.resources);
  };
}

/** Sets `view`, `CLIP`, `TINT` and the blend mode for an object, with a further alpha and tint. */
export function place(renderer: Renderer, object: Container, alpha = 1, tint = 0xffffff): void {
  const { worldTransformMatrix, worldColor, offset } = renderer.globalUniforms.globalUniformData;
  const { resolution } = renderer.renderTarget.renderTarget;
  const { a, d, tx, ty } = renderer.renderTarget.projectionMatrix;
  setAffine(view, resolution, 0, 0, resolution, -offset.x * resolution, -offset.y * resolution);
  concatAffine(view, worldTransformMatrix, view);
  concatAffine(view, object.groupTransform, view);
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
