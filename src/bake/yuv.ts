// Converts frames to and from limited-range YUV 4:2:0. Piping that to and from ffmpeg moves three
// eighths of the bytes of RGBA, and the pipes are much of the cost of a quick effect.
import type { Pixels } from '../core/math/pixels.js';
import type { Size } from '../core/math/size.js';
import { extensionKernels, kernels } from '../cpu/wasm/kernels.js';
import { views } from '../cpu/wasm/memory.js';
import { Scratch } from '../cpu/wasm/scratch.js';
import { BINARY, type Kernels } from '../generated/kernels/yuv.js';

/** The shares of red and blue in luma. */
const LUMA_WEIGHTS = { bt601: [0.299, 0.114], bt709: [0.2126, 0.0722] };

export type YuvMatrix = keyof typeof LUMA_WEIGHTS;

/** Frames are converted this many rows at a time, which stay in the cache between the steps. */
const STRIP_HEIGHT = 16;
/** The kernels work on eight pixels at a time. */
const PADDING_BYTES = 32;

const yuvKernels = /* @__PURE__ */ extensionKernels<Kernels>(BINARY);

const scratch = /* @__PURE__ */ new Scratch();

function chromaSizeOf({ width, height }: Size): Size {
  return { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
}

export function yuvLengthOf(size: Size): number {
  const chroma = chromaSizeOf(size);
  return size.width * size.height + 2 * chroma.width * chroma.height;
}

/**
 * Returns the addresses of a strip of RGBA rows, and of the three planes of a strip of YUV. The rows
 * have no gaps, so that a strip is copied at once. A kernel may write past the end of a row, which
 * is harmless when the rows are written in order.
 */
function reserveStrip(width: number): number[] {
  const stride = STRIP_HEIGHT * width * 4 + PADDING_BYTES;
  const start = scratch.reserve(4 * stride);
  return [0, 1, 2, 3].map((part) => start + part * stride);
}

/** Returns where each plane of a frame holds the strip that starts at row `top`. */
function planeRanges(size: Size, top: number): [start: number, length: number][] {
  const { width, height } = size;
  const chroma = chromaSizeOf(size);
  const rows = Math.min(STRIP_HEIGHT, height - top);
  const uStart = width * height + (top / 2) * chroma.width;
  const chromaLength = Math.ceil(rows / 2) * chroma.width;
  return [
    [top * width, rows * width],
    [uStart, chromaLength],
    [uStart + chroma.width * chroma.height, chromaLength],
  ];
}

/**
 * Converts a frame, over black, to BT.709. `out` is a frame of `size`, whose sides must be even. An
 * odd side of the pixels is padded by repeating its last row or column.
 */
export function toYuv(pixels: Pixels, size: Size, out: Uint8Array): void {
  const { width, height, data } = pixels;
  const [rgba, ...planes] = reserveStrip(size.width);
  const [luma, u, v] = planes;
  const { bytes } = views();
  const stride = size.width * 4;
  function loadRows(top: number, rows: number): void {
    if (width === size.width && top + rows <= height) {
      bytes.set(data.subarray(top * stride, (top + rows) * stride), rgba);
      return;
    }
    for (let row = 0, at = rgba; row < rows; row++, at += stride) {
      const start = Math.min(top + row, height - 1) * width * 4;
      bytes.set(data.subarray(start, start + width * 4), at);
      bytes.copyWithin(at + stride - 4, at + width * 4 - 4, at + width * 4);
    }
  }
  for (let top = 0; top < size.height; top += STRIP_HEIGHT) {
    const rows = Math.min(STRIP_HEIGHT, size.height - top);
    loadRows(top, rows);
    kernels().premultiply(rgba, stride, rgba, stride, size.width, rows);
    for (let row = 0; row < rows; row += 2) {
      const [from, to, chroma] = [
        rgba + row * stride,
        luma + row * size.width,
        (row * size.width) / 4,
      ];
      yuvKernels().rgbaToYuv(
        to,
        to + size.width,
        u + chroma,
        v + chroma,
        from,
        from + stride,
        size.width,
      );
    }
    for (const [i, [start, length]] of planeRanges(size, top).entries())
      out.set(bytes.subarray(planes[i], planes[i] + length), start);
  }
}

/** Returns the weights of V in red, of U and V in green, and of U in blue, for the kernel. */
function chromaWeightsOf(matrix: YuvMatrix): number[] {
  const [red, blue] = LUMA_WEIGHTS[matrix];
  const [redV, blueU, green] = [2 * (1 - red), 2 * (1 - blue), 1 - red - blue];
  const weights = [redV, (-blueU * blue) / green, (-redV * red) / green, blueU];
  return weights.map((weight) => Math.round(weight * (255 / 224) * 2 ** 13));
}

export function fromYuv(yuv: Uint8Array, matrix: YuvMatrix, out: Pixels): void {
  const { width, height, data } = out;
  const chromaWidth = chromaSizeOf(out).width;
  const [rgba, ...planes] = reserveStrip(width);
  const [luma, u, v] = planes;
  const [redV, greenU, greenV, blueU] = chromaWeightsOf(matrix);
  const { bytes } = views();
  for (let top = 0; top < height; top += STRIP_HEIGHT) {
    const rows = Math.min(STRIP_HEIGHT, height - top);
    for (const [i, [start, length]] of planeRanges(out, top).entries())
      bytes.set(yuv.subarray(start, start + length), planes[i]);
    for (let row = 0; row < rows; row++) {
      const [to, from, chroma] = [
        rgba + row * width * 4,
        luma + row * width,
        (row >> 1) * chromaWidth,
      ];
      yuvKernels().yuvToRgba(to, from, u + chroma, v + chroma, width, redV, greenU, greenV, blueU);
    }
    data.set(new Uint8ClampedArray(bytes.buffer, rgba, rows * width * 4), top * width * 4);
  }
}
