// Draws a frame's spots on the GPU. Like the particles, they are stored in a texture, and each
// instance draws a row of them. On a software renderer, one instance per spot took several times as
// long as all the rest of a frame.
import { clamp } from '../../../core/math/scalar.js';
import { SPOTS } from '../../../generated/morph/spots.program.js';
import type {
  Device,
  GpuResource,
  Instances,
  Target,
  UploadedTexture,
} from '../../../gpu/device.js';
import { SPOT_FLOATS } from '../model/sparks.js';

const SPOTS_PER_ROW = 64;
const TEXELS_PER_SPOT = 7;
/** Places count from so far before the target, and lengths are in 256ths of a pixel. */
const ORIGIN = 2 ** 15;
/** The steps to 1, for what is not a length. */
const FINE = 2 ** 22;

/** A texel holds a number of 24 bits, and then a byte. */
function texelOf(wide: number, byte: number): number {
  return clamp(wide + 0.5, 0, 2 ** 24 - 1) | (clamp(byte + 0.5, 0, 255) << 24);
}

export class SpotTable implements GpuResource {
  readonly #device: Device;
  readonly #words: Int32Array;
  readonly #table: UploadedTexture;
  readonly #rows: Instances;

  constructor(
    device: Device,
    readonly capacity: number,
  ) {
    const height = Math.ceil(capacity / SPOTS_PER_ROW);
    const width = SPOTS_PER_ROW * TEXELS_PER_SPOT;
    this.#device = device;
    this.#words = new Int32Array(width * height);
    this.#table = device.texture({ width, height, data: new Uint8Array(this.#words.buffer) });
    this.#rows = device.instances(
      SPOTS,
      new Float32Array(height).map((_, row) => row),
      SPOTS_PER_ROW,
    );
    device.prepare(SPOTS);
  }

  /** Draws the spots that `Sparks` has planned. */
  draw(spots: Float32Array, planned: number, target: Target): void {
    const count = Math.min(planned, Math.floor(this.capacity));
    const words = this.#words;
    const rows = Math.ceil(count / SPOTS_PER_ROW);
    let at = 0;
    for (let from = 0; from < count * SPOT_FLOATS; from += SPOT_FLOATS) {
      words[at++] = texelOf((spots[from] + ORIGIN) * 256, spots[from + 8] * 255);
      words[at++] = texelOf((spots[from + 1] + ORIGIN) * 256, spots[from + 9] * 255);
      words[at++] = texelOf((spots[from + 4] + 1) * FINE, spots[from + 10] * 255);
      words[at++] = texelOf((spots[from + 5] + 1) * FINE, spots[from + 2] * 100);
      words[at++] = texelOf(spots[from + 6] * 256, 0);
      words[at++] = texelOf(spots[from + 7] * 256, 0);
      words[at++] = texelOf(spots[from + 11] * FINE, 0);
    }
    // The last row is filled out with spots that lie far outside the target.
    words.fill(0, at, rows * SPOTS_PER_ROW * TEXELS_PER_SPOT);
    this.#table.update();
    this.#rows.update(rows);
    this.#device.draw(
      SPOTS,
      { uniforms: {}, textures: { table: this.#table }, instances: this.#rows },
      target,
    );
  }

  dispose(): void {
    this.#table.dispose();
    this.#rows.dispose();
  }
}
