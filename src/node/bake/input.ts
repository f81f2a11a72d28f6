// Opens a bake's inputs, and skips the start of those that move.
import { TIME_EPSILON } from '../../bake/timing.js';
import type { Pixels, Size } from '../../index.js';
import { FileError } from '../error.js';
import type { OwnedFrame } from '../frame.js';
import type { ReadOptions } from '../read/options.js';
import { probeFrames, readFrames } from '../read/read-frames.js';
import { decodeFrames } from '../read/video.js';
import { probeVideo } from '../read/video-probe.js';
import type { Input, View } from './input-types.js';
import { OptionError } from './option-error.js';
import { chooseFps } from './playback.js';
import type { Settings } from './settings.js';
import { isText, openText } from './text/input.js';

/** The size given to an SVG whose own size, with its units read as pixels, exceeds the limit. */
const OVERSIZED_SVG_SIZE = { width: 1024, height: 1024 };

function gridOf({ grid, gridMargin: margin, gridSpacing: spacing }: Settings): ReadOptions['grid'] {
  if (!grid && (margin ?? spacing) !== undefined) {
    throw new OptionError('"gridMargin" and "gridSpacing" need a "grid", such as "grid" 32x48px.');
  }
  return grid && { ...grid, margin, spacing };
}

/** Returns how many frames end by the time `start`, and how long those frames last. */
async function countFramesBefore(
  { path }: Input,
  durations: Iterable<number> | AsyncIterable<number>,
  start: number,
): Promise<{ count: number; seconds: number }> {
  let [count, seconds] = [0, 0];
  for await (const duration of durations) {
    if (seconds + duration > start + TIME_EPSILON) return { count, seconds };
    count++;
    seconds += duration;
  }
  const length = Number(seconds.toFixed(3));
  throw new OptionError(`${path}: "start" ${start} is past the end, as it lasts ${length} s.`);
}

function shortened(input: Input, skipped: { count: number; seconds: number }): Input {
  return {
    ...input,
    frameCount: input.frameCount - skipped.count,
    duration: input.duration && input.duration - skipped.seconds,
    skippedSeconds: skipped.seconds,
  };
}

async function openVideoInput(input: Input, { start = 0, signal }: Settings): Promise<Input> {
  const video = await probeVideo(input.path, signal);
  const skipped = await countFramesBefore(input, video.durations, start);
  const decoders: AsyncGenerator<OwnedFrame>[] = [];
  function frames(view?: View): AsyncIterable<OwnedFrame> {
    const framing = view?.crop && { crop: view.crop, size: view };
    const decoder = decodeFrames(input.path, video, signal, { skip: skipped.count, ...framing });
    decoders.push(decoder);
    return decoder;
  }
  const close = () => Promise.all(decoders.map((decoder) => decoder.return(undefined)));
  return { ...shortened(input, skipped), frames, close };
}

async function skipStart(input: Input, settings: Settings, start: number): Promise<Input> {
  const untimedFps = settings.spriteFps ?? chooseFps(settings);
  async function* durations(): AsyncIterable<number> {
    for await (const { duration } of input.frames()) yield duration || 1 / untimedFps;
  }
  const skipped = await countFramesBefore(input, durations(), start);
  async function* frames(view?: View): AsyncIterable<OwnedFrame> {
    let index = 0;
    for await (const frame of input.frames(view)) if (index++ >= skipped.count) yield frame;
  }
  return { ...shortened(input, skipped), frames };
}

export async function openInput(path: string, settings: Settings): Promise<Input> {
  if (isText(path)) return openText(path, settings.font, settings.size);
  const { tag, start, signal } = settings;
  const options: ReadOptions = { tag, grid: gridOf(settings), signal };
  const info = await probeFrames(path, options).catch((error: FileError) => {
    if (error.code !== 'too-large') throw error;
    options.size = OVERSIZED_SVG_SIZE;
    return probeFrames(path, options);
  });
  const frames: Input['frames'] = (size = options.size) =>
    readFrames(path, { ...options, size: size && { width: size.width, height: size.height } });
  const input = { ...info, path, frames };
  if (info.kind === 'video') return openVideoInput(input, settings);
  return start && info.frameCount > 1 ? skipStart(input, settings, start) : input;
}

/** A missing file whose name has no dot or slash was probably meant as words. */
function suggestText(error: FileError): never {
  if (error.code !== 'missing' || /[./\\]/.test(error.path)) throw error;
  const reason = `no such file or folder. For words, write "text:${error.path}".`;
  throw new FileError(error.path, 'missing', reason, error.cause);
}

/**
 * Opens several inputs. `tag` applies only to the inputs that have tags, so that a sprite sheet can
 * be combined with a plain image. If no input has tags, `tag` is passed to all of them, so that the
 * reader can report the mistake.
 */
export async function openInputs(paths: readonly string[], settings: Settings): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const path of paths)
    inputs.push(await openInput(path, { ...settings, tag: undefined }).catch(suggestText));
  const hasTags = inputs.some(({ tags }) => tags.length > 0);
  for (const [i, { path, tags }] of inputs.entries()) {
    if (settings.tag === undefined || (hasTags && tags.length === 0)) continue;
    inputs[i] = await openInput(path, settings);
  }
  return inputs;
}

export async function firstFrame(input: Input, size?: Size): Promise<Pixels> {
  for await (const { pixels } of input.frames(size)) return pixels;
  throw new Error(`${input.path}: there is no frame in it.`);
}
