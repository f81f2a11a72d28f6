// Reads and writes WebP chunks. A WebP is a RIFF file, in which each chunk holds a type, a length
// and the data, padded to an even length.
import type { Size } from '../core/math/size.js';
import type { Chunk } from './png-chunks.js';

export const WEBP_FLAGS = { animation: 0x02, alpha: 0x10, profile: 0x20 } as const;

export function uint24s(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 3);
  for (const [i, value] of values.entries()) bytes.writeUIntLE(value, i * 3, 3);
  return bytes;
}

export function webpChunk(type: string, ...data: Uint8Array[]): Buffer {
  const length = data.reduce((sum, part) => sum + part.length, 0);
  const head = Buffer.from(`${type}size`, 'latin1');
  head.writeUInt32LE(length, 4);
  return Buffer.concat([head, ...data, Buffer.alloc(length & 1)]);
}

/** Builds a file in the extended format, which starts with feature flags and the canvas size. */
export function webpFile(flags: number, { width, height }: Size, ...chunks: Buffer[]): Buffer {
  const features = webpChunk('VP8X', Buffer.of(flags, 0, 0, 0), uint24s(width - 1, height - 1));
  return webpChunk('RIFF', Buffer.from('WEBP'), features, ...chunks);
}

export function* webpChunks(bytesAt: (start: number, length: number) => Buffer): Generator<Chunk> {
  const fileEnd = 8 + bytesAt(4, 4).readUInt32LE(0);
  for (let at = 12; at + 8 <= fileEnd; ) {
    const head = bytesAt(at, 8);
    const end = at + 8 + head.readUInt32LE(4);
    yield { type: head.toString('latin1', 0, 4), start: at + 8, end };
    at = end + (end & 1);
  }
}
