// The blend modes that compare or contrast colours. They work on premultiplied values: `s` and `d`
// are the source and destination channels, and `sa` and `da` are their alphas. All modes round
// down, which keeps a channel from exceeding its alpha. A fully transparent source changes nothing,
// and an opaque destination stays opaque. docs/pixel-rules.md gives the formulas.
import {
  alphaMask,
  alphaWords,
  divideBy255,
  evenBytes,
  joinBytes,
  oddBytes,
  sourceOver,
  wordsOf255,
} from './lanes';
import { mapPixels, sharedOperation } from './map-pixels';

/** Divides by 255 and rounds down. Each word must be at most 65,279. */
function floorBy255(words: v128): v128 {
  return i16x8.shr_u(i16x8.add(i16x8.add(words, i16x8.splat(1)), i16x8.shr_u(words, 8)), 8);
}

function ceilBy255(words: v128): v128 {
  return floorBy255(i16x8.add(words, i16x8.splat(254)));
}

/** Computes `s + d - overlap`, clamped to 255. */
function sumMinusOverlap(s: v128, d: v128, overlap: v128): v128 {
  return i16x8.min_u(i16x8.sub(i16x8.add(s, d), overlap), wordsOf255());
}

/**
 * Computes `(mixed + s·(255 - da) + d·(255 - sa)) / 255`. The three terms are the parts of the
 * pixel that are covered by both images, by the source only, and by the destination only.
 */
function composite(mixed: v128, s: v128, d: v128, sa: v128, da: v128): v128 {
  const sourceOnly = i16x8.mul(s, i16x8.sub(wordsOf255(), da));
  const destOnly = i16x8.mul(d, i16x8.sub(wordsOf255(), sa));
  const sum = i16x8.add_sat_u(mixed, i16x8.add_sat_u(sourceOnly, destOnly));
  return floorBy255(i16x8.min_u(sum, i16x8.mul(wordsOf255(), wordsOf255())));
}

/** Multiplies where `s` is in the darker half of its range, and screens elsewhere. */
function hardLight(s: v128, d: v128, sa: v128, da: v128): v128 {
  const top = i16x8.min_u(s, sa);
  const base = i16x8.min_u(d, da);
  const doubled = i16x8.shl(top, 1);
  const inverseProduct = i16x8.mul(i16x8.sub(sa, top), i16x8.sub(da, base));
  const screened = i16x8.sub(i16x8.mul(sa, da), i16x8.shl(inverseProduct, 1));
  const mixed = v128.bitselect(screened, i16x8.mul(doubled, base), i16x8.gt_s(doubled, sa));
  return composite(mixed, s, d, sa, da);
}

interface Mode {
  color(s: v128, d: v128, sa: v128, da: v128): v128;
}

class Lighten {
  color(s: v128, d: v128, sa: v128, da: v128): v128 {
    return sumMinusOverlap(s, d, ceilBy255(i16x8.min_u(i16x8.mul(s, da), i16x8.mul(d, sa))));
  }
}

class Darken {
  color(s: v128, d: v128, sa: v128, da: v128): v128 {
    return sumMinusOverlap(s, d, ceilBy255(i16x8.max_u(i16x8.mul(s, da), i16x8.mul(d, sa))));
  }
}

class Subtract {
  color(s: v128, d: v128, _sa: v128, _da: v128): v128 {
    return i16x8.sub_sat_u(d, s);
  }
}

class Invert {
  color(s: v128, d: v128, sa: v128, da: v128): v128 {
    return composite(i16x8.mul(sa, i16x8.sub_sat_u(da, d)), s, d, sa, da);
  }
}

class HardLight {
  color(s: v128, d: v128, sa: v128, da: v128): v128 {
    return hardLight(s, d, sa, da);
  }
}

class Overlay {
  color(s: v128, d: v128, sa: v128, da: v128): v128 {
    return hardLight(d, s, da, sa);
  }
}

/** Blends each colour channel with a mode's formula, and alpha with source-over. */
class SeparableBlend<SelectedMode extends Mode> {
  apply(source: v128, dest: v128): v128 {
    const mode = sharedOperation<SelectedMode>();
    const sa = alphaWords(source);
    const da = alphaWords(dest);
    const even = mode.color(evenBytes(source), evenBytes(dest), sa, da);
    const odd = mode.color(oddBytes(source), oddBytes(dest), sa, da);
    return v128.bitselect(sourceOver(source, dest), joinBytes(even, odd), alphaMask());
  }
}

/**
 * Computes `floor(s + d - 2·min(s·da, d·sa) / 255)`. In the words where `doubleMask` is 0, the
 * factor of 2 is left out, which gives the formula for alpha.
 */
function differenceWords(s: v128, d: v128, sa: v128, da: v128, doubleMask: v128): v128 {
  const minProduct = i16x8.min_u(i16x8.mul(s, da), i16x8.mul(d, sa));
  // Twice the product would overflow, but ceil(2x) is ceil(x) + round(x) when x is never a half.
  return sumMinusOverlap(
    s,
    d,
    i16x8.add(ceilBy255(minProduct), v128.and(divideBy255(minProduct), doubleMask)),
  );
}

class Difference {
  apply(source: v128, dest: v128): v128 {
    const sa = alphaWords(source);
    const da = alphaWords(dest);
    return joinBytes(
      differenceWords(evenBytes(source), evenBytes(dest), sa, da, wordsOf255()),
      differenceWords(oddBytes(source), oddBytes(dest), sa, da, i32x4.splat(255)),
    );
  }
}

export function blendLighten(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(
    sharedOperation<SeparableBlend<Lighten>>(),
    dest,
    destStride,
    source,
    sourceStride,
    width,
    height,
  );
}

export function blendDarken(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(
    sharedOperation<SeparableBlend<Darken>>(),
    dest,
    destStride,
    source,
    sourceStride,
    width,
    height,
  );
}

export function blendSubtract(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(
    sharedOperation<SeparableBlend<Subtract>>(),
    dest,
    destStride,
    source,
    sourceStride,
    width,
    height,
  );
}

export function blendInvert(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(
    sharedOperation<SeparableBlend<Invert>>(),
    dest,
    destStride,
    source,
    sourceStride,
    width,
    height,
  );
}

export function blendHardLight(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(
    sharedOperation<SeparableBlend<HardLight>>(),
    dest,
    destStride,
    source,
    sourceStride,
    width,
    height,
  );
}

export function blendOverlay(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(
    sharedOperation<SeparableBlend<Overlay>>(),
    dest,
    destStride,
    source,
    sourceStride,
    width,
    height,
  );
}

export function blendDifference(
  dest: usize,
  destStride: usize,
  source: usize,
  sourceStride: usize,
  width: i32,
  height: i32,
): void {
  mapPixels(sharedOperation<Difference>(), dest, destStride, source, sourceStride, width, height);
}
