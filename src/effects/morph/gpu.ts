import type { MatrixLike } from '../../core/math/affine.js';
import { layOver } from '../../gpu/copy.js';
import type { Device, Instances, Owned, Target } from '../../gpu/device.js';
import { SCATTER_STEPS } from './flight.js';
import { ParticleTables } from './gpu/table.js';
import { hasGrains } from './grains.js';
import type { Morph } from './model.js';
import { Moment, setMoment } from './moment.js';
import { PARTICLES, type ParticlesUniforms } from './shaders/particles.program.js';
import { SPOTS } from './shaders/spots.program.js';
import { sharedSparks } from './sparks.js';

/** Settles ties as the CPU does, with room for the error of single precision. */
const TIE_BREAK = 2 ** -11;

function uniformsOf({ legs, options }: Morph, moment: Moment): ParticlesUniforms {
  const { forward, inverse } = moment;
  return {
    ...legs[moment.leg].flight,
    axes: [forward.a, forward.b, forward.c, forward.d],
    origin: [forward.tx, forward.ty],
    backAxes: [inverse.a, inverse.b, inverse.c, inverse.d],
    backOrigin: [inverse.tx + TIE_BREAK, inverse.ty + TIE_BREAK],
    shift: [moment.shiftX, moment.shiftY],
    fineShift: [moment.fineShiftX, moment.fineShiftY],
    progress: moment.progress,
    slack: moment.slack,
    pointer: [moment.pointerX, moment.pointerY],
    pointerStrength: moment.pointerStrength,
    pointerRadius: options.pointerRadius,
    size: options.particleSize,
    scatterStep: options.scatter / SCATTER_STEPS,
  };
}

/** Draws a morph. Its particles are uploaded once, and a frame sends only its sparks. */
export class GpuMorph implements Owned {
  readonly #device: Device;
  readonly #moment = new Moment();
  #tables: ParticleTables | undefined;
  #sparks: Instances | undefined;
  /** Models that differ only in their flight share their particles. */
  #loaded: unknown;

  constructor(device: Device) {
    this.#device = device;
  }

  /** Uploads a model's particles in place of the last. If it throws, the last are still there. */
  load({ legs, options }: Morph): void {
    if (legs[0].particles !== this.#loaded) {
      const tables = new ParticleTables(this.#device, legs);
      this.#tables?.dispose();
      this.#tables = tables;
      this.#loaded = legs[0].particles;
      this.#device.prepare(PARTICLES);
    }
    if (hasGrains(options) && !this.#sparks) {
      this.#sparks = this.#device.instances(SPOTS, sharedSparks().spots);
      this.#device.prepare(SPOTS);
    }
  }

  /** Draws the model that is loaded. `matrix` maps it to the target's pixels. */
  draw(morph: Morph, progress: number, matrix: MatrixLike, target: Target, alpha: number): void {
    const device = this.#device;
    const opacity = alpha * target.tint[3];
    if (!(opacity > 0 && setMoment(this.#moment, morph, progress, matrix))) return;
    if (opacity === 1 && target.blendsNormally) {
      this.#drawParticles(morph, target);
      return;
    }
    // The smaller image's particles are repeated, and would pile up if each were faded or added.
    device.pool.lend(target.width, target.height, (picture) => {
      device.clear(picture);
      this.#drawParticles(morph, picture);
      layOver(device, picture, target, alpha);
    });
  }

  dispose(): void {
    this.#tables?.dispose();
    this.#sparks?.dispose();
    this.#tables = this.#sparks = this.#loaded = undefined;
  }

  #drawParticles(morph: Morph, target: Target): void {
    const uniforms = uniformsOf(morph, this.#moment);
    for (const { textures, instances } of this.#tables?.pages[this.#moment.leg] ?? []) {
      this.#device.draw(PARTICLES, { uniforms, textures, instances }, target);
    }
    const instances = this.#sparks;
    const count = instances && sharedSparks().plan(morph, this.#moment);
    if (!count) return;
    instances.update(count);
    this.#device.draw(SPOTS, { uniforms: {}, textures: {}, instances }, target);
  }
}
