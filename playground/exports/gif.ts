// Encodes a GIF with the command line's own encoder, at the quality that the command would choose.

import { encodeGif as encodeFrames } from '../../src/bake/gif/encode.js';
import type { GifFrame } from '../../src/bake/gif/plan.js';
import { QUALITIES } from '../../src/bake/qualities.js';
import { GIF_FPS } from '../../src/bake/timing.js';
import { rasterize } from '../art/paint.js';
import type { EncodedFile, ExportJob } from './export-job.js';

export async function encodeGif({ effect, canvas, frames }: ExportJob): Promise<EncodedFile> {
  const { width, height } = canvas;
  async function* readFrames(): AsyncIterable<GifFrame> {
    for await (const _ of frames(GIF_FPS)) {
      const pixels = rasterize(width, height, (context) => context.drawImage(canvas, 0, 0));
      yield { pixels, duration: 1 / GIF_FPS };
    }
  }
  const options = { quality: QUALITIES[effect]['.gif'] ?? 100, loop: true };
  const pieces: BlobPart[] = [];
  for await (const piece of encodeFrames({ width, height, frames: readFrames() }, options))
    pieces.push(piece);
  return { blob: new Blob(pieces, { type: 'image/gif' }), extension: '.gif' };
}
