// Uploads the pose of each wave for one frame: a row of four texels a wave, which is 4 kB in all.
import type { Device, GpuResource, UploadedTexture } from '../../../gpu/device.js';
import { WAVES, WEIGHT_ONE } from '../model/flight.js';
import type { MorphFrame } from '../model/frame.js';
import type { Morph } from '../model/morph.js';
import { insetOf, wavePoses } from '../model/waves.js';

const WORDS_PER_WAVE = 8;

/** A texture's numbers have no sign, so a weight is offset by 2. */
const encodeWeight = (weight: number): number => (weight + 2) * WEIGHT_ONE + 0.5;

export class WaveTable implements GpuResource {
  readonly texture: UploadedTexture;
  readonly #words = new Uint16Array(WAVES * WORDS_PER_WAVE);

  constructor(device: Device) {
    const data = new Uint8Array(this.#words.buffer);
    this.texture = device.texture({ width: WORDS_PER_WAVE / 2, height: WAVES, data });
  }

  update({ legs, options }: Morph, frame: MorphFrame): void {
    const words = this.#words;
    wavePoses(legs[frame.leg], frame).forEach((pose, wave) => {
      const at = wave * WORDS_PER_WAVE;
      words[at] = encodeWeight(pose.travel);
      words[at + 1] = encodeWeight(pose.reach);
      words[at + 2] = encodeWeight(pose.bow);
      words[at + 3] = encodeWeight(pose.push);
      words[at + 4] = pose.fromWeight;
      words[at + 5] = pose.toWeight;
      words[at + 6] = insetOf(pose, options.particleSize, frame);
    });
    this.texture.update();
  }

  dispose(): void {
    this.texture.dispose();
  }
}
