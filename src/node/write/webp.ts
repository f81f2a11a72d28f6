import type { Pixels } from '../../core/math/pixels.js';
import { MAX_WEBP_SIDE, tooLarge } from '../limits.js';
import { mapFrames } from '../parallel.js';
import { showSize } from '../raster.js';
import { imageOf } from '../sharp.js';
import { uint24s, WEBP_FLAGS, webpChunk, webpChunks, webpFile } from '../webp-chunks.js';
import { type Change, changesOf } from './changes.js';
import { type Clip, createTicker } from './clip.js';
import type { Job, Writer } from './format.js';
import type { Settings } from './options.js';
import type { Output } from './staging.js';

const MAX_BYTES = 2 ** 32 - 2;
const IMAGE_CHUNKS = ['ALPH', 'VP8 ', 'VP8L'];
const REPLACE_AND_KEEP = 2;

async function encodeWebp(pixels: Pixels, quality: number): Promise<Buffer> {
  const options = quality < 100 ? { quality, smartSubsample: true } : { lossless: true, effort: 1 };
  return (await imageOf(pixels)).webp(options).toBuffer();
}

function imageChunks(still: Buffer): Buffer[] {
  return [...webpChunks((at, length) => still.subarray(at, at + length))]
    .filter(({ type }) => IMAGE_CHUNKS.includes(type))
    .map(({ type, start, end }) => webpChunk(type, still.subarray(start, end)));
}

/** Lossy frames are whole, because the edge of a lossy patch shows. */
async function* wholeFrames({ width, height, frames }: Clip): AsyncGenerator<Change> {
  for await (const frame of frames) yield { ...frame, area: { x: 0, y: 0, width, height } };
}

async function writeAnimation(
  path: string,
  clip: Clip,
  quality: number,
  { loop, jobs }: Settings,
  output: Output,
): Promise<void> {
  const plays = webpChunk('ANIM', Buffer.of(0, 0, 0, 0, loop ? 0 : 1, 0));
  const header = webpFile(WEBP_FLAGS.animation | WEBP_FLAGS.alpha, clip, plays);
  await output.append(header);
  const tick = createTicker(1000, 11, 0xffffff);
  const changes = quality < 100 ? wholeFrames(clip) : changesOf(clip, 2);
  const frames = mapFrames(changes, clip, jobs, async ({ area, pixels, duration }) => {
    const place = uint24s(area.x / 2, area.y / 2, area.width - 1, area.height - 1, tick(duration));
    const image = imageChunks(await encodeWebp(pixels, quality));
    return webpChunk('ANMF', place, Buffer.of(REPLACE_AND_KEEP), ...image);
  });
  let length = header.length;
  for await (const frame of frames) {
    length += frame.length;
    if (length > MAX_BYTES) throw tooLarge(path, `${length} bytes`, '4 GiB for WebP');
    await output.append(frame);
  }
  header.writeUInt32LE(length - 8, 4);
  await output.patch(0, header);
}

export function webp({ path, staging, settings }: Job): Writer {
  const { quality = 100 } = settings;
  return (clip) =>
    staging.write(path, async (output) => {
      if (Math.max(clip.width, clip.height) > MAX_WEBP_SIDE) {
        throw tooLarge(path, showSize(clip), `${MAX_WEBP_SIDE} pixels a side for WebP`);
      }
      if (!clip.isStill) return writeAnimation(path, clip, quality, settings, output);
      for await (const { pixels } of clip.frames)
        await output.append(await encodeWebp(pixels, quality));
    });
}
