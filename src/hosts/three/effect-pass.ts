import { SRGBColorSpace, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import { Pass } from 'three/addons/postprocessing/Pass.js';
import type { Controller } from '../../core/playback/controller.js';
import type { TransferOptions } from '../../gpu/transfer.js';
import { checkRevision } from './check.js';
import { MAX_FRAME_SECONDS } from './clock.js';
import {
  devices,
  type ThreeDevice,
  type ThreePicture,
  type ThreeTarget,
  targetOf,
  textureOf,
} from './device.js';
import { type EncodingTracker, trackers } from './encoding-tracker.js';
import { isMountedByReact, watchFiberRecord } from './fiber.js';
import { runAfterFrames } from './fiber-passes.js';

/**
 * What a pass needs in order to draw one frame. Effects work in sRGB, so `inputConversion` converts
 * the input to sRGB, and `outputConversion` converts the result to what the output expects.
 */
export interface PassContext {
  readonly device: ThreeDevice;
  readonly input: ReturnType<typeof textureOf>;
  readonly output: ThreeTarget;
  readonly inputConversion: TransferOptions['conversion'];
  readonly outputConversion: TransferOptions['conversion'];
}

/**
 * A pass for the `EffectComposer` of three.js or of the package `postprocessing`, which runs on the
 * composer's clock. It can go before or after the pass that encodes sRGB, or be used without one,
 * and it finds out which by watching what is drawn. It works on 8-bit sRGB values, and keeps a
 * transparent canvas transparent. One frame advances the effect by at most 0.1 s.
 */
export abstract class EffectPass extends Pass {
  /** @internal */
  abstract readonly controller: Controller;
  /** The kind of composer that runs the pass, once that is known. */
  #composer: 'three' | 'postprocessing' | undefined;
  #shared: { readonly device: ThreeDevice; readonly tracker: EncodingTracker } | undefined;

  constructor() {
    checkRevision();
    super();
    watchFiberRecord(this, ({ root, props }) => props.attach || runAfterFrames(root, this));
  }

  /** @internal */
  get needsNoRunner(): boolean {
    return !!this.#composer || this.controller.hasEnded;
  }

  /** The composer of `postprocessing` calls this when the pass is added. */
  initialize(): void {
    this.#composer = 'postprocessing';
  }

  /** The composer of `postprocessing` offers every pass its depth texture. This one needs none. */
  setDepthTexture(): void {}

  /** The composer of `postprocessing` calls this when a pass is removed. */
  getDepthTexture(): null {
    return null;
  }

  /** The composer calls this to draw. The two kinds of composer order the buffers differently. */
  override render(
    renderer: WebGLRenderer,
    first: WebGLRenderTarget,
    second: WebGLRenderTarget,
    seconds = 0,
  ): void {
    this.#composer ??= 'three';
    const [input, output] = this.#composer === 'three' ? [second, first] : [first, second];
    // In `postprocessing`, only the draw to the canvas encodes.
    const isEncoded = this.#acquire(renderer).tracker.isEncoded && this.#composer === 'three';
    this.#run(renderer, input, this.renderToScreen ? null : output, isEncoded, seconds);
  }

  /** @internal */
  renderOverCanvas(renderer: WebGLRenderer, frame: ThreePicture, seconds: number): void {
    this.#run(renderer, frame, null, true, seconds);
  }

  /**
   * Stops the pass permanently and frees its resources. A composer that still lists the pass skips
   * it. While react-three-fiber has the pass mounted, this only frees the resources.
   */
  override dispose(): void {
    this.#releaseDevice();
    if (isMountedByReact(this)) return;
    this.controller.end('disposed');
    this.enabled = false;
  }

  /** @internal */
  protected abstract draw(context: PassContext): void;

  /** @internal Frees the resources that a subclass has created on the device. */
  protected release(): void {}

  #run(
    renderer: WebGLRenderer,
    input: ThreePicture,
    output: WebGLRenderTarget | null,
    isEncoded: boolean,
    seconds: number,
  ): void {
    const { device, tracker } = this.#acquire(renderer);
    const isLinear = !isEncoded && renderer.outputColorSpace === SRGBColorSpace;
    const context: PassContext = {
      device,
      input: textureOf(input),
      output: targetOf(renderer, output),
      inputConversion: isLinear ? 'encode' : 'copy',
      outputConversion: isLinear && output ? 'decode' : 'copy',
    };
    this.controller.tick(Math.min(seconds, MAX_FRAME_SECONDS));
    device.run(() => this.draw(context));
    // The effect may have rendered a scene for its own use, which must not affect the tracker.
    tracker.isEncoded = isEncoded && !!output;
  }

  #acquire(renderer: WebGLRenderer): { device: ThreeDevice; tracker: EncodingTracker } {
    if (this.#shared?.device.renderer !== renderer) {
      this.#releaseDevice();
      this.#shared = { device: devices.acquire(renderer), tracker: trackers.acquire(renderer) };
    }
    return this.#shared;
  }

  #releaseDevice(): void {
    if (!this.#shared) return;
    const { renderer } = this.#shared.device;
    this.release();
    this.#shared = undefined;
    trackers.release(renderer);
    devices.release(renderer);
  }
}
