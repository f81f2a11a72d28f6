// Decides what each GIF frame draws. A pixel whose source has not changed is not drawn again, so
// still areas cost nothing and cannot flicker, even when the palette changes.
import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { type Area, boundsOfChange, boundsWhere, ONE_PIXEL, skipOpaque } from '../raster.js';
import { PixelLag } from './lag.js';
import { exactPalette, isShaded, PaletteChooser } from './palette.js';
import { changesQuickly, ToleranceMap } from './tolerance.js';

/**
 * A gap between changed pixels that is shorter than this is redrawn, which compresses better than
 * skipping it.
 */
const MIN_SKIP_LENGTH = 8;
/** How many levels a pixel may lag behind its source, per point of `quality` below 100. */
const LAG_PER_QUALITY_POINT = 0.4;
/** A frame that is shown for at least this long counts as a still, and is never lossy. */
const STILL_SECONDS = 0.25;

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
function thresholdAlpha({ pixels: { data }, duration, recycle }: GifFrame): ThresholdedFrame {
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

function isSame(first: Int32Array, second: Int32Array): boolean {
  for (let i = 0; i < first.length; i++) if (first[i] !== second[i]) return false;
  return true;
}

class Planner {
  /** The source colours of the pixels on screen, before they were mapped to a palette. */
  private shown?: Int32Array;
  private isShownExact = true;
  private readonly palettes = new PaletteChooser();
  private readonly loss?: { lag: PixelLag; tolerance: ToleranceMap; maxLag: number };

  constructor(
    private readonly size: Size,
    quality: number,
  ) {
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
    const exact = exactPalette(current);
    const isLossy =
      loss &&
      next &&
      duration < STILL_SECONDS &&
      !isSame(current, next.colors) &&
      (!exact || isShaded(current));
    const isExact = exact !== undefined && !isLossy;
    const isFirst = !this.shown;
    // A frame that fits a palette exactly is redrawn in full if the previous frame was approximate.
    const shown =
      (isExact && !this.isShownExact) || !this.shown ? new Int32Array(current.length) : this.shown;
    const usesTolerance = isLossy && changesQuickly(current, next.colors);
    if (usesTolerance) loss.tolerance.update(current, next.colors, shown);
    else loss?.tolerance.requireExact(shown);
    // The errors from lag and tolerance add up, so a frame that uses both lags half as far.
    if (isLossy)
      loss.lag.keepOldColors(
        current,
        shown,
        next.colors,
        usesTolerance ? loss.maxLag >> 1 : loss.maxLag,
      );
    else loss?.lag.reset();
    const after = next?.hasTransparency ? next.colors : undefined;
    const turnsTransparent = (i: number): boolean => after?.[i] === 0 && current[i] !== 0;
    const clearsArea = after !== undefined && boundsWhere(size, turnsTransparent) !== undefined;
    const needsDrawing = (i: number): boolean =>
      isFirst || current[i] !== shown[i] || turnsTransparent(i);
    const area =
      (isFirst || clearsArea
        ? boundsWhere(size, needsDrawing)
        : boundsOfChange(size, shown, current)) ?? ONE_PIXEL;
    const colors = copyChangedPixels(area, size.width, current, shown);
    const targets = usesTolerance ? loss.tolerance.targetsIn(area, current, shown) : undefined;
    const palette = exact ?? this.palettes.choose(current, colors);
    this.isShownExact = isExact;
    this.shown = current;
    for (let y = area.y; clearsArea && y < area.y + area.height; y++) {
      current.fill(0, y * size.width + area.x, y * size.width + area.x + area.width);
    }
    return { area, colors, targets, palette, clearsArea, duration };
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
