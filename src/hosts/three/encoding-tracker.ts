import type { Mesh, Object3D, Scene, ShaderMaterial, WebGLRenderer } from 'three';
import { SharedResources } from '../../core/shared-resources.js';
import type { GpuResource } from '../../gpu/device.js';
import { compiledFragmentShaders, watchRenders } from './internals.js';

/** Whether a fragment shader's `main` converts linear light to sRGB with three.js's function. */
function encodesSrgb(source: string): boolean {
  const main = source.slice(source.lastIndexOf('void main'));
  return /\b(sRGBTransferOETF|LinearTosRGB)\b/.test(main) && !main.includes('sRGBTransferEOTF');
}

/**
 * Tracks whether the composer's picture has been encoded to sRGB yet. A composer does not tell a
 * pass which passes came before it, so this watches what the renderer draws.
 */
export class EncodingTracker implements GpuResource {
  /** Whether a pass has encoded the picture in this frame. */
  isEncoded: boolean;
  /** The last scene that was drawn in linear light. */
  #scene: WeakRef<Object3D> | undefined;
  readonly dispose: () => void;

  constructor(renderer: WebGLRenderer) {
    // The tracker starts in the middle of a frame, and may have missed an encoding pass. A program
    // is compiled at its first draw, so an encoder in this list has already run.
    this.isEncoded = compiledFragmentShaders(renderer).some(encodesSrgb);
    this.dispose = watchRenders(renderer, (object) => {
      const material = (object as Mesh).material as ShaderMaterial | undefined;
      this.isEncoded ||= encodesSrgb(material?.fragmentShader ?? '');
      // A frame ends with a draw to the canvas, or when the same scene is drawn again. A different
      // scene that is drawn after encoding is an overlay, such as a HUD, in the same frame.
      if (!renderer.getRenderTarget() || object === this.#scene?.deref()) this.isEncoded = false;
      if ((object as Scene).isScene && !this.isEncoded) this.#scene = new WeakRef(object);
    });
  }
}

export const trackers = new SharedResources(
  (renderer: WebGLRenderer) => new EncodingTracker(renderer),
);
