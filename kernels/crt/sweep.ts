// The horizontal half of the barrel distortion. As in a real tube, each signal row is swept across
// the screen at its own width. So this kernel runs once for each source row, however tall the
// target is. The vignette and the dark rim are applied here too, to save work for each target
// pixel.

import { clampFloats, multiplyAdd, ROUNDING_BIAS } from '../floats';
import {
  evenBytes,
  joinHighBytes,
  lerpPixels,
  oddBytes,
  spreadLowWords,
  wordsOf128,
} from '../lanes';
import { firstColumns, sharpenPositions, storeMirrored } from './columns';
import { rowKey } from './hash';
import { leftPixels, loadPairs, paddedBytes, rightPixels, storeUpTo } from './rows';

/** The vignette's gain, out of 256. The squared distance from the centre is 2 at the corners. */
function vignetteOf(distanceSquared: v128, vignette: f32): v128 {
  return multiplyAdd(
    f32x4.mul(distanceSquared, distanceSquared),
    f32x4.splat(-64.0 * vignette),
    f32x4.splat(256.0),
  );
}

/** The rim's gain, from 0 to 1. `row` is the gain in the middle of the line, before clamping. */
function rimOf(uSquared: v128, corner: f32, slope: f32, row: f32, floor: f32): v128 {
  const cornerDepth = multiplyAdd(uSquared, f32x4.splat(corner), f32x4.splat(1.0 - corner));
  const inX = f32x4.pmax(f32x4.splat(0.0), cornerDepth);
  const light = multiplyAdd(f32x4.mul(inX, inX), f32x4.splat(-slope), f32x4.splat(row));
  return clampFloats(light, f32x4.splat(floor), f32x4.splat(1.0));
}

/**
 * Writes each column's gain, from 0 to 256, in both words of a lane. Only the left half is
 * computed, because the line is symmetric.
 */
function writeGains(
  gains: usize,
  width: i32,
  uStep: f32,
  vSquared: f32,
  vignette: f32,
  cornerX: f32,
  rimSlope: f32,
  rimRow: f32,
  rimFloor: f32,
): void {
  const bytes = (width as usize) << 2;
  let x = firstColumns(width);
  let at: usize = 0;
  do {
    const u = f32x4.mul(x, f32x4.splat(uStep));
    const uSquared = f32x4.pmin(f32x4.splat(1.0), f32x4.mul(u, u));
    const shade = vignetteOf(f32x4.add(uSquared, f32x4.splat(vSquared)), vignette);
    const rim = rimOf(uSquared, cornerX, rimSlope, rimRow, rimFloor);
    storeMirrored(
      gains,
      bytes,
      at,
      spreadLowWords(multiplyAdd(shade, rim, f32x4.splat(ROUNDING_BIAS))),
    );
    x = f32x4.add(x, f32x4.splat(4.0));
    at += 16;
  } while (at < bytes >> 1);
}

/** Writes each column's position in the signal's row, where pixel centres run from 0 to `last`. */
function writePositions(
  columnPositions: usize,
  width: i32,
  middle: f32,
  step: f32,
  last: f32,
  slope: f32,
): void {
  const end = columnPositions + paddedBytes(width);
  let x = firstColumns(width);
  do {
    const positions = multiplyAdd(x, f32x4.splat(step), f32x4.splat(middle));
    v128.store(
      columnPositions,
      sharpenPositions(clampFloats(positions, f32x4.splat(0.0), f32x4.splat(last)), slope),
    );
    x = f32x4.add(x, f32x4.splat(4.0));
    columnPositions += 16;
  } while (columnPositions < end);
}

/** Samples a row at `columnPositions`, and scales its colour, but not its alpha, by `gains`. */
function drawLine(line: usize, end: usize, row: usize, columnPositions: usize, gains: usize): void {
  const half = wordsOf128();
  const whole = i16x8.add(half, half);
  do {
    const first = loadPairs(row, columnPositions);
    const last = loadPairs(row, columnPositions + 8);
    const weights = spreadLowWords(evenBytes(v128.load(columnPositions)));
    const pixels = lerpPixels(leftPixels(first, last), rightPixels(first, last), weights);
    const gain = v128.load(gains);
    const even = i16x8.mul(evenBytes(pixels), gain);
    const odd = i16x8.mul(
      oddBytes(pixels),
      v128.shuffle<u16>(gain, whole, 0, 9, 2, 11, 4, 13, 6, 15),
    );
    storeUpTo(line, end, joinHighBytes(i16x8.add(even, half), i16x8.add(odd, half)));
    columnPositions += 16;
    gains += 16;
    line += 16;
  } while (line < end);
}

/**
 * Writes `signalHeight` + 2 lines of `width` pixels, each padded to whole vectors. The first and
 * last lines lie outside the picture. `tears` holds a float for each signal row, which is its shift
 * to the right. The rim is a rounded rectangle, and `cornerX` and `cornerY` are its width and
 * height divided by four times its corner radius. `work` needs room for two lines and 32 bytes.
 */
export function crtSweep(
  lines: usize,
  width: i32,
  signal: usize,
  signalWidth: i32,
  signalHeight: i32,
  work: usize,
  tears: usize,
  jitter: f32,
  firstKey: i32,
  secondKey: i32,
  bend: f32,
  slope: f32,
  vignette: f32,
  rimSlope: f32,
  cornerX: f32,
  cornerY: f32,
  rimFloor: f32,
): void {
  const halfWidth: f32 = (signalWidth as f32) / 2.0;
  const columnPositions = work;
  // The 16 spare bytes are for a line narrower than a vector, whose mirrored store starts early.
  const gains = columnPositions + paddedBytes(width) + 16;
  let lastMiddle: f32 = 0.0;
  for (let index = 0; index < signalHeight + 2; index++) {
    // Lines are drawn in mirrored pairs, from the outside in. A pair shares its gains, and also its
    // positions unless a tear or jitter shifts the two lines differently.
    const isLower = (index & 1) === 1;
    const line = isLower ? signalHeight - (index >> 1) : (index >> 1) - 1;
    const y = min(max(line, 0), signalHeight - 1);
    const row = signal + (((y * signalWidth) as usize) << 2);
    // u and v run from -1 to 1 across the picture.
    const v: f32 = (2.0 * (line as f32) + 1.0 - (signalHeight as f32)) / (signalHeight as f32);
    const vSquared = min<f32>(v * v, 1.0);
    const stretch: f32 = 1.0 + bend * vSquared;
    const shake: f32 =
      ((i32x4.extract_lane(rowKey(y, firstKey, secondKey), 0) - 2048) as f32) / 2048.0;
    const middle: f32 = halfWidth - 0.5 - (load<f32>(tears + (y << 2)) + jitter * shake);
    const inY = max<f32>(0.0, vSquared * cornerY + (1.0 - cornerY));
    const rimRow: f32 = rimSlope * (1.0 - inY * inY);
    const uStep: f32 = (2.0 * stretch) / (width as f32);
    if (!isLower)
      writeGains(gains, width, uStep, vSquared, vignette, cornerX, rimSlope, rimRow, rimFloor);
    if (!isLower || middle !== lastMiddle) {
      writePositions(
        columnPositions,
        width,
        middle,
        uStep * halfWidth,
        (signalWidth - 1) as f32,
        slope,
      );
      lastMiddle = middle;
    }
    const dest = lines + ((line + 1) as usize) * paddedBytes(width);
    drawLine(dest, dest + ((width as usize) << 2), row, columnPositions, gains);
  }
}
