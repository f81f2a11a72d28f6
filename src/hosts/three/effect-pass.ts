import {
  type Mesh,
  type Object3D,
  type Scene,
  SRGBColorSpace,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { Pass } from 'three/addons/postprocessing/Pass.js';
import type { Controller } from '../../core/playback/controller.js';
import { SharedResources } from '../../core/shared-resources.js';
import type { GpuResource } from '../../gpu/device.js';
import type { TransferOptions } from '../../gpu/transfer.js';
import { devices, type ThreeDevice, type ThreeTarget, targetOf, textureOf } from './device.js';
import { watchRenders } from './internals.js';

/** The names of the materials with which three.js's own passes convert linear light to sRGB. */
const SRGB_ENCODER_NAMES = ['OutputShader', 'GammaCorrectionShader'];
/** The longest time step, in seconds. It stops an effect from jumping after a tab was hidden. */
export const MAX_FRAME_SECONDS = 0.1;

/**
 * Tracks whether the composer's picture has been encoded to sRGB yet. A composer does not tell a
 * pass which passes came before it, so this watches what the renderer draws.
 */
class EncodingTracker implements GpuResource {
  /** Whether a pass has encoded the picture in this frame. */
  isEncoded: boolean;
  /** The last scene that was drawn in linear light. */
  #scene: WeakRef<Object3D> | undefined;
  readonly dispose: () => void;

  constructor(renderer: WebGLRenderer) {
    // The tracker starts in the middle of a frame, and may have missed an encoding pass. A program
    // is compiled at its first draw, so an encoder in this list has already run.
    this.isEncoded = !!renderer.info.programs?.some(({ name }) =>
      SRGB_ENCODER_NAMES.includes(name),
    );
    this.dispose = watchRenders(renderer, (object) => {
      const { material } = object as Mesh;
      if (material && 'name' in material)
        this.isEncoded ||= SRGB_ENCODER_NAMES.includes(material.name);
      // A frame ends with a draw to the canvas, or when the same scene is drawn again. A different
      // scene that is drawn after encoding is an overlay, such as a HUD, in the same frame.
      if (!renderer.getRenderTarget() || object === this.#scene?.deref()) this.isEncoded = false;
      if ((object as Scene).isScene && !this.isEncoded) this.#scene = new WeakRef(object);
    });
  }
}

const trackers = new SharedResources((renderer: WebGLRenderer) => new EncodingTracker(renderer));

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
 * A pass that runs on the composer's clock. It can go before or after `OutputPass`, or be used
 * without one, and it finds out which by watching for `OutputPass` or `GammaCorrectionShader`. It
 * works on 8-bit sRGB values, and keeps a transparent canvas transparent. One frame advances the
 * effect by at most 0.1 s.
 */
export abstract class EffectPass extends Pass {
  /** @internal */
  abstract readonly controller: Controller;
  #shared: { readonly device: ThreeDevice; readonly tracker: EncodingTracker } | undefined;

  /** The composer calls this to draw. */
  override render(
    renderer: WebGLRenderer,
    writeBuffer: WebGLRenderTarget,
    readBuffer: WebGLRenderTarget,
    seconds = 0,
  ): void {
    if (this.#shared?.device.renderer !== renderer) {
      this.#releaseDevice();
      this.#shared = { device: devices.acquire(renderer), tracker: trackers.acquire(renderer) };
    }
    const { device, tracker } = this.#shared;
    const { isEncoded } = tracker;
    const isLinear = !isEncoded && renderer.outputColorSpace === SRGBColorSpace;
    const context: PassContext = {
      device,
      input: textureOf(readBuffer),
      output: targetOf(renderer, this.renderToScreen ? null : writeBuffer),
      inputConversion: isLinear ? 'encode' : 'copy',
      outputConversion: isLinear && !this.renderToScreen ? 'decode' : 'copy',
    };
    this.controller.tick(Math.min(seconds, MAX_FRAME_SECONDS));
    device.run(() => this.draw(context));
    // The effect may have rendered a scene for its own use, which must not affect the tracker.
    tracker.isEncoded = isEncoded && !this.renderToScreen;
  }

  /**
   * Stops the pass permanently and frees its resources. A composer that still lists the pass skips
   * it.
   */
  override dispose(): void {
    this.controller.end('disposed');
    this.enabled = false;
    this.#releaseDevice();
  }

  /** @internal */
  protected abstract draw(context: PassContext): void;

  /** @internal Frees the resources that a subclass has created on the device. */
  protected release(): void {}

  #releaseDevice(): void {
    if (!this.#shared) return;
    const { renderer } = this.#shared.device;
    this.release();
    this.#shared = undefined;
    trackers.release(renderer);
    devices.release(renderer);
  }
}
