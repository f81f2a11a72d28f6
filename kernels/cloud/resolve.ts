// Turns the density buffer into the picture of the cloud, and adds the bloom. It follows
// src/effects/morph/gpu/resolve.frag.glsl, which explains the look.
import { lerpPixels } from '../lanes';
import { packChannels, roundedOver } from './pixels';
import { add, all, byteAt, mix, mul, one, saturate, square, sub } from './vectors';

// These are loaded from memory, because V8 rebuilds a vector literal at each use.
const PER_LEVEL = memory.data<f32>([1.0 / 255]);
const LEVELS = memory.data<f32>([255]);
const LUMA_WEIGHTS = memory.data<f32>([1.5, 2.95, 0.55]);
const DARK_LUMA = memory.data<f32>([1.9]);
const DENSE_FROM = memory.data<f32>([0.33]);
const DENSE_SLOPE = memory.data<f32>([1.85]);
const LIFT = memory.data<f32>([0.4]);
const BRIGHTENING = memory.data<f32>([0.9]);
const DEEPEST = memory.data<f32>([-0.35]);
const WHITENING = memory.data<f32>([0.8]);

function constant(address: usize): v128 {
  return v128.load32_splat(address);
}

function exposed(channel: v128, gain: v128, white: v128, opacity: v128): v128 {
  return mul(mix(f32x4.pmin(one(), mul(channel, gain)), one(), white), opacity);
}

function inkOf(density: v128, burn: v128): v128 {
  const alpha = byteAt(density, 24);
  const perAlpha = f32x4.div(one(), f32x4.pmax(alpha, one()));
  const red = byteAt(density, 0);
  const green = byteAt(density, 8);
  const blue = byteAt(density, 16);
  const luma = add(
    add(mul(red, constant(LUMA_WEIGHTS)), mul(green, constant(LUMA_WEIGHTS + 4))),
    mul(blue, constant(LUMA_WEIGHTS + 8)),
  );
  const lightness = saturate(sub(mul(luma, perAlpha), constant(DARK_LUMA)));
  const filled = mul(alpha, constant(PER_LEVEL));
  const clear = mul(square(square(sub(one(), filled))), sub(one(), filled));
  const lift = add(one(), mul(mul(clear, lightness), constant(LIFT)));
  const opacity = mul(mul(sub(one(), clear), lift), constant(LEVELS));
  const dense = square(saturate(mul(sub(filled, constant(DENSE_FROM)), constant(DENSE_SLOPE))));
  const heat = mul(mul(burn, lightness), dense);
  const depth = mul(mul(dense, sub(one(), lightness)), constant(DEEPEST));
  const gain = mul(add(add(one(), mul(heat, constant(BRIGHTENING))), depth), perAlpha);
  const white = mul(heat, constant(WHITENING));
  return packChannels(
    exposed(red, gain, white, opacity),
    exposed(green, gain, white, opacity),
    exposed(blue, gain, white, opacity),
    opacity,
  );
}

const MASKS = memory.data<i32>([-1, -1, -1, -1, 0, 0, 0, 0], 32);

/**
 * Resolves `width` pixels of a row of `density`, and blends them over `dest`. If `dest` is
 * `density` itself, they replace it. The bloom is `weight` 256ths of the way from the row at
 * `bloomAbove` to the row at `bloomBelow`.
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
  const bytes = (width as usize) << 2;
  let at: usize = 0;
  do {
    const grains = v128.load(density + at);
    const above = v128.load(bloomAbove + at);
    const below = v128.load(bloomBelow + at);
    const hasBloom = v128.any_true(v128.or(above, below));
    const hasInk = v128.any_true(grains);
    if (hasBloom || hasInk) {
      let color = hasInk ? inkOf(grains, burns) : grains;
      if (hasBloom) color = roundedOver(color, lerpPixels(above, below, weights));
      const under = v128.load(dest + at);
      if (dest !== density) color = roundedOver(color, under);
      // The pixels past the end of the row are written back unchanged.
      if (bytes - at < 16)
        color = v128.bitselect(color, under, v128.load(MASKS + 16 - (bytes - at)));
      v128.store(dest + at, color);
    }
    at += 16;
  } while (at < bytes);
}
