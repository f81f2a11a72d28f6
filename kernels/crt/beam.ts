// Draws the lines that sweep.ts made, with the scanlines, the phosphor mask and the glow. This is
// the only work that is done for every target pixel. src/effects/crt/plan/beam.ts explains the
// curve that the scanlines and the mask follow.
import { multiplyAdd, roundToInts } from '../floats';
import { alphaMask, evenBytes, oddBytes, wordsOf255 } from '../lanes';
import { firstColumns, linearPosition, writeLinearPositions } from './columns';
import { emptyHaloSlot, haloSlotBytes, stretchedHaloRow } from './halo';
import { areOnOneLine, lineAt, sampleLines, writeLinePositions } from './lines';
import { greensAndAlphas, PLANES_BYTES, redsAndBlues, storePlanes } from './planes';
import { alphaBytes, paddedBytes, storeUpTo } from './rows';

/** The last pixels of a row are drawn here, so that no store passes the row's end. */
const TAIL = memory.data(32, 16);

/**
 * The gap: 0 in the middle of a scanline, and `depth` halfway between two. The polynomial
 * approximates a raised cosine. Mixing in its square narrows the gap, and adds no harmonic high
 * enough to cause moiré with the pixels.
 */
function gapAt(x: v128, straight: f32, curve: f32, depth: f32): v128 {
  const turns = multiplyAdd(f32x4.mul(x, x), f32x4.splat(curve), f32x4.splat(straight));
  const offset = f32x4.sub(turns, f32x4.nearest(turns));
  const z = f32x4.mul(offset, offset);
  const high = multiplyAdd(z, f32x4.splat(-29.8), f32x4.splat(30.57));
  const wave = multiplyAdd(z, multiplyAdd(z, high, f32x4.splat(-9.78)), f32x4.splat(1.0));
  const narrowing = multiplyAdd(wave, f32x4.splat(0.7 * depth), f32x4.splat(0.3 * depth));
  return roundToInts(f32x4.mul(wave, narrowing));
}

function reverse(lanes: v128): v128 {
  return v128.shuffle<u32>(lanes, lanes, 3, 2, 1, 0);
}

/**
 * Writes each column's gap as a word, for a row at `share` of the height. `count` is the number of
 * scanlines in the picture.
 */
function writeGaps(gaps: usize, width: i32, share: f32, count: f32, bend: f32, depth: f32): void {
  const straight = share * count;
  const curve: f32 = (4.0 * bend * (share - 0.5) * count) / ((width * width) as f32);
  const bytes = (width as usize) << 1;
  const four = f32x4.splat(4.0);
  let x = firstColumns(width);
  let at: usize = 0;
  do {
    const first = gapAt(x, straight, curve, depth);
    x = f32x4.add(x, four);
    const last = gapAt(x, straight, curve, depth);
    x = f32x4.add(x, four);
    v128.store(gaps + at, i16x8.narrow_i32x4_s(first, last));
    v128.store(gaps + bytes - 16 - at, i16x8.narrow_i32x4_s(reverse(last), reverse(first)));
    at += 16;
  } while (at < bytes >> 1);
}

/** Grain can leave a channel above its alpha. */
function limitToAlpha(pixels: v128): v128 {
  return i8x16.min_u(pixels, alphaBytes(pixels));
}

/** Draws one target row with no scanlines, mask or glow. */
function drawPlainRow(
  dest: usize,
  width: i32,
  lines: usize,
  stride: usize,
  positions: usize,
  isOpaque: bool,
): void {
  const end = dest + ((width as usize) << 2);
  const opaque = alphaMask();
  do {
    const pixels = sampleLines(lines, stride, positions);
    storeUpTo(dest, end, isOpaque ? v128.or(pixels, opaque) : limitToAlpha(pixels));
    lines += 16;
    positions += 16;
    dest += 16;
  } while (dest < end);
}

/** Computes `low` × `high`², as fractions of 255, to within two levels. */
function whiteningOf(low: v128, high: v128): v128 {
  const factor = i16x8.sub(high, i16x8.splat(-1));
  return oddBytes(i16x8.mul(oddBytes(i16x8.mul(low, factor)), factor));
}

/** Moves a plane along the curve, whose bulge is `plane` × `slope` + `offset`. */
function applyCurve(plane: v128, slope: v128, offset: v128, strength: v128): v128 {
  // The product may wrap, but the sum always fits 15 bits.
  const bulge = i16x8.add(i16x8.mul(plane, slope), offset);
  return i16x8.add(plane, i16x8.q15mulr_sat_s(bulge, strength));
}

/**
 * Adds the light by which the weighted halo exceeds `threshold`. The weights of the halo's two rows
 * add up to the glow's share, by which the threshold has been multiplied too.
 */
function addGlow(
  plane: v128,
  threshold: v128,
  above: usize,
  below: usize,
  aboveWeight: v128,
  belowWeight: v128,
): v128 {
  const halo = i16x8.add(
    i16x8.mul(v128.load(above), aboveWeight),
    i16x8.mul(v128.load(below), belowWeight),
  );
  return i16x8.add(plane, oddBytes(i16x8.sub_sat_u(halo, threshold)));
}

/** Draws one target row. No channel exceeds its alpha. */
function drawRow(
  dest: usize,
  width: i32,
  lines: usize,
  stride: usize,
  positions: usize,
  gaps: usize,
  mask: usize,
  maskEnd: usize,
  knee: i32,
  above: usize,
  toBelow: usize,
  belowShare: i32,
  glowShare: i32,
  glowsByChannel: bool,
  isOpaque: bool,
): void {
  const bytes = (width as usize) << 2;
  const knees = i16x8.splat(knee as i16);
  const glow = i16x8.splat(glowShare as i16);
  const belowWeight = i16x8.splat(belowShare as i16);
  const aboveWeight = i16x8.sub(glow, belowWeight);
  let tile = mask;
  let at: usize = 0;
  do {
    let first: v128;
    let last: v128;
    if (areOnOneLine(positions + at)) {
      const line = lines + at + lineAt(positions + at) * stride;
      first = v128.load(line);
      last = v128.load(line, 16);
    } else {
      first = sampleLines(lines + at, stride, positions + at);
      last = sampleLines(lines + at + 16, stride, positions + at + 16);
    }
    if (!isOpaque) {
      first = limitToAlpha(first);
      last = limitToAlpha(last);
    }
    const redBlue = redsAndBlues(first, last);
    const greenAlpha = greensAndAlphas(first, last);
    const flatRed = evenBytes(redBlue);
    const flatGreen = evenBytes(greenAlpha);
    const flatBlue = oddBytes(redBlue);
    const alpha = isOpaque ? wordsOf255() : oddBytes(greenAlpha);
    // The knee is scaled by alpha, so that translucent white swings as little as opaque white.
    const ownKnee = isOpaque
      ? knees
      : i16x8.add(
          alpha,
          oddBytes(i16x8.add(i16x8.mul(alpha, i16x8.sub(knees, wordsOf255())), wordsOf255())),
        );
    const low = i16x8.min_s(i16x8.min_s(flatRed, flatGreen), flatBlue);
    const high = i16x8.max_s(i16x8.max_s(flatRed, flatGreen), flatBlue);
    const whitening = whiteningOf(low, high);
    const slope = i16x8.sub(ownKnee, i16x8.add(whitening, high));
    const offset = i16x8.mul(whitening, high);
    const gap = v128.load(gaps + (at >> 1));
    let red = applyCurve(flatRed, slope, offset, i16x8.sub(v128.load(tile), gap));
    let green = applyCurve(flatGreen, slope, offset, i16x8.sub(v128.load(tile, 16), gap));
    let blue = applyCurve(flatBlue, slope, offset, i16x8.sub(v128.load(tile, 32), gap));
    if (glowShare > 0) {
      const below = above + toBelow;
      let redThreshold = i16x8.mul(high, glow);
      let greenThreshold = redThreshold;
      let blueThreshold = redThreshold;
      if (glowsByChannel) {
        redThreshold = i16x8.mul(flatRed, glow);
        greenThreshold = i16x8.mul(flatGreen, glow);
        blueThreshold = i16x8.mul(flatBlue, glow);
      }
      red = addGlow(red, redThreshold, above, below, aboveWeight, belowWeight);
      green = addGlow(green, greenThreshold, above + 16, below + 16, aboveWeight, belowWeight);
      blue = addGlow(blue, blueThreshold, above + 32, below + 32, aboveWeight, belowWeight);
      above += PLANES_BYTES;
    }
    if (!isOpaque) {
      red = i16x8.min_s(red, alpha);
      green = i16x8.min_s(green, alpha);
      blue = i16x8.min_s(blue, alpha);
    }
    storePlanes(at + 32 > bytes ? TAIL : dest + at, red, green, blue, alpha);
    tile += PLANES_BYTES;
    if (tile === maskEnd) tile = mask;
    at += 32;
  } while (at < bytes);
  if (at > bytes) memory.copy(dest + at - 32, TAIL, bytes & 31);
}

/**
 * Fills `dest` from the `rowCount` + 2 `lines` that `crtSweep` wrote. With `isOpaque`, the lines'
 * alpha is taken to be 255. `work` needs room for nine padded lines and 128 bytes.
 *
 * `mask` is a tile of four rows, each of which covers `maskSize` target rows and 24 × `maskSize`
 * columns. It holds the strength of the curve as colour planes. A strength, like `depth`, is in
 * units of `knee` / 32768, and `knee` runs from 255 to 362. If `mask` is 0 the lines are drawn
 * plainly. `glow` is out of 256 and at most 128, and at 0 `halo` is not read.
 */
export function crtBeam(
  dest: usize,
  destStride: usize,
  width: i32,
  height: i32,
  lines: usize,
  rowCount: i32,
  isOpaque: bool,
  work: usize,
  bend: f32,
  slope: f32,
  mask: usize,
  maskSize: i32,
  knee: i32,
  depth: f32,
  scanlineCount: f32,
  halo: usize,
  haloWidth: i32,
  haloHeight: i32,
  glow: i32,
  glowsByChannel: bool,
): void {
  const stride = paddedBytes(width);
  // The 16 spare bytes are for a row narrower than a vector, whose mirrored store starts early.
  const positions = work + 16;
  const gaps = positions + stride + 16;
  const haloPositions = gaps + stride;
  const haloSlots = haloPositions + stride;
  const tileBytes = ((3 * maskSize) as usize) * PLANES_BYTES;
  const rows = rowCount as f32;
  const areGapsMirrored = scanlineCount === floor<f32>(scanlineCount);
  // The columns that pad a row are sampled too, so their positions must be valid.
  memory.fill(positions + stride - 32, 0, 32);
  if (glow > 0) writeLinearPositions(haloPositions, width, haloWidth);
  for (let slot: usize = 0; slot < 4; slot++)
    emptyHaloSlot(haloSlots + slot * haloSlotBytes(width));
  for (let index = 0; index < height; index++) {
    // Rows are drawn in mirrored pairs, from the outside in, and the lower row first. Both use the
    // upper row's positions, which the lower row counts from the last line upwards.
    const isLower = (index & 1) === 0;
    const upper = index >> 1;
    const y = isLower ? height - 1 - upper : upper;
    if (isLower) {
      const centre: f32 = (upper as f32) + 0.5 - (height as f32) / 2.0;
      const fromMiddle = (centre * rows) / (height as f32);
      const curve: f32 = (4.0 * bend * fromMiddle) / ((width * width) as f32);
      writeLinePositions(positions, width, fromMiddle + (rows + 1.0) / 2.0, curve, slope);
    }
    const row = dest + (y as usize) * destStride;
    const first = isLower ? lines + ((rowCount + 1) as usize) * stride : lines;
    const step = isLower ? -stride : stride;
    if (mask === 0) {
      drawPlainRow(row, width, first, step, positions, isOpaque);
      continue;
    }
    // A gap is measured at the row's bottom edge. The bottom edge of a lower row mirrors that of the
    // upper row before it, so a whole number of scanlines leaves the right gaps in the table.
    if (index === 0 || !(isLower && areGapsMirrored)) {
      const edge = isLower && areGapsMirrored ? upper : y + 1;
      writeGaps(gaps, width, (edge as f32) / (height as f32), scanlineCount, bend, depth);
    }
    const tile = mask + (((y / maskSize) & 3) as usize) * tileBytes;
    const tileEnd = tile + tileBytes;
    const place = linearPosition(((y as f32) + 0.5) / (height as f32), haloHeight);
    const share = ((place & 255) * glow + 128) >> 8;
    let above: usize = 0;
    let toBelow: usize = 0;
    if (glow > 0) {
      const slots = isLower ? haloSlots + 2 * haloSlotBytes(width) : haloSlots;
      const next = (place + 255) >> 8;
      // Raising the halo by this much rounds the glow, at no cost for each pixel.
      const bias = 128 / glow;
      above = stretchedHaloRow(slots, width, halo, haloWidth, place >> 8, haloPositions, bias);
      toBelow = stretchedHaloRow(slots, width, halo, haloWidth, next, haloPositions, bias) - above;
    }
    // Each call is inlined with a constant flag, which removes the branches from its loop.
    // biome-ignore format: one argument to a line would hide that only the flag differs
    if (isOpaque) drawRow(row, width, first, step, positions, gaps, tile, tileEnd, knee,
      above, toBelow, share, glow, glowsByChannel, true);
    else drawRow(row, width, first, step, positions, gaps, tile, tileEnd, knee,
      above, toBelow, share, glow, glowsByChannel, false);
  }
}
