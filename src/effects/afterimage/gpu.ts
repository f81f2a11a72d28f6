import type { MatrixLike } from '../../core/math/affine.js';
import { setVec4 } from '../../core/math/vectors.js';
import { GHOST } from '../../generated/afterimage/ghost.program.js';
import type { Device, GpuResource, Target } from '../../gpu/device.js';
import { type EdgeMode, QuadBatch, type TextureFrame } from '../../gpu/quad-batch.js';
import type { Afterimage } from './model.js';

/**
 * Draws a trail on the GPU, with one draw call for each run of ghosts that share a texture.
 * `HostFrame` is the host's own type for a texture frame.
 */
export class GpuAfterimage<HostFrame> implements GpuResource {
  readonly #device: Device;
  readonly #trail: Afterimage<HostFrame>;
  readonly #toTextureFrame: (frame: HostFrame) => TextureFrame | null;
  #batch: QuadBatch<{ silhouette: number }> | undefined;
  #maxCount = 0;

  /**
   * `toTextureFrame` returns null for a frame that has been destroyed. It may return the same
   * object from every call.
   */
  constructor(
    device: Device,
    trail: Afterimage<HostFrame>,
    toTextureFrame: (frame: HostFrame) => TextureFrame | null,
  ) {
    this.#device = device;
    this.#trail = trail;
    this.#toTextureFrame = toTextureFrame;
    device.prepare(GHOST);
  }

  /** `view` maps the world to the target's pixels. */
  draw(seconds: number, view: MatrixLike, target: Target, edges: EdgeMode): void {
    const { count, silhouette, smoothing } = this.#trail.options;
    const batch = this.#ensureBatch(count);
    batch.begin(target, edges, smoothing, { silhouette: +silhouette });
    this.#trail.visitGhosts(seconds, view, (hostFrame, matrix, shade) => {
      const frame = this.#toTextureFrame(hostFrame);
      if (!frame) return;
      const index = batch.add(frame, matrix);
      setVec4(batch.data, index, shade.redTint, shade.greenTint, shade.blueTint, shade.alpha);
    });
    batch.flush();
  }

  dispose(): void {
    this.#batch?.dispose();
  }

  #ensureBatch(count: number): QuadBatch<{ silhouette: number }> {
    if (!this.#batch || count > this.#maxCount) {
      this.dispose();
      this.#batch = new QuadBatch<{ silhouette: number }>(this.#device, GHOST, count + 1);
      this.#maxCount = count;
    }
    return this.#batch;
  }
}
