import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Size } from '../frame.js';
import { framesAtOnce } from '../parallel.js';
import type { Clip } from './clip.js';
import { type GifImage, KIT } from './gif-pixels.js';

/** Below this, a frame costs less to encode than to hand over. */
const FEWEST_PIXELS = 2 ** 15;

/** Text rather than a file, so that it survives bundlers. */
function workerScript(): string {
  const members = Object.entries(KIT).map(([name, code]) => `${name}: ${code}`);
  return `
    const { parentPort } = require('node:worker_threads');
    const kit = { ${members.join(', ')} };
    const encode = kit.createEncoder(kit);
    parentPort.on('message', (image) => {
      const bytes = encode(image);
      parentPort.postMessage([bytes, image.colors], [bytes.buffer, image.colors.buffer]);
    });`;
}

export interface Encoders {
  /** Takes the image's colours away from the caller. */
  encode(image: GifImage): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

function startWorker(): Encoders {
  const worker = new Worker(workerScript(), { eval: true, execArgv: [] });
  const waiting: { resolve(bytes: Uint8Array): void; reject(error: unknown): void }[] = [];
  let failure: unknown;
  worker.on('message', ([bytes]) => waiting.shift()?.resolve(bytes));
  worker.on('error', (error) => {
    failure = error;
    for (const { reject } of waiting.splice(0)) reject(error);
  });
  return {
    encode: (image) =>
      new Promise((resolve, reject) => {
        if (failure) throw failure;
        waiting.push({ resolve, reject });
        worker.postMessage(image, [image.colors.buffer as ArrayBuffer]);
      }),
    close: () => worker.terminate(),
  };
}

function workerCount(size: Size): number {
  if (size.width * size.height < FEWEST_PIXELS) return 0;
  return Math.min(availableParallelism(), framesAtOnce(size) - 1);
}

/** Frames go to the cores in turn. */
export function startEncoders(clip: Clip): Encoders {
  const count = clip.isStill ? 0 : workerCount(clip);
  if (count < 2) {
    const encode = KIT.createEncoder(KIT);
    return { encode: async (image) => encode(image), close: async () => {} };
  }
  const workers: Encoders[] = [];
  let turn = 0;
  return {
    encode(image) {
      const index = turn++ % count;
      workers[index] ??= startWorker();
      return workers[index].encode(image);
    },
    close: () => Promise.all(workers.map((worker) => worker.close())),
  };
}
