// Plays animated GIF, APNG and WebP files. In all three, a frame is a patch: a rectangle of pixels
// that is drawn on a canvas. Each patch is wrapped as a still image for sharp to decode, because
// sharp cannot read APNG, and can only read the other two formats all at once.

import { availableParallelism } from 'node:os';
import { type Area, createPixels, crop, drawOver, paste } from '../../bake/raster.js';
import type { Size } from '../../core/math/size.js';
import { clonePixels } from '../buffers.js';
import type { TimedFrame } from '../frame.js';
import { checkFrameCount, checkFrameSize } from '../limits.js';
import { mapFrames } from '../parallel.js';
import { type BufferedFile, withFile } from './buffered-file.js';
import type { FrameSource } from './source.js';
import { loadStill } from './still.js';

export interface Patch extends Area {
  /** How long the frame is shown, in seconds, as stored in the file. */
  delay: number;
  /** True if the patch is composited over the canvas, and false if it replaces its area. */
  blends: boolean;
  /** What happens to the patch's area of the canvas before the next patch is drawn. */
  disposal: 'keep' | 'clear' | 'restore';
  /** Builds a still image file that holds only this patch. */
  toStillFile(file: BufferedFile): Buffer;
}

export interface Animation extends Size {
  patches: Patch[];
}

/** Browsers play a delay of 10 ms or less as 100 ms, and existing files rely on that. */
function effectiveDelay(delay: number): number {
  return delay <= 0.01 ? 0.1 : delay;
}

async function* compositeFrames(path: string, animation: Animation): AsyncGenerator<TimedFrame> {
  const { patches } = animation;
  const canvas = createPixels(animation);
  const decoded = mapFrames(patches, animation, availableParallelism(), async (patch) => ({
    patch,
    image: await (await loadStill(path, withFile(path, patch.toStillFile))).decode(),
  }));
  for await (const { patch, image } of decoded) {
    const { x, y, disposal } = patch;
    const afterDisposal =
      disposal === 'restore' ? crop(canvas, patch) : disposal === 'clear' && createPixels(patch);
    (patch.blends ? drawOver : paste)(canvas, image, x, y);
    const pixels = clonePixels(canvas);
    yield patches.length > 1 ? { pixels, duration: effectiveDelay(patch.delay) } : { pixels };
    if (afterDisposal) paste(canvas, afterDisposal, x, y);
  }
}

export function animationSource(path: string, animation: Animation): FrameSource {
  const { width, height, patches } = animation;
  for (const size of [animation, ...patches]) checkFrameSize(path, size);
  checkFrameCount(path, patches.length);
  const base = {
    width,
    height,
    frameCount: patches.length,
    frames: () => compositeFrames(path, animation),
  };
  if (patches.length === 1) return { ...base, kind: 'still' };
  const duration = patches.reduce((sum, { delay }) => sum + effectiveDelay(delay), 0);
  return { ...base, kind: 'animation', duration };
}
