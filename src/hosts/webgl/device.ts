// Implements `Device` on the caller's own WebGL2 context. All the renderers and textures on one
// context share one device.
import type { Size } from '../../core/math/size.js';
import { SharedResources } from '../../core/shared-resources.js';
import {
  type Blend,
  type Device,
  type DrawCall,
  type GpuResource,
  type Instances,
  NO_TINT,
  type Offscreen,
  type OffscreenOptions,
  type Target,
  type Texture,
  type UploadedTexture,
} from '../../gpu/device.js';
import type { Program, UniformValue } from '../../gpu/program.js';
import { TargetPool } from '../../gpu/target-pool.js';
import { GlInstances } from './instances.js';
import { type GlContext, GlObjects } from './objects.js';
import { LinkedProgram } from './program.js';
import {
  beginDraws,
  bindTarget,
  CLEARED_UNITS,
  endDraws,
  type Gl,
  type RenderTarget,
  saveUnit,
  setBlend,
} from './state.js';
import { reupload, upload } from './upload.js';

export interface GlTexture extends Texture {
  readonly handle: WebGLTexture;
  /** The picture's left and top in the texture, then 1 if its rows run from bottom to top. */
  readonly map: readonly [number, number, number, 0];
  readonly smooth?: boolean;
}

interface GlTarget extends Target, RenderTarget {
  readonly blend: Blend;
}

const TRANSPARENT = [0, 0, 0, 0];

export class GlDevice implements Device, GlContext, GpuResource {
  readonly pool = new TargetPool(this);
  generation = 0;
  readonly #programs = new Map<Program, LinkedProgram>();
  readonly #samplers = new Map<GLenum, WebGLSampler>();
  #objects = new GlObjects(this);
  #quad: GlInstances | undefined;
  #maxSide: number | null = null;
  /** Functions that restore the caller's bindings, for each unit used beyond `CLEARED_UNITS`. */
  readonly #savedUnits = new Map<number, () => void>();

  constructor(readonly gl: Gl) {
    gl.canvas.addEventListener('webglcontextlost', this.#onContextLost);
  }

  get maxSide(): number {
    // A lost context returns null, which is not cached, so the limit is queried again later.
    this.#maxSide ??= this.gl.getParameter(this.gl.MAX_TEXTURE_SIZE);
    return this.#maxSide ?? 4096;
  }

  /**
   * Runs an effect's draws on the caller's target, and then leaves the GL state as docs/webgl.md
   * describes.
   */
  drawOn(renderTarget: RenderTarget, blend: Blend, draws: (target: Target) => void): void {
    const { framebuffer, x, y, width, height } = renderTarget;
    const blendsNormally = blend === 'normal';
    const target: GlTarget = {
      framebuffer,
      x,
      y,
      width,
      height,
      blend,
      blendsNormally,
      tint: NO_TINT,
    };
    beginDraws(this.gl);
    try {
      draws(target);
    } finally {
      for (const restore of this.#savedUnits.values()) restore();
      this.#savedUnits.clear();
      endDraws(this.gl, renderTarget);
    }
  }

  texture(pixels: Size & { readonly data: Uint8Array }): GlTexture & UploadedTexture {
    const objects = new GlObjects(this);
    const handle = objects.create('Texture');
    upload(this.gl, handle, pixels, pixels.data);
    return {
      handle,
      map: [0, 0, 0, 0],
      update: () => reupload(this.gl, handle, pixels, pixels.data),
      dispose: () => objects.dispose(),
    };
  }

  offscreen(
    width: number,
    height: number,
    { smooth, precise }: OffscreenOptions = {},
  ): Offscreen & GlTarget & GlTexture {
    const { gl } = this;
    const objects = new GlObjects(this);
    const [handle, framebuffer] = [objects.create('Texture'), objects.create('Framebuffer')];
    const halfFloats =
      precise &&
      (gl.getExtension('EXT_color_buffer_half_float') ?? gl.getExtension('EXT_color_buffer_float'));
    upload(gl, handle, { width, height }, null, !!halfFloats);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, handle, 0);
    return {
      width,
      height,
      framebuffer,
      blend: 'normal',
      blendsNormally: true,
      tint: NO_TINT,
      handle,
      map: [0, 0, 1, 0],
      smooth,
      dispose: () => objects.dispose(),
    };
  }

  instances({ attributes }: Program, data: Float32Array, quads?: number): Instances {
    return new GlInstances(this, attributes, data, quads);
  }

  prepare(program: Program): boolean {
    if (!this.#programs.has(program))
      this.#programs.set(program, new LinkedProgram(this.gl, program));
    return true;
  }

  clear(target: Offscreen): void {
    bindTarget(this.gl, target);
    this.gl.clearBufferfv(this.gl.COLOR, 0, TRANSPARENT);
  }

  batchDraws(_anchor: Offscreen, draws: () => void): void {
    draws();
  }

  draw(program: Program, draw: DrawCall<object, string>, target: Target): void {
    const { gl } = this;
    if (target.width * target.height === 0) return;
    const instances = (draw.instances as GlInstances | undefined) ?? this.#singleQuad;
    const blend = draw.blend ?? (target as GlTarget).blend;
    this.#bindProgram(program, draw, target);
    bindTarget(gl, target);
    if (blend !== 'multiply') {
      setBlend(gl, blend);
      instances.draw();
      return;
    }
    // The multiply blend takes two draws for each instance, and no other instance may be drawn
    // between the two.
    for (let index = 0; index < instances.count; index++) {
      setBlend(gl, 'multiply');
      instances.draw(index, 1);
      setBlend(gl, 'behind');
      instances.draw(index, 1);
    }
  }

  dispose(): void {
    for (const { handle } of this.#programs.values()) this.gl.deleteProgram(handle);
    this.pool.clear();
    this.#quad?.dispose();
    this.#objects.dispose();
    this.gl.canvas.removeEventListener('webglcontextlost', this.#onContextLost);
  }

  get #singleQuad(): GlInstances {
    this.#quad ??= new GlInstances(this, [], new Float32Array());
    return this.#quad;
  }

  #bindProgram(
    program: Program,
    { uniforms, textures }: DrawCall<object, string>,
    target: Target,
  ): void {
    const { gl } = this;
    const { width, height, tint } = target;
    this.prepare(program);
    const linked = this.#programs.get(program) as LinkedProgram;
    gl.useProgram(linked.handle);
    linked.setUniform('uClip', 'vec4', [2 / width, -2 / height, -1, 1]);
    linked.setUniform('uTint', 'vec4', tint);
    linked.setUniform('uTargetSize', 'vec2', [width, height]);
    for (const { name, type, key } of program.uniforms) {
      linked.setUniform(name, type, (uniforms as Record<string, UniformValue>)[key]);
    }
    program.textures.forEach(({ key, map }, unit) => {
      const texture = textures[key] as GlTexture;
      linked.setUniform(map, 'vec4', texture.map);
      if (unit >= CLEARED_UNITS && !this.#savedUnits.has(unit)) {
        this.#savedUnits.set(unit, saveUnit(gl, unit));
      }
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture.handle);
      gl.bindSampler(unit, this.#samplerFor(texture.smooth ? gl.LINEAR : gl.NEAREST));
    });
  }

  /**
   * Returns the cached sampler for a filter. A sampler overrides the texture's own filter and wrap
   * settings, so those of the caller's textures do not matter.
   */
  #samplerFor(filter: GLenum): WebGLSampler {
    const { gl } = this;
    const cached = this.#samplers.get(filter);
    if (cached) return cached;
    const sampler = this.#objects.create('Sampler');
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filter);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.#samplers.set(filter, sampler);
    return sampler;
  }

  readonly #onContextLost = (event: Event): void => {
    // Without `preventDefault`, the browser never restores the context.
    event.preventDefault();
    this.generation++;
    this.#programs.clear();
    this.#samplers.clear();
    this.pool.clear();
    this.#objects = new GlObjects(this);
    this.#quad = undefined;
  };
}

export const devices = new SharedResources((gl: Gl) => new GlDevice(gl));
