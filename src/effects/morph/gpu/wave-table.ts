// Uploads the pose of each wave for one frame, as a row of each of two textures. One holds the
// weights of the wave's two colours, in 1 kB. The other holds its motion, in 3 kB, and is left
// alone under a cloud, where the particles never move.
import type { Device, GpuResource, UploadedTexture } from '../../../gpu/device.js';
import { WAVES, WEIGHT_ONE } from '../model/flight.js';
import type { MorphFrame } from '../model/frame.js';
import type { Morph } from '../model/morph.js';
import { insetOf, wavePoses } from '../model/waves.js';

const MOTION_WORDS = 6;

/** A texture's numbers have no sign, so a weight is offset by 2. */
const encodeWeight = (weight: number): number => (weight + 2) * WEIGHT_ONE + 0.5;

export class WaveTable implements GpuResource {
  readonly textures: Readonly<Record<'motion' | 'shares', UploadedTexture>>;
  readonly #motion = new Uint16Array(WAVES * MOTION_WORDS);
  readonly #shares = new Uint16Array(WAVES * 2);
  #isAtRest = false;

  constructor(device: Device) {
    const upload = ({ buffer, length }: Uint16Array): UploadedTexture =>
      device.texture({ width: length / WAVES / 2, height: WAVES, data: new Uint8Array(buffer) });
    this.textures = { motion: upload(this.#motion), shares: upload(this.#shares) };
  }

  update({ legs, options }: Morph, frame: MorphFrame): void {
    const leg = legs[frame.leg];
    const motion = this.#motion;
    wavePoses(leg, frame).forEach((pose, wave) => {
      const at = wave * MOTION_WORDS;
      motion[at] = encodeWeight(pose.travel);
      motion[at + 1] = encodeWeight(pose.reach);
      motion[at + 2] = encodeWeight(pose.bow);
      motion[at + 3] = encodeWeight(pose.push);
      motion[at + 4] = insetOf(pose, options.particleSize, frame);
      this.#shares[2 * wave] = pose.fromWeight;
      this.#shares[2 * wave + 1] = pose.toWeight;
    });
    this.textures.shares.update();
    if (!leg.cloud || !this.#isAtRest) this.textures.motion.update();
    this.#isAtRest = !!leg.cloud;
  }

  dispose(): void {
    this.textures.motion.dispose();
    this.textures.shares.dispose();
  }
}
