// Runs the lossy LZW compressor, which kernels/gif/search.ts describes.
import { CODES, IMAGE, PALETTE, POSITION } from '../../generated/kernels/gif-layout.js';
import { loadGifKernels, reserveMemory } from './kernels.js';
import { CodeWriter } from './lzw.js';

export class LossyCompressor {
  readonly #kernels = loadGifKernels();
  #palette?: Int32Array;

  /**
   * `indices` is the lossless image, which is used for the pixels that have no tolerance. The
   * kernel's caches last for as long as the same `palette` object is passed.
   */
  compress(
    indices: Uint8Array,
    targets: Int32Array,
    palette: Int32Array,
    depth: number,
  ): Uint8Array {
    const kernels = this.#kernels;
    const { length } = indices;
    const indicesAt = IMAGE + targets.byteLength;
    const buffer = reserveMemory(kernels, indicesAt + length);
    if (palette !== this.#palette) {
      this.#palette = palette;
      new Int32Array(buffer, PALETTE).set(palette);
      kernels.loadPalette(palette.length);
    }
    new Int32Array(buffer, IMAGE).set(targets);
    new Uint8Array(buffer, indicesAt).set(indices);
    const position = new Int32Array(buffer, POSITION, 1).fill(0);
    const codes = new Uint16Array(buffer, CODES);
    const writer = new CodeWriter(length, depth);
    for (;;) {
      const last = kernels.findCodes(palette.length, depth, indicesAt, IMAGE, length) - 1;
      for (let i = 0; i < last; i++) writer.write(codes[i]);
      if (position[0] === length) return writer.finish(codes[last]);
      writer.write(codes[last]);
    }
  }
}
