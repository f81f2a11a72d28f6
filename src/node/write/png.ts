import type { Pixels } from '../../math/pixels.js';
import { framesAtOnce, mapAhead } from '../parallel.js';
import { PNG_SIGNATURE, pngChunk, pngChunks, uint32s } from '../png-chunks.js';
import { imageOf } from '../sharp.js';
import { type Clip, createTicker } from './clip.js';
import type { Job, Writer } from './format.js';
import type { Output } from './staging.js';

const RGBA8 = [8, 6, 0, 0, 0];

export async function encodePng(pixels: Pixels): Promise<Buffer> {
  return (await imageOf(pixels)).png().toBuffer();
}

function imageData(png: Buffer): Buffer[] {
  return [...pngChunks((at, length) => png.subarray(at, at + length))]
    .filter(({ type }) => type === 'IDAT')
    .map(({ start, end }) => png.subarray(start, end));
}

async function writeApng(clip: Clip, output: Output): Promise<void> {
  const header = Buffer.concat([
    Buffer.from(PNG_SIGNATURE, 'latin1'),
    pngChunk('IHDR', uint32s(clip.width, clip.height), Buffer.from(RGBA8)),
  ]);
  await output.append(header, pngChunk('acTL', uint32s(0, 0)));
  const tick = createTicker(1000, 11, 65535);
  const encoded = mapAhead(clip.frames, framesAtOnce(clip), async ({ pixels, duration }) => ({
    duration,
    data: imageData(await encodePng(pixels)),
  }));
  let sequence = 0;
  let count = 0;
  for await (const { duration, data } of encoded) {
    const place = uint32s(sequence++, clip.width, clip.height, 0, 0, tick(duration) * 65536 + 1000);
    await output.append(
      pngChunk('fcTL', place, Buffer.of(0, 0)),
      count++ === 0 ? pngChunk('IDAT', ...data) : pngChunk('fdAT', uint32s(sequence++), ...data),
    );
  }
  await output.append(pngChunk('IEND'));
  await output.patch(header.length, pngChunk('acTL', uint32s(count, 0)));
}

export function png({ path, staging }: Job): Writer {
  return (clip) =>
    staging.write(path, async (output) => {
      if (!clip.isStill) return writeApng(clip, output);
      for await (const { pixels } of clip.frames) await output.append(await encodePng(pixels));
    });
}
