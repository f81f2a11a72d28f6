import { framesAtOnce, mapAhead } from '../parallel.js';
import { imageOf } from '../sharp.js';
import { createTicker } from './clip.js';
import type { Job, Writer } from './format.js';

function uint16s(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value & 255, value >> 8]));
}

/** The image of a one-frame GIF, with the file's palette made its own. */
function asFrame(still: Buffer, delay: number): Buffer {
  const paletteEnd = 13 + (still[10] & 0x80 ? 6 << (still[10] & 7) : 0);
  const control = still.indexOf(Buffer.of(0x21, 0xf9, 4), paletteEnd);
  const image = control + 8;
  const isLocal = still[image + 9] & 0x80;
  return Buffer.concat([
    Buffer.of(
      0x21,
      0xf9,
      4,
      8 | (still[control + 3] & 1),
      ...uint16s(delay),
      still[control + 6],
      0,
    ),
    still.subarray(image, image + 9),
    isLocal
      ? Buffer.of(still[image + 9])
      : Buffer.of(0x80 | (still[10] & 7), ...still.subarray(13, paletteEnd)),
    still.subarray(image + 10, -1),
  ]);
}

export function gif({ path, staging }: Job): Writer {
  return (clip) =>
    staging.write(path, async (output) => {
      await output.append(
        Buffer.from('GIF89a'),
        uint16s(clip.width, clip.height),
        Buffer.from('\x70\0\0\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0', 'latin1'),
      );
      const tick = createTicker(100, 2, 65535);
      const encoded = mapAhead(clip.frames, framesAtOnce(clip), async ({ pixels, duration }) => {
        const delay = tick(duration);
        return asFrame(
          await (await imageOf(pixels)).gif({ effort: 4, dither: 0 }).toBuffer(),
          delay,
        );
      });
      for await (const frame of encoded) await output.append(frame);
      await output.append(Buffer.of(0x3b));
    });
}
