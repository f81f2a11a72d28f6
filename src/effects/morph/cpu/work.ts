// Fills the memory that the morph's kernels read. kernels/morph/layout.ts describes its fields.
import { TIE_BREAK } from '../../../core/math/sampling.js';
import { views } from '../../../cpu/wasm/memory.js';
import * as layout from '../../../generated/kernels/morph-layout.js';
import { SCATTER_STEPS, WAVES, WEIGHT_ONE } from '../model/flight.js';
import type { MorphFrame } from '../model/frame.js';
import type { Leg } from '../model/leg.js';
import type { Morph } from '../model/morph.js';
import { insetOf, type ParticlePass, wavePoses } from '../model/waves.js';

export const HEADER_BYTES = layout.WAVE_TABLE + WAVES * layout.WAVE_BYTES;
export const { BATCH_BYTES } = layout;

/** The offsets of a batch's columns, in the order in which `splitIntoBatches` lists them. */
const COLUMNS = [
  layout.X_ENDS,
  layout.Y_ENDS,
  layout.FROM_COLORS,
  layout.TO_COLORS,
  layout.ARCS,
  layout.WAVES,
  layout.ARRIVALS,
];

/**
 * Views of one batch's part of each particle array. They are made once, so drawing allocates none.
 */
export type Batch = readonly Uint8Array[];

export function splitIntoBatches({ particles, cloud }: Leg): Batch[] {
  const { count, xs, ys, fromColors, toColors, arcs, waves } = particles;
  return Array.from({ length: Math.ceil(count / layout.BATCH_SIZE) }, (_, index) =>
    [xs, ys, fromColors, toColors, arcs, waves, ...(cloud ? [cloud.arrivals] : [])].map(
      (column) => {
        const part = column.subarray(index * layout.BATCH_SIZE, (index + 1) * layout.BATCH_SIZE);
        return new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
      },
    ),
  );
}

export function loadBatch(address: number, batch: Batch): void {
  const { bytes } = views();
  for (let column = 0; column < batch.length; column++) {
    bytes.set(batch[column], address + COLUMNS[column]);
  }
}

/**
 * Points the header at `work` to the batch at `address`, and returns the batch's particle count.
 */
export function selectBatch(
  work: number,
  address: number,
  batch: Batch,
  pass: ParticlePass,
): number {
  const waves = pass === 'to' ? layout.ARRIVALS : layout.WAVES;
  views().ints[(work + layout.FrameParams.waves) >>> 2] = address + waves;
  views().ints[(work + layout.FrameParams.batch) >>> 2] = address;
  return batch[0].length / 4;
}

function packWords(low: number, high: number): number {
  return (low & 0xffff) | (high << 16);
}

/** Builds the kernels' header: the frame's parameters, and the pose of each wave. */
export class Header {
  readonly bytes = new Uint8Array(HEADER_BYTES);
  readonly #doubles = new Float64Array(this.bytes.buffer);
  readonly #ints = new Int32Array(this.bytes.buffer);
  readonly #floats = new Float32Array(this.bytes.buffer);

  /** `imagesAt` is the address of the leg's two images, which lie one after the other. */
  setFrame(morph: Morph, frame: MorphFrame, imagesAt: number): void {
    const { forward, inverse } = frame;
    const { images } = morph.legs[frame.leg];
    const field = layout.FrameParams;
    const doubles = this.#doubles;
    doubles[field.a / 8] = forward.a;
    doubles[field.b / 8] = forward.b;
    doubles[field.c / 8] = forward.c;
    doubles[field.d / 8] = forward.d;
    doubles[field.tx / 8] = forward.tx;
    doubles[field.ty / 8] = forward.ty;
    doubles[field.uPerX / 8] = inverse.a;
    doubles[field.vPerX / 8] = inverse.b;
    doubles[field.uPerY / 8] = inverse.c;
    doubles[field.vPerY / 8] = inverse.d;
    doubles[field.u / 8] = inverse.tx + ((inverse.a + inverse.c) / 2 + TIE_BREAK);
    doubles[field.v / 8] = inverse.ty + ((inverse.b + inverse.d) / 2 + TIE_BREAK);
    doubles[field.shiftX / 8] = frame.shiftX;
    doubles[field.shiftY / 8] = frame.shiftY;
    doubles[field.fineShiftX / 8] = frame.fineShiftX;
    doubles[field.fineShiftY / 8] = frame.fineShiftY;
    doubles[field.arcScale / 8] = morph.options.scatter / SCATTER_STEPS / WEIGHT_ONE;
    doubles[field.pointerX / 8] = frame.pointerX;
    doubles[field.pointerY / 8] = frame.pointerY;
    doubles[field.pointerRadius / 8] = frame.pointerStrength > 0 ? morph.options.pointerRadius : 0;
    const ints = this.#ints;
    ints[field.size / 4] = morph.options.particleSize;
    if (!images) return;
    ints[field.fromImage / 4] = imagesAt;
    ints[field.fromStride / 4] = images[0].width * 4;
    ints[field.toImage / 4] = imagesAt + images[0].data.length;
    ints[field.toStride / 4] = images[1].width * 4;
  }

  setWaves(morph: Morph, frame: MorphFrame, pass: ParticlePass): void {
    const poses = wavePoses(morph.legs[frame.leg], frame);
    const ints = this.#ints;
    const floats = this.#floats;
    for (let wave = 0; wave < WAVES; wave++) {
      const at = layout.WAVE_TABLE + wave * layout.WAVE_BYTES;
      const pose = poses[wave];
      const travel = pass === 'to' ? 1 : pose.travel;
      const fromWeight = pass === 'to' ? 0 : pose.fromWeight;
      const toWeight = pass === 'from' ? 0 : pose.toWeight;
      ints[(at + layout.END_WEIGHTS) >> 2] = packWords(
        (1 - travel) * WEIGHT_ONE,
        travel * WEIGHT_ONE,
      );
      ints[(at + layout.ARC_WEIGHTS) >> 2] = packWords(
        pose.reach * WEIGHT_ONE,
        pose.bow * WEIGHT_ONE,
      );
      ints[(at + layout.FROM_WEIGHT) >> 2] = packWords(fromWeight, fromWeight);
      ints[(at + layout.TO_WEIGHT) >> 2] = packWords(toWeight, toWeight);
      ints[(at + layout.INSET) >> 2] = insetOf(pose, morph.options.particleSize, frame) * 4;
      floats[(at + layout.PUSH) >> 2] = frame.pointerStrength * pose.push;
      floats[(at + layout.TRAVEL) >> 2] = travel;
    }
  }
}
