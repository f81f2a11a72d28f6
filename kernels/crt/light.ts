// Adds glow and grain to the signal, in place. The glow is a blur of the source with eight taps on
// each axis, in adjacent pairs, which a shader reads as 4 × 4 bilinear samples.
import { fill } from '../copy';
import {
  alphaMask,
  evenBytes,
  joinBytes,
  joinHighBytes,
  oddBytes,
  scalePixels,
  spreadLowWords,
  wordsOf128,
} from '../lanes';
import { rowKey, scramble } from './grain';
import { alphaBytes, storeUpTo } from './rows';

function average(a: usize, b: usize, c: usize, d: usize): v128 {
  return i8x16.avgr_u(
    i8x16.avgr_u(v128.load(a), v128.load(b)),
    i8x16.avgr_u(v128.load(c), v128.load(d)),
  );
}

function rowAt(source: usize, width: i32, height: i32, y: i32): usize {
  return source + (((min(max(y, 0), height - 1) * width) as usize) << 2);
}

/** Blurs downwards into `blurred`, and repeats its first and last pixels as far as any tap goes. */
function blurDown(
  blurred: usize,
  source: usize,
  width: i32,
  height: i32,
  y: i32,
  near: i32,
  far: i32,
): void {
  const a = rowAt(source, width, height, y - far - 1);
  const b = rowAt(source, width, height, y - far);
  const c = rowAt(source, width, height, y - near - 1);
  const d = rowAt(source, width, height, y - near);
  const e = rowAt(source, width, height, y + near);
  const f = rowAt(source, width, height, y + near + 1);
  const g = rowAt(source, width, height, y + far);
  const h = rowAt(source, width, height, y + far + 1);
  const stride = (width as usize) << 2;
  let at: usize = 0;
  do {
    const above = average(a + at, b + at, c + at, d + at);
    v128.store(blurred + at, i8x16.avgr_u(above, average(e + at, f + at, g + at, h + at)));
    at += 16;
  } while (at < stride);
  fill(blurred - (((far + 1) as usize) << 2), 0, far + 1, 1, load<u32>(blurred));
  fill(blurred + stride, 0, far + 1, 1, load<u32>(blurred + stride - 4));
}

function blurAcross(at: usize, near: usize, far: usize): v128 {
  const before = average(at - far - 4, at - far, at - near - 4, at - near);
  return i8x16.avgr_u(before, average(at + near, at + near + 4, at + far, at + far + 4));
}

/** 256 times the light that a channel gains: most where the blur is bright. */
function spill(blur: v128, room: v128, glow: v128): v128 {
  const half = wordsOf128();
  const share = i16x8.shr_u(i16x8.add(i16x8.mul(blur, glow), half), 8);
  return i16x8.add(i16x8.mul(share, room), half);
}

function addGlow(row: usize, end: usize, blurred: usize, glow: i32, near: i32, far: i32): void {
  const strength = i16x8.splat(glow as i16);
  do {
    const pixels = v128.load(row);
    const blur = blurAcross(blurred, (near as usize) << 2, (far as usize) << 2);
    // A channel only rises towards the blur, so flat colour keeps its hue, and never past its alpha.
    const room = i8x16.sub_sat_u(i8x16.min_u(blur, alphaBytes(pixels)), pixels);
    const light = joinHighBytes(
      spill(evenBytes(blur), evenBytes(room), strength),
      spill(oddBytes(blur), oddBytes(room), strength),
    );
    storeUpTo(row, end, i8x16.add(pixels, light));
    row += 16;
    blurred += 16;
  } while (row < end);
}

/** Adds from 0 to `noise` × alpha to each colour channel, less half of that range. */
function addGrain(row: usize, end: usize, noise: i32, start: v128, key: i32): void {
  let columns = i32x4.add(start, i32x4(0, 1, 2, 3));
  do {
    const pixels = v128.load(row);
    const grain = scramble(i32x4.add(scramble(columns), i32x4.splat(key)));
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
 * `signal` and `source` are packed, and of one size. `glow` and `noise` are from 0 to 256, `near`
 * is at most `far`, and `work` holds `width` + 2 × `far` + 8 pixels.
 */
export function crtLight(
  signal: usize,
  source: usize,
  width: i32,
  height: i32,
  work: usize,
  glow: i32,
  near: i32,
  far: i32,
  noise: i32,
  firstKey: i32,
  secondKey: i32,
): void {
  const blurred = work + (((far + 1) as usize) << 2);
  for (let y = 0; y < height; y++) {
    const end = signal + ((width as usize) << 2);
    if (glow > 0) {
      blurDown(blurred, source, width, height, y, near, far);
      addGlow(signal, end, blurred, glow, near, far);
    }
    if (noise > 0) addGrain(signal, end, noise, rowKey(y, firstKey, secondKey), y + secondKey);
    signal = end;
  }
}
