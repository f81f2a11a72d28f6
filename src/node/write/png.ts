// Writes PNG, or APNG if there are several frames. sharp encodes each frame's changed area as a
// still PNG, and its image data is copied into the APNG.

import { PNG_SIGNATURE } from '../../bake/file-type.js';
import { createTickRounder } from '../../bake/timing.js';
import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { mapFrames } from '../parallel.js';
import { pngChunk, pngChunks, uint32s } from '../png-chunks.js';
import { toSharpImage } from '../sharp.js';
import type { Clip } from './clip.js';
import type { WriteJob, Writer } from './format.js';
import { diffFrames } from './frame-diff.js';
import type { WriteSettings } from './options.js';
import type { OutputFile } from './staging.js';

/** The IHDR fields after the size: 8-bit RGBA, with no interlacing. */
const RGBA8 = [8, 6, 0, 0, 0];
/** A frame lasts a whole number of ticks at 24, 25, 30, 50, 60 and 29.97 frames a second. */
const TICKS_PER_SECOND = 30_000;
/** This is 11 ms, because browsers play a delay of 10 ms or less as 100 ms. */
const MIN_TICKS = 330;

export async function encodePng(pixels: Pixels): Promise<Buffer> {
  return (await toSharpImage(pixels)).png().toBuffer();
}

/** Returns the signature and the IHDR chunk of an 8-bit RGBA image. */
export function pngHeader({ width, height }: Size): Buffer {
  return Buffer.concat([
    Buffer.from(PNG_SIGNATURE, 'latin1'),
    pngChunk('IHDR', uint32s(width, height), Buffer.from(RGBA8)),
  ]);
}

function imageData(png: Buffer): Buffer[] {
  return [...pngChunks((at, length) => png.subarray(at, at + length))]
    .filter(({ type }) => type === 'IDAT')
    .map(({ start, end }) => png.subarray(start, end));
}

/** Packs a delay as APNG stores it: seconds, as a 16-bit numerator and a 16-bit denominator. */
function packDelay(ticks: number): number {
  const numeratorFor = (denominator: number): number =>
    Math.round((ticks * denominator) / TICKS_PER_SECOND);
  const denominator =
    [TICKS_PER_SECOND, 1000, 100].find((each) => numeratorFor(each) <= 0xffff) ?? 1;
  return Math.min(numeratorFor(denominator), 0xffff) * 0x10000 + denominator;
}

async function writeApng(
  clip: Clip,
  { loop, jobs }: WriteSettings,
  output: OutputFile,
): Promise<void> {
  const header = pngHeader(clip);
  // The frame count is not known yet, so the acTL chunk is rewritten at the end.
  await output.append(header, pngChunk('acTL', uint32s(0, 0)));
  const toTicks = createTickRounder(TICKS_PER_SECOND, MIN_TICKS);
  const encoded = mapFrames(diffFrames(clip, 1), clip, jobs, async ({ pixels, ...rest }) => ({
    ...rest,
    data: imageData(await encodePng(pixels)),
  }));
  let sequence = 0;
  let count = 0;
  for await (const { area, duration, data } of encoded) {
    const control = uint32s(
      sequence++,
      area.width,
      area.height,
      area.x,
      area.y,
      packDelay(toTicks(duration)),
    );
    await output.append(
      pngChunk('fcTL', control, Buffer.of(0, 0)),
      count++ === 0 ? pngChunk('IDAT', ...data) : pngChunk('fdAT', uint32s(sequence++), ...data),
    );
  }
  await output.append(pngChunk('IEND'));
  await output.patch(header.length, pngChunk('acTL', uint32s(count, loop ? 0 : 1)));
}

export function pngFormat({ path, staging, settings }: WriteJob): Writer {
  return (clip) =>
    staging.write(path, async (output) => {
      if (!clip.isStill) return writeApng(clip, settings, output);
      for await (const { pixels } of clip.frames) await output.append(await encodePng(pixels));
    });
}
