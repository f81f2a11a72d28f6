import type { Pixels, Size } from 'blitfx';
import { rasterize, toCanvas, wrap } from '../art/paint.js';

/** A still or animated picture. All of its frames have the same size. */
export interface Clip extends Size {
  frames: readonly Pixels[];
  /** The time at which each frame ends, in seconds. The list is empty for a still. */
  endTimes: readonly number[];
  /** Pixel art is enlarged only by whole factors, with nearest-neighbour sampling. */
  isPixelArt?: boolean;
  /** Whether the picture was drawn from an SVG. */
  isVector?: boolean;
}

/** Enlarging a picture by more than this factor would only blur it. */
const MAX_UPSCALE = 2;
/** Each clip is cached at two sizes: one for the preview and one for the presets' thumbnails. */
const FIT_CACHE_SIZE = 2;
const fitCache = new WeakMap<Clip, Clip[]>();

export function createClip(frames: readonly Pixels[], endTimes: readonly number[] = []): Clip {
  return { width: frames[0].width, height: frames[0].height, frames, endTimes };
}

export function mapFrames(clip: Clip, change: (frame: Pixels) => Pixels): Clip {
  return { ...clip, ...createClip(clip.frames.map(change), clip.endTimes) };
}

export function durationOf(clip: Clip | undefined): number {
  return clip?.endTimes.at(-1) ?? 0;
}

export function frameIndexAt(clip: Clip, seconds: number): number {
  // The epsilon makes a time on the boundary of two frames pick the later one, despite rounding.
  const time = wrap(seconds + 1e-6, durationOf(clip) || 1);
  return Math.max(
    0,
    clip.endTimes.findIndex((end) => end > time),
  );
}

/** Returns the duration nearest to `seconds` in which the clip plays a whole number of times. */
export function loopDuration(clip: Clip | undefined, seconds: number): number {
  const length = durationOf(clip);
  return length ? length * Math.max(1, Math.round(seconds / length)) : seconds;
}

export function scaledSize({ width, height }: Size, scale: number): Size {
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  return { width: side(width), height: side(height) };
}

export function scaleToFit(inner: Size, bounds: Size): number {
  return Math.min(bounds.width / inner.width, bounds.height / inner.height);
}

export function resizeFrame(frame: Pixels, { width, height }: Size, isSmooth = true): Pixels {
  if (frame.width === width && frame.height === height) return frame;
  return rasterize(width, height, (context) => {
    Object.assign(context, { imageSmoothingEnabled: isSmooth, imageSmoothingQuality: 'high' });
    context.drawImage(toCanvas(frame), 0, 0, width, height);
  });
}

/** Scales a clip to fit inside `bounds`, and caches the result. */
export function fitClip(clip: Clip, bounds: Size): Clip {
  const fitScale = scaleToFit(clip, bounds);
  const useNearest = clip.isPixelArt === true && fitScale >= 1;
  const size = scaledSize(
    clip,
    useNearest ? Math.floor(fitScale) : Math.min(fitScale, MAX_UPSCALE),
  );
  const cached = fitCache.get(clip) ?? [];
  const fit =
    cached.find(({ width, height }) => width === size.width && height === size.height) ??
    mapFrames(clip, (frame) => resizeFrame(frame, size, !useNearest));
  fitCache.set(clip, [fit, ...cached.filter((other) => other !== fit)].slice(0, FIT_CACHE_SIZE));
  return fit;
}

/**
 * Crops the margin that is transparent in every frame. Returns `undefined` if the whole clip is
 * transparent.
 */
export function trimClip(clip: Clip): Clip | undefined {
  let [left, top, right, bottom] = [clip.width, clip.height, 0, 0];
  for (const { data } of clip.frames) {
    if (right - left === clip.width && bottom - top === clip.height) return clip;
    for (let y = 0, offset = 3; y < clip.height; y++) {
      for (let x = 0; x < clip.width; x++, offset += 4) {
        if (data[offset] === 0) continue;
        left = Math.min(left, x);
        right = Math.max(right, x + 1);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y + 1);
      }
    }
  }
  if (right === 0) return undefined;
  return mapFrames(clip, (frame) =>
    rasterize(right - left, bottom - top, (context) =>
      context.drawImage(toCanvas(frame), -left, -top),
    ),
  );
}
