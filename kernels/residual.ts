// Kernels for the residual surface. Its tiles hold straight (not premultiplied) colour, so that
// fading changes only alpha and rounding cannot shift the hue.
import {
  FLOATS_OF_2_POW_23,
  FLOATS_OF_255,
  premultiplyHalves,
  premultiplyPixels,
  transparentPixelMask,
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
import { mapPixels, sharedOperation } from './map-pixels';

const INTS_OF_255 = memory.data<u32>([255, 255, 255, 255], 16);

/** Returns four pixels that hold only `levels` in their alpha byte, or 0 if it is negative. */
function alphaBytes(levels: i32): v128 {
  return i32x4.splat(max(levels, 0) << 24);
}

function changeAlpha(pixels: v128, alphaLoss: v128, alphaGain: v128): v128 {
  // Transparent pixels gain no alpha, so fog thickens only where something was stamped.
  return i8x16.add_sat_u(
    i8x16.sub_sat_u(pixels, alphaLoss),
    v128.andnot(alphaGain, transparentPixelMask(pixels)),
  );
}

class Fade {
  alphaLoss!: v128;
  alphaGain!: v128;

  apply(source: v128, _dest: v128): v128 {
    return changeAlpha(source, this.alphaLoss, this.alphaGain);
  }
}

/** Adds `alphaChange`, from -255 to 255, to every alpha that is not 0. The sum saturates. */
export function fadeStraight(
  pixels: usize,
  stride: usize,
  width: i32,
  height: i32,
  alphaChange: i32,
): void {
  const op = sharedOperation<Fade>();
  op.alphaLoss = alphaBytes(-alphaChange);
  op.alphaGain = alphaBytes(alphaChange);
  mapPixels(op, pixels, stride, pixels, stride, width, height);
}

class Resolve {
  alphaLoss!: v128;
  alphaGain!: v128;
  opacity!: v128;
  evenEndColor!: v128;
  oddEndColor!: v128;
  hasEndColor!: bool;
  hasOpacity!: bool;

  apply(source: v128, _dest: v128): v128 {
    let pixels = changeAlpha(source, this.alphaLoss, this.alphaGain);
    if (!v128.any_true(v128.and(pixels, alphaMask()))) return i32x4.splat(0);
    if (this.hasEndColor) {
      const transparency = alphaWords(v128.not(pixels));
      const even = lerpWords(evenBytes(pixels), this.evenEndColor, transparency);
      const mixed = joinHighBytes(
        even,
        lerpWords(oddBytes(pixels), this.oddEndColor, transparency),
      );
      pixels = v128.bitselect(pixels, mixed, alphaMask());
    }
    if (this.hasOpacity)
      pixels = v128.bitselect(scalePixels(pixels, this.opacity), pixels, alphaMask());
    return premultiplyPixels(pixels);
  }
}

/**
 * Converts a tile's straight pixels to the premultiplied pixels to display. It adds `alphaChange`
 * to each alpha, mixes the colour towards `endColor` in proportion to how transparent the pixel is,
 * and scales alpha by `opacity`. `endColor` is 0xRRGGBB, or -1 for none. `opacity` is in 256ths.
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
  const op = sharedOperation<Resolve>();
  op.alphaLoss = alphaBytes(-alphaChange);
  op.alphaGain = alphaBytes(alphaChange);
  op.opacity = i16x8.splat(opacity as i16);
  op.hasOpacity = opacity < 256;
  op.evenEndColor = wordPairs((endColor >> 16) & 255, endColor & 255);
  op.oddEndColor = wordPairs((endColor >> 8) & 255, 0);
  op.hasEndColor = endColor >= 0;
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
}

class FadeOver {
  alphaLoss!: v128;

  apply(source: v128, dest: v128): v128 {
    const pixels = i8x16.sub_sat_u(source, this.alphaLoss);
    const alpha = alphaWords(pixels);
    const sourcePixels = premultiplyHalves(evenBytes(pixels), oddBytes(pixels), alpha);
    return i8x16.add(sourcePixels, scalePixels(dest, i16x8.sub(wordsOf256(), alpha)));
  }
}

/**
 * Does the work of `resolveStraight` and a source-over blend in one branchless pass. It serves a
 * trail that only fades, with no end colour and at full opacity.
 */
export function fadeOver(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
  alphaChange: i32,
): void {
  const op = sharedOperation<FadeOver>();
  op.alphaLoss = alphaBytes(-alphaChange);
  mapPixels(op, dest, destStride, source, sourceStride, width, height);
}

function channelFloats(pixels: v128, shift: i32): v128 {
  return f32x4.convert_i32x4_s(v128.and(i32x4.shr_u(pixels, shift), v128.load(INTS_OF_255)));
}

/**
 * Rounds floats to the nearest integer by adding 2^23, and shifts the resulting byte to its
 * channel's position in the pixel.
 */
function toChannel(values: v128, shift: i32): v128 {
  const rounded = f32x4.add(values, v128.load(FLOATS_OF_2_POW_23));
  return i32x4.shl(v128.and(rounded, v128.load(INTS_OF_255)), shift);
}

function mixChannel(source: v128, dest: v128, destWeight: v128, shift: i32): v128 {
  const from = channelFloats(source, shift);
  const change = f32x4.mul(f32x4.sub(channelFloats(dest, shift), from), destWeight);
  return toChannel(f32x4.add(from, change), shift);
}

/**
 * Blends straight pixels with source-over. It works in floats, so that blending a colour with
 * itself gives exactly that colour, whatever the two alphas are.
 */
function mixTranslucent(source: v128, dest: v128): v128 {
  const full = v128.load(FLOATS_OF_255);
  const sourceAlpha = channelFloats(source, 24);
  const destCoverage = f32x4.div(
    f32x4.mul(channelFloats(dest, 24), f32x4.sub(full, sourceAlpha)),
    full,
  );
  const alpha = f32x4.add(sourceAlpha, destCoverage);
  const destWeight = f32x4.div(destCoverage, alpha);
  const redGreen = v128.or(
    mixChannel(source, dest, destWeight, 0),
    mixChannel(source, dest, destWeight, 8),
  );
  return v128.or(redGreen, v128.or(mixChannel(source, dest, destWeight, 16), toChannel(alpha, 24)));
}

class OverStraight {
  apply(source: v128, dest: v128): v128 {
    const keepsDest = transparentPixelMask(source);
    const takesSource = v128.or(transparentPixelMask(v128.not(source)), transparentPixelMask(dest));
    const needsNoMixing = i32x4.all_true(v128.or(keepsDest, takesSource));
    return v128.bitselect(dest, needsNoMixing ? source : mixTranslucent(source, dest), keepsDest);
  }
}

/** Blends with source-over. The source, the destination and the result all have straight colour. */
export function overStraight(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(sharedOperation<OverStraight>(), dest, destStride, source, sourceStride, width, height);
}

class TransformStraight {
  evenMultiplier!: v128;
  oddMultiplier!: v128;
  evenOffset!: v128;
  oddOffset!: v128;

  apply(source: v128, _dest: v128): v128 {
    const even = transformWords(evenBytes(source), this.evenMultiplier, this.evenOffset);
    const odd = transformWords(oddBytes(source), this.oddMultiplier, this.oddOffset);
    return v128.andnot(joinBytes(even, odd), transparentPixelMask(source));
  }
}

/** Does the work of the `colorTransform` kernel, in place, on pixels that are already straight. */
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
  const op = sharedOperation<TransformStraight>();
  op.evenMultiplier = wordPairs(red, blue);
  op.oddMultiplier = wordPairs(green, alpha);
  op.evenOffset = wordPairs(redOffset, blueOffset);
  op.oddOffset = wordPairs(greenOffset, alphaOffset);
  mapPixels(op, pixels, stride, pixels, stride, width, height);
}

/** Returns the highest alpha in a rectangle. It stops early after a row with an opaque pixel. */
export function peakAlpha(pixels: usize, stride: usize, width: i32, height: i32): i32 {
  const rowBytes = (width as usize) << 2;
  // Alpha is the top byte, so the greatest pixel, as an unsigned number, has the highest alpha.
  let peaks = i32x4.splat(0);
  do {
    let offset: usize = 0;
    for (; offset + 16 <= rowBytes; offset += 16)
      peaks = i32x4.max_u(peaks, v128.load(pixels + offset));
    for (; offset < rowBytes; offset += 4)
      peaks = i32x4.max_u(peaks, v128.load32_zero(pixels + offset));
    pixels += stride;
  } while (--height > 0 && !v128.any_true(transparentPixelMask(v128.not(peaks))));
  peaks = i32x4.max_u(peaks, v128.shuffle<u32>(peaks, peaks, 2, 3, 0, 1));
  peaks = i32x4.max_u(peaks, v128.shuffle<u32>(peaks, peaks, 1, 0, 3, 2));
  return i32x4.extract_lane(peaks, 0) >>> 24;
}
