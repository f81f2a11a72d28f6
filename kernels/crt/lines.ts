// The vertical half of the barrel distortion: samples the lines that sweep.ts drew.
//
// Each row's sample positions are computed first, in floats, and only for the left half because the
// glass is symmetric. Four neighbouring pixels nearly always sample the same two lines, so a gather
// is rarely needed.
import { multiplyAdd } from '../floats';
import { evenBytes, lerpPixels, spreadLowWords } from '../lanes';
import { firstColumns, sharpenPositions, storeMirrored } from './columns';

/**
 * Writes each column's vertical position among the lines, whose centres are whole numbers. The
 * position is `straight` + `curve` × x², where x is measured from the middle of the row.
 */
export function writeLinePositions(
  linePositions: usize,
  width: i32,
  straight: f32,
  curve: f32,
  slope: f32,
): void {
  const bytes = (width as usize) << 2;
  let x = firstColumns(width);
  let at: usize = 0;
  do {
    const positions = multiplyAdd(f32x4.mul(x, x), f32x4.splat(curve), f32x4.splat(straight));
    storeMirrored(
      linePositions,
      bytes,
      at,
      sharpenPositions(f32x4.pmax(f32x4.splat(0.0), positions), slope),
    );
    x = f32x4.add(x, f32x4.splat(4.0));
    at += 16;
  } while (at < bytes >> 1);
}

export function lineAt(position: usize): usize {
  return load<u16>(position, 1);
}

/** Loads four pixels, each from the line above its own position. */
function gather(column: usize, stride: usize, linePositions: usize): v128 {
  let pixels = v128.load32_zero(column + lineAt(linePositions) * stride);
  pixels = v128.load32_lane(column + lineAt(linePositions + 4) * stride + 4, pixels, 1);
  pixels = v128.load32_lane(column + lineAt(linePositions + 8) * stride + 8, pixels, 2);
  return v128.load32_lane(column + lineAt(linePositions + 12) * stride + 12, pixels, 3);
}

/**
 * Repeats a position in both halves of a u64. Positions can then be compared two at a time in the
 * scalar integer units, which are otherwise idle.
 */
function inBothHalves(position: usize): u64 {
  return (position as u64) * 0x100000001;
}

/** Whether eight columns all lie on the centre of one line. */
export function areOnOneLine(linePositions: usize): bool {
  const first = v128.load32_splat(linePositions);
  const differences = v128.or(
    v128.xor(first, v128.load(linePositions)),
    v128.xor(first, v128.load(linePositions, 16)),
  );
  return load<u8>(linePositions) === 0 && !v128.any_true(differences);
}

export function sampleLines(column: usize, stride: usize, linePositions: usize): v128 {
  const line = lineAt(linePositions);
  const upper = column + line * stride;
  const onLine = inBothHalves(line << 8);
  const difference = (load<u64>(linePositions) ^ onLine) | (load<u64>(linePositions, 8) ^ onLine);
  if (difference === 0) return v128.load(upper);
  const weights = spreadLowWords(evenBytes(v128.load(linePositions)));
  if ((difference & ~inBothHalves(255)) === 0) {
    return lerpPixels(v128.load(upper), v128.load(upper + stride), weights);
  }
  const lower = gather(column + stride, stride, linePositions);
  return lerpPixels(gather(column, stride, linePositions), lower, weights);
}
