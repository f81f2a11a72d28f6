// What blocks and quads share. A particle covers the pixels whose centres map into its square, by
// the same 32.32 arithmetic as `sample`. So at rest the squares tile with no gap and no overlap,
// and give exactly what drawing the image gives.
import {
  COLOR_WEIGHTS,
  FROM_COLORS,
  Frame,
  INSET,
  TO_COLORS,
  waveOf,
  X_ENDS,
  Y_ENDS,
} from './layout';

/** The x, y and colour of the four particles in hand. */
const PLACED = memory.data(48, 16);
/** Adding 1.5 × 2^20 leaves a smaller double in the low bits, as 32.32. */
const FIXER: f64 = 1572864.0;

export function toFixed(value: f64): i64 {
  return nearest<f64>(value * 4294967296.0) as i64;
}

/** `toFixed` for a value within ±2^19, with no conversion. */
export function smallToFixed(value: f64): i64 {
  return reinterpret<i64>(value + FIXER) - reinterpret<i64>(FIXER);
}

export class Squares {
  dest: usize = 0;
  width: i32 = 0;
  height: i32 = 0;
  size: i32 = 0;
  u: i64 = 0;
  v: i64 = 0;
  fromSheet: usize = 0;
  fromStride: usize = 0;
  toSheet: usize = 0;
  toStride: usize = 0;

  setUp(frame: Frame, dest: usize, width: i32, height: i32): void {
    this.dest = dest;
    this.width = width;
    this.height = height;
    this.size = frame.size as i32;
    this.u = toFixed(frame.u);
    this.v = toFixed(frame.v);
    this.fromSheet = frame.fromSheet as usize;
    this.fromStride = (frame.fromWidth as usize) << 2;
    this.toSheet = frame.toSheet as usize;
    this.toStride = (frame.toWidth as usize) << 2;
  }

  addressOf(x: i32, y: i32): usize {
    return this.dest + (((y * this.width + x) as usize) << 2);
  }

  fromPatch(work: usize, particle: usize): usize {
    const at = work + (particle << 2);
    const row = (load<u16>(at, Y_ENDS) as usize) * this.fromStride;
    return this.fromSheet + row + ((load<u16>(at, X_ENDS) as usize) << 2);
  }

  toPatch(work: usize, particle: usize): usize {
    const at = work + (particle << 2);
    const row = (load<u16>(at, Y_ENDS + 2) as usize) * this.toStride;
    return this.toSheet + row + ((load<u16>(at, X_ENDS + 2) as usize) << 2);
  }
}

/** To 1/256 of a pixel: coarse enough for a shader to agree, and for a mere hair to open no gap. */
function snap(positions: v128): v128 {
  const steps = f32x4.nearest(f32x4.mul(positions, f32x4.splat(256.0)));
  return f32x4.mul(steps, f32x4.splat(1.0 / 256));
}

/** Sets four particles aside, to be taken one at a time by the functions below. */
export function hold(xs: v128, ys: v128, colors: v128): void {
  v128.store(PLACED, snap(xs));
  v128.store(PLACED, snap(ys), 16);
  v128.store(PLACED, colors, 32);
}

export function heldX(particle: usize): f64 {
  return load<f32>(PLACED + ((particle & 3) << 2)) as f64;
}

export function heldY(particle: usize): f64 {
  return load<f32>(PLACED + ((particle & 3) << 2), 16) as f64;
}

export function heldColor(particle: usize): u32 {
  return load<u32>(PLACED + ((particle & 3) << 2), 32);
}

export function insetOf(work: usize, particle: usize): f64 {
  return load<f32>(waveOf(work, particle), INSET) as f64;
}

/** The weight of a block's first patch. Its colour is all ones if that patch shows, and else 0. */
export function fromWeightOf(work: usize, particle: usize): v128 {
  const shows = v128.load32_splat(work + (particle << 2), FROM_COLORS);
  return v128.and(v128.load16_splat(waveOf(work, particle), COLOR_WEIGHTS), shows);
}

export function toWeightOf(work: usize, particle: usize): v128 {
  const shows = v128.load32_splat(work + (particle << 2), TO_COLORS);
  return v128.and(v128.load16_splat(waveOf(work, particle), COLOR_WEIGHTS + 2), shows);
}
