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
import { type Flags, writes } from './flags/common.js';
import type { Input } from './input.js';
import { Progress } from './progress.js';
import { evenSize } from './size.js';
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
  pixels?: Pixels;
  frames: number;
  seconds: number;
}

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

async function* render(
  { flags, signal, createScene }: Job,
  tally: Tally,
  progress: Progress,
): AsyncIterable<TimedFrame> {
  const { frameCount, shots } = await createScene();
  const { first, last } = flags.frames ?? { first: 0, last: frameCount - 1 };
  let index = 0;
  for await (const { duration, draw } of shots) {
    signal.throwIfAborted();
    if (index++ < first) continue;
    tally.pixels = (await draw()).toPixels(tally.pixels);
    yield { pixels: tally.pixels, duration };
    tally.seconds += duration;
    progress.update(++tally.frames, last - first + 1);
    if (index > last) return;
  }
}

async function bytesWritten(flags: Flags): Promise<number> {
  const isSeveral = writes('.json', flags) || (await stat(flags.output)).isDirectory();
  const paths = isSeveral ? (await probeFrames(flags.output)).files : [flags.output];
  const files = (await Promise.all(paths.map((path) => stat(path)))).filter((file) =>
    file.isFile(),
  );
  return files.reduce((sum, { size }) => sum + size, 0);
}

async function summarise(flags: Flags, { pixels, frames, seconds }: Tally): Promise<string> {
  const size = await bytesWritten(flags);
  const drawn = pixels as Pixels;
  const { width, height } = writes('.mp4', flags) ? evenSize(drawn.width, drawn.height) : drawn;
  const length = frames === 1 ? '1 frame' : `${frames} frames, ${Number(seconds.toFixed(2))} s`;
  const weight = size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
  return `${flags.output}: ${width}×${height}, ${length}, ${weight}`;
}

export async function bake(job: Job): Promise<void> {
  const { flags, inputs, signal, audio } = job;
  const tally: Tally = { frames: 0, seconds: 0 };
  const progress = new Progress(flags.quiet ?? false);
  const protect = [
    ...inputs.flatMap(({ files }) => files),
    ...(flags.config ? [flags.config] : []),
  ];
  try {
    await writeFrames(flags.output, render(job, tally, progress), {
      overwrite: flags.force,
      quality: flags.quality && Math.round(flags.quality),
      firstNumber: flags.frames?.first,
      protect,
      audio,
      signal,
    });
  } catch (error) {
    if (!(error instanceof FileError && error.code === 'exists')) throw error;
    throw new Error(`${error.path}: the file exists already. Add --force to replace it.`);
  } finally {
    progress.end();
  }
  if (!flags.quiet) console.log(await summarise(flags, tally));
}
