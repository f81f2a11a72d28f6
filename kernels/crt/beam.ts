// The vertical half of the warp, with scanlines and the mask: the only work done for every target
// pixel. Four pixels side by side nearly always share their lines, so little is gathered.
import { spreadLowWords, wordsOf256 } from '../lanes';
import {
  clampFloats,
  firstColumns,
  multiplyAdd,
  nextColumns,
  ROUNDER,
  rounders,
  seamWeights,
} from './floats';
import { alphaBytes, blendPixels, paddedBytes, storeUpTo } from './rows';

const WORDS_OF_64 = memory.data<u16>([64, 64, 64, 64, 64, 64, 64, 64], 16);

/** Four pixels, each from the line that the low word of its lane names. */
function gather(column: usize, stride: usize, lines: v128): v128 {
  let pixels = v128.load32_zero(column + i16x8.extract_lane_u(lines, 0) * stride);
  pixels = v128.load32_lane(column + i16x8.extract_lane_u(lines, 2) * stride + 4, pixels, 1);
  pixels = v128.load32_lane(column + i16x8.extract_lane_u(lines, 4) * stride + 8, pixels, 2);
  return v128.load32_lane(column + i16x8.extract_lane_u(lines, 6) * stride + 12, pixels, 3);
}

function firstLane(lanes: v128): v128 {
  return v128.shuffle<u32>(lanes, lanes, 0, 0, 0, 0);
}

/** `positions` lie from 0 to `last` + 1. Within `plateau` of its centre, a line is not blended. */
function sampleLines(
  column: usize,
  stride: usize,
  positions: v128,
  last: v128,
  slope: f32,
  plateau: v128,
): v128 {
  const rounder = rounders();
  const nearest = f32x4.add(firstLane(positions), rounder);
  const distance = f32x4.abs(f32x4.sub(positions, f32x4.sub(nearest, rounder)));
  if (i32x4.bitmask(f32x4.sub(plateau, distance)) === 0) {
    return v128.load(column + i16x8.extract_lane_u(nearest, 0) * stride);
  }
  const above = f32x4.pmin(f32x4.floor(positions), last);
  const weights = spreadLowWords(seamWeights(f32x4.sub(positions, above), slope));
  const lines = f32x4.add(above, rounder);
  if (i32x4.bitmask(i32x4.eq(lines, firstLane(lines))) === 15) {
    const upper = column + i16x8.extract_lane_u(lines, 0) * stride;
    return blendPixels(v128.load(upper), v128.load(upper + stride), weights);
  }
  return blendPixels(
    gather(column, stride, lines),
    gather(column + stride, stride, lines),
    weights,
  );
}

/** `-depth × cos(2π turns)`, within 0.2% of the depth, in each low word. */
function scanSwing(turns: v128, depth: f32): v128 {
  const near = f32x4.sub(turns, f32x4.nearest(turns));
  const z = f32x4.mul(near, near);
  let sum = multiplyAdd(z, f32x4.splat(59.6 * depth), f32x4.splat(-61.14 * depth));
  sum = multiplyAdd(z, sum, f32x4.splat(19.59 * depth));
  return multiplyAdd(z, sum, f32x4.splat(ROUNDER - depth));
}

/**
 * Two pixels as words. `swing` / 128 scales a channel by less the brighter it is, as a bright beam
 * spreads into the gaps. A pattern that averages 0 therefore costs almost no light.
 */
function excite(color: v128, swing: v128): v128 {
  const room = i16x8.add(i16x8.sub(wordsOf256(), color), i16x8.shr_u(color, 2));
  const reach = i16x8.shr_u(i16x8.mul(color, room), 8);
  return i16x8.add(
    color,
    i16x8.shr_s(i16x8.add(i16x8.mul(reach, swing), v128.load(WORDS_OF_64)), 7),
  );
}

/** Lights four pixels through the `mask` at an address. No channel comes out above its alpha. */
function shine(pixels: v128, scan: v128, mask: usize): v128 {
  // An index past the vector gives 0, which leaves alpha alone.
  const first = i8x16.swizzle(scan, i8x16(0, 1, 0, 1, 0, 1, -1, -1, 4, 5, 4, 5, 4, 5, -1, -1));
  const last = i8x16.swizzle(scan, i8x16(8, 9, 8, 9, 8, 9, -1, -1, 12, 13, 12, 13, 12, 13, -1, -1));
  const lit = i8x16.narrow_i16x8_u(
    excite(i16x8.extend_low_i8x16_u(pixels), i16x8.add(first, v128.load(mask))),
    excite(i16x8.extend_high_i8x16_u(pixels), i16x8.add(last, v128.load(mask, 16))),
  );
  return i8x16.min_u(lit, alphaBytes(lit));
}

/**
 * Fills a packed `dest` from the `rowCount` + 2 `lines` of `crtSweep`. `mask` is four rows of
 * 12 × `maskSize` pixels, each four signed words of swing; a row serves `maskSize` target rows.
 * With `scanDepth`, no swing may pass ±380.
 */
export function crtBeam(
  dest: usize,
  width: i32,
  height: i32,
  lines: usize,
  rowCount: i32,
  mask: usize,
  maskSize: i32,
  bend: f32,
  slope: f32,
  scanDepth: i32,
  scanRate: f32,
  scanPhase: f32,
): void {
  const stride = paddedBytes(width);
  const maskStride = (maskSize * 12 * 8) as usize;
  const rows = rowCount as f32;
  const plateau = f32x4.splat(0.5 - 0.5 / slope);
  for (let y = 0; y < height; y++) {
    const fromMiddle: f32 = (((y as f32) + 0.5) / (height as f32) - 0.5) * rows;
    // A position counts lines, whose centres are whole numbers.
    const straight: f32 = fromMiddle + (rows + 1.0) / 2.0;
    const bow: f32 = (4.0 * bend * fromMiddle) / ((width * width) as f32);
    const maskRow = mask + (((y / maskSize) & 3) as usize) * maskStride;
    const end = dest + ((width as usize) << 2);
    let x = firstColumns(width);
    let column = lines;
    let maskAt: usize = 0;
    do {
      const positions = multiplyAdd(f32x4.mul(x, x), f32x4.splat(bow), f32x4.splat(straight));
      const inside = clampFloats(positions, f32x4.splat(0.0), f32x4.splat(rows + 1.0));
      const pixels = sampleLines(column, stride, inside, f32x4.splat(rows), slope, plateau);
      const turns = multiplyAdd(
        positions,
        f32x4.splat(scanRate),
        f32x4.splat(scanPhase - 0.5 * scanRate),
      );
      storeUpTo(dest, end, shine(pixels, scanSwing(turns, scanDepth as f32), maskRow + maskAt));
      x = nextColumns(x);
      maskAt = maskAt + 32 < maskStride ? maskAt + 32 : 0;
      column += 16;
      dest += 16;
    } while (dest < end);
    dest = end;
  }
}
