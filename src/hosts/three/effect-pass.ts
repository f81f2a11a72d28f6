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
import type { Owned } from '../../gpu/device.js';
import type { Transfer } from '../../gpu/transfer.js';
import { devices, pictureOf, type ThreeDevice, type ThreeTarget, targetOf } from './device.js';
import { watchRenders } from './internals.js';

/** The names of the materials with which three's own passes turn linear light to sRGB. */
const ENCODERS = ['OutputShader', 'GammaCorrectionShader'];
/** A frame after a hidden tab is no longer than this, in seconds. */
export const LONGEST_FRAME = 0.1;

/** A composer does not tell a pass what came before it, so this watches what the renderer draws. */
class EncodingWatch implements Owned {
  /** Whether a pass has encoded the picture in this frame. */
  isEncoded: boolean;
  /** The last that was drawn in linear light. */
  #scene: WeakRef<Object3D> | undefined;
  readonly dispose: () => void;

  constructor(renderer: WebGLRenderer) {
    // A program is compiled when it first draws, which tells of the frame in which the watch starts.
    this.isEncoded = !!renderer.info.programs?.some(({ name }) => ENCODERS.includes(name));
    this.dispose = watchRenders(renderer, (object) => {
      const { material } = object as Mesh;
      if (material && 'name' in material) this.isEncoded ||= ENCODERS.includes(material.name);
      // Another scene after that is laid on top, as a HUD is. The same one starts the next frame.
      if (!renderer.getRenderTarget() || object === this.#scene?.deref()) this.isEncoded = false;
      if ((object as Scene).isScene && !this.isEncoded) this.#scene = new WeakRef(object);
    });
  }
}

const watches = new SharedResources((renderer: WebGLRenderer) => new EncodingWatch(renderer));

/** One frame of a pass: its pictures, and how each converts to the sRGB of an effect and back. */
export interface PassContext {
  readonly device: ThreeDevice;
  readonly input: ReturnType<typeof pictureOf>;
  readonly output: ThreeTarget;
  readonly wayIn: Transfer['way'];
  readonly wayOut: Transfer['way'];
}

/**
 * A pass that runs on the composer's clock, on either side of `OutputPass`, or without one. It
 * tells the side by watching for `OutputPass` or `GammaCorrectionShader`, works on sRGB levels of
 * eight bits, and keeps a clear canvas clear. A frame counts for at most 0.1 s.
 */
export abstract class EffectPass extends Pass {
  /** @internal */
  abstract readonly controller: Controller;
  #shared: { readonly device: ThreeDevice; readonly watch: EncodingWatch } | undefined;

  /** The composer calls this to draw. */
  override render(
    renderer: WebGLRenderer,
    writeBuffer: WebGLRenderTarget,
    readBuffer: WebGLRenderTarget,
    seconds = 0,
  ): void {
    if (this.#shared?.device.renderer !== renderer) {
      this.#leave();
      this.#shared = { device: devices.acquire(renderer), watch: watches.acquire(renderer) };
    }
    const { device, watch } = this.#shared;
    const { isEncoded } = watch;
    const isLinear = !isEncoded && renderer.outputColorSpace === SRGBColorSpace;
    const frame: PassContext = {
      device,
      input: pictureOf(readBuffer),
      output: targetOf(renderer, this.renderToScreen ? null : writeBuffer),
      wayIn: isLinear ? 'encode' : 'copy',
      wayOut: isLinear && !this.renderToScreen ? 'decode' : 'copy',
    };
    this.controller.tick(Math.min(seconds, LONGEST_FRAME));
    device.run(() => this.draw(frame));
    // A scene that the effect has drawn for itself has changed nothing.
    watch.isEncoded = isEncoded && !this.renderToScreen;
  }

  /** Stops it for good, and frees what it holds. A composer that still lists it skips it. */
  override dispose(): void {
    this.controller.end('disposed');
    this.enabled = false;
    this.#leave();
  }

  /** @internal */
  protected abstract draw(frame: PassContext): void;

  /** @internal Frees what it holds on its device. */
  protected release(): void {}

  #leave(): void {
    if (!this.#shared) return;
    const { renderer } = this.#shared.device;
    this.release();
    this.#shared = undefined;
    watches.release(renderer);
    devices.release(renderer);
  }
}
