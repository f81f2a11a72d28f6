// Writes still and animated WebP. sharp encodes each frame as a still, and the still's image chunks
// are copied into the animation.

import { formatSize } from '../../bake/raster.js';
import { createTickRounder } from '../../bake/timing.js';
import type { Pixels } from '../../core/math/pixels.js';
import { MAX_WEBP_SIDE, tooLargeError } from '../limits.js';
import { mapFrames } from '../parallel.js';
import { toSharpImage } from '../sharp.js';
import { uint24s, WEBP_FLAGS, webpChunk, webpChunks, webpFile } from '../webp-chunks.js';
import type { Clip } from './clip.js';
import type { WriteJob, Writer } from './format.js';
import { diffFrames, type FrameDiff } from './frame-diff.js';
import type { WriteSettings } from './options.js';
import type { OutputFile } from './staging.js';

const MAX_BYTES = 2 ** 32 - 2;
const IMAGE_CHUNKS = ['ALPH', 'VP8 ', 'VP8L'];
/** The flags of an ANMF (frame) chunk: do not blend, and do not dispose. */
const REPLACE_AND_KEEP = 2;

async function encodeWebp(pixels: Pixels, quality: number): Promise<Buffer> {
  const options = quality < 100 ? { quality, smartSubsample: true } : { lossless: true, effort: 1 };
  return (await toSharpImage(pixels)).webp(options).toBuffer();
}

function imageChunks(still: Buffer): Buffer[] {
  return [...webpChunks((at, length) => still.subarray(at, at + length))]
    .filter(({ type }) => IMAGE_CHUNKS.includes(type))
    .map(({ type, start, end }) => webpChunk(type, still.subarray(start, end)));
}

/** Lossy frames are written whole, because the edge of a lossy patch would be visible. */
async function* wholeFrames({ width, height, frames }: Clip): AsyncGenerator<FrameDiff> {
  for await (const frame of frames) yield { ...frame, area: { x: 0, y: 0, width, height } };
}

async function writeAnimation(
  path: string,
  clip: Clip,
  quality: number,
  { loop, jobs }: WriteSettings,
  output: OutputFile,
): Promise<void> {
  const animationChunk = webpChunk('ANIM', Buffer.of(0, 0, 0, 0, loop ? 0 : 1, 0));
  const header = webpFile(WEBP_FLAGS.animation | WEBP_FLAGS.alpha, clip, animationChunk);
  await output.append(header);
  // Ticks are milliseconds in 24 bits. Browsers play a delay of 10 ms or less as 100 ms.
  const toTicks = createTickRounder(1000, 11, 0xffffff);
  // WebP stores a frame's position halved, so the position must be even.
  const changes = quality < 100 ? wholeFrames(clip) : diffFrames(clip, 2);
  const frames = mapFrames(changes, clip, jobs, async ({ area, pixels, duration }) => {
    const frameHeader = uint24s(
      area.x / 2,
      area.y / 2,
      area.width - 1,
      area.height - 1,
      toTicks(duration),
    );
    const image = imageChunks(await encodeWebp(pixels, quality));
    return webpChunk('ANMF', frameHeader, Buffer.of(REPLACE_AND_KEEP), ...image);
  });
  let length = header.length;
  for await (const frame of frames) {
    length += frame.length;
    if (length > MAX_BYTES) throw tooLargeError(path, `${length} bytes`, '4 GiB for WebP');
    await output.append(frame);
  }
  header.writeUInt32LE(length - 8, 4);
  await output.patch(0, header);
}

export function webpFormat({ path, staging, settings }: WriteJob): Writer {
  const { quality = 100 } = settings;
  return (clip) =>
    staging.write(path, async (output) => {
      if (Math.max(clip.width, clip.height) > MAX_WEBP_SIDE) {
        throw tooLargeError(path, formatSize(clip), `${MAX_WEBP_SIDE} pixels a side for WebP`);
      }
      if (!clip.isStill) return writeAnimation(path, clip, quality, settings, output);
      for await (const { pixels } of clip.frames)
        await output.append(await encodeWebp(pixels, quality));
    });
}
