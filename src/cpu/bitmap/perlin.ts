// perlinNoise, which is the turbulence function of SVG 1.1's feTurbulence. It stays in doubles and
// keeps that function's order of operations, because the last bit can decide a byte.
import type { PointLike } from '../../core/math/point.js';
import { clamp, lerp } from '../../core/math/scalar.js';
import { refuse } from '../../core/options/check.js';
import { checkPoint } from './clip.js';
import { BitmapDataChannel } from './copy.js';
import { Lehmer } from './noise.js';
import { type Surface, wordsOf } from './surface.js';

const CELLS = 256;
const TABLES = 4;
/** Added to positions, so that truncation acts as floor on those a little below 0. */
const BIAS = 4096;
/** Further octaves would add less than a millionth of a level. */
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

/** A shuffle of the cells, and for each cell a unit vector in each table. */
class Lattice {
  readonly order = new Uint8Array(CELLS);
  readonly gradients = new Float64Array(CELLS * TABLES * 2);
  readonly #generator = new Lehmer();

  seed(randomSeed: number): void {
    const { order, gradients } = this;
    const generator = this.#generator;
    // The largest seed is the generator's modulus, from which it would give only zeros.
    generator.seed(Math.min(randomSeed | 0, 2 ** 31 - 2));
    for (let table = 0; table < TABLES; table++) {
      for (let cell = 0; cell < CELLS; cell++) {
        const x = generator.below(2 * CELLS) / CELLS - 1;
        const y = generator.below(2 * CELLS) / CELLS - 1;
        const length = Math.sqrt(x * x + y * y) || 1;
        gradients[(cell * TABLES + table) * 2] = x / length;
        gradients[(cell * TABLES + table) * 2 + 1] = y / length;
      }
    }
    for (let cell = 0; cell < CELLS; cell++) order[cell] = cell;
    for (let cell = CELLS - 1; cell > 0; cell--) {
      const other = generator.below(CELLS);
      const moved = order[cell];
      order[cell] = order[other];
      order[other] = moved;
    }
  }

  /** Where the gradients of a lattice point start. */
  corner(x: number, y: number): number {
    return this.order[(this.order[x] + y) % CELLS] * TABLES * 2;
  }
}

/** Maps the pixels along one side of the bitmap to the lattice. */
class Axis {
  /** The lattice lines on both sides of the position last located, and how far it is past the first. */
  before = 0;
  after = 0;
  fraction = 0;
  #frequency = 0;
  /** How many cells the first octave repeats after. */
  #period = 0;

  fit(base: number, size: number, stitch: boolean): void {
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
    const position = pixel * this.#frequency * scale + BIAS;
    const line = Math.trunc(position);
    const period = this.#period * scale;
    this.fraction = position - line;
    this.before = (line >= BIAS + period ? line - period : line) & (CELLS - 1);
    this.after = (line + 1 >= BIAS + period ? line + 1 - period : line + 1) & (CELLS - 1);
  }
}

const across = new Axis();
const down = new Axis();
let keptLattice: Lattice | undefined;
let keptSums: Float64Array | undefined;

function ease(t: number): number {
  return t * t * (3 - 2 * t);
}

/** Adds one octave of the row that `down` has located to `sums`, which has `tables` a pixel. */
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
  const y = down.fraction;
  const easedY = ease(y);
  const weight = 1 / scale;
  for (let pixel = 0; pixel < width; pixel++) {
    across.locate(pixel + offset, scale);
    const x = across.fraction;
    const easedX = ease(x);
    let a = lattice.corner(across.before, down.before);
    let b = lattice.corner(across.after, down.before);
    let c = lattice.corner(across.before, down.after);
    let d = lattice.corner(across.after, down.after);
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

/** For each table in use, what to multiply its byte by to put it in its channels of a pixel. */
function placesOf({ channelOptions, grayScale }: PerlinSettings, hasAlpha: boolean): number[] {
  const colors = grayScale
    ? [0x010101]
    : [1, 1 << 8, 1 << 16].filter((_, i) => channelOptions & (1 << i));
  return hasAlpha ? [...colors, 1 << 24] : colors;
}

function checkOffsets(offsets: readonly PointLike[] | null, octaves: number): void {
  if (offsets === null) return;
  if (!Array.isArray(offsets)) refuse('offsets', 'an array of Points, or null', offsets);
  for (let i = 0; i < octaves; i++) if (offsets[i]) checkPoint('Each of offsets', offsets[i]);
}

export function perlinNoise(surface: Surface, settings: PerlinSettings): void {
  const { width, height } = surface;
  const { offsets, fractalNoise } = settings;
  const octaves = clamp(settings.numOctaves, 0, MAX_OCTAVES) | 0;
  checkOffsets(offsets, octaves);
  const hasAlpha = surface.transparent && (settings.channelOptions & BitmapDataChannel.ALPHA) !== 0;
  const places = placesOf(settings, hasAlpha);
  const tables = places.length;
  keptLattice ??= new Lattice();
  keptLattice.seed(settings.randomSeed);
  if (!keptSums || keptSums.length < width * tables) keptSums = new Float64Array(width * tables);
  const sums = keptSums;
  across.fit(settings.baseX, width, settings.stitch);
  down.fit(settings.baseY, height, settings.stitch);

  const words = wordsOf(surface);
  for (let y = 0; y < height; y++) {
    sums.fill(0, 0, width * tables);
    for (let octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
      const offset = offsets?.[octave];
      down.locate(y + (offset?.y || 0), scale);
      addOctave(sums, keptLattice, width, tables, offset?.x || 0, scale, fractalNoise);
    }
    for (let x = 0; x < width; x++) {
      // Flash stores these bytes without premultiplying, so a channel can exceed its alpha.
      let stored = hasAlpha ? 0 : 255 << 24;
      for (let table = 0; table < tables; table++) {
        stored |= Math.imul(levelOf(sums[x * tables + table], fractalNoise), places[table]);
      }
      words[y * width + x] = stored;
    }
  }
}

function levelOf(sum: number, isSigned: boolean): number {
  return clamp(isSigned ? (sum * 255 + 255.5) / 2 : sum * 255 + 0.5, 0, 255) | 0;
}
