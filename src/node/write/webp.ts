// Writes still and animated WebP. sharp encodes each frame as a still, and the still's image chunks
// are copied into the animation.

import { createPixels, formatSize, ONE_PIXEL } from '../../bake/raster.js';
import { createTickRounder, STILL_SECONDS } from '../../bake/timing.js';
import type { Pixels } from '../../core/math/pixels.js';
import { bytesOf } from '../buffers.js';
import { MAX_WEBP_SIDE, tooLargeError } from '../limits.js';
import { mapFrames } from '../parallel.js';
import { toSharpImage } from '../sharp.js';
import { uint24s, WEBP_FLAGS, webpChunk, webpChunks, webpFile } from '../webp-chunks.js';
import type { Clip } from './clip.js';
import type { WriteJob, Writer } from './format.js';
import { diffFrames, type FrameDiff } from './frame-diff.js';
import type { WriteSettings } from './options.js';
import type { OutputFile } from './staging.js';
import { Patcher } from './webp-patch.js';

const MAX_BYTES = 2 ** 32 - 2;
const IMAGE_CHUNKS = ['ALPH', 'VP8 ', 'VP8L'];
/** The flags of an ANMF (frame) chunk. Neither disposes of the frame afterwards. */
const [BLEND, REPLACE] = [0, 2];

interface WebpFrame extends FrameDiff {
  quality: number;
  isMoving?: boolean;
  /** Whether the frame is blended over the canvas, instead of replacing its area. */
  blends?: boolean;
}

/**
 * A frame in motion gets the quick settings. They take a quarter of the time, and the duller colour
 * that they leave on sharp edges shows only in a picture that stays on screen.
 */
async function encodeWebp({
  pixels,
  quality,
  isMoving,
  blends,
}: Omit<WebpFrame, 'area' | 'duration'>): Promise<Buffer> {
  const lossy = isMoving
    ? { quality, effort: 2, alphaQuality: quality, exact: !!blends }
    : { quality, smartSubsample: true };
  const options = quality < 100 ? lossy : { lossless: true, effort: 1 };
  return (await toSharpImage(pixels)).webp(options).toBuffer();
}

function imageChunks(still: Buffer): Buffer[] {
  return [...webpChunks((at, length) => still.subarray(at, at + length))]
    .filter(({ type }) => IMAGE_CHUNKS.includes(type))
    .map(({ type, start, end }) => webpChunk(type, still.subarray(start, end)));
}

/**
 * A frame in motion may become a patch (see webp-patch.ts), and any other is written whole. A frame
 * that repeats the one before it is a single transparent pixel, which is blended over that frame.
 */
async function* lossyFrames(clip: Clip, quality: number, loop: boolean): AsyncGenerator<WebpFrame> {
  const whole = { x: 0, y: 0, width: clip.width, height: clip.height };
  const patcher = new Patcher(quality);
  function finish(frame: WebpFrame, staysOnScreen: boolean): WebpFrame {
    if (frame.blends) return frame;
    if (frame.isMoving && !staysOnScreen) return { ...frame, blends: patcher.patch(frame.pixels) };
    patcher.replace(frame.pixels);
    return staysOnScreen ? atRest(frame) : frame;
  }
  let pending: WebpFrame | undefined;
  let previous: Pixels | undefined;
  for await (const { pixels, duration } of clip.frames) {
    const isRepeat = previous !== undefined && bytesOf(previous).equals(bytesOf(pixels));
    if (pending) yield finish(pending, isRepeat);
    pending = isRepeat
      ? { area: ONE_PIXEL, pixels: createPixels(ONE_PIXEL), duration, quality: 100, blends: true }
      : { area: whole, pixels, duration, quality, isMoving: duration < STILL_SECONDS };
    previous = pixels;
  }
  if (pending) yield finish(pending, !loop || !pending.isMoving);
}

/** A picture that stays on screen shows its errors, so it gets two thirds of the lost quality back. */
function atRest(frame: WebpFrame): WebpFrame {
  return { ...frame, isMoving: false, quality: 99 - Math.floor((99 - frame.quality) / 3) };
}

async function* losslessFrames(clip: Clip): AsyncGenerator<WebpFrame> {
  // WebP stores a frame's position halved, so the position must be even.
  for await (const diff of diffFrames(clip, 2)) yield { ...diff, quality: 100 };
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
  const changes = quality < 100 ? lossyFrames(clip, quality, loop) : losslessFrames(clip);
  const frames = mapFrames(changes, clip, jobs, async (frame) => {
    const { area, duration } = frame;
    const frameHeader = uint24s(
      area.x / 2,
      area.y / 2,
      area.width - 1,
      area.height - 1,
      toTicks(duration),
    );
    const image = imageChunks(await encodeWebp(frame));
    return webpChunk('ANMF', frameHeader, Buffer.of(frame.blends ? BLEND : REPLACE), ...image);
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
        await output.append(await encodeWebp({ pixels, quality }));
    });
}
