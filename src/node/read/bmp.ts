// Decodes BMP. sharp cannot read BMP, and the libraries that can either fail on top-down rows or
// lose alpha.

import { createPixels, wordsOf } from '../../bake/raster.js';
import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { damagedError, FileError, truncatedError } from '../error.js';
import { checkFrameSize } from '../limits.js';
import { type BufferedFile, withFile } from './buffered-file.js';
import type { FrameSource } from './source.js';
import { readWholeFile, stillSource } from './still.js';

const FILE_HEADER_BYTES = 14;
const OS2_HEADER_BYTES = 12;
const INFO_HEADER_BYTES = 40;
const OPAQUE = 0xff000000;
const [UNCOMPRESSED, RLE8, RLE4, BITFIELDS, ALPHA_BITFIELDS] = [0, 1, 2, 3, 6];
const DEPTHS_BY_COMPRESSION: Record<number, number[]> = {
  [UNCOMPRESSED]: [1, 2, 4, 8, 16, 24, 32],
  [RLE8]: [8],
  [RLE4]: [4],
  [BITFIELDS]: [16, 32],
  [ALPHA_BITFIELDS]: [16, 32],
};

interface Header extends Size {
  /** The length in bytes of the header that follows the file header. It identifies the version. */
  length: number;
  isTopDown: boolean;
  /** Bits per pixel. */
  depth: number;
  compression: number;
  dataStart: number;
  stride: number;
}

function parseHeader(file: BufferedFile): Header {
  const length = file.bytes(FILE_HEADER_BYTES, 4).readUInt32LE(0);
  if (length !== OS2_HEADER_BYTES && length < 16)
    throw damagedError(file.path, 'its header is too short');
  const bytes = file.bytes(0, FILE_HEADER_BYTES + length);
  const dimensionBytes = length === OS2_HEADER_BYTES ? 2 : 4;
  const width = bytes.readIntLE(18, dimensionBytes);
  const height = bytes.readIntLE(18 + dimensionBytes, dimensionBytes);
  const depth = bytes.readUInt16LE(20 + 2 * dimensionBytes);
  const compression = length >= 20 ? bytes.readUInt32LE(30) : UNCOMPRESSED;
  if (!DEPTHS_BY_COMPRESSION[compression]?.includes(depth)) {
    const kind = `a ${depth}-bit BMP with compression ${compression}`;
    throw new FileError(file.path, 'unsupported', `${kind} is unsupported. Save it as PNG.`);
  }
  const size = { width, height: Math.abs(height) };
  checkFrameSize(file.path, size);
  const dataStart = bytes.readUInt32LE(10);
  const stride = Math.ceil((width * depth) / 32) * 4;
  const isRle = compression === RLE8 || compression === RLE4;
  if (!isRle)
    file.checkLength(dataStart + stride * (size.height - 1) + Math.ceil((width * depth) / 8));
  return { ...size, length, isTopDown: height < 0, depth, compression, dataStart, stride };
}

function paletteOf(bytes: Buffer, { length, dataStart }: Header): Uint32Array {
  const entryBytes = length === OS2_HEADER_BYTES ? 3 : 4;
  return Uint32Array.from({ length: 256 }, (_, i) => {
    const at = FILE_HEADER_BYTES + length + i * entryBytes;
    return at + 3 > dataStart
      ? OPAQUE
      : OPAQUE | (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
  });
}

/** Returns the bit masks of red, green, blue and alpha within a pixel. */
function masksOf(bytes: Buffer, { length, depth, compression }: Header): number[] {
  if (compression === UNCOMPRESSED) {
    return depth === 16
      ? [0x7c00, 0x3e0, 0x1f, 0]
      : [0xff0000, 0xff00, 0xff, depth === 32 ? OPAQUE : 0];
  }
  const count = compression === ALPHA_BITFIELDS || length >= INFO_HEADER_BYTES + 16 ? 4 : 3;
  const masks = Buffer.alloc(16);
  masks.set(bytes.subarray(FILE_HEADER_BYTES + INFO_HEADER_BYTES).subarray(0, count * 4));
  return [0, 4, 8, 12].map((at) => masks.readUInt32LE(at));
}

function rowStart({ width, height, isTopDown }: Header, row: number): number {
  return (isTopDown ? row : height - 1 - row) * width;
}

/** Reads sample number `index` from the packed `depth`-bit samples that begin at byte `start`. */
function readSample(bytes: Buffer, start: number, index: number, depth: number): number {
  const bit = index * depth;
  return (bytes[start + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

function readIndexed(bytes: Buffer, header: Header, words: Uint32Array): void {
  const palette = paletteOf(bytes, header);
  for (let row = 0; row < header.height; row++) {
    const from = header.dataStart + row * header.stride;
    const to = rowStart(header, row);
    for (let x = 0; x < header.width; x++)
      words[to + x] = palette[readSample(bytes, from, x, header.depth)];
  }
}

function readMasked(bytes: Buffer, header: Header, { data }: Pixels): void {
  const masks = masksOf(bytes, header);
  const scales = masks.map((mask) => (mask ? 255 / mask : 0));
  const bytesPerPixel = header.depth / 8;
  for (let row = 0; row < header.height; row++) {
    const from = header.dataStart + row * header.stride;
    const to = rowStart(header, row);
    for (let x = 0; x < header.width; x++) {
      const value = bytes.readUIntLE(from + x * bytesPerPixel, bytesPerPixel);
      for (let c = 0; c < 4; c++) data[(to + x) * 4 + c] = ((value & masks[c]) >>> 0) * scales[c];
    }
  }
  // Most programs write 0 in the fourth byte without meaning transparency. So an image whose alpha
  // is 0 everywhere is made opaque.
  for (let i = 3; i < data.length; i += 4) if (data[i] !== 0) return;
  for (let i = 3; i < data.length; i += 4) data[i] = 255;
}

/**
 * Decodes RLE4 or RLE8, and returns false if the data is truncated. Pixels that the runs skip stay
 * transparent, as in browsers.
 */
function readRle(bytes: Buffer, header: Header, words: Uint32Array): boolean {
  const { width, height, depth } = header;
  const palette = paletteOf(bytes, header);
  let [x, row] = [0, 0];
  const put = (count: number, start: number, period: number): void => {
    for (let i = 0; i < count && x < width; i++) {
      words[rowStart(header, row) + x++] = palette[readSample(bytes, start, i % period, depth)];
    }
  };
  let at = header.dataStart;
  while (row < height && at + 2 <= bytes.length) {
    const [count, code] = [bytes[at], bytes[at + 1]];
    at += 2;
    // A count of 0 is an escape. Code 0 ends the row, 1 ends the image, 2 moves the position, and
    // any other code is a number of literal pixels.
    if (count > 0) put(count, at - 1, 8 / depth);
    else if (code === 0) [x, row] = [0, row + 1];
    else if (code === 1) return true;
    else if (code === 2) [x, row] = [x + bytes[at++], row + bytes[at++]];
    else {
      put(code, at, code);
      at += Math.ceil((code * depth) / 16) * 2;
    }
  }
  return at <= bytes.length && (row >= height || (row === height - 1 && x === width));
}

export function openBmp(path: string): FrameSource {
  const header = withFile(path, parseHeader);
  return stillSource(header, () => {
    const bytes = readWholeFile(path);
    const pixels = createPixels(header);
    if (header.depth > 8) readMasked(bytes, header, pixels);
    else if (header.compression === UNCOMPRESSED) readIndexed(bytes, header, wordsOf(pixels));
    else if (!readRle(bytes, header, wordsOf(pixels))) throw truncatedError(path);
    return pixels;
  });
}
