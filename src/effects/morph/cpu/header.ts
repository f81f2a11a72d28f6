// Lays out what the kernels need to know of a frame: the view, and the pose of each wave.
import { grainOf, Pose, poseAt, WAVES, WEIGHT_ONE } from '../flight.js';
import type { Leg } from '../leg.js';
import { type Moment, TIE_BREAK } from '../moment.js';
import { HEADER_BYTES, WAVE_TABLE, WAVE_WORDS } from './layout.js';

/** The part of a shift that single precision adds to a position without rounding. */
export function coarse(shift: number): number {
  return Math.round(shift * 64) / 64;
}

function pair(low: number, high: number): number {
  return (low & 0xffff) | (high << 16);
}

export class Header {
  readonly bytes = new Uint8Array(HEADER_BYTES);
  readonly #view = new Float64Array(this.bytes.buffer);
  readonly #ints = new Int32Array(this.bytes.buffer, WAVE_TABLE);
  readonly #floats = new Float32Array(this.bytes.buffer, WAVE_TABLE);
  readonly #pose = new Pose();

  setView(moment: Moment): void {
    const { forward, inverse } = moment;
    const view = this.#view;
    view[0] = forward.a;
    view[1] = forward.b;
    view[2] = forward.c;
    view[3] = forward.d;
    view[4] = forward.tx;
    view[5] = forward.ty;
    view[6] = inverse.a;
    view[7] = inverse.b;
    view[8] = inverse.c;
    view[9] = inverse.d;
    view[10] = inverse.tx + ((inverse.a + inverse.c) / 2 + TIE_BREAK);
    view[11] = inverse.ty + ((inverse.b + inverse.d) / 2 + TIE_BREAK);
    view[12] = moment.shiftX - coarse(moment.shiftX);
    view[13] = moment.shiftY - coarse(moment.shiftY);
  }

  setWaves(moment: Moment, leg: Leg, size: number): void {
    const ints = this.#ints;
    const floats = this.#floats;
    for (let wave = 0, at = 0; wave < WAVES; wave++, at += WAVE_WORDS) {
      const pose = poseAt(this.#pose, leg.flight, moment.progress, wave);
      ints[at] = pair((1 - pose.travel) * WEIGHT_ONE, pose.travel * WEIGHT_ONE);
      ints[at + 1] = pair(pose.reach * WEIGHT_ONE, pose.bow * WEIGHT_ONE);
      ints[at + 2] = pair(pose.fromWeight, pose.toWeight);
      floats[at + 3] = pose.travel;
      floats[at + 4] = Math.min(pose.shrink * size, moment.slack) / 2;
      floats[at + 5] = moment.pointerStrength * (1 - 0.5 * grainOf(wave));
    }
  }
}
