// Decides what each GIF frame draws. A pixel whose source has not changed is not drawn again, so
// still areas cost nothing and cannot flicker, even when the palette changes.

import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import {
  type Area,
  boundsOfChange,
  boundsWhere,
  ONE_PIXEL,
  skipOpaque,
  unionOf,
} from '../raster.js';
import { STILL_SECONDS } from '../timing.js';
import { PixelLag } from './lag.js';
import { exactPalette, isShaded, PaletteChooser } from './palette.js';
import { changesQuickly, STALE, ToleranceMap } from './tolerance.js';

/**
 * A gap between changed pixels that is shorter than this is redrawn, which compresses better than
 * skipping it.
 */
const MIN_SKIP_LENGTH = 8;
/** How many levels a pixel may lag behind its source, per point of `quality` below 100. */
const LAG_PER_QUALITY_POINT = 0.4;
/** The palette of a frame that draws nothing. */
const NO_COLORS = /* @__PURE__ */ new Int32Array(0);

export interface GifFrame {
  /** The encoder changes these pixels, and keeps them until it calls `recycle`. */
  pixels: Pixels;
  duration: number;
  recycle?(): void;
}

export interface GifClip extends Size {
  frames: AsyncIterable<GifFrame>;
}

export interface FramePlan {
  area: Area;
  /** The pixels of the area: 0xffBBGGRR, or 0 to keep what is on screen. */
  colors: Int32Array;
  /** Each pixel's target for the lossy compressor. Absent if the frame is compressed losslessly. */
  targets?: Int32Array;
  palette: Int32Array;
  /** Whether the area is cleared after the frame, which is GIF's only way back to transparency. */
  clearsArea: boolean;
  duration: number;
}

interface ThresholdedFrame extends Pick<GifFrame, 'duration' | 'recycle'> {
  colors: Int32Array;
  hasTransparency: boolean;
}

/** Makes each pixel opaque, or 0 if its alpha is below 128. Changes the frame in place. */
export function thresholdAlpha({
  pixels: { data },
  duration,
  recycle,
}: GifFrame): ThresholdedFrame {
  const colors = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  let hasTransparency = false;
  for (let i = skipOpaque(colors); i < colors.length; i++) {
    const color = colors[i];
    if (color >> 24 === -1) continue;
    colors[i] = color < 0 ? color | 0xff000000 : 0;
    hasTransparency ||= color >= 0;
  }
  return { colors, hasTransparency, duration, recycle };
}

/** Copies the pixels of `area` that differ from those shown. */
function copyChangedPixels(
  area: Area,
  stride: number,
  current: Int32Array,
  shown: Int32Array,
): Int32Array {
  const { x, y, width, height } = area;
  const drawn = new Int32Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * stride + x;
    const shift = row * width - start;
    for (let i = start, last = -MIN_SKIP_LENGTH - 1; i < start + width; i++) {
      if (current[i] === shown[i]) continue;
      for (let at = i - last <= MIN_SKIP_LENGTH ? last + 1 : i; at <= i; at++)
        drawn[at + shift] = current[at];
      last = i;
    }
  }
  return drawn;
}

class Planner {
  /** The source colours of the pixels on screen, before they were mapped to a palette. */
  private shown?: Int32Array;
  private isShownExact = true;
  /**
   * Outside this area, the screen already shows the coming frame without loss. The passes over a
   * lossy frame keep to it, because most of a morph's picture is plain background.
   */
  private unsettled?: Area;
  /** Marks the pixels that have been drawn since the picture last rested. */
  private readonly moved: Uint8Array;
  private readonly palettes = new PaletteChooser();
  private readonly loss?: { lag: PixelLag; tolerance: ToleranceMap; maxLag: number };

  constructor(
    private readonly size: Size,
    quality: number,
  ) {
    this.moved = new Uint8Array(size.width * size.height);
    const qualityLoss = 100 - quality;
    if (qualityLoss > 0)
      this.loss = {
        lag: new PixelLag(size),
        tolerance: new ToleranceMap(size, qualityLoss),
        maxLag: Math.round(qualityLoss * LAG_PER_QUALITY_POINT),
      };
  }

  plan({ colors: current, duration }: ThresholdedFrame, next?: ThresholdedFrame): FramePlan {
    const { size, loss } = this;
    const coming = next && boundsOfChange(size, current, next.colors);
    const after = next?.hasTransparency ? next.colors : undefined;
    const turnsTransparent = (i: number): boolean => after?.[i] === 0 && current[i] !== 0;
    const clearsArea = !!coming && !!after && boundsWhere(size, turnsTransparent) !== undefined;
    if (this.shown && !this.unsettled && !clearsArea) {
      [this.shown, this.unsettled] = [current, coming];
      return {
        area: ONE_PIXEL,
        colors: new Int32Array(1),
        palette: NO_COLORS,
        clearsArea,
        duration,
      };
    }
    const exact = exactPalette(current);
    const isResting = !coming || duration >= STILL_SECONDS;
    const isLossy = loss && next && !isResting && (!exact || isShaded(current));
    const isExact = exact !== undefined && !isLossy;
    const isFirst = !this.shown;
    // A frame that fits a palette exactly is redrawn in full if the previous frame was approximate.
    const kept = isExact && !this.isShownExact ? undefined : this.shown;
    const shown = kept ?? new Int32Array(current.length);
    const whole = { x: 0, y: 0, width: size.width, height: size.height };
    const active = (kept && unionOf(this.unsettled, coming)) ?? whole;
    const step = isLossy && { shown, current, next: next.colors, area: active };
    const usesTolerance = step && changesQuickly(step, size.width);
    if (usesTolerance) loss.tolerance.update(step);
    else loss?.tolerance.requireExact(shown);
    // The errors from lag and tolerance add up, so a frame that uses both lags half as far.
    if (step) loss.lag.keepOldColors(step, usesTolerance ? loss.maxLag >> 1 : loss.maxLag);
    else loss?.lag.reset();
    const restPalette = isResting && !exact ? this.settle(current, shown) : undefined;
    const needsDrawing = (i: number): boolean =>
      isFirst || current[i] !== shown[i] || turnsTransparent(i);
    const area =
      (isFirst || clearsArea
        ? boundsWhere(size, needsDrawing)
        : boundsOfChange(size, shown, current, isResting ? whole : active)) ?? ONE_PIXEL;
    const colors = copyChangedPixels(area, size.width, current, shown);
    const targets = usesTolerance ? loss.tolerance.targetsIn(area, colors, shown) : undefined;
    const palette = exact ?? restPalette ?? this.palettes.choose(current, colors);
    if (isResting) this.moved.fill(0);
    else if (!isFirst) this.markMoved(area, colors);
    this.isShownExact = isExact;
    this.shown = current;
    this.unsettled = unionOf(isLossy ? active : coming, clearsArea ? area : undefined);
    for (let y = area.y; clearsArea && y < area.y + area.height; y++) {
      current.fill(0, y * size.width + area.x, y * size.width + area.x + area.width);
    }
    return { area, colors, targets, palette, clearsArea, duration };
  }

  private markMoved({ x, y, width, height }: Area, drawn: Int32Array): void {
    const { moved } = this;
    for (let row = 0, at = 0; row < height; row++) {
      for (let i = (y + row) * this.size.width + x, end = i + width; i < end; i++)
        if (drawn[at++] !== 0) moved[i] = 1;
    }
  }

  /**
   * Pixels that came to rest during the motion were drawn with the motion's palettes, which band a
   * gradient. If the resting picture has a better palette, this returns it, and marks those pixels
   * to be drawn again.
   */
  private settle(current: Int32Array, shown: Int32Array): Int32Array | undefined {
    const { moved } = this;
    const palette = moved.includes(1) ? this.palettes.chooseForRest(current) : undefined;
    for (let i = 0; palette && i < moved.length; i++)
      if (moved[i] && shown[i] !== 0) shown[i] = STALE;
    return palette;
  }
}

/**
 * Plans each frame once the next has arrived, because a frame must clear the pixels that are
 * transparent in the next.
 */
export async function* planFrames(clip: GifClip, quality: number): AsyncGenerator<FramePlan> {
  const planner = new Planner(clip, quality);
  let shown: ThresholdedFrame | undefined;
  let pending: ThresholdedFrame | undefined;
  for await (const frame of clip.frames) {
    const thresholded = thresholdAlpha(frame);
    if (pending) yield planner.plan(pending, thresholded);
    shown?.recycle?.();
    shown = pending;
    pending = thresholded;
  }
  if (pending) yield planner.plan(pending);
}
