// Draws particles of one pixel each, when the morph is only translated by whole pixels.
import { ROUNDING_BIAS } from '../floats';
import { areOpaque, sourceOver } from '../lanes';
import { FrameParams } from './layout';
import { CHUNK_SIZE, COLORS, placeChunk, XS, YS } from './place';

const ADDRESSES = memory.data(1024, 16);
/**
 * Makes every half round the same way. Rounding to even would put stripes in an image that is
 * offset by half a pixel.
 */
const TIE_BREAK: f32 = 1.0 / 512;
const LOW_BYTES: u64 = ((0x00ff00ff as u64) << 32) | 0x00ff00ff;

/** Lists each particle's target address, and returns whether the whole chunk is opaque. */
function writeAddresses(
  frame: FrameParams,
  bytes: usize,
  dest: usize,
  width: i32,
  height: i32,
): bool {
  const rounder = f32x4.splat(ROUNDING_BIAS);
  const tieBreak = f32x4.splat(TIE_BREAK);
  const originX = i32x4.splat((frame.tx as i32) - reinterpret<i32>(ROUNDING_BIAS));
  const originY = i32x4.splat((frame.ty as i32) - reinterpret<i32>(ROUNDING_BIAS));
  const lastX = i32x4.splat(width - 1);
  const lastY = i32x4.splat(height - 1);
  const stride = i32x4.splat(width << 2);
  const corner = i32x4.splat(dest as i32);
  // A particle outside the target is drawn into its own slot of XS, which is no longer needed. This
  // avoids a branch. With one shared dummy pixel, each blend would have to wait for the one before.
  let dummyAddresses = i32x4.add(i32x4.splat(XS as i32), i32x4(0, 4, 8, 12));
  let commonBits = i32x4.splat(-1);
  let at: usize = 0;
  do {
    const x = i32x4.add(f32x4.add(f32x4.sub(v128.load(at, XS), tieBreak), rounder), originX);
    const y = i32x4.add(f32x4.add(f32x4.sub(v128.load(at, YS), tieBreak), rounder), originY);
    const isInside = v128.and(i32x4.le_u(x, lastX), i32x4.le_u(y, lastY));
    const inside = i32x4.add(i32x4.add(corner, i32x4.shl(x, 2)), i32x4.mul(y, stride));
    v128.store(at, v128.bitselect(inside, dummyAddresses, isInside), ADDRESSES);
    dummyAddresses = i32x4.add(dummyAddresses, i32x4.splat(16));
    commonBits = v128.and(commonBits, v128.load(at, COLORS));
    at += 16;
  } while (at < bytes);
  return areOpaque(commonBits);
}

function storeChunk(bytes: usize): void {
  let at: usize = 0;
  do {
    store<u32>(load<u32>(at, ADDRESSES), load<u32>(at, COLORS));
    store<u32>(load<u32>(at, ADDRESSES + 4), load<u32>(at, COLORS + 4));
    store<u32>(load<u32>(at, ADDRESSES + 8), load<u32>(at, COLORS + 8));
    store<u32>(load<u32>(at, ADDRESSES + 12), load<u32>(at, COLORS + 12));
    at += 16;
  } while (at < bytes);
}

/**
 * `sourceOver` in a 64-bit integer. A scalar load sees a recent store sooner than a vector load.
 */
function blendOne(address: usize, color: u32): void {
  const under = load<u32>(address) as u64;
  const words = (under & 0x00ff00ff) | ((under & 0xff00ff00) << 24);
  const kept = ((words * ((256 - (color >> 24)) as u64)) >> 8) & LOW_BYTES;
  // No channel of a particle exceeds its alpha, so the sum never carries into the next channel.
  store<u32>(address, color + ((kept | (kept >> 24)) as u32));
}

function hasDuplicates(lanes: v128): bool {
  const next = i32x4.eq(lanes, v128.shuffle<u32>(lanes, lanes, 1, 2, 3, 0));
  const opposite = i32x4.eq(lanes, v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1));
  return v128.any_true(v128.or(next, opposite));
}

/**
 * Blends four particles at a time, unless two of them share a pixel. A frame takes a quarter less
 * time than with one at a time.
 */
function blendChunk(bytes: usize): void {
  let at: usize = 0;
  do {
    const first = load<u32>(at, ADDRESSES);
    const second = load<u32>(at, ADDRESSES + 4);
    const third = load<u32>(at, ADDRESSES + 8);
    const fourth = load<u32>(at, ADDRESSES + 12);
    if (hasDuplicates(v128.load(at, ADDRESSES))) {
      blendOne(first, load<u32>(at, COLORS));
      blendOne(second, load<u32>(at, COLORS + 4));
      blendOne(third, load<u32>(at, COLORS + 8));
      blendOne(fourth, load<u32>(at, COLORS + 12));
    } else {
      const front = v128.load32_lane(second, v128.load32_zero(first), 1);
      const under = v128.load32_lane(fourth, v128.load32_lane(third, front, 2), 3);
      const colors = sourceOver(v128.load(at, COLORS), under);
      v128.store32_lane(first, colors, 0);
      v128.store32_lane(second, colors, 1);
      v128.store32_lane(third, colors, 2);
      v128.store32_lane(fourth, colors, 3);
    }
    at += 16;
  } while (at < bytes);
}

/** Under a cloud, most chunks are transparent, because their pixels have come loose. */
function isChunkVisible(bytes: usize): bool {
  for (let at: usize = 0; at < bytes; at += 16) {
    if (v128.any_true(v128.load(at, COLORS))) return true;
  }
  return false;
}

export function morphPoints(work: usize, count: usize, dest: usize, width: i32, height: i32): void {
  for (let first: usize = 0; first < count; first += CHUNK_SIZE) {
    const bytes = placeChunk(work, first, count);
    if (!isChunkVisible(bytes)) continue;
    if (writeAddresses(changetype<FrameParams>(work), bytes, dest, width, height))
      storeChunk(bytes);
    else blendChunk(bytes);
  }
}
