// Converts frames to and from limited-range YUV 4:2:0. Piping that to and from ffmpeg moves three
// eighths of the bytes of RGBA, and the pipes are much of the cost of a quick effect.
import type { Pixels } from '../core/math/pixels.js';
import type { Size } from '../core/math/size.js';
import { kernels } from '../cpu/wasm/kernels.js';
import { views } from '../cpu/wasm/memory.js';
import { Scratch } from '../cpu/wasm/scratch.js';

/** The shares of red and blue in luma. */
const LUMA_WEIGHTS = { bt601: [0.299, 0.114], bt709: [0.2126, 0.0722] };

export type YuvMatrix = keyof typeof LUMA_WEIGHTS;

const scratch = /* @__PURE__ */ new Scratch();

function chromaSizeOf({ width, height }: Size): Size {
  return { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
}

export function yuvLengthOf(size: Size): number {
  const chroma = chromaSizeOf(size);
  return size.width * size.height + 2 * chroma.width * chroma.height;
}

/** Returns the addresses of rows that each hold `width` RGBA pixels, with the kernels' padding. */
function reserveRows(count: number, width: number): number[] {
  const stride = Math.ceil(width / 8) * 32;
  const start = scratch.reserve(count * stride);
  return Array.from({ length: count }, (_, row) => start + row * stride);
}

/**
 * Converts a frame, over black, to BT.709. `out` is a frame of `size`, whose sides must be even. An
 * odd side of the pixels is padded by repeating its last row or column.
 */
export function toYuv({ width, height, data }: Pixels, size: Size, out: Uint8Array): void {
  const [top, bottom, topLuma, bottomLuma, u, v] = reserveRows(6, size.width);
  const { bytes } = views();
  const [lumaLength, chromaWidth] = [size.width * size.height, size.width / 2];
  function loadRow(address: number, y: number): void {
    const [start, last] = [Math.min(y, height - 1) * width * 4, address + (width - 1) * 4];
    bytes.set(data.subarray(start, start + width * 4), address);
    if (width < size.width) bytes.copyWithin(last + 4, last, last + 4);
    kernels().premultiply(address, 0, address, 0, size.width, 1);
  }
  for (let y = 0; y < size.height; y += 2) {
    loadRow(top, y);
    loadRow(bottom, y + 1);
    kernels().rgbaToYuv(topLuma, bottomLuma, u, v, top, bottom, size.width);
    const chromaStart = lumaLength + (y / 2) * chromaWidth;
    out.set(bytes.subarray(topLuma, topLuma + size.width), y * size.width);
    out.set(bytes.subarray(bottomLuma, bottomLuma + size.width), (y + 1) * size.width);
    out.set(bytes.subarray(u, u + chromaWidth), chromaStart);
    out.set(bytes.subarray(v, v + chromaWidth), chromaStart + lumaLength / 4);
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
  const chroma = chromaSizeOf(out);
  const [rgba, luma, u, v] = reserveRows(4, width);
  const [redV, greenU, greenV, blueU] = chromaWeightsOf(matrix);
  const { bytes } = views();
  const row = new Uint8ClampedArray(bytes.buffer, rgba, width * 4);
  for (let y = 0; y < height; y++) {
    if (y % 2 === 0) {
      const uStart = width * height + (y / 2) * chroma.width;
      const vStart = uStart + chroma.width * chroma.height;
      bytes.set(yuv.subarray(uStart, uStart + chroma.width), u);
      bytes.set(yuv.subarray(vStart, vStart + chroma.width), v);
    }
    bytes.set(yuv.subarray(y * width, (y + 1) * width), luma);
    kernels().yuvToRgba(rgba, luma, u, v, width, redV, greenU, greenV, blueU);
    data.set(row, y * width * 4);
  }
}
