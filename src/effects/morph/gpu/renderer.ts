import type { MatrixLike } from '../../../core/math/affine.js';
import { PARTICLES, type ParticlesUniforms } from '../../../generated/morph/particles.program.js';
import { layOver } from '../../../gpu/copy.js';
import type { Device, Owned, Target } from '../../../gpu/device.js';
import { SCATTER_STEPS } from '../model/flight.js';
import { MorphFrame, setMorphFrame } from '../model/frame.js';
import { hasGrains } from '../model/grains.js';
import type { Morph } from '../model/morph.js';
import type { Particles } from '../model/particles.js';
import { mostSpotsOf, sharedSparks } from '../model/sparks.js';
import { SpotTable } from './spots.js';
import { ParticleTables } from './table.js';

/** Settles ties as the CPU does, with room for the error of single precision. */
const TIE_BREAK = 2 ** -11;

function uniformsOf({ legs, options }: Morph, moment: MorphFrame): ParticlesUniforms {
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

/** A model's particles on one device. All that draw them there share it. */
interface Upload {
  readonly device: Device;
  readonly generation: number | undefined;
  readonly particles: Particles;
  readonly tables: ParticleTables;
  users: number;
}

/** By the first leg's particles, which models that differ only in their flight share. */
const uploads = new WeakMap<Particles, Upload[]>();

function acquireUpload(device: Device, legs: Morph['legs']): Upload {
  const { particles } = legs[0];
  const { generation } = device;
  const known = uploads.get(particles) ?? [];
  let upload = known.find((other) => other.device === device && other.generation === generation);
  if (!upload) {
    upload = { device, generation, particles, tables: new ParticleTables(device, legs), users: 0 };
    uploads.set(particles, [...known, upload]);
  }
  upload.users++;
  return upload;
}

function releaseUpload(upload: Upload | undefined): void {
  if (!upload || --upload.users > 0) return;
  const known = uploads.get(upload.particles) as Upload[];
  known.splice(known.indexOf(upload), 1);
  upload.tables.dispose();
}

/** Draws a morph. Its particles are uploaded once, and a frame sends only its sparks. */
export class GpuMorph implements Owned {
  readonly #device: Device;
  readonly #moment = new MorphFrame();
  #upload: Upload | undefined;
  #spots: SpotTable | undefined;

  constructor(device: Device) {
    this.#device = device;
  }

  /** Uploads a model's particles in place of the last. If it throws, the last are still there. */
  load({ legs, options }: Morph): void {
    const upload = acquireUpload(this.#device, legs);
    releaseUpload(this.#upload);
    this.#upload = upload;
    this.#device.prepare(PARTICLES);
    const grains = Math.max(...legs.map((leg) => leg.grains.particles.count));
    const spots = hasGrains(options) ? mostSpotsOf(grains) : 0;
    if (spots <= (this.#spots?.capacity ?? 0)) return;
    this.#spots?.dispose();
    this.#spots = new SpotTable(this.#device, spots);
  }

  /** Draws the model that is loaded. `matrix` maps it to the target's pixels. */
  draw(morph: Morph, progress: number, matrix: MatrixLike, target: Target, alpha: number): void {
    const device = this.#device;
    const opacity = alpha * target.tint[3];
    if (!(opacity > 0 && setMorphFrame(this.#moment, morph, progress, matrix))) return;
    const { dissolves, assembles } = morph.legs[this.#moment.leg];
    if ((opacity === 1 && target.blendsNormally) || dissolves || assembles) {
      const tint = target.tint.map((level) => level * alpha);
      this.#drawParticles(morph, alpha === 1 ? target : { ...target, tint });
      return;
    }
    // Between two images, the smaller one's particles are repeated, and would pile up if each were faded or added.
    device.pool.lend(target.width, target.height, (picture) => {
      device.clear(picture);
      this.#drawParticles(morph, picture);
      layOver(device, picture, target, alpha);
    });
  }

  dispose(): void {
    releaseUpload(this.#upload);
    this.#spots?.dispose();
    this.#upload = this.#spots = undefined;
  }

  #drawParticles(morph: Morph, target: Target): void {
    const uniforms = uniformsOf(morph, this.#moment);
    for (const { textures, instances } of this.#upload?.tables.pages[this.#moment.leg] ?? []) {
      this.#device.draw(PARTICLES, { uniforms, textures, instances }, target);
    }
    const count = this.#spots && sharedSparks().plan(morph, this.#moment);
    if (count) this.#spots?.draw(sharedSparks().spots, count, target);
  }
}
