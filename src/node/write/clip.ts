// Turns the caller's frames into a clip, which is the input of every writer. A clip's frames are
// validated, have durations, and belong to the writer, which may change them.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { formatSize, isSameSize, skipOpaque } from '../../bake/raster.js';
import { checkPixels, type Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { throwInvalid } from '../../core/options/check.js';
import { clonePixels } from '../buffers.js';
import { FileError } from '../error.js';
import type { OwnedFrame } from '../frame.js';
import { checkFrameCount } from '../limits.js';
import type { WriteSettings } from './options.js';

/** A frame that has `recycle` is handed over to the writer, and any other is copied. */
export type FrameInput = Iterable<OwnedFrame> | AsyncIterable<OwnedFrame>;

export interface ClipFrame extends OwnedFrame {
  duration: number;
  /** Lets a later frame reuse this frame's pixel buffer, which saves garbage collection. */
  recycle(): void;
}

export interface Clip extends Size {
  isStill: boolean;
  /** Whether the frames are meant to be opaque. */
  isOpaque: boolean;
  /** The frame rate, estimated from the shorter of the first two frames. */
  initialFps: number;
  frames: AsyncIterable<ClipFrame>;
}

/** Composites the pixels over a 0xRRGGBB colour, in place. */
export function flatten(pixels: Pixels, background: number): void {
  const { data } = pixels;
  const words = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  const [red, green, blue] = [background >> 16, (background >> 8) & 255, background & 255];
  for (let i = skipOpaque(words); i < words.length; i++) {
    if (words[i] >> 24 === -1) continue;
    const at = i * 4;
    const alpha = data[at + 3] / 255;
    data[at] = red + (data[at] - red) * alpha;
    data[at + 1] = green + (data[at + 1] - green) * alpha;
    data[at + 2] = blue + (data[at + 2] - blue) * alpha;
    data[at + 3] = 255;
  }
}

function copyFrame(
  frame: OwnedFrame,
  index: number,
  settings: WriteSettings,
  spares: Pixels[],
): ClipFrame {
  checkPixels(`The pixels of frame ${index}`, frame?.pixels);
  const { duration = 1 / settings.fps, pivot } = frame;
  if (!Number.isFinite(duration) || duration <= 0) {
    const subject = `The duration of frame ${index}`;
    throwInvalid(subject, 'seconds above 0', duration, typeof duration === 'number');
  }
  if (frame.pixels.data.length === 0) throw new RangeError(`Frame ${index} has no pixels.`);
  const pixels = frame.recycle ? frame.pixels : clonePixels(frame.pixels, spares.pop());
  if (settings.background !== undefined) flatten(pixels, settings.background);
  return {
    pixels,
    duration,
    isOpaque: frame.isOpaque || settings.background !== undefined,
    pivot: pivot && { x: pivot.x, y: pivot.y },
    recycle: frame.recycle ?? (() => void spares.push(pixels)),
  };
}

/** Wraps the frames so that an abort ends the wait even if their producer has stalled. */
function untilAborted(frames: FrameInput, signal?: AbortSignal): FrameInput {
  if (!signal || !(Symbol.asyncIterator in frames)) return frames;
  const source = frames[Symbol.asyncIterator]();
  const next = (): Promise<IteratorResult<OwnedFrame>> =>
    new Promise((resolve, reject) => {
      const abort = (): void => {
        reject(signal.reason);
        source.return?.().catch(() => {});
      };
      signal.addEventListener('abort', abort);
      source
        .next()
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', abort));
    });
  return { [Symbol.asyncIterator]: () => ({ next, return: source.return?.bind(source) }) };
}

export async function* copyFrames(
  path: string,
  frames: FrameInput,
  settings: WriteSettings,
): AsyncGenerator<ClipFrame> {
  let size: Size | undefined;
  let index = 0;
  const spares: Pixels[] = [];
  for await (const given of untilAborted(frames, settings.signal)) {
    const frame = copyFrame(given, index, settings, spares);
    size ??= frame.pixels;
    if (!isSameSize(size, frame.pixels)) {
      const sizes = `frame ${index} is ${formatSize(frame.pixels)}, but the first is ${formatSize(size)}.`;
      throw new FileError(path, 'invalid', sizes);
    }
    checkFrameCount(path, ++index);
    yield frame;
    // Yield to the event loop. Otherwise a synchronous producer would block Ctrl-C and the
    // encoders' callbacks.
    await nextTurn();
    settings.signal?.throwIfAborted();
  }
}

/** Reads two frames ahead, to learn the size and whether the clip is a single still. */
export async function openClip(path: string, frames: AsyncGenerator<ClipFrame>): Promise<Clip> {
  const ahead = [await frames.next(), await frames.next()].flatMap((next) =>
    next.done ? [] : next.value,
  );
  if (ahead.length === 0) throw new FileError(path, 'empty', 'there are no frames to write.');
  const { width, height } = ahead[0].pixels;
  const { isOpaque = false } = ahead[0];
  const initialFps = 1 / Math.min(...ahead.map(({ duration }) => duration));
  async function* all(): AsyncGenerator<ClipFrame> {
    yield* ahead.splice(0);
    yield* frames;
  }
  return { width, height, isStill: ahead.length === 1, isOpaque, initialFps, frames: all() };
}
