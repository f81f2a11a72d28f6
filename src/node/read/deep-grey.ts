// sharp applies a grey profile only at eight bits, which are too few for the shadows of a linear one.
// So it is asked what the profile makes of each 8-bit level, and the levels between are worked out here.
import { deflateSync } from 'node:zlib';
import type { Pixels } from '../../core/math/pixels.js';
import { PNG_SIGNATURE, pngChunk, uint32s } from '../png-chunks.js';
import { createPixels } from '../raster.js';
import { type Image, loadSharp } from '../sharp.js';

const toLight = (level: number): number =>
  level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
const toLevel = (light: number): number =>
  light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;

/** The sRGB level for each 16-bit one. */
async function tableFor(profile: Buffer): Promise<Uint8ClampedArray> {
  const ramp = Buffer.concat([
    Buffer.from(PNG_SIGNATURE, 'latin1'),
    pngChunk('IHDR', uint32s(256, 1), Buffer.of(8, 0, 0, 0, 0)),
    // libpng drops a profile that packs very small.
    pngChunk('iCCP', Buffer.from('grey\0\0'), deflateSync(profile, { level: 0 })),
    pngChunk('IDAT', deflateSync(Buffer.of(0, ...Array(256).keys()))),
    pngChunk('IEND'),
  ]);
  const rgb = await (await loadSharp())(ramp).raw().toBuffer();
  const lightAt = (level: number): number => toLight(rgb[3 * Math.min(level, 255)] / 255);
  return new Uint8ClampedArray(65_536).map((_, sample) => {
    const [below, share] = [Math.floor(sample / 257), (sample % 257) / 257];
    return 255 * toLevel(lightAt(below) * (1 - share) + lightAt(below + 1) * share);
  });
}

export async function decodeDeepGrey(image: Image, profile: Buffer): Promise<Pixels> {
  const table = await tableFor(profile);
  const { data, info } = await image
    .toColourspace('rgb16')
    .ensureAlpha()
    .raw({ depth: 'ushort' })
    .toBuffer({ resolveWithObject: true });
  const samples = new Uint16Array(data.buffer, data.byteOffset, data.length / 2);
  const pixels = createPixels(info);
  for (let at = 0; at < samples.length; at++)
    pixels.data[at] = at % 4 === 3 ? samples[at] / 257 : table[samples[at]];
  return pixels;
}
