// Implements `perlinNoise`, which is the turbulence function of SVG 1.1's feTurbulence. The code
// uses doubles and keeps that function's order of operations, because a difference in the last bit
// can change an output byte.
import type { PointLike } from '../../core/math/point.js';
import { clamp, lerp } from '../../core/math/scalar.js';
import { throwInvalid } from '../../core/options/check.js';
import { checkPoint } from './clip.js';
import { BitmapDataChannel } from './copy.js';
import { LehmerRandom } from './noise.js';
import { type Surface, wordsOf } from './surface.js';

const LATTICE_SIZE = 256;
/** There is one table of gradients for each channel. */
const GRADIENT_TABLES = 4;
/** This offset keeps slightly negative positions positive, so that truncation rounds them down. */
const POSITION_OFFSET = 4096;
/** Further octaves would change a channel value (0 to 255) by less than a millionth. */
const MAX_OCTAVES = 32;

export interface PerlinSettings {
  baseX: number;
  baseY: number;
  numOctaves: number;
  randomSeed: number;
  stitch: boolean;
  fractalNoise: boolean;
  channelOptions: number;
  grayScale: boolean;
  offsets: readonly PointLike[] | null;
}

/** Perlin's lattice: a permutation of the cells, and a unit gradient for each cell and table. */
class Lattice {
  readonly permutation = new Uint8Array(LATTICE_SIZE);
  readonly gradients = new Float64Array(LATTICE_SIZE * GRADIENT_TABLES * 2);
  readonly #generator = new LehmerRandom();

  seed(randomSeed: number): void {
    const { permutation, gradients } = this;
    const generator = this.#generator;
    // The largest 32-bit seed equals the generator's modulus, and would produce only zeros.
    generator.seed(Math.min(randomSeed | 0, 2 ** 31 - 2));
    for (let table = 0; table < GRADIENT_TABLES; table++) {
      for (let cell = 0; cell < LATTICE_SIZE; cell++) {
        const x = generator.nextInt(2 * LATTICE_SIZE) / LATTICE_SIZE - 1;
        const y = generator.nextInt(2 * LATTICE_SIZE) / LATTICE_SIZE - 1;
        const length = Math.sqrt(x * x + y * y) || 1;
        gradients[(cell * GRADIENT_TABLES + table) * 2] = x / length;
        gradients[(cell * GRADIENT_TABLES + table) * 2 + 1] = y / length;
      }
    }
    for (let cell = 0; cell < LATTICE_SIZE; cell++) permutation[cell] = cell;
    for (let cell = LATTICE_SIZE - 1; cell > 0; cell--) {
      const other = generator.nextInt(LATTICE_SIZE);
      const moved = permutation[cell];
      permutation[cell] = permutation[other];
      permutation[other] = moved;
    }
  }

  /** Returns the index in `gradients` of the first gradient of a lattice point. */
  gradientIndex(x: number, y: number): number {
    return this.permutation[(this.permutation[x] + y) % LATTICE_SIZE] * GRADIENT_TABLES * 2;
  }
}

/** Maps pixel coordinates along one axis of the bitmap to the lattice. */
class Axis {
  /**
   * The results of `locate`: the lattice lines before and after the position, and the distance of
   * the position from the line before it.
   */
  before = 0;
  after = 0;
  fraction = 0;
  #frequency = 0;
  /** The number of cells after which the first octave repeats. */
  #period = 0;

  /** Sets the frequency. With `stitch`, it is adjusted so that whole cells fit in `size` pixels. */
  configure(base: number, size: number, stitch: boolean): void {
    const frequency = base ? 1 / base : 0;
    this.#frequency = frequency;
    this.#period = Number.POSITIVE_INFINITY;
    if (!stitch) return;
    if (frequency !== 0) {
      const low = Math.floor(size * frequency) / size;
      const high = Math.ceil(size * frequency) / size;
      this.#frequency = frequency / low < high / frequency ? low : high;
    }
    this.#period = Math.trunc(size * this.#frequency + 0.5);
  }

  locate(pixel: number, scale: number): void {
    const position = pixel * this.#frequency * scale + POSITION_OFFSET;
    const line = Math.trunc(position);
    const period = this.#period * scale;
    this.fraction = position - line;
    this.before = (line >= POSITION_OFFSET + period ? line - period : line) & (LATTICE_SIZE - 1);
    this.after =
      (line + 1 >= POSITION_OFFSET + period ? line + 1 - period : line + 1) & (LATTICE_SIZE - 1);
  }
}

const xAxis = new Axis();
const yAxis = new Axis();
let cachedLattice: Lattice | undefined;
let cachedSums: Float64Array | undefined;

function ease(t: number): number {
  return t * t * (3 - 2 * t);
}

/**
 * Adds one octave of noise to `sums`, which holds `tables` numbers for each pixel of a row. The
 * caller selects the row with `yAxis.locate`.
 */
function addOctave(
  sums: Float64Array,
  lattice: Lattice,
  width: number,
  tables: number,
  offset: number,
  scale: number,
  isSigned: boolean,
): void {
  const { gradients: g } = lattice;
  const y = yAxis.fraction;
  const easedY = ease(y);
  const weight = 1 / scale;
  for (let pixel = 0; pixel < width; pixel++) {
    xAxis.locate(pixel + offset, scale);
    const x = xAxis.fraction;
    const easedX = ease(x);
    let a = lattice.gradientIndex(xAxis.before, yAxis.before);
    let b = lattice.gradientIndex(xAxis.after, yAxis.before);
    let c = lattice.gradientIndex(xAxis.before, yAxis.after);
    let d = lattice.gradientIndex(xAxis.after, yAxis.after);
    for (let table = 0; table < tables; table++, a += 2, b += 2, c += 2, d += 2) {
      const upper = lerp(x * g[a] + y * g[a + 1], (x - 1) * g[b] + y * g[b + 1], easedX);
      const lower = lerp(
        x * g[c] + (y - 1) * g[c + 1],
        (x - 1) * g[d] + (y - 1) * g[d + 1],
        easedX,
      );
      const value = lerp(upper, lower, easedY);
      sums[pixel * tables + table] += (isSigned ? value : Math.abs(value)) * weight;
    }
  }
}

/**
 * Returns, for each table in use, the multiplier that moves the table's output byte into its
 * channel of a stored pixel. The multiplier for grey copies the byte into three channels.
 */
function channelMultipliers(
  { channelOptions, grayScale }: PerlinSettings,
  hasAlpha: boolean,
): number[] {
  const colors = grayScale
    ? [0x010101]
    : [1, 1 << 8, 1 << 16].filter((_, i) => channelOptions & (1 << i));
  return hasAlpha ? [...colors, 1 << 24] : colors;
}

function checkOffsets(offsets: readonly PointLike[] | null, octaves: number): void {
  if (offsets === null) return;
  if (!Array.isArray(offsets)) throwInvalid('offsets', 'an array of Points, or null', offsets);
  for (let i = 0; i < octaves; i++) if (offsets[i]) checkPoint('Each of offsets', offsets[i]);
}

export function perlinNoise(surface: Surface, settings: PerlinSettings): void {
  const { width, height } = surface;
  const { offsets, fractalNoise } = settings;
  const octaves = clamp(settings.numOctaves, 0, MAX_OCTAVES) | 0;
  checkOffsets(offsets, octaves);
  const hasAlpha = surface.transparent && (settings.channelOptions & BitmapDataChannel.ALPHA) !== 0;
  const multipliers = channelMultipliers(settings, hasAlpha);
  const tables = multipliers.length;
  cachedLattice ??= new Lattice();
  cachedLattice.seed(settings.randomSeed);
  if (!cachedSums || cachedSums.length < width * tables)
    cachedSums = new Float64Array(width * tables);
  const sums = cachedSums;
  xAxis.configure(settings.baseX, width, settings.stitch);
  yAxis.configure(settings.baseY, height, settings.stitch);

  const words = wordsOf(surface);
  for (let y = 0; y < height; y++) {
    sums.fill(0, 0, width * tables);
    for (let octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
      const offset = offsets?.[octave];
      yAxis.locate(y + (offset?.y || 0), scale);
      addOctave(sums, cachedLattice, width, tables, offset?.x || 0, scale, fractalNoise);
    }
    for (let x = 0; x < width; x++) {
      // Flash stores these bytes without premultiplying, so a channel can exceed its alpha.
      let stored = hasAlpha ? 0 : 255 << 24;
      for (let table = 0; table < tables; table++) {
        stored |= Math.imul(
          noiseToByte(sums[x * tables + table], fractalNoise),
          multipliers[table],
        );
      }
      words[y * width + x] = stored;
    }
  }
}

function noiseToByte(sum: number, isSigned: boolean): number {
  return clamp(isSigned ? (sum * 255 + 255.5) / 2 : sum * 255 + 0.5, 0, 255) | 0;
}
