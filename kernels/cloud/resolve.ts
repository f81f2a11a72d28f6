// Turns the density buffer into the picture of the cloud, and adds the bloom. It follows
// src/effects/morph/gpu/resolve.frag.glsl, which explains the look.
import { divideBy255, evenBytes, joinBytes, lerpPixels, oddBytes } from '../lanes';
import { packChannels, roundedOver } from './pixels';
import { add, all, byteAt, mul, one, saturate, square, sub } from './vectors';

const CONSTANTS = memory.data<f32>([1.0 / 255, 255, 0.75, 1.45, 0.3, 0.8, 2.2, 0.42, 0.7]);

function constant(index: usize): v128 {
  return v128.load32_splat(CONSTANTS + 4 * index);
}

function burnt(channel: v128, gain: v128, white: v128, opacity: v128): v128 {
  return mul(f32x4.pmin(one(), add(mul(channel, gain), white)), opacity);
}

function inkOf(density: v128, burn: v128): v128 {
  const alpha = byteAt(density, 24);
  const perAlpha = f32x4.div(one(), f32x4.pmax(alpha, one()));
  const red = byteAt(density, 0);
  const green = byteAt(density, 8);
  const blue = byteAt(density, 16);
  const luma = add(add(mul(red, constant(2)), mul(green, constant(3))), mul(blue, constant(4)));
  const lightness = saturate(sub(mul(luma, perAlpha), constant(5)));
  const filled = mul(alpha, constant(0));
  const clear = square(square(square(sub(one(), filled))));
  const opacity = mul(mul(sub(one(), clear), add(one(), mul(clear, lightness))), constant(1));
  const heat = mul(mul(burn, lightness), saturate(mul(sub(filled, constant(7)), constant(6))));
  const gain = mul(add(one(), heat), perAlpha);
  const white = mul(square(heat), constant(8));
  return packChannels(
    burnt(red, gain, white, opacity),
    burnt(green, gain, white, opacity),
    burnt(blue, gain, white, opacity),
    opacity,
  );
}

function screen(a: v128, b: v128): v128 {
  const clearA = v128.not(a);
  const clearB = v128.not(b);
  const even = divideBy255(i16x8.mul(evenBytes(clearA), evenBytes(clearB)));
  return v128.not(joinBytes(even, divideBy255(i16x8.mul(oddBytes(clearA), oddBytes(clearB)))));
}

const MASKS = memory.data<i32>([-1, -1, -1, -1, 0, 0, 0, 0], 32);

/**
 * Resolves `width` pixels of a row of `density`, and blends them over `dest`. If `dest` is `density`
 * itself, they replace it. The bloom is `weight` 256ths of the way from the row at `bloomAbove` to
 * the row at `bloomBelow`.
 */
export function cloudResolve(
  dest: usize,
  density: usize,
  bloomAbove: usize,
  bloomBelow: usize,
  weight: i32,
  width: i32,
  burn: f32,
): void {
  const weights = i16x8.splat(weight as i16);
  const burns = all(burn);
  const kept = i32x4.splat(dest === density ? 0 : -1);
  const bytes = (width as usize) << 2;
  let at: usize = 0;
  do {
    const grains = v128.load(density + at);
    const above = v128.load(bloomAbove + at);
    const below = v128.load(bloomBelow + at);
    if (v128.any_true(v128.or(grains, v128.or(above, below)))) {
      let color = lerpPixels(above, below, weights);
      if (v128.any_true(grains)) color = screen(inkOf(grains, burns), color);
      // The pixels past the end of the row are written back unchanged.
      const mask = v128.load(MASKS + 16 - min<usize>(bytes - at, 16));
      const under = v128.load(dest + at);
      v128.store(dest + at, v128.bitselect(roundedOver(color, v128.and(under, kept)), under, mask));
    }
    at += 16;
  } while (at < bytes);
}
