// Implements `Device` on Phaser's WebGL renderer. All the effects of a game share one device.
import type { Size } from '../../core/math/size.js';
import { SharedResources } from '../../core/shared-resources.js';
import type {
  Device,
  DrawCall,
  GpuResource,
  Instances,
  Offscreen,
  OffscreenOptions,
  Target,
  Texture,
  UploadedTexture,
} from '../../gpu/device.js';
import type { Program } from '../../gpu/program.js';
import { TargetPool } from '../../gpu/target-pool.js';
import { withBlend } from './blend.js';
import {
  type DrawingContext,
  type GlTexture,
  Phaser,
  type Renderer,
  setTextureFilter,
} from './engine.js';
import { type CompiledProgram, Mesh } from './mesh.js';

interface PhaserTexture extends Texture {
  readonly glTexture: GlTexture;
  /** Converts pixels from the top left to UVs: the scale in x and y, and then the offset. */
  readonly map: number[];
  readonly smooth?: boolean;
}

interface PhaserTarget extends Target {
  readonly context: DrawingContext;
}

export type PhaserOffscreen = Offscreen & PhaserTexture & PhaserTarget;

/**
 * Wraps a context's contents as a texture that shaders can read. Its rows are stored bottom-up, so
 * `map` flips y.
 */
export function textureOf(
  { texture, width, height }: DrawingContext,
  smooth?: boolean,
): PhaserTexture {
  return { glTexture: texture as GlTexture, map: [1 / width, -1 / height, 0, 1], smooth };
}

/** Wraps a context as a target. `alpha`, and `color` as 0xRRGGBB, make up the target's tint. */
export function targetOf(context: DrawingContext, alpha = 1, color = 0xffffff): PhaserTarget {
  const { width, height, blendMode } = context;
  const tintedChannel = (shift: number): number => (alpha * ((color >> shift) & 255)) / 255;
  const tint = [tintedChannel(16), tintedChannel(8), tintedChannel(0), alpha];
  return { context, width, height, tint, blendsNormally: blendMode === Phaser.BlendModes.NORMAL };
}

function setUniforms(
  { program: glProgram }: CompiledProgram,
  program: Program,
  draw: DrawCall<object, string>,
  target: Target,
): void {
  const { width, height, tint } = target;
  glProgram.setUniform('uClip', [2 / width, -2 / height, -1, 1]);
  glProgram.setUniform('uTint', tint as number[]);
  glProgram.setUniform('uTargetSize', [width, height]);
  for (const { name, key, count } of program.uniforms) {
    glProgram.setUniform(
      count > 1 ? `${name}[0]` : name,
      (draw.uniforms as Record<string, number | number[]>)[key],
    );
  }
  program.textures.forEach(({ name, key, map }, unit) => {
    glProgram.setUniform(name, unit);
    glProgram.setUniform(map, (draw.textures[key] as PhaserTexture).map);
  });
}

/** Clears a target to an opaque level of grey, or without one to nothing. */
export function clearTo({ context }: PhaserOffscreen, grey: number | undefined): void {
  const { gl, renderNodes } = context.renderer;
  renderNodes.finishBatch();
  if (grey !== undefined) context.setClearColor(grey, grey, grey, 1);
  context.clear(gl.COLOR_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
  context.setClearColor(0, 0, 0, 0);
}

export class PhaserDevice implements Device, GpuResource {
  /** Phaser's own pool would keep a target of every size that it was ever asked for. */
  readonly pool = new TargetPool(this);
  readonly #quads = new Map<Program, Mesh>();

  constructor(readonly renderer: Renderer) {}

  get maxSide(): number {
    return this.renderer.getMaxTextureSize();
  }

  texture({
    width,
    height,
    data,
  }: Size & { readonly data: Uint8Array }): PhaserTexture & UploadedTexture {
    const { renderer } = this;
    const glTexture = renderer.createUint8ArrayTexture(data, width, height, false, false);
    return {
      glTexture,
      map: [1 / width, 1 / height, 0, 0],
      update(): void {
        const { wrapS, wrapT, minFilter, magFilter, format } = glTexture;
        // `update` binds this texture, which could displace one that a pending batch needs.
        renderer.renderNodes.finishBatch();
        glTexture.update(data, width, height, false, wrapS, wrapT, minFilter, magFilter, format);
      },
      dispose: () => renderer.deleteTexture(glTexture),
    };
  }

  offscreen(width: number, height: number, { smooth }: OffscreenOptions = {}): PhaserOffscreen {
    const context = new Phaser.Renderer.WebGL.DrawingContext(this.renderer, {
      width,
      height,
      autoClear: false,
    });
    return {
      ...targetOf(context),
      ...textureOf(context, smooth),
      dispose: () => context.destroy(),
    };
  }

  instances(program: Program, data: Float32Array, quads?: number): Instances {
    return new Mesh(this.renderer, program, data, quads);
  }

  prepare(program: Program): boolean {
    return !this.renderer.gl.isContextLost() && !!this.#quadFor(program).getCompiled();
  }

  clear(target: Offscreen): void {
    clearTo(target as PhaserOffscreen, undefined);
  }

  batchDraws(_anchor: Offscreen, draws: () => void): void {
    draws();
  }

  draw(program: Program, draw: DrawCall<object, string>, target: Target): void {
    const { renderer } = this;
    const { LINEAR } = renderer.gl;
    renderer.renderNodes.startStandAloneRender();
    const mesh = (draw.instances as Mesh | undefined) ?? this.#quadFor(program);
    const compiled = mesh.getCompiled();
    if (!compiled) return;
    const textures = program.textures.map(({ key }) => draw.textures[key] as PhaserTexture);
    // A pixel-art game's render targets use nearest filtering, so any that must be sampled
    // bilinearly are switched for this draw.
    const overridden = textures.filter(
      ({ smooth, glTexture }) => smooth && glTexture.magFilter !== LINEAR,
    );
    for (const { glTexture } of overridden) setTextureFilter(renderer, glTexture, LINEAR);
    setUniforms(compiled, program, draw, target);
    const { context } = target as PhaserTarget;
    (draw.blend ? withBlend(context, draw.blend) : context).beginDraw();
    compiled.program.bind();
    compiled.vao.bind();
    renderer.glTextureUnits.bindUnits(textures.map(({ glTexture }) => glTexture));
    mesh.draw();
    for (const { glTexture } of overridden) setTextureFilter(renderer, glTexture);
  }

  dispose(): void {
    for (const mesh of this.#quads.values()) mesh.dispose();
    this.pool.clear();
  }

  #quadFor(program: Program): Mesh {
    const mesh = this.#quads.get(program) ?? new Mesh(this.renderer, program);
    this.#quads.set(program, mesh);
    return mesh;
  }
}

export const devices = new SharedResources((renderer: Renderer) => new PhaserDevice(renderer));
