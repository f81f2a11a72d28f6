import type { Pixels, Size } from 'blitfx';
import { chooseScale, scaleSize } from '../../src/bake/fit.js';
import { crop, isSameSize, visibleAreaOfAll } from '../../src/bake/raster.js';
import { rasterize, toCanvas } from '../art/paint.js';

/** A still or animated picture. All of its frames have the same size. */
export interface Clip extends Size {
  frames: readonly Pixels[];
  /** The time at which each frame ends, in seconds. The list is empty for a still. */
  endTimes: readonly number[];
  /** Pixel art is enlarged only by whole factors, with nearest-neighbour sampling. */
  isPixelArt?: boolean;
  /** Whether the picture was drawn from an SVG. */
  isVector?: boolean;
  /** The scale of a moving picture's frames, relative to those in its file. */
  sourceScale?: number;
}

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

export function resizeFrame(frame: Pixels, { width, height }: Size, isSmooth = true): Pixels {
  if (frame.width === width && frame.height === height) return frame;
  return rasterize(width, height, (context) => {
    Object.assign(context, { imageSmoothingEnabled: isSmooth, imageSmoothingQuality: 'high' });
    context.drawImage(toCanvas(frame), 0, 0, width, height);
  });
}

/** Scales a clip to fit inside `bounds`, and caches the result. */
export function fitClip(clip: Clip, bounds: Size): Clip {
  const kind = clip.isPixelArt ? 'pixel-art' : 'raster';
  const scale = chooseScale(clip, kind, bounds);
  const useNearest = clip.isPixelArt === true && scale >= 1;
  const size = scaleSize(clip, scale);
  const cached = fitCache.get(clip) ?? [];
  const fit = cached.find(
    ({ width, height }) => width === size.width && height === size.height,
  ) ?? {
    ...mapFrames(clip, (frame) => resizeFrame(frame, size, !useNearest)),
    sourceScale: clip.sourceScale && clip.sourceScale * scale,
  };
  fitCache.set(clip, [fit, ...cached.filter((other) => other !== fit)].slice(0, FIT_CACHE_SIZE));
  return fit;
}

/**
 * Crops the margin that is transparent in every frame. Returns `undefined` if the whole clip is
 * transparent.
 */
export function trimClip(clip: Clip): Clip | undefined {
  const area = visibleAreaOfAll(clip.frames);
  return area && (isSameSize(area, clip) ? clip : mapFrames(clip, (frame) => crop(frame, area)));
}
