// Finds the frames of an animated WebP, without decoding their pixels.
import type { Size } from '../../core/math/size.js';
import { damagedError } from '../error.js';
import { checkFrameCount } from '../limits.js';
import type { Chunk } from '../png-chunks.js';
import { WEBP_FLAGS, webpChunk, webpChunks, webpFile } from '../webp-chunks.js';
import type { Animation, Patch } from './animation.js';
import type { BufferedFile } from './buffered-file.js';

const FRAME_HEADER_BYTES = 16;

function sizeAt(file: BufferedFile, at: number): Size {
  const bytes = file.bytes(at, 6);
  return { width: bytes.readUIntLE(0, 3) + 1, height: bytes.readUIntLE(3, 3) + 1 };
}

function patchOf(file: BufferedFile, { start, end }: Chunk, profile: Buffer[]): Patch {
  if (end - start < FRAME_HEADER_BYTES)
    throw damagedError(file.path, 'a frame has no place or size');
  const header = file.bytes(start, FRAME_HEADER_BYTES);
  const size = sizeAt(file, start + 6);
  const flags = WEBP_FLAGS.alpha | (profile.length > 0 ? WEBP_FLAGS.profile : 0);
  return {
    ...size,
    x: header.readUIntLE(0, 3) * 2,
    y: header.readUIntLE(3, 3) * 2,
    delay: header.readUIntLE(12, 3) / 1000,
    blends: (header[15] & 2) === 0,
    disposal: header[15] & 1 ? 'clear' : 'keep',
    toStillFile: (reopened) =>
      webpFile(
        flags,
        size,
        ...profile,
        reopened.bytes(start, end - start).subarray(FRAME_HEADER_BYTES),
      ),
  };
}

/** Checks that a WebP is not truncated, and returns its animation if it has one. */
export function parseWebp(file: BufferedFile): Animation | undefined {
  const patches: Patch[] = [];
  const profile: Buffer[] = [];
  for (const chunk of webpChunks((at, length) => file.bytes(at, length))) {
    const { type, start, end } = chunk;
    file.checkLength(end);
    if (type === 'ICCP') profile.push(webpChunk(type, file.bytes(start, end - start)));
    if (type === 'ANMF') checkFrameCount(file.path, patches.push(patchOf(file, chunk, profile)));
  }
  return patches.length > 0 ? { ...sizeAt(file, 24), patches } : undefined;
}
