// Uploads particles to the GPU. They are stored in a texture that the vertex shader reads, and each
// instance draws a whole row of them. With one instance per particle, the overhead of an instance
// would be paid for every four vertices.

import { PARTICLES } from '../../../generated/morph/particles.program.js';
import { checkTextureSize } from '../../../gpu/check-texture-size.js';
import type { Device, GpuResource, Instances, Texture } from '../../../gpu/device.js';
import type { PaddedImage } from '../model/cells.js';
import type { Leg } from '../model/leg.js';
import { CloudTables } from './cloud-tables.js';

const TEXELS_PER_PARTICLE = 6;
/** With this many particles, a row fits within the 4096 texels that nearly every GPU allows. */
const PARTICLES_PER_ROW = 512;

/**
 * The data for one draw call. A leg has several pages only if its rows do not fit in the GPU's
 * largest texture.
 */
export interface Page {
  readonly textures: Readonly<Record<'table' | 'fromImage' | 'toImage', Texture>>;
  readonly instances: Instances;
}

/** Packs particles into texels. The last row is padded with transparent particles. */
function packRows({ particles, cloud }: Leg, firstRow: number, rows: number): Uint8Array {
  const { count, xs, ys, fromColors, toColors, arcs, waves } = particles;
  const arrivals = cloud?.arrivals ?? waves;
  const words = new Int32Array(rows * PARTICLES_PER_ROW * TEXELS_PER_PARTICLE);
  const end = Math.min(count, (firstRow + rows) * PARTICLES_PER_ROW);
  for (let i = firstRow * PARTICLES_PER_ROW, at = 0; i < end; i++) {
    words[at++] = xs[i];
    words[at++] = ys[i];
    words[at++] = fromColors[i];
    words[at++] = toColors[i];
    // A texture's bytes have no sign, so each is offset by 128.
    words[at++] = arcs[i] ^ 0x80808080;
    words[at++] = waves[i] | (arrivals[i] << 8);
  }
  return new Uint8Array(words.buffer);
}

/** Throws before anything is uploaded, if a texture would be too large. */
function checkLegsFit(legs: readonly Leg[], maxSide: number): void {
  const row = { width: PARTICLES_PER_ROW * TEXELS_PER_PARTICLE, height: 1 };
  checkTextureSize("A morph's table of particles", row, maxSide);
  for (const image of legs.flatMap(({ images }) => images ?? [])) {
    checkTextureSize("A morph's image", image, maxSide);
  }
}

export class ParticleTables implements GpuResource {
  /** The pages of each leg. */
  readonly pages: readonly (readonly Page[])[];
  /** The tables of each leg's cloud, if it has one. */
  readonly clouds: readonly (CloudTables | null)[];
  readonly #device: Device;
  readonly #owned: GpuResource[] = [];
  /** The uploaded images, cached because an image in the middle of a chain belongs to two legs. */
  readonly #images = new Map<PaddedImage, Texture>();

  constructor(device: Device, legs: readonly Leg[]) {
    checkLegsFit(legs, device.maxSide);
    this.#device = device;
    this.pages = legs.map((leg) => this.#uploadLeg(leg));
    this.clouds = legs.map(({ cloud }) => cloud && new CloudTables(device, cloud));
    this.#owned.push(...this.clouds.filter((tables) => tables !== null));
  }

  dispose(): void {
    for (const part of this.#owned.splice(0)) part.dispose();
  }

  #uploadLeg(leg: Leg): Page[] {
    const { particles, images } = leg;
    const device = this.#device;
    const allRows = Math.ceil(particles.count / PARTICLES_PER_ROW);
    const pages: Page[] = [];
    for (let firstRow = 0; firstRow < allRows; firstRow += device.maxSide) {
      const rows = Math.min(allRows - firstRow, device.maxSide);
      const data = packRows(leg, firstRow, rows);
      const table = device.texture({
        width: PARTICLES_PER_ROW * TEXELS_PER_PARTICLE,
        height: rows,
        data,
      });
      const rowNumbers = new Float32Array(rows).map((_, row) => row);
      const instances = device.instances(PARTICLES, rowNumbers, PARTICLES_PER_ROW);
      this.#owned.push(table, instances);
      // Single pixels read no image, but a sampler must have a texture.
      const [fromImage, toImage] = images?.map((image) => this.#uploadImage(image)) ?? [
        table,
        table,
      ];
      pages.push({ textures: { table, fromImage, toImage }, instances });
    }
    return pages;
  }

  #uploadImage(image: PaddedImage): Texture {
    const existing = this.#images.get(image);
    if (existing) return existing;
    const texture = this.#device.texture(image);
    this.#images.set(image, texture);
    this.#owned.push(texture);
    return texture;
  }
}
