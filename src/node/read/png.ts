// Finds the frames of an APNG, without decoding their pixels.

import { PNG_SIGNATURE } from '../../bake/file-type.js';
import { damagedError, truncatedError } from '../error.js';
import { checkFrameCount, checkFrameSize } from '../limits.js';
import { type Chunk, pngChunk, pngChunks } from '../png-chunks.js';
import type { Animation, Patch } from './animation.js';
import type { BufferedFile } from './buffered-file.js';

const DISPOSALS = ['keep', 'clear', 'restore'] as const;
const COLOR_CHUNKS = ['PLTE', 'tRNS', 'iCCP'];

/**
 * Builds a patch from the data of an fcTL (frame control) chunk. `shared` holds what all frames
 * have in common: first the IHDR fields after the size, and then the colour chunks.
 */
function patchOf(control: Buffer, shared: Buffer[], data: Chunk[]): Patch {
  return {
    width: control.readUInt32BE(4),
    height: control.readUInt32BE(8),
    x: control.readUInt32BE(12),
    y: control.readUInt32BE(16),
    delay: control.readUInt16BE(20) / (control.readUInt16BE(22) || 100),
    disposal: DISPOSALS[control[24]] ?? 'keep',
    blends: control[25] === 1,
    toStillFile: (file) =>
      Buffer.concat([
        Buffer.from(PNG_SIGNATURE, 'latin1'),
        pngChunk('IHDR', control.subarray(4, 12), shared[0]),
        ...shared.slice(1),
        pngChunk('IDAT', ...data.map(({ start, end }) => file.bytes(start, end - start))),
        pngChunk('IEND'),
      ]),
  };
}

/** Checks that a PNG is not truncated, and returns its animation if it is an APNG. */
export function parsePng(file: BufferedFile): Animation | undefined {
  const header = file.bytes(16, 13);
  const size = { width: header.readUInt32BE(0), height: header.readUInt32BE(4) };
  const shared = [header.subarray(8)];
  const patches: Patch[] = [];
  let declaredFrames = 0;
  // An image before the first frame control chunk is not part of the animation. Its data is
  // collected in this first array, which no patch uses.
  let data: Chunk[] = [];
  for (const { type, start, end } of pngChunks((at, length) => file.bytes(at, length))) {
    if (type === 'IHDR') checkFrameSize(file.path, size);
    else if (type === 'acTL') declaredFrames = file.bytes(start, 4).readUInt32BE(0);
    else if (COLOR_CHUNKS.includes(type)) shared.push(file.bytes(start - 8, end - start + 12));
    else if (type === 'IDAT') data.push({ type, start, end });
    else if (type === 'fdAT') data.push({ type, start: Math.min(start + 4, end), end });
    else if (type === 'fcTL') {
      if (end - start < 26) throw damagedError(file.path, 'a frame has no place or size');
      data = [];
      patches.push(patchOf(Buffer.from(file.bytes(start, 26)), shared, data));
    }
    checkFrameCount(file.path, Math.max(declaredFrames, patches.length));
  }
  if (patches.length < declaredFrames) throw truncatedError(file.path);
  return declaredFrames > 0 ? { ...size, patches } : undefined;
}
