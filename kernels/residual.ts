// Kernels for the residual surface, whose tiles hold straight colour so that fading cannot shift it.
import {
  clearPixelMask,
  FLOATS_OF_2_POW_23,
  FLOATS_OF_255,
  premultiplied,
  premultipliedHalves,
} from './alpha';
import { transformWords } from './color';
import {
  alphaMask,
  alphaWords,
  evenBytes,
  joinBytes,
  joinHighBytes,
  lerpWords,
  oddBytes,
  scalePixels,
  wordPairs,
  wordsOf256,
} from './lanes';
import { operation, walk } from './walk';

const INTS_OF_255 = memory.data<u32>([255, 255, 255, 255], 16);

function alphaBytes(levels: i32): v128 {
  return i32x4.splat(max(levels, 0) << 24);
}

function changeAlpha(pixels: v128, loss: v128, gain: v128): v128 {
  // Fog thickens only where something was stamped.
  return i8x16.add_sat_u(i8x16.sub_sat_u(pixels, loss), v128.andnot(gain, clearPixelMask(pixels)));
}

class Fade {
  loss!: v128;
  gain!: v128;

  apply(source: v128, _dest: v128): v128 {
    return changeAlpha(source, this.loss, this.gain);
  }
}

/** Adds from -255 to 255 to each alpha that is not 0. */
export function fadeStraight(
  pixels: usize,
  stride: usize,
  width: i32,
  height: i32,
  alphaChange: i32,
): void {
  const op = operation<Fade>();
  op.loss = alphaBytes(-alphaChange);
  op.gain = alphaBytes(alphaChange);
  walk(op, pixels, stride, pixels, stride, width, height);
}

class Resolve {
  loss!: v128;
  gain!: v128;
  opacity!: v128;
  evenEnd!: v128;
  oddEnd!: v128;
  shifts!: bool;
  dims!: bool;

  apply(source: v128, _dest: v128): v128 {
    let pixels = changeAlpha(source, this.loss, this.gain);
    if (!v128.any_true(v128.and(pixels, alphaMask()))) return i32x4.splat(0);
    if (this.shifts) {
      const faded = alphaWords(v128.not(pixels));
      const even = lerpWords(evenBytes(pixels), this.evenEnd, faded);
      const shifted = joinHighBytes(even, lerpWords(oddBytes(pixels), this.oddEnd, faded));
      pixels = v128.bitselect(pixels, shifted, alphaMask());
    }
    if (this.dims) pixels = v128.bitselect(scalePixels(pixels, this.opacity), pixels, alphaMask());
    return premultiplied(pixels);
  }
}

/**
 * Writes straight pixels as they should show: faded, moved towards the 0xRRGGBB `endColor` (or -1)
 * as far as their alpha has fallen, scaled by `opacity` in 256ths, and premultiplied.
 */
export function resolveStraight(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  alphaChange: i32,
  opacity: i32,
  endColor: i32,
): void {
  const op = operation<Resolve>();
  op.loss = alphaBytes(-alphaChange);
  op.gain = alphaBytes(alphaChange);
  op.opacity = i16x8.splat(opacity as i16);
  op.dims = opacity < 256;
  op.evenEnd = wordPairs((endColor >> 16) & 255, endColor & 255);
  op.oddEnd = wordPairs((endColor >> 8) & 255, 0);
  op.shifts = endColor >= 0;
  walk(op, dest, destStride, source, sourceStride, width, height);
}

class FadeOver {
  loss!: v128;

  apply(source: v128, dest: v128): v128 {
    const pixels = i8x16.sub_sat_u(source, this.loss);
    const alpha = alphaWords(pixels);
    const shown = premultipliedHalves(evenBytes(pixels), oddBytes(pixels), alpha);
    return i8x16.add(shown, scalePixels(dest, i16x8.sub(wordsOf256(), alpha)));
  }
}

/** `resolveStraight` and source-over in one pass with no branch, for a trail that only fades. */
export function fadeOver(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  alphaChange: i32,
): void {
  const op = operation<FadeOver>();
  op.loss = alphaBytes(-alphaChange);
  walk(op, dest, destStride, source, sourceStride, width, height);
}

function channelFloats(pixels: v128, shift: i32): v128 {
  return f32x4.convert_i32x4_s(v128.and(i32x4.shr_u(pixels, shift), v128.load(INTS_OF_255)));
}

/** Rounds to the nearest byte by adding 2^23, and moves it to its place in the pixel. */
function toChannel(values: v128, shift: i32): v128 {
  const rounded = f32x4.add(values, v128.load(FLOATS_OF_2_POW_23));
  return i32x4.shl(v128.and(rounded, v128.load(INTS_OF_255)), shift);
}

function mixChannel(source: v128, dest: v128, destShare: v128, shift: i32): v128 {
  const from = channelFloats(source, shift);
  const change = f32x4.mul(f32x4.sub(channelFloats(dest, shift), from), destShare);
  return toChannel(f32x4.add(from, change), shift);
}

/** In floats, where mixing a colour with itself gives that colour at any two alphas. */
function mixTranslucent(source: v128, dest: v128): v128 {
  const full = v128.load(FLOATS_OF_255);
  const sourceAlpha = channelFloats(source, 24);
  const through = f32x4.div(f32x4.mul(channelFloats(dest, 24), f32x4.sub(full, sourceAlpha)), full);
  const alpha = f32x4.add(sourceAlpha, through);
  const destShare = f32x4.div(through, alpha);
  const redGreen = v128.or(
    mixChannel(source, dest, destShare, 0),
    mixChannel(source, dest, destShare, 8),
  );
  return v128.or(redGreen, v128.or(mixChannel(source, dest, destShare, 16), toChannel(alpha, 24)));
}

class OverStraight {
  apply(source: v128, dest: v128): v128 {
    const keeps = clearPixelMask(source);
    const replaces = v128.or(clearPixelMask(v128.not(source)), clearPixelMask(dest));
    const needsNoMixing = i32x4.all_true(v128.or(keeps, replaces));
    return v128.bitselect(dest, needsNoMixing ? source : mixTranslucent(source, dest), keeps);
  }
}

/** Source-over, with straight colour in and out. */
export function overStraight(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  walk(operation<OverStraight>(), dest, destStride, source, sourceStride, width, height);
}

class TransformStraight {
  evenMultiplier!: v128;
  oddMultiplier!: v128;
  evenOffset!: v128;
  oddOffset!: v128;

  apply(source: v128, _dest: v128): v128 {
    const even = transformWords(evenBytes(source), this.evenMultiplier, this.evenOffset);
    const odd = transformWords(oddBytes(source), this.oddMultiplier, this.oddOffset);
    return v128.andnot(joinBytes(even, odd), clearPixelMask(source));
  }
}

/** The `colorTransform` kernel, in place, for pixels that are already straight. */
export function transformStraight(
  pixels: usize,
  stride: usize,
  width: i32,
  height: i32,
  red: i32,
  green: i32,
  blue: i32,
  alpha: i32,
  redOffset: i32,
  greenOffset: i32,
  blueOffset: i32,
  alphaOffset: i32,
): void {
  const op = operation<TransformStraight>();
  op.evenMultiplier = wordPairs(red, blue);
  op.oddMultiplier = wordPairs(green, alpha);
  op.evenOffset = wordPairs(redOffset, blueOffset);
  op.oddOffset = wordPairs(greenOffset, alphaOffset);
  walk(op, pixels, stride, pixels, stride, width, height);
}

/** The highest alpha in a rectangle. */
export function peakAlpha(pixels: usize, stride: usize, width: i32, height: i32): i32 {
  const rowBytes = (width as usize) << 2;
  let peaks = i32x4.splat(0);
  do {
    let at: usize = 0;
    for (; at + 16 <= rowBytes; at += 16) peaks = i32x4.max_u(peaks, v128.load(pixels + at));
    for (; at < rowBytes; at += 4) peaks = i32x4.max_u(peaks, v128.load32_zero(pixels + at));
    pixels += stride;
  } while (--height > 0 && !v128.any_true(clearPixelMask(v128.not(peaks))));
  peaks = i32x4.max_u(peaks, v128.shuffle<u32>(peaks, peaks, 2, 3, 0, 1));
  peaks = i32x4.max_u(peaks, v128.shuffle<u32>(peaks, peaks, 1, 0, 3, 2));
  return i32x4.extract_lane(peaks, 0) >>> 24;
}
