// The kernel of `BitmapData.perlinNoise`. It uses doubles and keeps the order of operations of
// SVG's feTurbulence, because a difference in the last bit can change an output byte.
//
// The two lanes of a vector are two rows. They cross the lattice's columns at the same pixels, so
// the gradients stay in registers for a whole cell, however narrow the cells are.
import { LATTICE_SIZE, LatticePosition } from './layout';

const POSITION_BYTES = offsetof<LatticePosition>();

function positionAt(address: usize): LatticePosition {
  return changetype<LatticePosition>(address);
}

/** Returns the x and y of the gradient at a lattice point, whose column is already permuted. */
function gradientAt(gradients: usize, permutation: usize, permutedColumn: i32, row: i32): v128 {
  const cell = load<u8>(permutation + (((permutedColumn + row) & (LATTICE_SIZE - 1)) as usize));
  return v128.load(gradients + ((cell as usize) << 4));
}

function xParts(first: v128, second: v128): v128 {
  return v128.shuffle<u64>(first, second, 0, 2);
}

function yParts(first: v128, second: v128): v128 {
  return v128.shuffle<u64>(first, second, 1, 3);
}

function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f64x2.add(f64x2.mul(a, b), c);
}

function lerp(from: v128, to: v128, amount: v128): v128 {
  return multiplyAdd(f64x2.sub(to, from), amount, from);
}

/** Adds one octave of two rows to `sums`. Each value is ANDed with `signMask`, then weighted. */
function addOctave(
  sums: usize,
  columns: usize,
  width: i32,
  first: LatticePosition,
  second: LatticePosition,
  gradients: usize,
  permutation: usize,
  signMask: v128,
  weight: v128,
): void {
  const one = f64x2.splat(1.0);
  const fromTop = f64x2(first.fraction, second.fraction);
  const fromBottom = f64x2.sub(fromTop, one);
  const easedY = f64x2(first.eased, second.eased);
  const end = sums + ((width as usize) << 4);
  do {
    // One load compares both of a position's lattice lines.
    const cell = load<u64>(columns, offsetof<LatticePosition>('before'));
    const left = load<u8>(permutation + (positionAt(columns).before as usize)) as i32;
    const right = load<u8>(permutation + (positionAt(columns).after as usize)) as i32;
    // Each corner contributes `x * slope + intercept`, and only x changes within the cell.
    let a = gradientAt(gradients, permutation, left, first.before);
    let b = gradientAt(gradients, permutation, left, second.before);
    const topLeftSlope = xParts(a, b);
    const topLeft = f64x2.mul(yParts(a, b), fromTop);
    a = gradientAt(gradients, permutation, right, first.before);
    b = gradientAt(gradients, permutation, right, second.before);
    const topRightSlope = xParts(a, b);
    const topRight = f64x2.mul(yParts(a, b), fromTop);
    a = gradientAt(gradients, permutation, left, first.after);
    b = gradientAt(gradients, permutation, left, second.after);
    const bottomLeftSlope = xParts(a, b);
    const bottomLeft = f64x2.mul(yParts(a, b), fromBottom);
    a = gradientAt(gradients, permutation, right, first.after);
    b = gradientAt(gradients, permutation, right, second.after);
    const bottomRightSlope = xParts(a, b);
    const bottomRight = f64x2.mul(yParts(a, b), fromBottom);
    do {
      const fromLeft = v128.load64_splat(columns, offsetof<LatticePosition>('fraction'));
      const easedX = v128.load64_splat(columns, offsetof<LatticePosition>('eased'));
      const fromRight = f64x2.sub(fromLeft, one);
      const top = lerp(
        multiplyAdd(fromLeft, topLeftSlope, topLeft),
        multiplyAdd(fromRight, topRightSlope, topRight),
        easedX,
      );
      const bottom = lerp(
        multiplyAdd(fromLeft, bottomLeftSlope, bottomLeft),
        multiplyAdd(fromRight, bottomRightSlope, bottomRight),
        easedX,
      );
      const value = v128.and(lerp(top, bottom, easedY), signMask);
      v128.store(sums, multiplyAdd(value, weight, v128.load(sums)));
      sums += 16;
      columns += POSITION_BYTES;
    } while (sums < end && load<u64>(columns, offsetof<LatticePosition>('before')) === cell);
  } while (sums < end);
}

/** Turns the sums of two rows into levels, ORs them into the rows, and resets the sums to 0. */
function writeLevels(
  firstRow: usize,
  secondRow: usize,
  sums: usize,
  width: i32,
  multiplier: u32,
  isSigned: bool,
): void {
  const zero = f64x2.splat(0.0);
  const maxLevel = f64x2.splat(255.0);
  const offset = f64x2.splat(isSigned ? 255.5 : 0.5);
  const scale = f64x2.splat(isSigned ? 0.5 : 1.0);
  // Adding 2^52 to a whole number leaves that number in the low bits.
  const integerBias = f64x2.splat(4503599627370496.0);
  const rowBytes = (width as usize) << 2;
  let at: usize = 0;
  do {
    const levels = f64x2.mul(multiplyAdd(v128.load(sums), maxLevel, offset), scale);
    // With its operands in this order, pmax turns NaN into 0.
    const whole = f64x2.floor(f64x2.pmin(f64x2.pmax(zero, levels), maxLevel));
    const bits = f64x2.add(whole, integerBias);
    store<u32>(
      firstRow + at,
      load<u32>(firstRow + at) | (i32x4.extract_lane(bits, 0) * multiplier),
    );
    store<u32>(
      secondRow + at,
      load<u32>(secondRow + at) | (i32x4.extract_lane(bits, 2) * multiplier),
    );
    v128.store(sums, zero);
    sums += 16;
    at += 4;
  } while (at < rowBytes);
}

/**
 * ORs one channel of noise, times `multiplier`, into a bitmap. For each octave in turn, `positions`
 * holds a `LatticePosition` for each column and then for each row. `gradients` holds two doubles
 * for each lattice line, `permutation` one byte, and `sums` is scratch space of 16 bytes for each
 * column.
 */
export function perlinChannel(
  dest: usize,
  width: i32,
  height: i32,
  positions: usize,
  octaves: i32,
  gradients: usize,
  permutation: usize,
  sums: usize,
  multiplier: u32,
  isSigned: bool,
): void {
  const stride = (width as usize) << 2;
  const signMask = i64x2.splat(isSigned ? -1 : i64.MAX_VALUE);
  memory.fill(sums, 0, stride << 2);
  for (let y = 0; y < height; y += 2) {
    // The last row of an odd height is computed in both lanes.
    const next = min(y + 1, height - 1);
    let columns = positions;
    let weight = 1.0;
    for (let octave = 0; octave < octaves; octave++) {
      const rows = columns + (width as usize) * POSITION_BYTES;
      const first = positionAt(rows + (y as usize) * POSITION_BYTES);
      const second = positionAt(rows + (next as usize) * POSITION_BYTES);
      addOctave(
        sums,
        columns,
        width,
        first,
        second,
        gradients,
        permutation,
        signMask,
        f64x2.splat(weight),
      );
      columns = rows + (height as usize) * POSITION_BYTES;
      weight *= 0.5;
    }
    const firstRow = dest + (y as usize) * stride;
    writeLevels(firstRow, dest + (next as usize) * stride, sums, width, multiplier, isSigned);
  }
}
