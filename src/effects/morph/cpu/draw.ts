// Draws a morph on the CPU. A morph keeps its particles in JavaScript arrays, so it needs no
// disposing, and they are copied batch by batch through one small block of kernel memory. If the
// same leg is drawn repeatedly, with no other in between, all its batches stay cached in kernel
// memory. The kernel's reads then overlap its arithmetic, and a frame takes a quarter less time.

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
  HEADER_BYTES,
  Header,
  loadBatch,
  selectBatch,
  splitIntoBatches,
} from './work.js';

/**
 * The cache holds up to a million particles, or 22 MB. Kernel memory never shrinks, so a larger
 * morph is always copied batch by batch.
 */
const MAX_CACHED_BATCHES = 128;

interface PreparedLeg {
  /** Identifies the leg that is loaded, without a reference that would keep the leg alive. */
  readonly id: number;
  readonly batches: readonly Batch[];
}

type Kernel = ReturnType<typeof kernels>['morphPoints'];

class CpuMorphRenderer {
  readonly #frame = new MorphFrame();
  readonly #header = new Header();
  readonly #work = new Scratch();
  readonly #batches = new Scratch();
  readonly #images = new Scratch();
  readonly #spots = new Scratch();
  readonly #prepared = new WeakMap<Leg, PreparedLeg>();
  #lastId = 0;
  #imagesId = 0;
  #lastDrawnId = 0;
  #cachedId = 0;

  #prepare(leg: Leg): PreparedLeg {
    let prepared = this.#prepared.get(leg);
    if (!prepared) {
      prepared = { id: ++this.#lastId, batches: splitIntoBatches(leg.particles) };
      this.#prepared.set(leg, prepared);
    }
    return prepared;
  }

  /**
   * Copies a leg's two images into kernel memory, one after the other, and returns their address.
   * Only the most recent pair stays loaded.
   */
  #loadImages({ images }: Leg, id: number): number {
    if (!images) return 0;
    const isLoaded = this.#imagesId === id;
    // The id is cleared first, because a failed allocation loses the images that were loaded.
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
    const frame = this.#frame;
    checkDrawArguments(morph, progress, matrix);
    if (!setMorphFrame(frame, morph, progress, matrix)) return;
    const leg = morph.legs[frame.leg];
    const prepared = this.#prepare(leg);
    this.#header.setFrame(morph, frame, this.#loadImages(leg, prepared.id));
    this.#header.setWaves(morph, frame);
    const work = this.#work.reserve(HEADER_BYTES);
    views().bytes.set(this.#header.bytes, work);
    const { morphPoints, morphBlocks, morphQuads } = kernels();
    const alignedKernel = leg.images ? morphBlocks : morphPoints;
    this.#drawBatches(target, frame.isAligned ? alignedKernel : morphQuads, work, prepared);
    if (hasGrains(morph.options)) this.#drawSparks(target, morph);
  }

  #drawBatches(target: Surface, kernel: Kernel, work: number, { id, batches }: PreparedLeg): void {
    const isCached = this.#cachedId === id;
    const shouldCache = this.#lastDrawnId === id && batches.length <= MAX_CACHED_BATCHES;
    this.#lastDrawnId = id;
    this.#cachedId = 0;
    const first = this.#batches.reserve((shouldCache ? batches.length : 1) * BATCH_BYTES);
    for (let i = 0; i < batches.length; i++) {
      const address = shouldCache ? first + i * BATCH_BYTES : first;
      if (!isCached) loadBatch(address, batches[i]);
      kernel(
        work,
        selectBatch(work, address, batches[i]),
        target.address,
        target.width,
        target.height,
      );
    }
    if (shouldCache) this.#cachedId = id;
  }

  #drawSparks({ address, width, height }: Surface, morph: Morph): void {
    const sparks = sharedSparks();
    const count = sparks.plan(morph, this.#frame);
    const spots = this.#spots.reserve(sparks.spots.byteLength);
    views().floats.set(sparks.spots.subarray(0, count * SPOT_FLOATS), spots >>> 2);
    kernels().morphSpots(spots, count, address, width, height);
  }
}

let renderer: CpuMorphRenderer | undefined;

/**
 * Draws a morph over the contents of `target`. Progress 0 equals drawing the first image, and 1
 * equals drawing the last, byte for byte. Progress is clamped to that range. `matrix` maps the
 * morph to the target.
 */
export function drawMorph(
  target: BitmapData,
  morph: Morph,
  progress: number,
  matrix?: MatrixLike | null,
): void {
  drawMorphOn(surfaceOf(target, 'target'), morph, progress, matrix ?? IDENTITY);
}

/** `drawMorph` for a host that has a `Surface`, so that it need not bundle all of `BitmapData`. */
export function drawMorphOn(
  target: Surface,
  morph: Morph,
  progress: number,
  matrix: MatrixLike,
): void {
  renderer ??= new CpuMorphRenderer();
  renderer.draw(target, morph, progress, matrix);
}
