// Renders a scene into the output file.
import { stat } from 'node:fs/promises';
import type { BitmapData, Pixels } from '../index.js';
import {
  FileError,
  probeFrames,
  type TimedFrame,
  type WriteOptions,
  writeFrames,
} from '../node/index.js';
import { Overweight } from '../node/limits.js';
import { resize } from './art.js';
import { describeEconomy, type Economy, givenQuality, tighten } from './economy.js';
import { type Flags, writes } from './flags/common.js';
import type { Input } from './input.js';
import { Progress } from './progress.js';
import { evenSize, type Size, scaleSize } from './size.js';
import type { Timing } from './timeline.js';

/** One frame. It is drawn only if wanted, so whatever later frames need must not happen in `draw`. */
export interface Shot {
  duration: number;
  draw(): BitmapData | Promise<BitmapData>;
}

export interface Scene {
  frameCount: number;
  shots: Iterable<Shot> | AsyncIterable<Shot>;
}

export interface Job {
  flags: Flags;
  inputs: readonly Input[];
  signal: AbortSignal;
  audio?: WriteOptions['audio'];
  /** Called once the output is known to be writable. */
  createScene(): Scene | Promise<Scene>;
}

interface Tally {
  /** The size of the frames as drawn, and as written. */
  drawn?: Size;
  written?: Size;
  frames: number;
  seconds: number;
}

/** Far below any frame's length, and far above the error in a sum of them. */
const TOLERANCE = 1e-6;

/** A scene in which any frame can be drawn from its time alone. */
export function sceneOfTime(
  { fps, frameCount }: Timing,
  drawAt: (seconds: number) => BitmapData,
): Scene {
  function* shots(): Iterable<Shot> {
    for (let index = 0; index < frameCount; index++)
      yield { duration: 1 / fps, draw: () => drawAt(index / fps) };
  }
  return { frameCount, shots: shots() };
}

/** The frames that --frames picks, each told whether it is the last. */
async function* wantedShots(
  { flags, signal, createScene }: Job,
  progress: Progress,
): AsyncIterable<Shot & { isLast: boolean }> {
  const { frameCount, shots } = await createScene();
  const { first, last } = flags.frames ?? { first: 0, last: frameCount - 1 };
  let index = 0;
  for await (const shot of shots) {
    signal.throwIfAborted();
    if (index++ < first) continue;
    yield { ...shot, isLast: index > last };
    progress.update(index - first, last - first + 1);
    if (index > last) return;
  }
}

/** A frame that would show for less than `shortest` seconds takes the place of those after it. */
async function* render(
  job: Job,
  scale: number,
  shortest: number,
  tally: Tally,
  progress: Progress,
): AsyncIterable<TimedFrame> {
  const isLongEnough = (seconds: number): boolean => seconds >= shortest - TOLERANCE;
  let drawn: Pixels | undefined;
  let waiting: { pixels: Pixels; duration: number } | undefined;
  for await (const { duration, draw, isLast } of wantedShots(job, progress)) {
    // A rest is never dropped, and nor is the frame on which a single play stays.
    if (waiting && (isLongEnough(duration) || (isLast && job.flags.once))) {
      yield waiting;
      waiting = undefined;
    }
    if (!waiting) {
      drawn = (await draw()).toPixels(drawn);
      waiting = { pixels: await resize(drawn, scaleSize(drawn, scale), false), duration: 0 };
      Object.assign(tally, { drawn, written: waiting.pixels, frames: tally.frames + 1 });
    }
    waiting.duration += duration;
    tally.seconds += duration;
    if (!isLongEnough(waiting.duration)) continue;
    yield waiting;
    waiting = undefined;
  }
  if (waiting) yield waiting;
}

async function bytesWritten(flags: Flags): Promise<number> {
  const isSeveral = writes('.json', flags) || (await stat(flags.output)).isDirectory();
  const paths = isSeveral ? (await probeFrames(flags.output)).files : [flags.output];
  const files = (await Promise.all(paths.map((path) => stat(path)))).filter((file) =>
    file.isFile(),
  );
  return files.reduce((sum, { size }) => sum + size, 0);
}

function showBytes(bytes: number): string {
  if (bytes < 1e3) return `${bytes} bytes`;
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${Number((bytes / 1e6).toFixed(2))} MB`;
}

async function summarise(flags: Flags, { written, frames, seconds }: Tally): Promise<string> {
  const size = await bytesWritten(flags);
  const picture = written as Size;
  const { width, height } = writes('.mp4', flags)
    ? evenSize(picture.width, picture.height)
    : picture;
  const length = frames === 1 ? '1 frame' : `${frames} frames, ${Number(seconds.toFixed(2))} s`;
  const weight = size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
  return `${flags.output}: ${width}×${height}, ${length}, ${weight}`;
}

/** Writes the output. If that would pass --max-size, it writes nothing and gives the `oversize` in bytes. */
async function attempt(
  job: Job,
  { quality, scale }: Economy,
  shortest: number,
): Promise<{ tally: Tally; oversize?: number }> {
  const { flags, inputs, signal, audio } = job;
  const tally: Tally = { frames: 0, seconds: 0 };
  const progress = new Progress(flags.quiet ?? false);
  const protect = [
    ...inputs.flatMap(({ files }) => files),
    ...(flags.config ? [flags.config] : []),
  ];
  try {
    await writeFrames(flags.output, render(job, scale, shortest, tally, progress), {
      overwrite: flags.force,
      quality,
      loop: !flags.once,
      maxBytes: flags.maxSize,
      firstNumber: flags.frames?.first,
      protect,
      audio,
      signal,
    });
    return { tally };
  } catch (error) {
    if (error instanceof Overweight) return { tally, oversize: error.bytes };
    if (!(error instanceof FileError && error.code === 'exists')) throw error;
    throw new Error(`${error.path}: the file exists already. Add --force to replace it.`);
  } finally {
    progress.end();
  }
}

export async function bake(job: Job): Promise<void> {
  const { flags, audio } = job;
  const { maxSize = Number.POSITIVE_INFINITY } = flags;
  let economy: Economy = { quality: givenQuality(flags), stride: 1, scale: 1 };
  let { tally, oversize } = await attempt(job, economy, 0);
  const { width, height } = tally.drawn as Size;
  const original = { width, height, rate: tally.frames > 1 ? tally.frames / tally.seconds : 0 };
  const givenUp = (): string => describeEconomy(economy, original, flags).join(', ');
  while (oversize) {
    const tighter = tighten(economy, oversize, original, { ...flags, maxSize });
    if (!tighter) {
      const effort = givenUp() && ` even at ${givenUp()}`;
      const sound = audio ? ' Its sound is not made smaller.' : '';
      throw new Error(
        `${flags.output}: cannot fit --max-size ${showBytes(maxSize)}: it is ${showBytes(oversize)}${effort}.${sound} Allow more, or give a shorter --duration.`,
      );
    }
    economy = tighter;
    const shortest = economy.stride > 1 ? economy.stride / original.rate : 0;
    ({ tally, oversize } = await attempt(job, economy, shortest));
  }
  if (flags.quiet) return;
  if (givenUp()) console.log(`To fit ${showBytes(maxSize)}: ${givenUp()}.`);
  console.log(await summarise(flags, tally));
}
