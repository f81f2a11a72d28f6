// A queue of texture stamps, for a host that has no scene objects to draw. Stamps wait until the
// next draw, so that all the stamps of one tick share a render pass.
import {
  type Affine,
  copyAffine,
  createAffine,
  type MatrixLike,
} from '../../../core/math/affine.js';
import { type Box, createBox, transformedImageBox } from '../../../core/math/box.js';
import type { ColorTransform } from '../../../core/math/color-transform.js';
import { clamp } from '../../../core/math/scalar.js';
import { setVec4 } from '../../../core/math/vectors.js';
import { STAMP } from '../../../generated/residual/stamp.program.js';
import type { Device, GpuResource, Texture } from '../../../gpu/device.js';
import { QuadBatch, type TextureFrame } from '../../../gpu/quad-batch.js';
import type { GpuResidual } from '../gpu.js';

const MAX_QUEUED = 2 ** 16;
const BATCH_CAPACITY = 1024;

const frameToPatch = createAffine();

class Stamp implements TextureFrame {
  texture: Texture = {};
  width = 0;
  height = 0;
  readonly texels: Affine = createAffine();
  /**
   * Maps the frame to the world. It is kept in double precision until it is made relative to a
   * patch.
   */
  readonly matrix: Affine = createAffine();
  /** The shader's `aMultipliers` and `aOffsets`. */
  readonly colors = new Float32Array(8);
  /** The change of alpha between the previous stamp and this one. */
  alphaChange = 0;
}

function packColors(out: Float32Array, transform: ColorTransform | null | undefined): void {
  const {
    redMultiplier = 1,
    greenMultiplier = 1,
    blueMultiplier = 1,
    alphaMultiplier = 1,
  } = transform ?? {};
  const { redOffset = 0, greenOffset = 0, blueOffset = 0, alphaOffset = 0 } = transform ?? {};
  setVec4(out, 0, redMultiplier, greenMultiplier, blueMultiplier, alphaMultiplier);
  setVec4(out, 1, redOffset, greenOffset, blueOffset, alphaOffset);
  for (let index = 0; index < 8; index++)
    out[index] = Math.trunc(index < 4 ? out[index] * 256 : out[index]);
}

export class StampQueue implements GpuResource {
  readonly #device: Device;
  readonly #batch: QuadBatch<object>;
  /** The `Stamp` objects are reused from frame to frame. Only the first `#count` are queued. */
  readonly #stamps: Stamp[] = [];
  #count = 0;
  /** The change of alpha since the last stamp. */
  #pendingAlpha = 0;

  constructor(device: Device) {
    this.#device = device;
    this.#batch = new QuadBatch<object>(device, STAMP, BATCH_CAPACITY);
  }

  /** Whether the queue must be flushed before the next stamp. */
  get isFull(): boolean {
    return this.#count === MAX_QUEUED;
  }

  addAlpha(levels: number): void {
    this.#pendingAlpha = clamp(this.#pendingAlpha + levels, -255, 255);
  }

  /** `matrix` maps the frame to the world. */
  stamp(frame: TextureFrame, matrix: MatrixLike, colorTransform?: ColorTransform | null): void {
    this.#stamps[this.#count] ??= new Stamp();
    const stamp = this.#stamps[this.#count++];
    stamp.texture = frame.texture;
    stamp.width = frame.width;
    stamp.height = frame.height;
    copyAffine(stamp.texels, frame.texels);
    copyAffine(stamp.matrix, matrix);
    packColors(stamp.colors, colorTransform);
    stamp.alphaChange = this.#pendingAlpha;
    this.#pendingAlpha = 0;
  }

  /**
   * Applies the queued stamps and fades to `surface`. Consecutive stamps with no fade between them
   * are drawn together. `view` is the visible part of the world.
   */
  flush(surface: GpuResidual, view: Box, smoothing: boolean): void {
    for (let first = 0, end = 1; first < this.#count; first = end++) {
      while (end < this.#count && this.#stamps[end].alphaChange === 0) end++;
      const group = this.#stamps.slice(first, end);
      const boxes = group.map(({ width, height, matrix }) =>
        transformedImageBox(createBox(), width, height, matrix),
      );
      surface.addAlpha(group[0].alphaChange);
      surface.stamp(boxes, [view], 1, (target, left, top) => {
        this.#device.clear(target);
        this.#batch.begin(target, 'exact', smoothing, {});
        for (const stamp of group) this.#addToBatch(stamp, left, top);
        this.#batch.flush();
      });
    }
    surface.addAlpha(this.#pendingAlpha);
    this.clear();
  }

  clear(): void {
    this.#count = 0;
    this.#pendingAlpha = 0;
  }

  dispose(): void {
    this.#batch.dispose();
  }

  #addToBatch(stamp: Stamp, left: number, top: number): void {
    copyAffine(frameToPatch, stamp.matrix);
    frameToPatch.tx -= left;
    frameToPatch.ty -= top;
    this.#batch.data.set(stamp.colors, 4 * this.#batch.add(stamp, frameToPatch));
  }
}
