// What every writer starts from: frames that are checked, timed, and copied out of the caller's hands.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { checkPixels, type Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { refuse } from '../../core/options/check.js';
import { FileError } from '../error.js';
import type { TimedFrame } from '../frame.js';
import { checkFrameCount } from '../limits.js';
import { clonePixels, isSameSize, showSize } from '../raster.js';
import type { Settings } from './options.js';

export type Frames = Iterable<TimedFrame> | AsyncIterable<TimedFrame>;

export interface ClipFrame extends TimedFrame {
  duration: number;
  /** Gives the pixels' memory to a later frame, which saves collecting it. */
  recycle(): void;
}

export interface Clip extends Size {
  isStill: boolean;
  /** Frames a second, going by the shorter of the first two. */
  firstRate: number;
  frames: AsyncIterable<ClipFrame>;
}

/** Where the opaque pixels at the start end, to within eight. Most video is opaque throughout. */
export function skipOpaque(words: Int32Array): number {
  let i = 0;
  for (const end = words.length - 8; i <= end; i += 8) {
    const low = words[i] & words[i + 1] & words[i + 2] & words[i + 3];
    if ((low & words[i + 4] & words[i + 5] & words[i + 6] & words[i + 7]) >> 24 !== -1) break;
  }
  return i;
}

/** Puts a 0xRRGGBB colour behind the pixels. */
export function flatten(pixels: Pixels, background: number): void {
  const { data } = pixels;
  const words = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  const [red, green, blue] = [background >> 16, (background >> 8) & 255, background & 255];
  for (let i = skipOpaque(words); i < words.length; i++) {
    if (words[i] >> 24 === -1) continue;
    const at = i * 4;
    const cover = data[at + 3] / 255;
    data[at] = red + (data[at] - red) * cover;
    data[at + 1] = green + (data[at + 1] - green) * cover;
    data[at + 2] = blue + (data[at + 2] - blue) * cover;
    data[at + 3] = 255;
  }
}

function admit(frame: TimedFrame, index: number, settings: Settings, spares: Pixels[]): ClipFrame {
  checkPixels(`The pixels of frame ${index}`, frame?.pixels);
  const { duration = 1 / settings.fps, pivot } = frame;
  if (!Number.isFinite(duration) || duration <= 0) {
    const subject = `The duration of frame ${index}`;
    refuse(subject, 'seconds above 0', duration, typeof duration === 'number');
  }
  if (frame.pixels.data.length === 0) throw new RangeError(`Frame ${index} has no pixels.`);
  const pixels = clonePixels(frame.pixels, spares.pop());
  if (settings.background !== undefined) flatten(pixels, settings.background);
  return {
    pixels,
    duration,
    pivot: pivot && { x: pivot.x, y: pivot.y },
    recycle: () => void spares.push(pixels),
  };
}

/** Stops waiting for a producer that has stalled once the signal fires. */
function untilAborted(frames: Frames, signal?: AbortSignal): Frames {
  if (!signal || !(Symbol.asyncIterator in frames)) return frames;
  const source = frames[Symbol.asyncIterator]();
  const next = (): Promise<IteratorResult<TimedFrame>> =>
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

export async function* admitFrames(
  path: string,
  frames: Frames,
  settings: Settings,
): AsyncGenerator<ClipFrame> {
  let size: Size | undefined;
  let index = 0;
  const spares: Pixels[] = [];
  for await (const given of untilAborted(frames, settings.signal)) {
    const frame = admit(given, index, settings, spares);
    size ??= frame.pixels;
    if (!isSameSize(size, frame.pixels)) {
      const sizes = `frame ${index} is ${showSize(frame.pixels)}, but the first is ${showSize(size)}.`;
      throw new FileError(path, 'invalid', sizes);
    }
    checkFrameCount(path, ++index);
    yield frame;
    // A producer that never waits would otherwise keep Ctrl-C and the encoders from being heard.
    await nextTurn();
    settings.signal?.throwIfAborted();
  }
}

/** Looks two frames ahead, to learn the size and whether anything moves. */
export async function openClip(path: string, frames: AsyncGenerator<ClipFrame>): Promise<Clip> {
  const ahead = [await frames.next(), await frames.next()].flatMap((next) =>
    next.done ? [] : next.value,
  );
  if (ahead.length === 0) throw new FileError(path, 'empty', 'there are no frames to write.');
  const { width, height } = ahead[0].pixels;
  const firstRate = 1 / Math.min(...ahead.map(({ duration }) => duration));
  async function* all(): AsyncGenerator<ClipFrame> {
    yield* ahead.splice(0);
    yield* frames;
  }
  return { width, height, isStill: ahead.length === 1, firstRate, frames: all() };
}

/** Turns durations into whole ticks. Each rounding carries over, so the length does not drift. */
export function createTicker(
  ticksPerSecond: number,
  fewest: number,
  most = Number.POSITIVE_INFINITY,
): (duration: number) => number {
  let owed = 0;
  return (duration) => {
    owed += duration * ticksPerSecond;
    const ticks = Math.max(fewest, Math.round(owed));
    // Time added to a frame that was too short is not taken from a later one.
    owed = Math.max(owed - ticks, -0.5);
    return Math.min(ticks, most);
  };
}
