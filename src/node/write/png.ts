import type { Pixels } from '../../core/math/pixels.js';
import { mapFrames } from '../parallel.js';
import { PNG_SIGNATURE, pngChunk, pngChunks, uint32s } from '../png-chunks.js';
import { imageOf } from '../sharp.js';
import { changesOf } from './changes.js';
import { type Clip, createTicker } from './clip.js';
import type { Job, Writer } from './format.js';
import type { Settings } from './options.js';
import type { Output } from './staging.js';

const RGBA8 = [8, 6, 0, 0, 0];
/** Divides by 24, 25, 30, 50, 60 and 29.97. */
const TICKS_A_SECOND = 30_000;
/** Browsers play 10 ms or less as 100 ms. */
const FEWEST_TICKS = 330;

export async function encodePng(pixels: Pixels): Promise<Buffer> {
  return (await imageOf(pixels)).png().toBuffer();
}

function imageData(png: Buffer): Buffer[] {
  return [...pngChunks((at, length) => png.subarray(at, at + length))]
    .filter(({ type }) => type === 'IDAT')
    .map(({ start, end }) => png.subarray(start, end));
}

/** Seconds as a fraction of two 16-bit numbers. */
function delayOf(ticks: number): number {
  const fits = (unit: number): number => Math.round((ticks * unit) / TICKS_A_SECOND);
  const unit = [TICKS_A_SECOND, 1000, 100].find((each) => fits(each) <= 0xffff) ?? 1;
  return Math.min(fits(unit), 0xffff) * 0x10000 + unit;
}

async function writeApng(clip: Clip, { loop, jobs }: Settings, output: Output): Promise<void> {
  const header = Buffer.concat([
    Buffer.from(PNG_SIGNATURE, 'latin1'),
    pngChunk('IHDR', uint32s(clip.width, clip.height), Buffer.from(RGBA8)),
  ]);
  await output.append(header, pngChunk('acTL', uint32s(0, 0)));
  const tick = createTicker(TICKS_A_SECOND, FEWEST_TICKS);
  const encoded = mapFrames(changesOf(clip, 1), clip, jobs, async ({ pixels, ...rest }) => ({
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
      delayOf(tick(duration)),
    );
    await output.append(
      pngChunk('fcTL', control, Buffer.of(0, 0)),
      count++ === 0 ? pngChunk('IDAT', ...data) : pngChunk('fdAT', uint32s(sequence++), ...data),
    );
  }
  await output.append(pngChunk('IEND'));
  await output.patch(header.length, pngChunk('acTL', uint32s(count, loop ? 0 : 1)));
}

export function png({ path, staging, settings }: Job): Writer {
  return (clip) =>
    staging.write(path, async (output) => {
      if (!clip.isStill) return writeApng(clip, settings, output);
      for await (const { pixels } of clip.frames) await output.append(await encodePng(pixels));
    });
}
