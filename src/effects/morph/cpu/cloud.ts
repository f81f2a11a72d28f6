// Draws a morph's cloud on the CPU, in the steps that model/cloud/frame.ts describes.
import { createAffine, setAffine } from '../../../core/math/affine.js';
import { clamp } from '../../../core/math/scalar.js';
import { createDrawStyle, drawSurface } from '../../../cpu/bitmap/draw.js';
import { addressOf, type Surface } from '../../../cpu/bitmap/surface.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import { OwnedScratch } from '../../../cpu/wasm/owned-scratch.js';
import { BLOOM_LEVELS, CloudFrame } from '../model/cloud/frame.js';
import type { MorphFrame } from '../model/frame.js';
import type { Morph } from '../model/morph.js';
import { CpuGrains } from './grains.js';

/** The size of the arguments of `cloudBloom`, and of the matrix that `sample` reads. */
const PARAMS_BYTES = 48;

export class CpuCloud {
  readonly #frame = new CloudFrame();
  readonly #grains = new CpuGrains();
  readonly #pictures = new OwnedScratch();
  readonly #enlarge = createAffine();
  readonly #style = { ...createDrawStyle(), smoothing: true, clip: this.#frame.clip };

  draw(target: Surface, { legs, options }: Morph, morphFrame: MorphFrame): void {
    const { cloud, cloudPlan } = legs[morphFrame.leg];
    const frame = this.#frame;
    if (!cloud || !cloudPlan || !frame.set(cloud, cloudPlan, options, morphFrame, target)) return;
    const { width, height, bloomCell } = frame;
    const bytes = 4 * width * height;
    // The bloom's rows are stretched to the buffer's width. Without bloom, one clear row serves.
    const bloomRows = bloomCell ? height / (2 * bloomCell) : 1;
    const stretchedBytes = 4 * width * bloomRows;
    const levelsBytes = bloomCell ? (2 * bytes) / (bloomCell * bloomCell) : 0;
    const buffer = this.#pictures.reserve(
      bytes + stretchedBytes + PARAMS_BYTES + levelsBytes,
      cloud,
    );
    const stretched = buffer + bytes;
    views().bytes.fill(0, buffer, stretched + 4 * width);
    this.#grains.draw(buffer, cloud, cloudPlan, frame);
    if (bloomCell) this.#bloom(stretched, buffer, stretched + stretchedBytes);
    this.#resolve(target, buffer, stretched, bloomRows);
  }

  /** Leaves the bloom at `stretched`, as wide as the buffer. `work` is temporary memory. */
  #bloom(stretched: number, buffer: number, work: number): void {
    const { width, height, bloomCell, bloomWeights, bloomEdge, bloomBox } = this.#frame;
    const { cloudLight, cloudHalve, cloudBloom, sample } = kernels();
    const [columns, rows] = [width / bloomCell, height / bloomCell];
    let source = work + PARAMS_BYTES;
    const levels = source + 4 * columns * rows;
    cloudLight(source, buffer, columns, rows, bloomCell);
    for (let level = 1, dest = levels; level <= BLOOM_LEVELS; level++) {
      cloudHalve(dest, source, columns >> level, rows >> level);
      source = dest;
      dest += 4 * (columns >> level) * (rows >> level);
    }
    views().floats.set([...bloomWeights, bloomEdge, ...bloomBox], work >>> 2);
    cloudBloom(levels, columns / 2, rows / 2, work);
    const step = 1 / (2 * bloomCell);
    views().doubles.set([step, 0, 0, 1, step / 2, 0.5], work >>> 3);
    sample(stretched, 0, 0, width, rows / 2, levels, columns / 2, rows / 2, work, true);
  }

  /** A buffer with the target's resolution is resolved straight onto it. Any other is enlarged. */
  #resolve(target: Surface, buffer: number, bloom: number, bloomRows: number): void {
    const { left, top, width, height, zoom, clip, burn } = this.#frame;
    const { cloudResolve } = kernels();
    const isDirect = zoom === 1;
    const column = isDirect ? clip.left - left : 0;
    const columns = isDirect ? clip.right - clip.left : width;
    const endRow = isDirect ? clip.bottom - top : height;
    for (let row = isDirect ? clip.top - top : 0; row < endRow; row++) {
      const density = buffer + 4 * (row * width + column);
      const bloomY = Math.max(0, ((row + 0.5) * bloomRows) / height - 0.5);
      const above = bloom + 4 * (Math.floor(bloomY) * width + column);
      const below = bloomY < bloomRows - 1 ? above + 4 * width : above;
      const dest = isDirect ? addressOf(target, clip.left, top + row) : density;
      cloudResolve(dest, density, above, below, Math.round(256 * (bloomY % 1)), columns, burn);
    }
    if (!isDirect) this.#drawEnlarged(target, buffer);
  }

  #drawEnlarged(target: Surface, buffer: number): void {
    const { left, top, width, height, zoom, clip } = this.#frame;
    if (zoom === 2) {
      const { cloudDouble } = kernels();
      for (let y = clip.top; y < clip.bottom; y++) {
        const row = (y - top) >> 1;
        const neighbour = clamp((y - top) & 1 ? row + 1 : row - 1, 0, height - 1);
        const [near, far] = [buffer + 4 * row * width, buffer + 4 * neighbour * width];
        const dest = addressOf(target, clip.left, y);
        cloudDouble(dest, near, far, width, clip.left - left, clip.right - clip.left);
      }
      return;
    }
    const picture = { address: buffer, width, height, transparent: true };
    drawSurface(
      target,
      picture,
      setAffine(this.#enlarge, zoom, 0, 0, zoom, left, top),
      this.#style,
    );
  }
}
