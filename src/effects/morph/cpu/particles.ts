// Draws a morph's square particles on the CPU. A morph keeps them in JavaScript arrays, so it needs
// no disposing, and they are copied batch by batch through one small block of kernel memory. If the
// same leg is drawn repeatedly, with no other in between, all its batches stay cached in kernel
// memory. The kernel's reads then overlap its arithmetic, and a frame takes a quarter less time.
import type { Surface } from '../../../cpu/bitmap/surface.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import { OwnedScratch } from '../../../cpu/wasm/owned-scratch.js';
import { Scratch } from '../../../cpu/wasm/scratch.js';
import type { MorphFrame } from '../model/frame.js';
import type { Leg } from '../model/leg.js';
import type { Morph } from '../model/morph.js';
import type { Particles } from '../model/particles.js';
import { type ParticlePass, particlePasses } from '../model/waves.js';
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
 * The cache holds up to a million particles, or 23 MB. Kernel memory never shrinks, so a larger
 * morph is always copied batch by batch.
 */
const MAX_CACHED_BATCHES = 128;

interface PreparedLeg {
  /** Identifies the leg that was drawn last, without a reference that would keep the leg alive. */
  readonly id: number;
  readonly batches: readonly Batch[];
}

export class CpuParticles {
  readonly #header = new Header();
  readonly #work = new Scratch();
  readonly #cache = new OwnedScratch();
  readonly #images = new OwnedScratch();
  readonly #prepared = new WeakMap<Particles, PreparedLeg>();
  #lastId = 0;
  #lastDrawnId = 0;

  draw(target: Surface, morph: Morph, frame: MorphFrame): void {
    const leg = morph.legs[frame.leg];
    for (const pass of particlePasses(leg, frame)) {
      this.#header.setFrame(morph, frame, this.#loadImages(leg));
      this.#header.setWaves(morph, frame, pass);
      this.#drawBatches(target, leg, frame, pass);
    }
  }

  #prepare(leg: Leg): PreparedLeg {
    let prepared = this.#prepared.get(leg.particles);
    if (!prepared) {
      prepared = { id: ++this.#lastId, batches: splitIntoBatches(leg) };
      this.#prepared.set(leg.particles, prepared);
    }
    return prepared;
  }

  /**
   * Copies a leg's two images into kernel memory, one after the other, and returns their address.
   * Only the most recent pair stays loaded.
   */
  #loadImages({ images, particles }: Leg): number {
    if (!images) return 0;
    const address = this.#images.reserve(images[0].data.length + images[1].data.length, particles);
    if (!this.#images.isIntact) {
      views().bytes.set(images[0].data, address);
      views().bytes.set(images[1].data, address + images[0].data.length);
    }
    return address;
  }

  #drawBatches(target: Surface, leg: Leg, frame: MorphFrame, pass: ParticlePass): void {
    const { id, batches } = this.#prepare(leg);
    const { morphPoints, morphBlocks, morphQuads } = kernels();
    const alignedKernel = leg.images ? morphBlocks : morphPoints;
    const kernel = frame.isAligned ? alignedKernel : morphQuads;
    const usesCache = this.#lastDrawnId === id && batches.length <= MAX_CACHED_BATCHES;
    this.#lastDrawnId = id;
    const work = this.#work.reserve(HEADER_BYTES + BATCH_BYTES);
    const cache = usesCache ? this.#cache.reserve(batches.length * BATCH_BYTES, leg.particles) : 0;
    views().bytes.set(this.#header.bytes, work);
    for (let i = 0; i < batches.length; i++) {
      const address = usesCache ? cache + i * BATCH_BYTES : work + HEADER_BYTES;
      if (!usesCache || !this.#cache.isIntact) loadBatch(address, batches[i]);
      const count = selectBatch(work, address, batches[i], pass);
      kernel(work, count, target.address, target.width, target.height);
    }
  }
}
