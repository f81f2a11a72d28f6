// GIF, APNG and WebP all paint patches on a canvas. Each patch goes to sharp as a still of its own:
// sharp cannot read APNG, and reads the other two only whole.
import { availableParallelism } from 'node:os';
import type { Size } from '../../core/math/size.js';
import type { TimedFrame } from '../frame.js';
import { checkFrameCount, checkFrameSize } from '../limits.js';
import { mapFrames } from '../parallel.js';
import { type Area, clonePixels, createPixels, crop, drawOver, paste } from '../raster.js';
import { type FileWindow, withFile } from './file-window.js';
import type { Source } from './source.js';
import { loadStill } from './still.js';

export interface Patch extends Area {
  /** Seconds, as stored. */
  delay: number;
  /** Whether it is drawn over the canvas, or replaces its area. */
  blends: boolean;
  /** What becomes of its area before the next patch. */
  disposal: 'keep' | 'clear' | 'restore';
  asStill(file: FileWindow): Buffer;
}

export interface Animation extends Size {
  patches: Patch[];
}

/** Browsers play a delay of 10 ms or less as 100 ms, and files rely on it. */
function asPlayed(delay: number): number {
  return delay <= 0.01 ? 0.1 : delay;
}

async function* play(path: string, animation: Animation): AsyncGenerator<TimedFrame> {
  const { patches } = animation;
  const canvas = createPixels(animation);
  const decoded = mapFrames(patches, animation, availableParallelism(), async (patch) => ({
    patch,
    image: await (await loadStill(path, withFile(path, patch.asStill))).decode(),
  }));
  for await (const { patch, image } of decoded) {
    const { x, y, disposal } = patch;
    const after =
      disposal === 'restore' ? crop(canvas, patch) : disposal === 'clear' && createPixels(patch);
    (patch.blends ? drawOver : paste)(canvas, image, x, y);
    const pixels = clonePixels(canvas);
    yield patches.length > 1 ? { pixels, duration: asPlayed(patch.delay) } : { pixels };
    if (after) paste(canvas, after, x, y);
  }
}

export function animationSource(path: string, animation: Animation): Source {
  const { width, height, patches } = animation;
  for (const size of [animation, ...patches]) checkFrameSize(path, size);
  checkFrameCount(path, patches.length);
  const base = { width, height, frameCount: patches.length, frames: () => play(path, animation) };
  if (patches.length === 1) return { ...base, kind: 'still' };
  const duration = patches.reduce((sum, { delay }) => sum + asPlayed(delay), 0);
  return { ...base, kind: 'animation', duration };
}
