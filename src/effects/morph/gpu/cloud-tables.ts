// Uploads a cloud's tables, which never change. As with the particles, each instance draws a whole
// row of grains from a texture.
import { setVec4 } from '../../../core/math/vectors.js';
import { GRAINS } from '../../../generated/morph/grains.program.js';
import type { Device, GpuResource, Instances, Texture } from '../../../gpu/device.js';
import type { Cloud } from '../model/cloud/build.js';
import { GRAIN_WORDS, type Grains, grainIndex } from '../model/cloud/grains.js';
import { JITTER_FLOATS, jitterTable } from '../model/cloud/jitter.js';
import { layerTable, maxLayers } from '../model/cloud/layers.js';
import { NODE_FLOATS } from '../model/cloud/paths.js';
import { encodeTable } from '../model/cloud/table-format.js';

const MAX_GRAINS_PER_ROW = 512;
const JITTERS_PER_ROW = 64;
/** An instance is the number of a row, and then an entry of the layer table. */
const INSTANCE_FLOATS = 4;

/** One set of grains, ready for a draw. */
interface GrainDraw {
  readonly textures: Readonly<Record<'grains' | 'paths' | 'jitters', Texture>>;
  readonly instances: Instances;
}

let jitterCodes: Uint16Array | undefined;

export class CloudTables implements GpuResource {
  readonly sparks: GrainDraw;
  readonly #grains: GrainDraw;
  readonly #rows: number;
  readonly #device: Device;
  readonly #owned: GpuResource[] = [];
  #layers: number;

  constructor(device: Device, { grains, sparks, paths }: Cloud) {
    this.#device = device;
    jitterCodes ??= encodeTable(jitterTable());
    const tables = {
      paths: this.#uploadCodes(encodeTable(paths.nodes), (paths.columns + 1) * NODE_FLOATS),
      jitters: this.#uploadCodes(jitterCodes, JITTERS_PER_ROW * JITTER_FLOATS),
    };
    this.#rows = Math.ceil(grains.count / MAX_GRAINS_PER_ROW);
    this.#layers = maxLayers(grains.count);
    this.#grains = this.#uploadGrains(grains, this.#layers, tables);
    this.sparks = this.#uploadGrains(sparks, 1, tables);
  }

  /** The draw of the grains, with this many layers. */
  grains(layers: number): GrainDraw {
    if (layers !== this.#layers) this.#grains.instances.update(layers * this.#rows);
    this.#layers = layers;
    return this.#grains;
  }

  dispose(): void {
    for (const part of this.#owned.splice(0)) part.dispose();
  }

  #own<Part extends GpuResource>(part: Part): Part {
    this.#owned.push(part);
    return part;
  }

  /** A texel holds two numbers. */
  #uploadCodes(codes: Uint16Array, perRow: number): Texture {
    const [width, height] = [perRow / 2, codes.length / perRow];
    return this.#own(this.#device.texture({ width, height, data: new Uint8Array(codes.buffer) }));
  }

  /** A texel holds one of a grain's words. The last row is padded with transparent grains. */
  #uploadGrains(
    { count, words }: Grains,
    layers: number,
    tables: Omit<GrainDraw['textures'], 'grains'>,
  ): GrainDraw {
    const rows = Math.ceil(count / MAX_GRAINS_PER_ROW);
    const perRow = Math.ceil(count / rows);
    const texels = new Int32Array(rows * perRow * GRAIN_WORDS);
    for (let grain = 0, at = 0; grain < count; grain++) {
      const first = grainIndex(grain);
      for (let word = 0; word < GRAIN_WORDS; word++) texels[at++] = words[first + 4 * word];
    }
    const values = new Float32Array(layers * rows * INSTANCE_FLOATS);
    const entries = layerTable();
    for (let instance = 0; instance < layers * rows; instance++) {
      const at = 4 * Math.floor(instance / rows);
      setVec4(values, instance, instance % rows, entries[at], entries[at + 1], entries[at + 2]);
    }
    const device = this.#device;
    const data = new Uint8Array(texels.buffer);
    const grains = this.#own(device.texture({ width: perRow * GRAIN_WORDS, height: rows, data }));
    const instances = this.#own(device.instances(GRAINS, values, perRow));
    return { textures: { ...tables, grains }, instances };
  }
}
