import type { MatrixLike } from '../../core/math/affine.js';
import { EASINGS } from '../../core/math/easing.js';
import { layOver } from '../../gpu/copy.js';
import type { Device, Owned, Target } from '../../gpu/device.js';
import { BURST, SCATTER_STEPS } from './flight.js';
import { ParticleTables } from './gpu/table.js';
import type { Morph } from './model.js';
import { Moment, setMoment } from './moment.js';
import { PARTICLES, type ParticlesUniforms } from './shaders/particles.program.js';

/** Settles ties as the CPU does, with room for the error of single precision. */
const TIE_BREAK = 2 ** -11;

function uniformsOf({ legs, options }: Morph, moment: Moment): ParticlesUniforms {
  const { forward, inverse } = moment;
  const { flight } = legs[moment.leg];
  return {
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
    spread: flight.spread,
    burstSpan: [flight.burstStart, flight.burstEnd],
    gatherSpan: [flight.gatherStart, flight.gatherEnd],
    colorSpan: [flight.colorStart, flight.colorEnd],
    burstEasing: EASINGS[BURST],
    gatherEasing: flight.easing,
    burstTravel: flight.burstTravel,
    returnSide: flight.returnSide,
    fade: flight.fade,
    shrink: flight.shrink,
  };
}

/** Draws a morph. Its particles are uploaded once, and a frame sends only uniforms. */
export class GpuMorph implements Owned {
  readonly #device: Device;
  readonly #moment = new Moment();
  #tables: ParticleTables | undefined;
  /** Models that differ only in their flight share their particles. */
  #loaded: unknown;

  constructor(device: Device) {
    this.#device = device;
  }

  /** Uploads a model's particles in place of the last. If it throws, the last are still there. */
  load({ legs }: Morph): void {
    if (legs[0].particles === this.#loaded) return;
    const tables = new ParticleTables(this.#device, legs);
    this.dispose();
    this.#tables = tables;
    this.#loaded = legs[0].particles;
    this.#device.prepare(PARTICLES);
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
    this.#tables = this.#loaded = undefined;
  }

  #drawParticles(morph: Morph, target: Target): void {
    const uniforms = uniformsOf(morph, this.#moment);
    for (const { textures, instances } of this.#tables?.pages[this.#moment.leg] ?? []) {
      this.#device.draw(PARTICLES, { uniforms, textures, instances }, target);
    }
  }
}
