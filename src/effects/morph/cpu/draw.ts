// A morph keeps its particles on the JavaScript side, so it needs no disposing, and streams them
// through one small block of kernel memory. One that is drawn again and again, with no other between,
// stays loaded: its reads then overlap the arithmetic, and a frame takes a quarter less time.

import { IDENTITY, type MatrixLike } from '../../../core/math/affine.js';
import { type BitmapData, surfaceOf } from '../../../cpu/bitmap/bitmap-data.js';
import type { Surface } from '../../../cpu/bitmap/surface.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import { Scratch } from '../../../cpu/wasm/scratch.js';
import { checkDrawArguments, MorphFrame, setMorphFrame } from '../model/frame.js';
import { hasGrains } from '../model/grains.js';
import type { Leg } from '../model/leg.js';
import type { Morph } from '../model/morph.js';
import { SPOT_FLOATS, sharedSparks } from '../model/sparks.js';
import {
  BATCH_BYTES,
  type Batch,
  cutBatches,
  HEADER_BYTES,
  Header,
  loadBatch,
  selectBatch,
} from './work.js';

/** A million particles, or 22 MB. Kernel memory is never given back, so more are always streamed. */
const MOST_KEPT_BATCHES = 128;

interface Prepared {
  /** By which to know the leg that is loaded, without keeping it alive. */
  readonly id: number;
  readonly batches: readonly Batch[];
}

type Kernel = ReturnType<typeof kernels>['morphPoints'];

class Renderer {
  readonly #moment = new MorphFrame();
  readonly #header = new Header();
  readonly #work = new Scratch();
  readonly #batches = new Scratch();
  readonly #images = new Scratch();
  readonly #spots = new Scratch();
  readonly #prepared = new WeakMap<Leg, Prepared>();
  #lastId = 0;
  #imagesId = 0;
  #drawnId = 0;
  #keptId = 0;

  #prepare(leg: Leg): Prepared {
    let prepared = this.#prepared.get(leg);
    if (!prepared) {
      prepared = { id: ++this.#lastId, batches: cutBatches(leg.particles) };
      this.#prepared.set(leg, prepared);
    }
    return prepared;
  }

  /** The address of a leg's two images, end to end. Only the last ones drawn stay loaded. */
  #loadImages({ images }: Leg, id: number): number {
    if (!images) return 0;
    const isLoaded = this.#imagesId === id;
    // Cleared first, because a failed allocation loses what was loaded.
    this.#imagesId = 0;
    const address = this.#images.reserve(images[0].data.length + images[1].data.length);
    if (!isLoaded) {
      views().bytes.set(images[0].data, address);
      views().bytes.set(images[1].data, address + images[0].data.length);
    }
    this.#imagesId = id;
    return address;
  }

  draw(target: Surface, morph: Morph, progress: number, matrix: MatrixLike): void {
    const moment = this.#moment;
    checkDrawArguments(morph, progress, matrix);
    if (!setMorphFrame(moment, morph, progress, matrix)) return;
    const leg = morph.legs[moment.leg];
    const prepared = this.#prepare(leg);
    this.#header.setFrame(morph, moment, this.#loadImages(leg, prepared.id));
    this.#header.setWaves(morph, moment);
    const work = this.#work.reserve(HEADER_BYTES);
    views().bytes.set(this.#header.bytes, work);
    const { morphPoints, morphBlocks, morphQuads } = kernels();
    const alignedKernel = leg.images ? morphBlocks : morphPoints;
    this.#drawBatches(target, moment.isAligned ? alignedKernel : morphQuads, work, prepared);
    if (hasGrains(morph.options)) this.#drawSparks(target, morph);
  }

  #drawBatches(target: Surface, kernel: Kernel, work: number, { id, batches }: Prepared): void {
    const isKept = this.#keptId === id;
    const keeps = this.#drawnId === id && batches.length <= MOST_KEPT_BATCHES;
    this.#drawnId = id;
    this.#keptId = 0;
    const first = this.#batches.reserve((keeps ? batches.length : 1) * BATCH_BYTES);
    for (let i = 0; i < batches.length; i++) {
      const address = keeps ? first + i * BATCH_BYTES : first;
      if (!isKept) loadBatch(address, batches[i]);
      kernel(
        work,
        selectBatch(work, address, batches[i]),
        target.address,
        target.width,
        target.height,
      );
    }
    if (keeps) this.#keptId = id;
  }

  #drawSparks({ address, width, height }: Surface, morph: Morph): void {
    const sparks = sharedSparks();
    const count = sparks.plan(morph, this.#moment);
    const spots = this.#spots.reserve(sparks.spots.byteLength);
    views().floats.set(sparks.spots.subarray(0, count * SPOT_FLOATS), spots >>> 2);
    kernels().morphSpots(spots, count, address, width, height);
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
  drawMorphOn(surfaceOf(target, 'target'), morph, progress, matrix ?? IDENTITY);
}

/** For a host that has a surface, and would rather not bundle all of `BitmapData`. */
export function drawMorphOn(
  target: Surface,
  morph: Morph,
  progress: number,
  matrix: MatrixLike,
): void {
  renderer ??= new Renderer();
  renderer.draw(target, morph, progress, matrix);
}
