// A lossy GIF lets a pixel lag: it keeps its old colour while the source is changing slightly,
// which saves drawing it. Once the source stops changing, the pixel must catch up, or it would
// remain as a speck of an earlier frame.
import type { FrameStep, Workspace } from './workspace.js';

/** How many levels a pixel may lag behind its source, per point of `quality` below 100. */
const LAG_PER_QUALITY_POINT = 0.4;

export class PixelLag {
  readonly #workspace: Workspace;
  readonly #maxLag: number;

  /** `qualityLoss` is 100 minus the quality. */
  constructor(workspace: Workspace, qualityLoss: number) {
    this.#workspace = workspace;
    this.#maxLag = Math.round(qualityLoss * LAG_PER_QUALITY_POINT);
  }

  reset(): void {
    this.#workspace.unchangedFrames.fill(0);
  }

  /** Overwrites a pixel of `current` with its shown colour wherever the pixel may lag. */
  keepOldColors(step: FrameStep, usesTolerance: boolean): void {
    const workspace = this.#workspace;
    workspace.kernels.keepOldColors(
      workspace.unchangedFrames.byteOffset,
      ...workspace.argumentsFor(step),
      // The errors from lag and tolerance add up, so a frame that uses both lags half as far.
      usesTolerance ? this.#maxLag >> 1 : this.#maxLag,
    );
  }
}
