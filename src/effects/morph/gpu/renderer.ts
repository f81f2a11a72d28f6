import type { MatrixLike } from '../../../core/math/affine.js';
import { PARTICLES, type ParticlesUniforms } from '../../../generated/morph/particles.program.js';
import { drawPictureOver } from '../../../gpu/copy.js';
import type { Device, GpuResource, Target } from '../../../gpu/device.js';
import { SCATTER_STEPS } from '../model/flight.js';
import { MorphFrame, setMorphFrame } from '../model/frame.js';
import { hasGrains } from '../model/grains.js';
import type { Morph } from '../model/morph.js';
import type { Particles } from '../model/particles.js';
import { mostSpotsOf, sharedSparks } from '../model/sparks.js';
import { SpotTable } from './spots.js';
import { ParticleTables } from './table.js';

/** Breaks ties between pixels in the same direction as the CPU, with a margin for float error. */
const TIE_BREAK = 2 ** -11;

function uniformsOf({ legs, options }: Morph, frame: MorphFrame): ParticlesUniforms {
  const { forward, inverse } = frame;
  return {
    ...legs[frame.leg].flight,
    axes: [forward.a, forward.b, forward.c, forward.d],
    origin: [forward.tx, forward.ty],
    inverseAxes: [inverse.a, inverse.b, inverse.c, inverse.d],
    inverseOrigin: [inverse.tx + TIE_BREAK, inverse.ty + TIE_BREAK],
    shift: [frame.shiftX, frame.shiftY],
    fineShift: [frame.fineShiftX, frame.fineShiftY],
    progress: frame.progress,
    maxShrink: frame.maxShrink,
    pointer: [frame.pointerX, frame.pointerY],
    pointerStrength: frame.pointerStrength,
    pointerRadius: options.pointerRadius,
    size: options.particleSize,
    scatterStep: options.scatter / SCATTER_STEPS,
  };
}

/** A model's particles on one device. Every `GpuMorph` that draws them there shares the upload. */
interface Upload {
  readonly device: Device;
  readonly generation: number | undefined;
  readonly particles: Particles;
  readonly tables: ParticleTables;
  refCount: number;
}

/** The key is the first leg's particles, so models that differ only in flight share an upload. */
const uploads = new WeakMap<Particles, Upload[]>();

function acquireUpload(device: Device, legs: Morph['legs']): Upload {
  const { particles } = legs[0];
  const { generation } = device;
  const existing = uploads.get(particles) ?? [];
  let upload = existing.find((other) => other.device === device && other.generation === generation);
  if (!upload) {
    upload = {
      device,
      generation,
      particles,
      tables: new ParticleTables(device, legs),
      refCount: 0,
    };
    uploads.set(particles, [...existing, upload]);
  }
  upload.refCount++;
  return upload;
}

function releaseUpload(upload: Upload | undefined): void {
  if (!upload || --upload.refCount > 0) return;
  const existing = uploads.get(upload.particles) as Upload[];
  existing.splice(existing.indexOf(upload), 1);
  upload.tables.dispose();
}

/** Draws a morph on the GPU. The particles are uploaded once, and each frame uploads only spots. */
export class GpuMorph implements GpuResource {
  readonly #device: Device;
  readonly #frame = new MorphFrame();
  #upload: Upload | undefined;
  #spots: SpotTable | undefined;

  constructor(device: Device) {
    this.#device = device;
  }

  /**
   * Uploads a model's particles, replacing the previous ones. If that fails, the previous ones
   * stay.
   */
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
    if (!(opacity > 0 && setMorphFrame(this.#frame, morph, progress, matrix))) return;
    const { dissolves, assembles } = morph.legs[this.#frame.leg];
    if ((opacity === 1 && target.blendsNormally) || dissolves || assembles) {
      const tint = target.tint.map((level) => level * alpha);
      this.#drawParticles(morph, alpha === 1 ? target : { ...target, tint });
      return;
    }
    // The image with fewer cells has duplicated particles, which would build up if each were faded
    // or added separately. So the morph is drawn to a temporary texture, which is blended as a
    // whole.
    device.pool.lend(target.width, target.height, (picture) => {
      device.clear(picture);
      this.#drawParticles(morph, picture);
      drawPictureOver(device, picture, target, alpha);
    });
  }

  dispose(): void {
    releaseUpload(this.#upload);
    this.#spots?.dispose();
    this.#upload = this.#spots = undefined;
  }

  #drawParticles(morph: Morph, target: Target): void {
    const uniforms = uniformsOf(morph, this.#frame);
    for (const { textures, instances } of this.#upload?.tables.pages[this.#frame.leg] ?? []) {
      this.#device.draw(PARTICLES, { uniforms, textures, instances }, target);
    }
    const count = this.#spots && sharedSparks().plan(morph, this.#frame);
    if (count) this.#spots?.draw(sharedSparks().spots, count, target);
  }
}
