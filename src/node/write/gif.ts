// Writes GIF with the encoder in src/bake/gif, and shares its compression between threads.
import { createCompressor } from '../../bake/gif/compress.js';
import { encodeGif, imageOf } from '../../bake/gif/encode.js';
import { mapFrames } from '../parallel.js';
import { Threads } from '../threads.js';
import type { WriteJob, Writer } from './format.js';

export function gifFormat({ path, staging, settings }: WriteJob): Writer {
  const { quality = 100, loop, jobs } = settings;
  return async (clip) => {
    const compressors = new Threads({
      perform: createCompressor(),
      workerFile: 'write/gif-worker.js',
      startAfterMs: 100,
      buffersOf: ({ colors, targets }) =>
        (targets ? [colors, targets] : [colors]).map(({ buffer }) => buffer as ArrayBuffer),
      size: clip,
      jobs,
    });
    const pieces = encodeGif(clip, {
      quality,
      loop: loop && !clip.isStill,
      compressAll: (plans) =>
        mapFrames(plans, clip, jobs, async (plan) => ({
          plan,
          bytes: await compressors.run(imageOf(plan)),
        })),
    });
    try {
      await staging.write(path, async (output) => {
        for await (const piece of pieces) await output.append(piece);
      });
    } finally {
      await compressors.close();
    }
  };
}
