// Decodes 16-bit grey images that have a colour profile. sharp applies a grey profile only at eight
// bits, which is too coarse for the shadows of a linear profile. So sharp converts a ramp of all
// 256 levels, and the 16-bit levels between those are interpolated here, in linear light.
import { deflateSync } from 'node:zlib';
import { PNG_SIGNATURE } from '../../bake/file-type.js';
import { createPixels } from '../../bake/raster.js';
import type { Pixels } from '../../core/math/pixels.js';
import { pngChunk, uint32s } from '../png-chunks.js';
import { loadSharp, type SharpImage } from '../sharp.js';

const srgbToLinear = (level: number): number =>
  level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
const linearToSrgb = (light: number): number =>
  light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;

/** Builds a lookup table from each 16-bit level to its 8-bit sRGB level. */
async function buildLookupTable(profile: Buffer): Promise<Uint8ClampedArray> {
  const ramp = Buffer.concat([
    Buffer.from(PNG_SIGNATURE, 'latin1'),
    pngChunk('IHDR', uint32s(256, 1), Buffer.of(8, 0, 0, 0, 0)),
    // libpng drops a profile that compresses to very few bytes, so the profile is not compressed.
    pngChunk('iCCP', Buffer.from('grey\0\0'), deflateSync(profile, { level: 0 })),
    pngChunk('IDAT', deflateSync(Buffer.of(0, ...Array(256).keys()))),
    pngChunk('IEND'),
  ]);
  const rgb = await (await loadSharp())(ramp).raw().toBuffer();
  const linearAt = (level: number): number => srgbToLinear(rgb[3 * Math.min(level, 255)] / 255);
  return new Uint8ClampedArray(65_536).map((_, sample) => {
    const [below, fraction] = [Math.floor(sample / 257), (sample % 257) / 257];
    return 255 * linearToSrgb(linearAt(below) * (1 - fraction) + linearAt(below + 1) * fraction);
  });
}

export async function decodeGrey16(image: SharpImage, profile: Buffer): Promise<Pixels> {
  const table = await buildLookupTable(profile);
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
