// The horizontal half of the warp. As in a real tube, each signal row is swept across at a width
// of its own, so this runs once for each source row, however tall the target is. The vignette and
// the dark rim are applied here for the same reason.
import { evenBytes, joinHighBytes, oddBytes, spreadLowWords, wordsOf128 } from '../lanes';
import {
  clampFloats,
  firstColumns,
  multiplyAdd,
  nextColumns,
  ones,
  rounders,
  seamWeights,
} from './floats';
import { rowKey } from './grain';
import { blendPixels, leftsOf, loadPairs, paddedBytes, rightsOf } from './rows';

function sampleRow(row: usize, positions: v128, slope: f32): v128 {
  const cells = f32x4.floor(positions);
  const weights = spreadLowWords(seamWeights(f32x4.sub(positions, cells), slope));
  const columns = f32x4.add(cells, rounders());
  const first = loadPairs(row, i16x8.extract_lane_u(columns, 0), i16x8.extract_lane_u(columns, 2));
  const last = loadPairs(row, i16x8.extract_lane_u(columns, 4), i16x8.extract_lane_u(columns, 6));
  return blendPixels(leftsOf(first, last), rightsOf(first, last), weights);
}

/** Scales colour, but not alpha, by the low word of each lane of `gains`, from 0 to 256. */
function dim(pixels: v128, gains: v128): v128 {
  const half = wordsOf128();
  const even = i16x8.mul(evenBytes(pixels), spreadLowWords(gains));
  const keepingAlpha = v128.shuffle<u16>(gains, i16x8.add(half, half), 0, 9, 2, 11, 4, 13, 6, 15);
  const odd = i16x8.mul(oddBytes(pixels), keepingAlpha);
  return joinHighBytes(i16x8.add(even, half), i16x8.add(odd, half));
}

/** The light, out of 256, at a squared distance from the centre. The corners are at 2. */
function vignetteOf(away: v128, vignette: f32): v128 {
  return multiplyAdd(f32x4.mul(away, away), f32x4.splat(-64.0 * vignette), f32x4.splat(256.0));
}

/** The light, out of 1, that the rim lets through. `row` is what it would be in mid-line. */
function rimOf(uSquared: v128, corner: f32, slope: f32, row: f32, floor: f32): v128 {
  const into = multiplyAdd(uSquared, f32x4.splat(corner), f32x4.splat(1.0 - corner));
  const inX = f32x4.pmax(f32x4.splat(0.0), into);
  const light = multiplyAdd(f32x4.mul(inX, inX), f32x4.splat(-slope), f32x4.splat(row));
  return clampFloats(light, f32x4.splat(floor), ones());
}

/**
 * Writes `signalHeight` + 2 lines of `width` pixels, each padded to whole vectors. The first and
 * last lie outside the picture. `tears` holds a float for each signal row: its shift to the right.
 * The rim is a rounded rectangle; `cornerX` and `cornerY` are its sides over four times its radius.
 */
export function crtSweep(
  lines: usize,
  width: i32,
  signal: usize,
  signalWidth: i32,
  signalHeight: i32,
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
  const lastColumn = f32x4.splat((signalWidth - 1) as f32);
  for (let line = -1; line <= signalHeight; line++) {
    const y = min(max(line, 0), signalHeight - 1);
    const row = signal + (((y * signalWidth) as usize) << 2);
    // u and v run from -1 to 1 across the picture.
    const v: f32 = (2.0 * (line as f32) + 1.0) / (signalHeight as f32) - 1.0;
    const vSquared = min<f32>(v * v, 1.0);
    const stretch: f32 = 1.0 + bend * vSquared;
    const shake: f32 =
      ((i32x4.extract_lane(rowKey(y, firstKey, secondKey), 0) - 2048) as f32) / 2048.0;
    const middle: f32 = halfWidth - 0.5 - (load<f32>(tears + (y << 2)) + jitter * shake);
    const inY = max<f32>(0.0, vSquared * cornerY + (1.0 - cornerY));
    const rimRow: f32 = rimSlope * (1.0 - inY * inY);
    const uStep: f32 = (2.0 * stretch) / (width as f32);
    const end = lines + paddedBytes(width);
    let x = firstColumns(width);
    do {
      const u = f32x4.mul(x, f32x4.splat(uStep));
      const uSquared = f32x4.pmin(ones(), f32x4.mul(u, u));
      const shade = vignetteOf(f32x4.add(uSquared, f32x4.splat(vSquared)), vignette);
      const rim = rimOf(uSquared, cornerX, rimSlope, rimRow, rimFloor);
      const gains = multiplyAdd(shade, rim, rounders());
      const positions = multiplyAdd(u, f32x4.splat(halfWidth), f32x4.splat(middle));
      const inside = clampFloats(positions, f32x4.splat(0.0), lastColumn);
      v128.store(lines, dim(sampleRow(row, inside, slope), gains));
      x = nextColumns(x);
      lines += 16;
    } while (lines < end);
  }
}
