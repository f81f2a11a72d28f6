// Decides each pixel's tolerance: how far a lossy GIF may draw the pixel from its true colour, in
// levels out of 255. An error is hidden in detail that is about to change, such as a cloud of
// particles. It is visible in smooth areas, and in any area that stays still.
import type { Size } from '../../core/math/size.js';
import type { Area } from '../raster.js';
import { maxChannelDifference } from './palette.js';

/** The tolerance of a pixel that must keep its own colour. A skipped pixel has tolerance 0. */
export const EXACT = 1;
/**
 * These three are per point of `quality` below 100: the tolerance in a smooth area, the extra
 * tolerance per level of detail, and the upper limit.
 */
const SMOOTH_TOLERANCE = 0.3;
const TOLERANCE_PER_DETAIL = 0.06;
const TOLERANCE_LIMIT = 4;
/** The largest tolerance that fits in the seven bits of a target. */
const MAX_TOLERANCE = 127;
/** In a detailed area that is still, an error of up to this many levels is invisible. */
const INVISIBLE_ERROR = 4;
/** A pixel is redrawn if it was drawn with more than this multiple of its current tolerance. */
const REDRAW_RATIO = 2;
/**
 * If the changing pixels change by less than this many levels on average, lag (lag.ts) saves
 * more bytes than tolerance does.
 */
const GENTLE_CHANGE = 2.5;
/** No real colour equals this value, so storing it in `shown` forces a pixel to be redrawn. */
export const STALE = 1;

/** What is on screen, the frame to draw and the one after it. They agree outside `area`. */
export interface FrameStep {
  shown: Int32Array;
  current: Int32Array;
  next: Int32Array;
  area: Area;
}

/**
 * Reads a target's tolerance. A target describes one pixel for the lossy compressor. Bits 0 to 23
 * hold its 0xBBGGRR colour, bits 24 to 30 its tolerance, and bit 31 is set if the pixel that is
 * already on screen may be kept.
 */
export function toleranceOf(target: number): number {
  return (target >> 24) & MAX_TOLERANCE;
}

/** The target of a pixel that must not be drawn. */
export const KEEP = 1 << 31;

export function mayKeepShown(target: number): boolean {
  return target < 0;
}

function lumaOf(color: number): number {
  return (3 * (color & 255) + 4 * ((color >> 8) & 255) + ((color >> 16) & 255)) >> 3;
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
  readonly #size: Size;
  readonly #qualityLoss: number;
  /** Each pixel's tolerance in the current frame. */
  readonly #tolerances: Uint8Array;
  /** The largest tolerance with which each pixel on screen may have been drawn. */
  readonly #drawnWith: Uint8Array;
  /** Each pixel's detail (see `#measureDetail`), with a border of one pixel around the frame. */
  readonly #detail: Uint8Array;
  /** Whether any pixel on screen was drawn with tolerance. */
  #hasError = false;

  /** `qualityLoss` is 100 minus the quality. */
  constructor(size: Size, qualityLoss: number) {
    this.#size = size;
    this.#qualityLoss = qualityLoss;
    this.#tolerances = new Uint8Array(size.width * size.height);
    this.#drawnWith = new Uint8Array(size.width * size.height);
    this.#detail = new Uint8Array((size.width + 2) * (size.height + 2));
  }

  /**
   * For a frame without tolerance: marks as stale in `shown` every pixel that was drawn with any.
   */
  requireExact(shown: Int32Array): void {
    if (!this.#hasError) return;
    this.#hasError = false;
    const drawnWith = this.#drawnWith;
    for (let i = 0; i < shown.length; i++)
      if (drawnWith[i] > EXACT && shown[i] !== 0) shown[i] = STALE;
    drawnWith.fill(0);
  }

  /**
   * Computes each pixel's tolerance from the detail in its 3×3 neighbourhood. Marks as stale in
   * `shown` the pixels that were drawn with more error than is now acceptable.
   */
  update(step: FrameStep): void {
    this.#measureDetail(step);
    const { shown, current, next, area } = step;
    const { width } = this.#size;
    const [detail, tolerances, drawnWith] = [this.#detail, this.#tolerances, this.#drawnWith];
    const smooth = EXACT + SMOOTH_TOLERANCE * this.#qualityLoss;
    const byDetail = (TOLERANCE_PER_DETAIL * this.#qualityLoss) / 9;
    const limit = Math.min(MAX_TOLERANCE, TOLERANCE_LIMIT * this.#qualityLoss);
    const stride = width + 2;
    for (let y = area.y; y < area.y + area.height; y++) {
      let at = y * stride + area.x + 1;
      let left = 0;
      let middle = detail[at] + detail[at + stride] + detail[at + 2 * stride];
      for (let i = y * width + area.x, end = i + area.width; i < end; i++) {
        at++;
        const right = detail[at] + detail[at + stride] + detail[at + 2 * stride];
        const nearbyDetail = left + middle + right;
        left = middle;
        middle = right;
        const color = current[i];
        let acceptable: number;
        if (nearbyDetail === 0 && color === next[i]) {
          tolerances[i] = EXACT;
          if (drawnWith[i] <= EXACT) continue;
          acceptable = isFlat(current, i, width) ? EXACT : INVISIBLE_ERROR;
        } else {
          tolerances[i] = Math.min(limit, smooth + byDetail * nearbyDetail);
          acceptable = REDRAW_RATIO * tolerances[i];
        }
        if (drawnWith[i] > acceptable && shown[i] !== 0) shown[i] = STALE;
      }
    }
  }

  /**
   * Returns the targets for an area that is about to be drawn, and records their tolerances.
   * `drawn` holds the area's colours, with 0 for each pixel that is skipped.
   */
  targetsIn({ x, y, width, height }: Area, drawn: Int32Array, shown: Int32Array): Int32Array {
    const targets = new Int32Array(width * height).fill(KEEP);
    this.#hasError = true;
    const [tolerances, drawnWith] = [this.#tolerances, this.#drawnWith];
    for (let row = 0, at = 0; row < height; row++) {
      for (let i = (y + row) * this.#size.width + x, end = i + width; i < end; i++, at++) {
        if (drawn[at] === 0) continue;
        const isUnchanged = drawn[at] === shown[i];
        const tolerance = tolerances[i];
        targets[at] = (isUnchanged ? KEEP : 0) | (tolerance << 24) | (drawn[at] & 0xffffff);
        if (!isUnchanged || tolerance > drawnWith[i]) drawnWith[i] = tolerance;
      }
    }
    return targets;
  }

  /**
   * Measures each pixel's detail: its contrast with its neighbours or its change in the next frame,
   * whichever is less.
   */
  #measureDetail({ current, next, area }: FrameStep): void {
    const { width, height } = this.#size;
    const detail = this.#detail.fill(0);
    const [left, right] = [Math.max(1, area.x), Math.min(width - 1, area.x + area.width)];
    const bottom = Math.min(height - 1, area.y + area.height);
    for (let y = Math.max(1, area.y); y < bottom; y++) {
      for (let i = y * width + left, end = y * width + right; i < end; i++) {
        if (current[i] === next[i]) continue;
        const luma = lumaOf(current[i]);
        const horizontal =
          Math.abs(luma - lumaOf(current[i - 1])) + Math.abs(luma - lumaOf(current[i + 1]));
        const vertical =
          Math.abs(luma - lumaOf(current[i - width])) + Math.abs(luma - lumaOf(current[i + width]));
        const change = Math.abs(luma - lumaOf(next[i]));
        detail[i + width + 2 * y + 3] = Math.min((horizontal + vertical) >> 2, change);
      }
    }
  }
}

/** Whether pixel `i` has the same colour as its four neighbours. */
export function isFlat(colors: Int32Array, i: number, width: number): boolean {
  const color = colors[i];
  const last = colors.length - 1;
  return (
    color === colors[Math.max(i - 1, 0)] &&
    color === colors[Math.min(i + 1, last)] &&
    color === colors[i < width ? i : i - width] &&
    color === colors[i + width > last ? i : i + width]
  );
}
