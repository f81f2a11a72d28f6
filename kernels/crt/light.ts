// Adds glow and grain to the signal, in place.
import {
  alphaMask,
  evenBytes,
  joinBytes,
  joinHighBytes,
  lerpPixels,
  oddBytes,
  scalePixels,
  spreadLowWords,
  wordsOf128,
} from '../lanes';
import { hash12, rowKey } from './hash';
import { alphaBytes, storeUpTo } from './rows';

/** 256 times the light that a channel gains: most where the blur is bright. */
function glowGain(blur: v128, headroom: v128, glow: v128): v128 {
  const half = wordsOf128();
  const share = i16x8.shr_u(i16x8.add(i16x8.mul(blur, glow), half), 8);
  return i16x8.add(i16x8.mul(share, headroom), half);
}

function addGlow(row: usize, end: usize, upper: usize, lower: usize, weight: i32, glow: i32): void {
  const weights = i16x8.splat(weight as i16);
  const strength = i16x8.splat(glow as i16);
  do {
    const pixels = v128.load(row);
    const blur = lerpPixels(v128.load(upper), v128.load(lower), weights);
    // A channel only rises towards the blur, so flat colour keeps its hue. It never rises above the
    // pixel's alpha.
    const headroom = i8x16.sub_sat_u(i8x16.min_u(blur, alphaBytes(pixels)), pixels);
    const light = joinHighBytes(
      glowGain(evenBytes(blur), evenBytes(headroom), strength),
      glowGain(oddBytes(blur), oddBytes(headroom), strength),
    );
    storeUpTo(row, end, i8x16.add(pixels, light));
    row += 16;
    upper += 16;
    lower += 16;
  } while (row < end);
}

/** Adds a random value within ±`noise` × alpha / 2 to each colour channel. */
function addGrain(row: usize, end: usize, noise: i32, start: v128, key: i32): void {
  let columns = i32x4.add(start, i32x4(0, 1, 2, 3));
  do {
    const pixels = v128.load(row);
    const grain = hash12(i32x4.add(hash12(columns), i32x4.splat(key)));
    const range = scalePixels(
      v128.andnot(alphaBytes(pixels), alphaMask()),
      i16x8.splat(noise as i16),
    );
    const up = scalePixels(range, spreadLowWords(i32x4.shr_u(grain, 4)));
    const down = joinBytes(i16x8.shr_u(evenBytes(range), 1), i16x8.shr_u(range, 9));
    const lighter = i8x16.add_sat_u(pixels, i8x16.sub_sat_u(up, down));
    storeUpTo(row, end, i8x16.sub_sat_u(lighter, i8x16.sub_sat_u(down, up)));
    columns = i32x4.add(columns, i32x4.splat(4));
    row += 16;
  } while (row < end);
}

/**
 * `signal` and `halo` have the same width, and no padding between rows. `glow` and `noise` run from
 * 0 to 256.
 */
export function crtLight(
  signal: usize,
  width: i32,
  height: i32,
  halo: usize,
  haloHeight: i32,
  glow: i32,
  noise: i32,
  firstKey: i32,
  secondKey: i32,
): void {
  const stride = (width as usize) << 2;
  for (let y = 0; y < height; y++) {
    const end = signal + stride;
    if (glow > 0) {
      const centre = (((y as f64) + 0.5) * (haloHeight as f64)) / (height as f64) - 0.5;
      const position = (min(max(centre, 0.0), (haloHeight - 1) as f64) * 256.0 + 0.5) as i32;
      const upper = halo + ((position >> 8) as usize) * stride;
      addGlow(signal, end, upper, position & 255 ? upper + stride : upper, position & 255, glow);
    }
    if (noise > 0) addGrain(signal, end, noise, rowKey(y, firstKey, secondKey), y + secondKey);
    signal = end;
  }
}
