// Fills the blocks that the kernels read. kernels/morph/layout.ts names their fields.
import { TIE_BREAK } from '../../../core/math/sampling.js';
import { views } from '../../../cpu/wasm/memory.js';
import { Pose, poseAt, SCATTER_STEPS, WAVES, WEIGHT_ONE } from '../flight.js';
import type { Morph } from '../model.js';
import type { Moment } from '../moment.js';
import type { Particles } from '../particles.js';

/** Particles pass through the kernels this many at a time, which keeps them in the cache. */
const BATCH = 8192;
const WAVE_TABLE = 256;
const WAVE_WORDS = 8;
export const HEADER_BYTES = WAVE_TABLE + WAVES * WAVE_WORDS * 4;
export const BATCH_BYTES = 21 * BATCH;
/** Where the frame holds the address of its batch. */
const BATCH_FIELD = 180;

/** Views of one batch's share of each array. Made once, they let a frame make no garbage. */
export type Batch = readonly Uint8Array[];

export function cutBatches(particles: Particles): Batch[] {
  const { count, xs, ys, fromColors, toColors, arcs, waves } = particles;
  return Array.from({ length: Math.ceil(count / BATCH) }, (_, index) =>
    [xs, ys, fromColors, toColors, arcs, waves].map((column) => {
      const part = column.subarray(index * BATCH, (index + 1) * BATCH);
      return new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
    }),
  );
}

export function loadBatch(address: number, batch: Batch): void {
  const { bytes } = views();
  for (let column = 0; column < batch.length; column++) {
    bytes.set(batch[column], address + column * BATCH * 4);
  }
}

/** Points the header at `work` to a batch that is loaded at `address`, and counts its particles. */
export function selectBatch(work: number, address: number, batch: Batch): number {
  views().ints[(work + BATCH_FIELD) >>> 2] = address;
  return batch[0].length / 4;
}

function pair(low: number, high: number): number {
  return (low & 0xffff) | (high << 16);
}

/** The frame, and the pose of each wave. */
export class Header {
  readonly bytes = new Uint8Array(HEADER_BYTES);
  readonly #frame = new Float64Array(this.bytes.buffer, 0, 20);
  readonly #sizes = new Uint32Array(this.bytes.buffer, this.#frame.byteLength);
  readonly #ints = new Int32Array(this.bytes.buffer, WAVE_TABLE);
  readonly #floats = new Float32Array(this.bytes.buffer, WAVE_TABLE);
  readonly #pose = new Pose();

  /** `imagesAt` is the address of the leg's two images, end to end. */
  setFrame(morph: Morph, moment: Moment, imagesAt: number): void {
    const { forward, inverse } = moment;
    const { images } = morph.legs[moment.leg];
    const frame = this.#frame;
    frame[0] = forward.a;
    frame[1] = forward.b;
    frame[2] = forward.c;
    frame[3] = forward.d;
    frame[4] = forward.tx;
    frame[5] = forward.ty;
    frame[6] = inverse.a;
    frame[7] = inverse.b;
    frame[8] = inverse.c;
    frame[9] = inverse.d;
    frame[10] = inverse.tx + ((inverse.a + inverse.c) / 2 + TIE_BREAK);
    frame[11] = inverse.ty + ((inverse.b + inverse.d) / 2 + TIE_BREAK);
    frame[12] = moment.shiftX;
    frame[13] = moment.shiftY;
    frame[14] = moment.fineShiftX;
    frame[15] = moment.fineShiftY;
    frame[16] = morph.options.scatter / SCATTER_STEPS / WEIGHT_ONE;
    frame[17] = moment.pointerX;
    frame[18] = moment.pointerY;
    frame[19] = moment.pointerStrength > 0 ? morph.options.pointerRadius : 0;
    const sizes = this.#sizes;
    sizes[0] = morph.options.particleSize;
    if (!images) return;
    sizes[1] = imagesAt;
    sizes[2] = images[0].width * 4;
    sizes[3] = imagesAt + images[0].data.length;
    sizes[4] = images[1].width * 4;
  }

  setWaves(morph: Morph, moment: Moment): void {
    const { flight } = morph.legs[moment.leg];
    const ints = this.#ints;
    const floats = this.#floats;
    for (let wave = 0, at = 0; wave < WAVES; wave++, at += WAVE_WORDS) {
      const pose = poseAt(this.#pose, flight, moment, wave);
      ints[at] = pair((1 - pose.travel) * WEIGHT_ONE, pose.travel * WEIGHT_ONE);
      ints[at + 1] = pair(pose.reach * WEIGHT_ONE, pose.bow * WEIGHT_ONE);
      ints[at + 2] = pair(pose.fromWeight, pose.fromWeight);
      ints[at + 3] = pair(pose.toWeight, pose.toWeight);
      const lost = Math.min(pose.shrink * morph.options.particleSize, moment.slack);
      ints[at + 4] = Math.floor(lost * 32) * 4;
      floats[at + 5] = moment.pointerStrength * pose.push;
      floats[at + 6] = pose.travel;
    }
  }
}
