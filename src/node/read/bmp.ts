// sharp has no BMP, and the libraries that do fail on top-down rows or lose alpha.
import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../../core/math/size.js';
import { damaged, FileError, truncated } from '../error.js';
import { checkFrameSize } from '../limits.js';
import { createPixels, wordsOf } from '../raster.js';
import { type FileWindow, withFile } from './file-window.js';
import type { Source } from './source.js';
import { readWhole, stillSource } from './still.js';

const FILE_HEADER = 14;
const OS2_HEADER = 12;
const INFO_HEADER = 40;
const OPAQUE = 0xff000000;
const [PLAIN, RLE8, RLE4, BITFIELDS, ALPHA_BITFIELDS] = [0, 1, 2, 3, 6];
const DEPTHS: Record<number, number[]> = {
  [PLAIN]: [1, 2, 4, 8, 16, 24, 32],
  [RLE8]: [8],
  [RLE4]: [4],
  [BITFIELDS]: [16, 32],
  [ALPHA_BITFIELDS]: [16, 32],
};

interface Header extends Size {
  length: number;
  isTopDown: boolean;
  depth: number;
  compression: number;
  dataStart: number;
  stride: number;
}

function parseHeader(file: FileWindow): Header {
  const length = file.bytes(FILE_HEADER, 4).readUInt32LE(0);
  if (length !== OS2_HEADER && length < 16) throw damaged(file.path, 'its header is too short');
  const bytes = file.bytes(0, FILE_HEADER + length);
  const side = length === OS2_HEADER ? 2 : 4;
  const width = bytes.readIntLE(18, side);
  const height = bytes.readIntLE(18 + side, side);
  const depth = bytes.readUInt16LE(20 + 2 * side);
  const compression = length >= 20 ? bytes.readUInt32LE(30) : PLAIN;
  if (!DEPTHS[compression]?.includes(depth)) {
    const kind = `a ${depth}-bit BMP with compression ${compression}`;
    throw new FileError(file.path, 'unsupported', `${kind} is unsupported. Save it as PNG.`);
  }
  const size = { width, height: Math.abs(height) };
  checkFrameSize(file.path, size);
  const dataStart = bytes.readUInt32LE(10);
  const stride = Math.ceil((width * depth) / 32) * 4;
  const isRle = compression === RLE8 || compression === RLE4;
  if (!isRle) file.expect(dataStart + stride * (size.height - 1) + Math.ceil((width * depth) / 8));
  return { ...size, length, isTopDown: height < 0, depth, compression, dataStart, stride };
}

function paletteOf(bytes: Buffer, { length, dataStart }: Header): Uint32Array {
  const entry = length === OS2_HEADER ? 3 : 4;
  return Uint32Array.from({ length: 256 }, (_, i) => {
    const at = FILE_HEADER + length + i * entry;
    return at + 3 > dataStart
      ? OPAQUE
      : OPAQUE | (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
  });
}

/** Where red, green, blue and alpha lie in a pixel. */
function masksOf(bytes: Buffer, { length, depth, compression }: Header): number[] {
  if (compression === PLAIN) {
    return depth === 16
      ? [0x7c00, 0x3e0, 0x1f, 0]
      : [0xff0000, 0xff00, 0xff, depth === 32 ? OPAQUE : 0];
  }
  const count = compression === ALPHA_BITFIELDS || length >= INFO_HEADER + 16 ? 4 : 3;
  const masks = Buffer.alloc(16);
  masks.set(bytes.subarray(FILE_HEADER + INFO_HEADER).subarray(0, count * 4));
  return [0, 4, 8, 12].map((at) => masks.readUInt32LE(at));
}

function rowStart({ width, height, isTopDown }: Header, row: number): number {
  return (isTopDown ? row : height - 1 - row) * width;
}

/** The `index`th of the samples of `depth` bits that start at `start`. */
function sample(bytes: Buffer, start: number, index: number, depth: number): number {
  const bit = index * depth;
  return (bytes[start + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

function readIndexed(bytes: Buffer, header: Header, words: Uint32Array): void {
  const palette = paletteOf(bytes, header);
  for (let row = 0; row < header.height; row++) {
    const from = header.dataStart + row * header.stride;
    const to = rowStart(header, row);
    for (let x = 0; x < header.width; x++)
      words[to + x] = palette[sample(bytes, from, x, header.depth)];
  }
}

function readMasked(bytes: Buffer, header: Header, { data }: Pixels): void {
  const masks = masksOf(bytes, header);
  const scales = masks.map((mask) => (mask ? 255 / mask : 0));
  const step = header.depth / 8;
  for (let row = 0; row < header.height; row++) {
    const from = header.dataStart + row * header.stride;
    const to = rowStart(header, row);
    for (let x = 0; x < header.width; x++) {
      const value = bytes.readUIntLE(from + x * step, step);
      for (let c = 0; c < 4; c++) data[(to + x) * 4 + c] = ((value & masks[c]) >>> 0) * scales[c];
    }
  }
  // Most programs leave the fourth byte at 0 and mean no transparency by it.
  for (let i = 3; i < data.length; i += 4) if (data[i] !== 0) return;
  for (let i = 3; i < data.length; i += 4) data[i] = 255;
}

/** Pixels that the runs skip stay transparent, as in browsers. Returns whether the data was whole. */
function readRuns(bytes: Buffer, header: Header, words: Uint32Array): boolean {
  const { width, height, depth } = header;
  const palette = paletteOf(bytes, header);
  let [x, row] = [0, 0];
  const put = (count: number, start: number, period: number): void => {
    for (let i = 0; i < count && x < width; i++) {
      words[rowStart(header, row) + x++] = palette[sample(bytes, start, i % period, depth)];
    }
  };
  let at = header.dataStart;
  while (row < height && at + 2 <= bytes.length) {
    const [count, code] = [bytes[at], bytes[at + 1]];
    at += 2;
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

export function openBmp(path: string): Source {
  const header = withFile(path, parseHeader);
  return stillSource(header, () => {
    const bytes = readWhole(path);
    const pixels = createPixels(header);
    if (header.depth > 8) readMasked(bytes, header, pixels);
    else if (header.compression === PLAIN) readIndexed(bytes, header, wordsOf(pixels));
    else if (!readRuns(bytes, header, wordsOf(pixels))) throw truncated(path);
    return pixels;
  });
}
