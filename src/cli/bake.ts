// Renders a scene into the output file.
import { stat } from 'node:fs/promises';
import type { Size } from '../index.js';
import { FileError, probeFrames, type WriteOptions, writeFrames } from '../node/index.js';
import { Overweight } from '../node/limits.js';
import type { Input } from './art-source.js';
import { describeEconomy, givenQuality, type SizeReduction, tighten } from './economy.js';
import { type Flags, writes } from './flags/common.js';
import { Progress } from './progress.js';
import { Rendering, type Tally } from './render.js';
import type { Scene } from './scene.js';
import { evenSize } from './size.js';

export interface Job {
  flags: Flags;
  inputs: readonly Input[];
  signal: AbortSignal;
  audio?: WriteOptions['audio'];
  /** Called once the output is known to be writable. */
  createScene(): Scene | Promise<Scene>;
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

/** Throws the error again, in the command line's terms if it is that the output exists. */
export function explainExisting(error: unknown): never {
  if (!(error instanceof FileError && error.code === 'exists')) throw error;
  throw new Error(`${error.path}: the file exists already. Add --force to replace it.`);
}

/** Writes the output. If that would pass --max-size, it writes nothing and gives the `oversize` in bytes. */
async function attempt(
  job: Job,
  { quality, scale }: SizeReduction,
  shortest: number,
): Promise<{ tally: Tally; oversize?: number }> {
  const { flags, inputs, signal, audio } = job;
  const progress = new Progress(flags.quiet ?? false);
  const onProgress = (done: number, total: number): void => progress.update(done, total);
  const rendering = new Rendering({ ...job, scale, shortest, onProgress });
  const { tally } = rendering;
  const protect = [
    ...inputs.flatMap(({ files }) => files),
    ...(flags.config ? [flags.config] : []),
  ];
  try {
    await writeFrames(flags.output, rendering.frames(), {
      overwrite: flags.force,
      quality,
      loop: !flags.once,
      maxBytes: flags.maxSize,
      firstNumber: flags.frames?.first,
      jobs: flags.jobs,
      protect,
      audio,
      signal,
    });
    return { tally };
  } catch (error) {
    if (error instanceof Overweight) return { tally, oversize: error.bytes };
    return explainExisting(error);
  } finally {
    progress.end();
    await rendering.close();
  }
}

export async function bake(job: Job): Promise<void> {
  const { flags, audio } = job;
  const { maxSize = Number.POSITIVE_INFINITY } = flags;
  let economy: SizeReduction = { quality: givenQuality(flags), stride: 1, scale: 1 };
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
