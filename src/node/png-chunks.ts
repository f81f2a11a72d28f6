// Reads and writes PNG chunks. A PNG is a signature followed by chunks. Each chunk holds a length,
// a type, the data, and a checksum of the type and data.
import { crc32 } from 'node:zlib';
import { PNG_SIGNATURE } from '../bake/file-type.js';

export function uint32s(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  for (const [i, value] of values.entries()) bytes.writeUInt32BE(value, i * 4);
  return bytes;
}

export function pngChunk(type: string, ...data: Uint8Array[]): Buffer {
  const chunk = Buffer.concat([uint32s(0), Buffer.from(type, 'latin1'), ...data, uint32s(0)]);
  chunk.writeUInt32BE(chunk.length - 12, 0);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

export interface Chunk {
  type: string;
  /** The offsets in the file at which the chunk's data starts and ends. */
  start: number;
  end: number;
}

export function* pngChunks(bytesAt: (start: number, length: number) => Buffer): Generator<Chunk> {
  for (let at = PNG_SIGNATURE.length, type = ''; type !== 'IEND'; ) {
    const head = bytesAt(at, 8);
    type = head.toString('latin1', 4);
    const end = at + 8 + head.readUInt32BE(0);
    yield { type, start: at + 8, end };
    at = end + 4;
  }
}
