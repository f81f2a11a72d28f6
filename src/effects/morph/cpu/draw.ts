// A morph keeps its particles on the JavaScript side and streams them through one small block of
// kernel memory. So it needs no disposing, and no second copy of a million particles exists.
import { type BitmapData, surfaceOf } from '../../../bitmap/bitmap-data.js';
import type { Surface } from '../../../bitmap/surface.js';
import { IDENTITY, type MatrixLike } from '../../../math/affine.js';
import { kernels } from '../../../wasm/kernels.js';
import { views } from '../../../wasm/memory.js';
import { Scratch } from '../../../wasm/scratch.js';
import { SCATTER_STEPS, WEIGHT_ONE } from '../flight.js';
import type { Leg } from '../leg.js';
import type { Morph } from '../model.js';
import { Moment, setMoment } from '../moment.js';
import { coarse, Header } from './header.js';
import { BATCH, COLUMNS, columnOffset, WORK_BYTES } from './layout.js';

/** Views of one batch's share of each array, made once so that a frame makes no garbage. */
type Batch = readonly Uint8Array[];

function cutBatches({ particles }: Leg): Batch[] {
  const { length } = particles.waves;
  return Array.from({ length: Math.ceil(length / BATCH) }, (_, index) =>
    COLUMNS.map((name) => {
      const part = particles[name].subarray(index * BATCH, (index + 1) * BATCH);
      return new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
    }),
  );
}

class Renderer {
  readonly #moment = new Moment();
  readonly #header = new Header();
  readonly #work = new Scratch();
  readonly #sheets = new Scratch();
  /** A number for each leg, by which to know the loaded one without keeping it alive. */
  readonly #prepared = new WeakMap<Leg, { id: number; batches: Batch[] }>();
  #lastId = 0;
  #loadedId = 0;

  #prepare(leg: Leg): { id: number; batches: Batch[] } {
    let prepared = this.#prepared.get(leg);
    if (!prepared) {
      prepared = { id: ++this.#lastId, batches: cutBatches(leg) };
      this.#prepared.set(leg, prepared);
    }
    return prepared;
  }

  /** The address of a leg's two sheets, end to end. Only the last leg drawn stays loaded. */
  #loadSheets({ sheets }: Leg, id: number): number {
    if (!sheets) return 0;
    const isLoaded = this.#loadedId === id;
    this.#loadedId = 0;
    const address = this.#sheets.reserve(sheets[0].bytes.length + sheets[1].bytes.length);
    if (!isLoaded) {
      views().bytes.set(sheets[0].bytes, address);
      views().bytes.set(sheets[1].bytes, address + sheets[0].bytes.length);
    }
    this.#loadedId = id;
    return address;
  }

  draw(target: Surface, morph: Morph, progress: number, matrix: MatrixLike): void {
    const moment = this.#moment;
    if (!setMoment(moment, morph, progress, matrix)) return;
    const leg = morph.legs[moment.leg];
    const { particleSize: size, scatter, pointerRadius } = morph.options;
    const { id, batches } = this.#prepare(leg);
    const sheets = this.#loadSheets(leg, id);
    const work = this.#work.reserve(WORK_BYTES);
    const { bytes } = views();
    this.#header.setView(moment);
    this.#header.setWaves(moment, leg, size);
    bytes.set(this.#header.bytes, work);

    const { placeParticles, pushParticles, plotPoints, plotQuads } = kernels();
    const { address, width, height } = target;
    const step = scatter / SCATTER_STEPS / WEIGHT_ONE;
    for (let index = 0; index < batches.length; index++) {
      const batch = batches[index];
      for (let column = 0; column < batch.length; column++) {
        bytes.set(batch[column], work + columnOffset(column));
      }
      const count = batch[0].length / 4;
      placeParticles(work, count, step, coarse(moment.shiftX), coarse(moment.shiftY));
      if (moment.pointerStrength > 0) {
        pushParticles(work, count, moment.pointerX, moment.pointerY, pointerRadius);
      }
      if (size === 1 && moment.isAligned) {
        plotPoints(work, count, address, width, height, moment.forward.tx, moment.forward.ty);
      } else {
        const from = leg.sheets?.[0];
        const toSheet = sheets + (from?.bytes.length ?? 0);
        const toWidth = leg.sheets?.[1].width ?? 0;
        plotQuads(
          work,
          count,
          address,
          width,
          height,
          size,
          sheets,
          from?.width ?? 0,
          toSheet,
          toWidth,
        );
      }
    }
  }
}

let renderer: Renderer | undefined;

/**
 * Draws a morph over what `target` holds. Progress 0 equals drawing the first image and 1 the last,
 * byte for byte; beyond them it is clamped. `matrix` maps the morph to the target.
 */
export function drawMorph(
  target: BitmapData,
  morph: Morph,
  progress: number,
  matrix?: MatrixLike | null,
): void {
  renderer ??= new Renderer();
  renderer.draw(surfaceOf(target, 'target'), morph, progress, matrix ?? IDENTITY);
}
