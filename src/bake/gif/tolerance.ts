// Decides each pixel's tolerance: how far a lossy GIF may draw the pixel from its true colour, in
// levels out of 255. An error is hidden in detail that is about to change, such as a cloud of
// particles. It is visible in smooth areas, and in any area that stays still.
import { EXACT, KEEP, MAX_TOLERANCE, STALE } from '../../generated/kernels/gif-layout.js';
import type { Area } from '../raster.js';
import { maxChannelDifference } from './palette.js';
import type { FrameStep, Workspace } from './workspace.js';

/**
 * These three are per point of `quality` below 100: the tolerance in a smooth area, the extra
 * tolerance per level of detail, and the upper limit.
 */
const SMOOTH_TOLERANCE = 0.3;
const TOLERANCE_PER_DETAIL = 0.06;
const TOLERANCE_LIMIT = 4;
/**
 * If the changing pixels change by less than this many levels on average, lag (lag.ts) saves
 * more bytes than tolerance does.
 */
const GENTLE_CHANGE = 2.5;

/** Sets to 0 each colour whose target (see kernels/gif/layout.ts) has some tolerance. */
export function clearTolerantPixels(colors: Int32Array, targets: Int32Array): void {
  for (let i = 0; i < targets.length; i++)
    colors[i] &= (((targets[i] >> 24) & MAX_TOLERANCE) - EXACT - 1) >> 31;
}

/** Whether a frame changes enough to be given tolerance, judging by every seventh pixel. */
export function changesQuickly({ current, next, area }: FrameStep, width: number): boolean {
  let excess = 0;
  for (let i = area.y * width, end = i + area.height * width; i < end; i += 7) {
    // The cap keeps a few moving sharp edges from outweighing a frame that changes gently.
    if (current[i] !== next[i])
      excess += Math.min(maxChannelDifference(current[i], next[i]), 32) - GENTLE_CHANGE;
  }
  return excess > 0;
}

export class ToleranceMap {
  readonly #workspace: Workspace;
  readonly #qualityLoss: number;
  /** Whether any pixel on screen was drawn with tolerance. */
  #hasError = false;

  /** `qualityLoss` is 100 minus the quality. */
  constructor(workspace: Workspace, qualityLoss: number) {
    this.#workspace = workspace;
    this.#qualityLoss = qualityLoss;
  }

  /**
   * For a frame without tolerance: marks as stale in `shown` every pixel that was drawn with any.
   */
  requireExact(shown: Int32Array): void {
    if (!this.#hasError) return;
    this.#hasError = false;
    const { drawnWith } = this.#workspace;
    for (let i = 0; i < shown.length; i++)
      if (drawnWith[i] > EXACT && shown[i] !== 0) shown[i] = STALE;
    drawnWith.fill(0);
  }

  /**
   * Computes each pixel's tolerance from the detail in its 3×3 neighbourhood. Marks as stale in
   * `shown` the pixels that were drawn with more error than is now acceptable.
   */
  update(step: FrameStep): void {
    const { kernels, size, details, tolerances, drawnWith } = this.#workspace;
    const args = this.#workspace.argumentsFor(step);
    const [, current, next, width, from, to] = args;
    kernels.measureDetail(details.fill(0).byteOffset, current, next, width, from, to);
    // A pixel on the frame's edge lacks a neighbour, so its contrast means nothing.
    details.fill(0, 0, width).fill(0, -width);
    for (let y = 0; y < size.height; y++) details[y * width] = details[(y + 1) * width - 1] = 0;
    kernels.updateTolerances(
      tolerances.byteOffset,
      drawnWith.byteOffset,
      details.byteOffset,
      ...args,
      EXACT + SMOOTH_TOLERANCE * this.#qualityLoss,
      (TOLERANCE_PER_DETAIL * this.#qualityLoss) / 9,
      Math.min(MAX_TOLERANCE, TOLERANCE_LIMIT * this.#qualityLoss),
    );
  }

  /**
   * Returns the targets for an area that is about to be drawn, and records their tolerances.
   * `drawn` holds the area's colours, with 0 for each pixel that is skipped.
   */
  targetsIn({ x, y, width, height }: Area, drawn: Int32Array, shown: Int32Array): Int32Array {
    const targets = new Int32Array(width * height).fill(KEEP);
    this.#hasError = true;
    const { size, tolerances, drawnWith } = this.#workspace;
    for (let row = 0, at = 0; row < height; row++) {
      for (let i = (y + row) * size.width + x, end = i + width; i < end; i++, at++) {
        if (drawn[at] === 0) continue;
        const isUnchanged = drawn[at] === shown[i];
        const tolerance = tolerances[i];
        targets[at] = (isUnchanged ? KEEP : 0) | (tolerance << 24) | (drawn[at] & 0xffffff);
        if (!isUnchanged || tolerance > drawnWith[i]) drawnWith[i] = tolerance;
      }
    }
    return targets;
  }
}
