import type { Pixels, Size } from 'blitfx';
import { paint, toCanvas, wrap } from '../art/paint.js';

/** A picture, which may move. Its frames are all of one size. */
export interface Clip extends Size {
  frames: readonly Pixels[];
  /** The second at which each frame ends. A still has none. */
  ends: readonly number[];
  /** It is enlarged by whole steps, with square pixels. */
  isPixelArt?: boolean;
}

/** Past this a picture is only blurred. */
const MOST_ENLARGEMENT = 2;
/** The preview's and the presets'. */
const FITS_KEPT = 2;
const fits = new WeakMap<Clip, Clip[]>();

export function clipOf(frames: readonly Pixels[], ends: readonly number[] = []): Clip {
  return { width: frames[0].width, height: frames[0].height, frames, ends };
}

export function mapFrames(clip: Clip, change: (frame: Pixels) => Pixels): Clip {
  return { ...clip, ...clipOf(clip.frames.map(change), clip.ends) };
}

export function lengthOf(clip: Clip | undefined): number {
  return clip?.ends.at(-1) ?? 0;
}

export function indexAt(clip: Clip, seconds: number): number {
  // A moment on the boundary of two frames is the later one's, despite rounding.
  const moment = wrap(seconds + 1e-6, lengthOf(clip) || 1);
  return Math.max(
    0,
    clip.ends.findIndex((end) => end > moment),
  );
}

/** The length nearest to `seconds` in which a clip plays a whole number of times. */
export function loopFor(clip: Clip | undefined, seconds: number): number {
  const length = lengthOf(clip);
  return length ? length * Math.max(1, Math.round(seconds / length)) : seconds;
}

export function scaledSize({ width, height }: Size, scale: number): Size {
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  return { width: side(width), height: side(height) };
}

export function scaleInto(inner: Size, room: Size): number {
  return Math.min(room.width / inner.width, room.height / inner.height);
}

export function resized(frame: Pixels, { width, height }: Size, isSmooth = true): Pixels {
  if (frame.width === width && frame.height === height) return frame;
  return paint(width, height, (pen) => {
    Object.assign(pen, { imageSmoothingEnabled: isSmooth, imageSmoothingQuality: 'high' });
    pen.drawImage(toCanvas(frame), 0, 0, width, height);
  });
}

export function fitted(clip: Clip, room: Size): Clip {
  const wanted = scaleInto(clip, room);
  const isBlocky = clip.isPixelArt === true && wanted >= 1;
  const size = scaledSize(clip, isBlocky ? Math.floor(wanted) : Math.min(wanted, MOST_ENLARGEMENT));
  const kept = fits.get(clip) ?? [];
  const fit =
    kept.find(({ width, height }) => width === size.width && height === size.height) ??
    mapFrames(clip, (frame) => resized(frame, size, !isBlocky));
  fits.set(clip, [fit, ...kept.filter((other) => other !== fit)].slice(0, FITS_KEPT));
  return fit;
}

/** Without the margin that is clear in every frame. `undefined` if nothing shows. */
export function trimmed(clip: Clip): Clip | undefined {
  let [left, top, right, bottom] = [clip.width, clip.height, 0, 0];
  for (const { data } of clip.frames) {
    if (right - left === clip.width && bottom - top === clip.height) return clip;
    for (let y = 0, at = 3; y < clip.height; y++) {
      for (let x = 0; x < clip.width; x++, at += 4) {
        if (data[at] === 0) continue;
        left = Math.min(left, x);
        right = Math.max(right, x + 1);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y + 1);
      }
    }
  }
  if (right === 0) return undefined;
  return mapFrames(clip, (frame) =>
    paint(right - left, bottom - top, (pen) => pen.drawImage(toCanvas(frame), -left, -top)),
  );
}
