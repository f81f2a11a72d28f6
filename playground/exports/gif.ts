// Encodes a GIF with the command line's own encoder, at the quality that the command would choose.

import { encodeGif as encodeFrames } from '../../src/bake/gif/encode.js';
import type { GifFrame } from '../../src/bake/gif/plan.js';
import { QUALITIES } from '../../src/bake/qualities.js';
import { drawFrames, type EncodedFile, type ExportJob, frameTimesOf } from './export-job.js';

/** An estimate encodes this many short runs of frames, spread over the loop. */
const RUN_COUNT = 5;
const RUN_LENGTH = 10;
/**
 * A run's first frames are not typical of the whole. The first is drawn in full, and those after it
 * are small, because the encoder lets pixels drift for a while before it draws them again.
 */
const WARM_UP_FRAMES = 4;

/** Yields a header and then the data of each frame, and at last the file's trailer. */
function encode(
  { effect, scene }: ExportJob,
  frames: AsyncIterable<GifFrame>,
): AsyncIterable<Uint8Array<ArrayBuffer>> {
  const subject = effect !== 'crt' && scene.footage?.kind === 'video' ? 'footage' : effect;
  const options = { quality: QUALITIES[subject]['.gif'] ?? 100, loop: !scene.playsOnce };
  return encodeFrames({ width: scene.size.width, height: scene.size.height, frames }, options);
}

export async function encodeGif(job: ExportJob): Promise<EncodedFile> {
  // A browser can keep a blob on disk, whereas an array has to stay in memory.
  const pieces: Blob[] = [];
  for await (const piece of encode(job, drawFrames(job))) pieces.push(new Blob([piece]));
  return { blob: new Blob(pieces, { type: 'image/gif' }), extension: '.gif' };
}

async function measureFrames(job: ExportJob, frames: AsyncIterable<GifFrame>): Promise<number[]> {
  const lengths: number[] = [];
  for await (const { length } of encode(job, frames)) lengths.push(length);
  return Array.from({ length: lengths.length >> 1 }, (_, i) => lengths[2 * i] + lengths[2 * i + 1]);
}

export async function estimateGifBytes(job: ExportJob): Promise<number> {
  const times = frameTimesOf(job.scene);
  const sum = (lengths: number[]): number => lengths.reduce((total, each) => total + each, 0);
  if (times.length <= RUN_COUNT * RUN_LENGTH) return sum(await measureFrames(job, drawFrames(job)));
  const runs = Array.from({ length: RUN_COUNT }, (_, run) => {
    // The runs are unevenly spaced, so that they do not all meet one phase of a repeating motion.
    const start = Math.floor(
      ((run + ((run * 0.38) % 1)) * (times.length - RUN_LENGTH)) / RUN_COUNT,
    );
    return times.slice(start, start + RUN_LENGTH);
  });
  const frames = drawFrames(job, runs.flat());
  async function* nextRun(): AsyncIterable<GifFrame> {
    for (let i = 0; i < RUN_LENGTH; i++) yield (await frames.next()).value;
  }
  const measured: number[][] = [];
  try {
    for (const _ of runs) measured.push(await measureFrames(job, nextRun()));
  } finally {
    await frames.return(undefined);
  }
  // A last frame is not typical either, because it is drawn without loss.
  const typical = measured.flatMap((lengths) => lengths.slice(WARM_UP_FRAMES, -1));
  const ends = measured[0][0] + measured[RUN_COUNT - 1][RUN_LENGTH - 1];
  return ends + ((times.length - 2) * sum(typical)) / typical.length;
}
