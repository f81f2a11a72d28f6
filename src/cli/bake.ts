// To "bake" is to render a scene into the output file. If the file would exceed --max-size, the
// scene is rendered again with stronger reductions (see size-reduction.ts) until the file fits.
import { stat } from 'node:fs/promises';
import type { Size } from '../index.js';
import { FileError, probeFrames, type WriteOptions, writeFrames } from '../node/index.js';
import { MaxBytesError } from '../node/limits.js';
import { type Flags, outputHasExtension } from './flags/common.js';
import type { Input } from './input-types.js';
import { Progress } from './progress.js';
import { type RenderStats, SceneRenderer } from './render.js';
import type { Scene } from './scene.js';
import { evenSize } from './size.js';
import {
  describeReduction,
  nextReduction,
  requestedQuality,
  type SizeReduction,
} from './size-reduction.js';

export interface BakeJob {
  flags: Flags;
  inputs: readonly Input[];
  signal: AbortSignal;
  audio?: WriteOptions['audio'];
  /** Builds the scene. Each attempt calls this anew, after the output has proved writable. */
  createScene(): Scene | Promise<Scene>;
}

async function bytesWritten(flags: Flags): Promise<number> {
  const hasSeveralFiles =
    outputHasExtension('.json', flags) || (await stat(flags.output)).isDirectory();
  const paths = hasSeveralFiles ? (await probeFrames(flags.output)).files : [flags.output];
  const files = (await Promise.all(paths.map((path) => stat(path)))).filter((file) =>
    file.isFile(),
  );
  return files.reduce((sum, { size }) => sum + size, 0);
}

function formatBytes(bytes: number): string {
  if (bytes < 1e3) return `${bytes} bytes`;
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${Number((bytes / 1e6).toFixed(2))} MB`;
}

async function summarise(flags: Flags, { written, frames, seconds }: RenderStats): Promise<string> {
  const size = await bytesWritten(flags);
  const picture = written as Size;
  const { width, height } = outputHasExtension('.mp4', flags)
    ? evenSize(picture.width, picture.height)
    : picture;
  const length = frames === 1 ? '1 frame' : `${frames} frames, ${Number(seconds.toFixed(2))} s`;
  const fileSize = size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
  return `${flags.output}: ${width}×${height}, ${length}, ${fileSize}`;
}

/** Rethrows an error. If the output file already exists, the new message suggests --force. */
export function rethrowWithForceHint(error: unknown): never {
  if (!(error instanceof FileError && error.code === 'exists')) throw error;
  throw new Error(`${error.path}: the file exists already. Add --force to replace it.`);
}

/**
 * Renders and writes the output once. If the output would exceed --max-size, nothing is written,
 * and `oversizeBytes` is the whole size that the output would have had.
 */
async function tryBake(
  job: BakeJob,
  { quality, scale }: SizeReduction,
  minFrameSeconds: number,
): Promise<{ stats: RenderStats; oversizeBytes?: number }> {
  const { flags, inputs, signal, audio } = job;
  const progress = new Progress(flags.quiet ?? false);
  const onProgress = (done: number, total: number): void => progress.update(done, total);
  const renderer = new SceneRenderer({ ...job, scale, minFrameSeconds, onProgress });
  const { stats } = renderer;
  const protect = [
    ...inputs.flatMap(({ files }) => files),
    ...(flags.config ? [flags.config] : []),
  ];
  try {
    await writeFrames(flags.output, renderer.frames(), {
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
    return { stats };
  } catch (error) {
    if (error instanceof MaxBytesError) return { stats, oversizeBytes: error.bytes };
    return rethrowWithForceHint(error);
  } finally {
    progress.end();
    await renderer.close();
  }
}

export async function bake(job: BakeJob): Promise<void> {
  const { flags, audio } = job;
  const { maxSize = Number.POSITIVE_INFINITY } = flags;
  let reduction: SizeReduction = { quality: requestedQuality(flags), stride: 1, scale: 1 };
  let { stats, oversizeBytes } = await tryBake(job, reduction, 0);
  const { width, height } = stats.drawn as Size;
  const original = { width, height, rate: stats.frames > 1 ? stats.frames / stats.seconds : 0 };
  const listReductions = (): string => describeReduction(reduction, original, flags).join(', ');
  while (oversizeBytes) {
    const next = nextReduction(reduction, oversizeBytes, original, { ...flags, maxSize });
    if (!next) {
      const reductionNote = listReductions() && ` even at ${listReductions()}`;
      const audioNote = audio ? ' Its sound is not made smaller.' : '';
      throw new Error(
        `${flags.output}: cannot fit --max-size ${formatBytes(maxSize)}: it is ${formatBytes(oversizeBytes)}${reductionNote}.${audioNote} Allow more, or give a shorter --duration.`,
      );
    }
    reduction = next;
    const minFrameSeconds = reduction.stride > 1 ? reduction.stride / original.rate : 0;
    ({ stats, oversizeBytes } = await tryBake(job, reduction, minFrameSeconds));
  }
  if (flags.quiet) return;
  if (listReductions()) console.log(`To fit ${formatBytes(maxSize)}: ${listReductions()}.`);
  console.log(await summarise(flags, stats));
}
