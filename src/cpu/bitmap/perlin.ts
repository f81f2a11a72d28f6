// Implements `perlinNoise`, which is the turbulence function of SVG 1.1's feTurbulence. This file
// builds the lattice and finds where each row and column lies on it, and a kernel sums the octaves.
// Both keep that function's order of operations, because a difference in the last bit can change an
// output byte.
import type { PointLike } from '../../core/math/point.js';
import { clamp } from '../../core/math/scalar.js';
import { throwInvalid } from '../../core/options/check.js';
import { LATTICE_SIZE, LatticePosition } from '../../generated/kernels/noise-layout.js';
import { allocate, free } from '../wasm/heap.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';
import { Scratch } from '../wasm/scratch.js';
import { checkPoint } from './clip.js';
import { LehmerRandom, noiseChannels } from './noise.js';
import { type Surface, strideOf } from './surface.js';

/** There is one table of gradients for each channel. */
const GRADIENT_TABLES = 4;
/** A table holds the x and y of a unit vector for each lattice line, as doubles. */
const TABLE_BYTES = LATTICE_SIZE * 16;
/** The lattice is the tables of gradients, and then a permutation with a byte for each line. */
const PERMUTATION = GRADIENT_TABLES * TABLE_BYTES;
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

const latticeScratch = new Scratch();
const generator = new LehmerRandom();
let latticeSeed: number | undefined;

/** Returns the address of the lattice for a seed. An animation keeps its seed, so it is cached. */
function prepareLattice(seed: number): number {
  const lattice = latticeScratch.reserve(PERMUTATION + LATTICE_SIZE);
  if (seed === latticeSeed) return lattice;
  latticeSeed = seed;
  const { bytes, doubles } = views();
  // The largest 32-bit seed equals the generator's modulus, and would produce only zeros.
  generator.seed(Math.min(seed, 2 ** 31 - 2));
  for (let at = lattice >>> 3; at < (lattice + PERMUTATION) >>> 3; at += 2) {
    const x = (generator.next() % (2 * LATTICE_SIZE)) / LATTICE_SIZE - 1;
    const y = (generator.next() % (2 * LATTICE_SIZE)) / LATTICE_SIZE - 1;
    const length = Math.sqrt(x * x + y * y) || 1;
    doubles[at] = x / length;
    doubles[at + 1] = y / length;
  }
  const permutation = bytes.subarray(lattice + PERMUTATION);
  for (let line = 0; line < LATTICE_SIZE; line++) permutation[line] = line;
  for (let line = LATTICE_SIZE - 1; line > 0; line--) {
    const other = generator.next() % LATTICE_SIZE;
    const moved = permutation[line];
    permutation[line] = permutation[other];
    permutation[other] = moved;
  }
  return lattice;
}

/** Maps the pixels along one axis of the bitmap to the lattice. */
interface Axis {
  readonly size: number;
  readonly frequency: number;
  /** The number of cells after which the first octave repeats. */
  readonly period: number;
}

/** With `stitch`, the frequency is adjusted so that whole cells fit in `size` pixels. */
function createAxis(base: number, size: number, stitch: boolean): Axis {
  let frequency = base ? 1 / base : 0;
  if (!stitch) return { size, frequency, period: Number.POSITIVE_INFINITY };
  if (frequency !== 0) {
    const low = Math.floor(size * frequency) / size;
    const high = Math.ceil(size * frequency) / size;
    frequency = frequency / low < high / frequency ? low : high;
  }
  return { size, frequency, period: Math.trunc(size * frequency + 0.5) };
}

/** Writes a `LatticePosition` for each pixel of an axis, and returns the address after the last. */
function writePositions(address: number, axis: Axis, offset: number, scale: number): number {
  const { doubles, ints } = views();
  const period = axis.period * scale;
  const wrap = (line: number): number =>
    (line >= POSITION_OFFSET + period ? line - period : line) & (LATTICE_SIZE - 1);
  let at = address;
  for (let pixel = 0; pixel < axis.size; pixel++, at += LatticePosition.byteLength) {
    const position = (pixel + offset) * axis.frequency * scale + POSITION_OFFSET;
    const line = Math.trunc(position);
    const fraction = position - line;
    doubles[(at + LatticePosition.fraction) >>> 3] = fraction;
    doubles[(at + LatticePosition.eased) >>> 3] = fraction * fraction * (3 - 2 * fraction);
    ints[(at + LatticePosition.before) >>> 2] = wrap(line);
    ints[(at + LatticePosition.after) >>> 2] = wrap(line + 1);
  }
  return at;
}

function checkOffsets(offsets: readonly PointLike[] | null, octaves: number): void {
  if (offsets === null) return;
  if (!Array.isArray(offsets)) throwInvalid('offsets', 'an array of Points, or null', offsets);
  for (let i = 0; i < octaves; i++) if (offsets[i]) checkPoint('Each of offsets', offsets[i]);
}

export function perlinNoise(surface: Surface, settings: PerlinSettings): void {
  const { address, width, height } = surface;
  const { offsets, stitch } = settings;
  const octaves = clamp(settings.numOctaves, 0, MAX_OCTAVES) | 0;
  checkOffsets(offsets, octaves);
  const xAxis = createAxis(settings.baseX, width, stitch);
  const yAxis = createAxis(settings.baseY, height, stitch);
  const lattice = prepareLattice(settings.randomSeed | 0);
  const sumBytes = width * 16;
  const block = allocate(sumBytes + octaves * (width + height) * LatticePosition.byteLength);
  const positions = block.address + sumBytes;
  for (let octave = 0, scale = 1, at = positions; octave < octaves; octave++, scale *= 2) {
    at = writePositions(at, xAxis, offsets?.[octave]?.x || 0, scale);
    at = writePositions(at, yAxis, offsets?.[octave]?.y || 0, scale);
  }
  // Flash stores the levels without premultiplying, so a channel can exceed its alpha.
  const { multipliers, base } = noiseChannels(surface, settings.channelOptions, settings.grayScale);
  kernels().fill(address, strideOf(surface), width, height, base);
  for (const [table, multiplier] of multipliers.entries()) {
    kernels().perlinChannel(
      address,
      width,
      height,
      positions,
      octaves,
      lattice + table * TABLE_BYTES,
      lattice + PERMUTATION,
      block.address,
      multiplier,
      Boolean(settings.fractalNoise),
    );
  }
  free(block);
}
