// Stamps of textures, for a host that has no objects of its own to paint. They wait for the next
// draw, so that all those of one tick share a pass.
import {
  type Affine,
  copyAffine,
  createAffine,
  type MatrixLike,
} from '../../../core/math/affine.js';
import { type Box, boxAround, createBox } from '../../../core/math/box.js';
import type { ColorTransform } from '../../../core/math/color-transform.js';
import { clamp } from '../../../core/math/scalar.js';
import { putVector } from '../../../core/math/vectors.js';
import { STAMP } from '../../../generated/residual/stamp.program.js';
import type { Device, Owned, Texture } from '../../../gpu/device.js';
import { QuadBatch, type TextureFrame } from '../../../gpu/quad-batch.js';
import type { GpuResidual } from '../gpu.js';

const MAX_WAITING = 2 ** 16;
const BATCH_CAPACITY = 1024;

const placement = createAffine();

class Stamp implements TextureFrame {
  texture: Texture = {};
  width = 0;
  height = 0;
  readonly texels: Affine = createAffine();
  /** In double precision, as it is placed in the world and not yet in a patch. */
  readonly matrix: Affine = createAffine();
  /** The shader's `aMultipliers` and `aOffsets`. */
  readonly colors = new Float32Array(8);
  /** The fade between the stamp before and this one. */
  levels = 0;
}

function packColors(out: Float32Array, transform: ColorTransform | null | undefined): void {
  const {
    redMultiplier = 1,
    greenMultiplier = 1,
    blueMultiplier = 1,
    alphaMultiplier = 1,
  } = transform ?? {};
  const { redOffset = 0, greenOffset = 0, blueOffset = 0, alphaOffset = 0 } = transform ?? {};
  putVector(out, 0, redMultiplier, greenMultiplier, blueMultiplier, alphaMultiplier);
  putVector(out, 1, redOffset, greenOffset, blueOffset, alphaOffset);
  for (let at = 0; at < 8; at++) out[at] = Math.trunc(at < 4 ? out[at] * 256 : out[at]);
}

export class StampQueue implements Owned {
  readonly #device: Device;
  readonly #batch: QuadBatch<object>;
  /** Reused from frame to frame. */
  readonly #stamps: Stamp[] = [];
  #count = 0;
  /** The fade since the last stamp. */
  #levels = 0;

  constructor(device: Device) {
    this.#device = device;
    this.#batch = new QuadBatch<object>(device, STAMP, BATCH_CAPACITY);
  }

  /** Whether it must be flushed before the next stamp. */
  get isFull(): boolean {
    return this.#count === MAX_WAITING;
  }

  addAlpha(levels: number): void {
    this.#levels = clamp(this.#levels + levels, -255, 255);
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
    stamp.levels = this.#levels;
    this.#levels = 0;
  }

  /** Stamps `surface` once for each tick that is waiting. `view` is the part of the world that shows. */
  flush(surface: GpuResidual, view: Box, smoothing: boolean): void {
    for (let first = 0, end = 1; first < this.#count; first = end++) {
      while (end < this.#count && this.#stamps[end].levels === 0) end++;
      const tick = this.#stamps.slice(first, end);
      const boxes = tick.map(({ width, height, matrix }) =>
        boxAround(createBox(), width, height, matrix),
      );
      surface.addAlpha(tick[0].levels);
      surface.stamp(boxes, [view], 1, (target, left, top) => {
        this.#device.clear(target);
        this.#batch.begin(target, 'exact', smoothing, {});
        for (const stamp of tick) this.#add(stamp, left, top);
        this.#batch.flush();
      });
    }
    surface.addAlpha(this.#levels);
    this.clear();
  }

  clear(): void {
    this.#count = 0;
    this.#levels = 0;
  }

  dispose(): void {
    this.#batch.dispose();
  }

  #add(stamp: Stamp, left: number, top: number): void {
    copyAffine(placement, stamp.matrix);
    placement.tx -= left;
    placement.ty -= top;
    this.#batch.data.set(stamp.colors, 4 * this.#batch.add(stamp, placement));
  }
}
