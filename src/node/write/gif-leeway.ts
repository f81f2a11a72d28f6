// How far a lossy GIF may draw each pixel from its colour. An error hides amid detail that is about
// to change, such as a cloud of particles. It shows on a smooth area, and on any that stays.
import type { Size } from '../../core/math/size.js';
import type { Area } from '../raster.js';
import { distance } from './gif-palette.js';

/** Leeway is in levels. With this much a pixel takes no colour but its own, and a hole has 0. */
export const EXACT = 1;
/** For each point of `quality` below 100: levels on a smooth area, for each level of detail, and at most. */
const SMOOTH_LEVELS = 0.3;
const LEVELS_BY_DETAIL = 0.06;
const MOST_LEVELS = 4;
const LARGEST = 127;
/** Amid detail at rest, so much leeway cannot be seen. */
const UNSEEN = 4;
/** What was drawn with this many times a pixel's present leeway is drawn again. */
const OUTGROWN = 2;
/** The mean change of the pixels that move, in levels, up to which lagging saves more than leeway. */
const GENTLE_CHANGE = 2.5;
/** No colour equals this, so a pixel that shows it is drawn again. */
const STALE = 1;

/** An aim is a pixel's 0xBBGGRR, under seven bits of leeway and one for whether what shows may stay. */
export function leewayOf(aim: number): number {
  return (aim >> 24) & LARGEST;
}

export function mayStay(aim: number): boolean {
  return aim < 0;
}

function lumaOf(color: number): number {
  return (3 * (color & 255) + 4 * ((color >> 8) & 255) + ((color >> 16) & 255)) >> 3;
}

/** Whether a frame changes enough to be given leeway, going by a sample. */
export function isBrisk(now: Int32Array, next: Int32Array): boolean {
  let excess = 0;
  for (let i = 0; i < now.length; i += 7) {
    // A few sharp edges that move must not outweigh a gentle whole.
    if (now[i] !== next[i]) excess += Math.min(distance(now[i], next[i]), 32) - GENTLE_CHANGE;
  }
  return excess > 0;
}

export class Leeway {
  readonly #size: Size;
  readonly #points: number;
  /** In this frame, and the most with which what shows may have been drawn. */
  readonly #now: Uint8Array;
  readonly #shown: Uint8Array;
  /** With a border of one pixel. */
  readonly #detail: Uint8Array;

  /** `points` is how far the quality is below 100. */
  constructor(size: Size, points: number) {
    this.#size = size;
    this.#points = points;
    this.#now = new Uint8Array(size.width * size.height);
    this.#shown = new Uint8Array(size.width * size.height);
    this.#detail = new Uint8Array((size.width + 2) * (size.height + 2));
  }

  /** Gives a frame no leeway, and marks in `shown` all that was drawn with any. */
  forbid(shown: Int32Array): void {
    const drawnWith = this.#shown;
    for (let i = 0; i < shown.length; i++)
      if (drawnWith[i] > EXACT && shown[i] !== 0) shown[i] = STALE;
    drawnWith.fill(0);
  }

  /** Finds each pixel's leeway, and marks in `shown` those that were drawn with too much for now. */
  grant(now: Int32Array, next: Int32Array, shown: Int32Array): void {
    this.#measureDetail(now, next);
    const { width, height } = this.#size;
    const [detail, leeways, drawnWith] = [this.#detail, this.#now, this.#shown];
    const smooth = EXACT + SMOOTH_LEVELS * this.#points;
    const byDetail = (LEVELS_BY_DETAIL * this.#points) / 9;
    const most = Math.min(LARGEST, MOST_LEVELS * this.#points);
    const stride = width + 2;
    for (let y = 0, i = 0; y < height; y++) {
      let at = y * stride + 1;
      let left = 0;
      let middle = detail[at] + detail[at + stride] + detail[at + 2 * stride];
      for (let x = 0; x < width; x++, i++) {
        at++;
        const right = detail[at] + detail[at + stride] + detail[at + 2 * stride];
        const around = left + middle + right;
        left = middle;
        middle = right;
        const color = now[i];
        let tolerated: number;
        if (around === 0 && color === next[i]) {
          leeways[i] = EXACT;
          if (drawnWith[i] <= EXACT) continue;
          tolerated = isFlat(now, i, width) ? EXACT : UNSEEN;
        } else {
          leeways[i] = Math.min(most, smooth + byDetail * around);
          tolerated = OUTGROWN * leeways[i];
        }
        if (drawnWith[i] > tolerated && shown[i] !== 0) shown[i] = STALE;
      }
    }
  }

  /** The aims of an area that is about to be drawn. */
  aimsIn({ x, y, width, height }: Area, now: Int32Array, shown: Int32Array): Int32Array {
    const aims = new Int32Array(width * height);
    const [leeways, drawnWith] = [this.#now, this.#shown];
    for (let row = 0, at = 0; row < height; row++) {
      for (let i = (y + row) * this.#size.width + x, end = i + width; i < end; i++) {
        const stays = now[i] === shown[i];
        const leeway = now[i] === 0 ? 0 : leeways[i];
        aims[at++] = (stays ? 1 << 31 : 0) | (leeway << 24) | (now[i] & 0xffffff);
        if (!stays || leeway > drawnWith[i]) drawnWith[i] = leeway;
      }
    }
    return aims;
  }

  /** The lesser of a pixel's contrast with its neighbours, and its change by the next frame. */
  #measureDetail(now: Int32Array, next: Int32Array): void {
    const { width, height } = this.#size;
    const detail = this.#detail.fill(0);
    for (let y = 1; y < height - 1; y++) {
      for (let i = y * width + 1, end = i + width - 2; i < end; i++) {
        if (now[i] === next[i]) continue;
        const luma = lumaOf(now[i]);
        const across = Math.abs(luma - lumaOf(now[i - 1])) + Math.abs(luma - lumaOf(now[i + 1]));
        const down =
          Math.abs(luma - lumaOf(now[i - width])) + Math.abs(luma - lumaOf(now[i + width]));
        const change = Math.abs(luma - lumaOf(next[i]));
        detail[i + width + 2 * y + 3] = Math.min((across + down) >> 2, change);
      }
    }
  }
}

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
