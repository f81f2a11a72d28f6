// Runs a kernel and its scalar twin on equal copies of an arena, and compares every byte of it.
// Whatever lies around and between the rows serves as guard bytes.
import fc from 'fast-check';
import { hash } from '../../src/core/math/random.js';
import { allocate, free } from '../../src/cpu/wasm/heap.js';
import { views } from '../../src/cpu/wasm/memory.js';
import { expectSameBytes } from './pictures.js';

export const GUARD = 64;
const EDGE_ALPHAS = [0, 1, 254, 255];

const FILLINGS = {
  opaque: (bits) => bits | 0xff000000,
  // Includes channels above their alpha, which noise and additive blending can store.
  anything: (bits) => bits,
  premultiplied: (bits) => {
    const alpha = EDGE_ALPHAS[bits % 8] ?? bits >>> 24;
    const channel = (shift) => (((bits >>> shift) & 255) % (alpha + 1)) << shift;
    return channel(0) | channel(8) | channel(16) | (alpha << 24);
  },
  mostlyOpaque: (bits) => (bits % 11 ? bits | 0xff000000 : FILLINGS.premultiplied(bits)),
  nearlyOpaque: (bits) => (bits % 67 ? bits | 0xff000000 : FILLINGS.premultiplied(bits)),
  mostlyClear: (bits) => (bits % 11 ? 0 : FILLINGS.premultiplied(bits)),
};

/** What an arena starts with. */
export const contents = fc.record({
  seed: fc.nat(),
  filling: fc.constantFrom(...Object.keys(FILLINGS)),
});

/** `runKernel` gets the arena's address, and `runTwin` a copy of its bytes to change. */
export function expectTwinsAgree(size, { seed, filling }, runKernel, runTwin) {
  const words = new Uint32Array(Math.ceil(size / 4));
  const fill = FILLINGS[filling];
  for (let i = 0; i < words.length; i++) words[i] = fill(hash(seed, i));
  const expected = new Uint8Array(words.buffer);
  const block = allocate(expected.length);
  views().bytes.set(expected, block.address);
  runKernel(block.address);
  const actual = views().bytes.slice(block.address, block.address + expected.length);
  free(block);
  runTwin(expected);
  expectSameBytes(actual, expected);
}

/** Two rectangles of one size in an arena: apart, the same, or overlapping. Offsets are in bytes. */
export const rectangles = fc
  .record({
    // Past 128, source-over starts a row by copying what is opaque.
    width: fc.oneof(
      { arbitrary: fc.integer({ min: 1, max: 37 }), weight: 4 },
      { arbitrary: fc.integer({ min: 125, max: 170 }), weight: 1 },
    ),
    height: fc.integer({ min: 1, max: 6 }),
    destPadding: fc.nat(3),
    sourcePadding: fc.nat(3),
    overlap: fc.option(fc.integer({ min: -45, max: 45 }), { freq: 2 }),
    contents,
  })
  .map(({ width, height, destPadding, sourcePadding, overlap, contents }) => {
    const destStride = (width + destPadding) * 4;
    const sourceStride = overlap === null ? (width + sourcePadding) * 4 : destStride;
    const dest = GUARD + (45 + sourcePadding) * 4;
    const source = overlap === null ? dest + destStride * height + GUARD : dest + overlap * 4;
    const size = Math.max(dest, source) + sourceStride * height + GUARD;
    return { dest, destStride, source, sourceStride, width, height, size, contents };
  });

/** Checks a kernel that starts with two rectangles against `twin(source, dest, ...rest)` on one pixel. */
export function expectPixelTwin(kernel, twin, layout, rest = []) {
  const { dest, destStride, source, sourceStride, width, height } = layout;
  expectTwinsAgree(
    layout.size,
    layout.contents,
    (arena) =>
      kernel(arena + dest, destStride, arena + source, sourceStride, width, height, ...rest),
    (bytes) => {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const to = dest + y * destStride + x * 4;
          const from = source + y * sourceStride + x * 4;
          bytes.set(twin(pixelAt(bytes, from), pixelAt(bytes, to), ...rest), to);
        }
      }
    },
  );
}

export function pixelAt(bytes, offset) {
  return [bytes[offset], bytes[offset + 1], bytes[offset + 2], bytes[offset + 3]];
}
