// A PNG is a signature, then chunks: length, type, data and a checksum of the last two.

export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';

let crcTable: Int32Array | undefined;

function crcOfByte(byte: number): number {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
}

/** zlib has this only from Node 20.15. */
function crc32(bytes: Uint8Array): number {
  crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => crcOfByte(byte));
  const table = crcTable;
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = table[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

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
  /** Where its data starts and ends. */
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
