// The device over a PixiJS renderer, on WebGL or WebGPU. All effects of that renderer share it.
import type { BLEND_MODES, Renderer, TextureSource, WebGLRenderer } from 'pixi.js';
import type { Size } from '../../core/math/size.js';
import { SharedResources } from '../../core/shared-resources.js';
import { WGSL } from '../../generated/gpu/wgsl.program.js';
import {
  type Device,
  type Texture as DeviceTexture,
  type Draw,
  type Instances,
  NO_TINT,
  type Offscreen,
  type OffscreenStyle,
  type Owned,
  type Target,
  type Uploaded,
} from '../../gpu/device.js';
import { type Program, type Stages, TARGET_UNIFORMS, type WgslList } from '../../gpu/program.js';
import { TargetPool } from '../../gpu/target-pool.js';
import { isLost, maxTextureSide } from './app.js';
import { BufferImageSource, RenderContainer, RenderTexture, State } from './engine.js';
import { FrameRing } from './frame-ring.js';
import { PixiInstances } from './instances.js';
import { mendUploads, unsentFrameOf } from './internals.js';
import { PixiProgram } from './program.js';
import { type Binding, bind, bindingOf, rebindResources } from './versions.js';

export interface PixiTexture extends DeviceTexture {
  readonly source: TextureSource;
}

export interface PixiTarget extends Target {
  /** Without one, it lies in what PixiJS is drawing on. */
  readonly surface?: RenderTexture;
  /** The top left of the target in that, in PixiJS's units. */
  readonly x: number;
  readonly y: number;
  /** Its pixels to one of those units. */
  readonly resolution: number;
  readonly blendMode: BLEND_MODES;
}

export type PixiOffscreen = Offscreen & PixiTexture & Required<PixiTarget>;

export class PixiDevice implements Device, Owned {
  readonly pool = new TargetPool(this);
  readonly maxSide: number;
  readonly #programs = new Map<Program, PixiProgram>();
  readonly #wgsl = new Map(WGSL);
  readonly #quad: PixiInstances;
  readonly #state = State.for2d();
  /** A frame of our own, for a draw that comes between PixiJS's. */
  readonly #ownFrame = new RenderContainer(() => this.#waitingDraw?.());
  #waitingDraw: (() => void) | undefined;
  #isInFrame = false;
  /** What PixiJS was drawing on, while we draw on something else. */
  #outer: Binding | undefined;

  constructor(readonly renderer: Renderer) {
    mendUploads(renderer);
    this.maxSide = maxTextureSide(renderer);
    this.#quad = new PixiInstances(renderer, [], new Float32Array());
  }

  /** Takes the WGSL of an effect's programs, which it needs before it draws with them. */
  registerWgsl(translations: WgslList): this {
    for (const [program, wgsl] of translations) this.#wgsl.set(program, wgsl);
    return this;
  }

  /** Runs an effect's draws in the middle of a PixiJS frame, and leaves its target bound. */
  drawInFrame(draws: () => void): void {
    if (isLost(this.renderer)) return;
    this.#isInFrame = true;
    try {
      draws();
    } finally {
      this.#bind(undefined);
      this.#isInFrame = false;
    }
  }

  texture({ width, height, data }: Size & { readonly data: Uint8Array }): PixiTexture & Uploaded {
    const ring = new FrameRing(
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
      source: ring.items[0],
      update(): void {
        texture.source = ring.next();
        texture.source.update();
      },
      dispose(): void {
        for (const source of ring.items) source.destroy();
      },
    };
    return texture;
  }

  offscreen(
    width: number,
    height: number,
    { smooth, forEngine }: OffscreenStyle = {},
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
        // A WebGPU frame may have drawn with it, and fails if it is gone before that is sent.
        if (unsentFrameOf(renderer))
          (renderer as WebGLRenderer).encoder.commandFinished.then(destroy);
        else destroy();
      },
    };
  }

  instances({ attributes }: Program, data: Float32Array, quads?: number): Instances {
    return new PixiInstances(this.renderer, attributes, data, quads);
  }

  /** PixiJS compiles a program at its first draw. */
  prepare(): boolean {
    return !isLost(this.renderer);
  }

  clear(target: Offscreen): void {
    const { surface } = target as PixiOffscreen;
    if (this.#isInFrame) this.#bind(surface, true);
    else this.renderer.render({ container: this.#ownFrame, target: surface, clear: true });
  }

  group(anchor: Target, draws: () => void): void {
    if (this.#isInFrame) {
      draws();
      return;
    }
    const { surface } = anchor as PixiTarget;
    this.#waitingDraw = () => this.drawInFrame(draws);
    try {
      this.renderer.render({ container: this.#ownFrame, target: surface, clear: false });
    } finally {
      this.#waitingDraw = undefined;
    }
  }

  draw(program: Program, draw: Draw<object, string>, target: Target): void {
    this.group(target, () => {
      this.#bind((target as PixiTarget).surface);
      this.#send(program, draw, target as PixiTarget);
    });
  }

  dispose(): void {
    for (const part of [...this.#programs.values(), this.#quad]) part.dispose();
    this.pool.clear();
    this.#ownFrame.destroy();
  }

  #bind(surface: RenderTexture | undefined, clear = false): void {
    const { renderTarget } = this.renderer;
    const isBound = surface ? renderTarget.renderSurface === surface : !this.#outer;
    if (isBound && !clear) return;
    if (this.#outer) renderTarget.finishRenderPass();
    const outer = this.#outer ?? bindingOf(this.renderer);
    bind(this.renderer, surface ? { target: surface, clear } : outer);
    this.#outer = surface && outer;
  }

  #send(program: Program, draw: Draw<object, string>, target: PixiTarget): void {
    const { x, y, width, height, resolution, tint } = target;
    const { a, d, tx, ty } = this.renderer.renderTarget.projectionMatrix;
    const clip = [a / resolution, d / resolution, tx + a * x, ty + d * y];
    const built =
      this.#programs.get(program) ??
      new PixiProgram(this.renderer, program, this.#wgsl.get(program) as Stages);
    this.#programs.set(program, built);
    built.begin();
    built.setUniforms(TARGET_UNIFORMS, { clip, tint, size: [width, height] });
    built.setUniforms(program.uniforms, draw.uniforms);
    program.textures.forEach(({ key }, index) => {
      built.setTexture(index, (draw.textures[key] as PixiTexture).source);
    });
    const { geometry } = (draw.instances ?? this.#quad) as PixiInstances;
    const state = this.#state;
    state.blendMode = draw.blend === 'replace' ? 'none' : (draw.blend ?? target.blendMode);
    rebindResources(this.renderer);
    (this.renderer as WebGLRenderer).encoder.draw({ geometry, shader: built.shader, state });
    built.end();
  }
}

export const devices = new SharedResources((renderer: Renderer) => new PixiDevice(renderer));
