// Implements `Device` on a PixiJS renderer, for WebGL and WebGPU. All the effects of one renderer
// share one device.
//
// Every draw happens inside a call of `renderer.render`. A draw that is requested between the
// game's frames is therefore wrapped in a small render of its own.
import type { BLEND_MODES, Renderer, TextureSource, WebGLRenderer } from 'pixi.js';
import type { Size } from '../../core/math/size.js';
import { SharedResources } from '../../core/shared-resources.js';
import { checkLimits } from '../../gpu/check-limits.js';
import {
  type Device,
  type Texture as DeviceTexture,
  type DrawCall,
  type GpuResource,
  type Instances,
  NO_TINT,
  type Offscreen,
  type OffscreenOptions,
  type Target,
  type UploadedTexture,
} from '../../gpu/device.js';
import { type Program, TARGET_UNIFORMS } from '../../gpu/program.js';
import { TargetPool } from '../../gpu/target-pool.js';
import { isContextLost, maxTextureSide } from './app.js';
import { type Binding, bindTarget, currentBinding, rebindResources } from './compat.js';
import { BufferImageSource, RenderContainer, RenderTexture, State } from './engine.js';
import { PixiInstances } from './instances.js';
import { patchBlendModeNone, patchBufferUploads, pendingEncoderOf } from './internals.js';
import { PerDrawPool } from './per-draw-pool.js';
import { PixiProgram } from './program.js';

export interface PixiTexture extends DeviceTexture {
  readonly source: TextureSource;
}

export interface PixiTarget extends Target {
  /** The texture to draw into. If there is none, draws go to PixiJS's current render target. */
  readonly surface?: RenderTexture;
  /** The position of the target's top left within the render target, in PixiJS's units. */
  readonly x: number;
  readonly y: number;
  /** The number of pixels per PixiJS unit. */
  readonly resolution: number;
  readonly blendMode: BLEND_MODES;
}

export type PixiOffscreen = Offscreen & PixiTexture & Required<PixiTarget>;

export class PixiDevice implements Device, GpuResource {
  readonly pool = new TargetPool(this);
  readonly maxSide: number;
  readonly #programs = new Map<Program, PixiProgram>();
  readonly #quad: PixiInstances;
  readonly #state = State.for2d();
  /** The container that is rendered in order to run `#pendingDraw` between the game's frames. */
  readonly #drawRunner = new RenderContainer(() => this.#pendingDraw?.());
  readonly #restoreBlendModes: () => void;
  #pendingDraw: (() => void) | undefined;
  #isInFrame = false;
  /** PixiJS's own render target, saved while one of our textures is bound instead. */
  #savedBinding: Binding | undefined;

  constructor(readonly renderer: Renderer) {
    patchBufferUploads(renderer);
    this.#restoreBlendModes = patchBlendModeNone(renderer);
    this.maxSide = maxTextureSide(renderer);
    this.#quad = new PixiInstances(renderer, [], new Float32Array());
  }

  /**
   * Runs an effect's draws in the middle of a PixiJS frame, and then restores the render target
   * that PixiJS had bound.
   */
  drawInFrame(draws: () => void): void {
    if (isContextLost(this.renderer)) return;
    this.#isInFrame = true;
    try {
      draws();
    } finally {
      this.#bind(undefined);
      this.#isInFrame = false;
    }
  }

  texture({
    width,
    height,
    data,
  }: Size & { readonly data: Uint8Array }): PixiTexture & UploadedTexture {
    const sources = new PerDrawPool(
      this.renderer,
      () =>
        new BufferImageSource({
          resource: data,
          width,
          height,
          resolution: 1,
          format: 'rgba8unorm',
          alphaMode: 'premultiplied-alpha',
          scaleMode: 'nearest',
          autoGenerateMipmaps: false,
        }),
    );
    const texture = {
      source: sources.items[0],
      update(): void {
        texture.source = sources.next();
        texture.source.update();
      },
      dispose(): void {
        for (const source of sources.items) source.destroy();
      },
    };
    return texture;
  }

  offscreen(
    width: number,
    height: number,
    { smooth, forEngine }: OffscreenOptions = {},
  ): PixiOffscreen {
    const { renderer } = this;
    const surface = RenderTexture.create({
      width,
      height,
      resolution: 1,
      antialias: !!forEngine && renderer.view.antialias,
      scaleMode: smooth ? 'linear' : 'nearest',
    });
    const destroy = (): void => surface.destroy(true);
    return {
      surface,
      source: surface.source,
      x: 0,
      y: 0,
      width,
      height,
      resolution: 1,
      tint: NO_TINT,
      blendMode: 'normal',
      blendsNormally: true,
      dispose() {
        // The WebGPU frame being recorded may have used this texture, and would fail if the texture
        // were destroyed before the frame is submitted.
        if (pendingEncoderOf(renderer))
          (renderer as WebGLRenderer).encoder.commandFinished.then(destroy);
        else destroy();
      },
    };
  }

  instances({ attributes }: Program, data: Float32Array, quads?: number): Instances {
    return new PixiInstances(this.renderer, attributes, data, quads);
  }

  /** This only checks the program, because PixiJS compiles a program at its first draw. */
  prepare(program: Program): boolean {
    if ('gl' in this.renderer) checkLimits(this.renderer.gl, program);
    return !isContextLost(this.renderer);
  }

  clear(target: Offscreen): void {
    const { surface } = target as PixiOffscreen;
    if (this.#isInFrame) this.#bind(surface, true);
    else this.renderer.render({ container: this.#drawRunner, target: surface, clear: true });
  }

  batchDraws(anchor: Target, draws: () => void): void {
    if (this.#isInFrame) {
      draws();
      return;
    }
    const { surface } = anchor as PixiTarget;
    this.#pendingDraw = () => this.drawInFrame(draws);
    try {
      this.renderer.render({ container: this.#drawRunner, target: surface, clear: false });
    } finally {
      this.#pendingDraw = undefined;
    }
  }

  draw(program: Program, draw: DrawCall<object, string>, target: Target): void {
    this.prepare(program);
    this.batchDraws(target, () => {
      this.#bind((target as PixiTarget).surface);
      this.#submitDraw(program, draw, target as PixiTarget);
    });
  }

  dispose(): void {
    for (const resource of [...this.#programs.values(), this.#quad]) resource.dispose();
    this.pool.clear();
    this.#drawRunner.destroy();
    this.#restoreBlendModes();
  }

  /** Binds one of our textures, or PixiJS's own render target again if `surface` is undefined. */
  #bind(surface: RenderTexture | undefined, clear = false): void {
    const { renderTarget } = this.renderer;
    const isBound = surface ? renderTarget.renderSurface === surface : !this.#savedBinding;
    if (isBound && !clear) return;
    if (this.#savedBinding) renderTarget.finishRenderPass();
    const saved = this.#savedBinding ?? currentBinding(this.renderer);
    bindTarget(this.renderer, surface ? { target: surface, clear } : saved);
    this.#savedBinding = surface && saved;
  }

  #submitDraw(program: Program, draw: DrawCall<object, string>, target: PixiTarget): void {
    const { x, y, width, height, resolution, tint } = target;
    const { a, d, tx, ty } = this.renderer.renderTarget.projectionMatrix;
    const clip = [a / resolution, d / resolution, tx + a * x, ty + d * y];
    const compiled = this.#programs.get(program) ?? new PixiProgram(this.renderer, program);
    this.#programs.set(program, compiled);
    compiled.beginDraw();
    compiled.setUniforms(TARGET_UNIFORMS, { clip, tint, size: [width, height] });
    compiled.setUniforms(program.uniforms, draw.uniforms);
    program.textures.forEach(({ key }, index) => {
      compiled.setTexture(index, (draw.textures[key] as PixiTexture).source);
    });
    const { geometry } = (draw.instances ?? this.#quad) as PixiInstances;
    const state = this.#state;
    state.blendMode = draw.blend === 'replace' ? 'none' : (draw.blend ?? target.blendMode);
    rebindResources(this.renderer);
    (this.renderer as WebGLRenderer).encoder.draw({ geometry, shader: compiled.shader, state });
    compiled.endDraw();
  }
}

export const devices = new SharedResources((renderer: Renderer) => new PixiDevice(renderer));
