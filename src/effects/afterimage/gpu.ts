import type { MatrixLike } from '../../core/math/affine.js';
import { putVector } from '../../core/math/vectors.js';
import { GHOST } from '../../generated/afterimage/ghost.program.js';
import type { Device, Owned, Target } from '../../gpu/device.js';
import { type Edges, QuadBatch, type TextureFrame } from '../../gpu/quad-batch.js';
import type { Afterimage } from './model.js';

/** Draws a trail whose frames are a host's own, in one call for each run that shares a texture. */
export class GpuAfterimage<HostFrame> implements Owned {
  readonly #device: Device;
  readonly #trail: Afterimage<HostFrame>;
  readonly #frameOf: (frame: HostFrame) => TextureFrame | null;
  #batch: QuadBatch<{ silhouette: number }> | undefined;
  #count = 0;

  /** `frameOf` gives null for a frame that is gone, and may reuse its result. */
  constructor(
    device: Device,
    trail: Afterimage<HostFrame>,
    frameOf: (frame: HostFrame) => TextureFrame | null,
  ) {
    this.#device = device;
    this.#trail = trail;
    this.#frameOf = frameOf;
    device.prepare(GHOST);
  }

  /** `view` maps the world to the target's pixels. */
  draw(seconds: number, view: MatrixLike, target: Target, edges: Edges): void {
    const { count, silhouette, smoothing } = this.#trail.options;
    const batch = this.#batchFor(count);
    batch.begin(target, edges, smoothing, { silhouette: +silhouette });
    this.#trail.visitGhosts(seconds, view, (hostFrame, matrix, shade) => {
      const frame = this.#frameOf(hostFrame);
      if (!frame) return;
      const at = batch.add(frame, matrix);
      putVector(batch.data, at, shade.redTint, shade.greenTint, shade.blueTint, shade.alpha);
    });
    batch.flush();
  }

  dispose(): void {
    this.#batch?.dispose();
  }

  #batchFor(count: number): QuadBatch<{ silhouette: number }> {
    if (!this.#batch || count > this.#count) {
      this.dispose();
      this.#batch = new QuadBatch<{ silhouette: number }>(this.#device, GHOST, count + 1);
      this.#count = count;
    }
    return this.#batch;
  }
}
