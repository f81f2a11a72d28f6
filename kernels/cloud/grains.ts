// Blends grains into the density buffer. Each is shared among the four pixels around it.
import { roundToInts } from '../floats';
import { depositOf, dithersOf } from './deposit';
import { GROUP_BYTES, GrainParams } from './layout';
import { roundedOver } from './pixels';
import { CHUNK_GROUPS, COLOR, GAIN, MASS, placeGroups, RECORD_BYTES, RECORDS, X, Y } from './place';
import { add, all, mul, one, saturate, storeTransposed, sub } from './vectors';

// For each group: the four weights of each grain, and then their addresses, colours and dithers.
const ADDRESSES: usize = 64;
const COLORS: usize = 80;
const DITHERS: usize = 96;
const SPLAT_BYTES: usize = 112;
const SPLATS = memory.data((CHUNK_GROUPS * SPLAT_BYTES) as i32, 16);

/** Lists the splats of the records, and returns the end of the list. */
function listSplats(p: GrainParams, end: usize): usize {
  const half = all(0.5);
  const full = all(256);
  const hardness = all(p.hardness);
  const lastColumn = all(p.bufferWidth - 2);
  const lastRow = all(p.bufferHeight - 2);
  const stride = i32x4.splat((p.bufferWidth as i32) << 2);
  const zero = i32x4.splat(0);
  let splat = SPLATS;
  for (let record = RECORDS; record < end; record += RECORD_BYTES) {
    const x = sub(v128.load(record, X), half);
    const y = sub(v128.load(record, Y), half);
    const column = f32x4.floor(x);
    const row = f32x4.floor(y);
    const isInside = v128.and(
      v128.and(f32x4.ge(column, zero), f32x4.le(column, lastColumn)),
      v128.and(f32x4.ge(row, zero), f32x4.le(row, lastRow)),
    );
    const mass = mul(mul(v128.load(record, GAIN), v128.load(record, MASS)), full);
    const color = v128.load(record, COLOR);
    const shows = v128.andnot(v128.and(isInside, f32x4.gt(mass, zero)), i32x4.eq(color, zero));
    const right = saturate(add(mul(sub(sub(x, column), half), hardness), half));
    const below = mul(mass, saturate(add(mul(sub(sub(y, row), half), hardness), half)));
    const left = sub(one(), right);
    const above = sub(mass, below);
    storeTransposed(
      splat,
      roundToInts(f32x4.pmin(full, mul(above, left))),
      roundToInts(f32x4.pmin(full, mul(above, right))),
      roundToInts(f32x4.pmin(full, mul(below, left))),
      roundToInts(f32x4.pmin(full, mul(below, right))),
    );
    const offset = i32x4.add(
      i32x4.shl(roundToInts(column), 2),
      i32x4.mul(roundToInts(row), stride),
    );
    v128.store(splat, v128.and(i32x4.add(offset, i32x4.splat(p.buffer as i32)), shows), ADDRESSES);
    v128.store(splat, color, COLORS);
    v128.store(splat, dithersOf(record), DITHERS);
    splat += SPLAT_BYTES;
  }
  return splat;
}

/** `lane` is the byte offset of the grain within a vector. */
function blendSplat(splat: usize, lane: usize, stride: usize): void {
  const address = load<usize>(splat + lane, ADDRESSES);
  if (address === 0) return;
  const deposit = depositOf(
    v128.load32_splat(splat + lane, COLORS),
    v128.load(splat + 4 * lane),
    v128.load32_splat(splat + lane, DITHERS),
  );
  const under = v128.load64_lane(address + stride, v128.load64_zero(address), 1);
  const blended = roundedOver(deposit, under);
  v128.store64_lane(address, blended, 0);
  v128.store64_lane(address + stride, blended, 1);
}

/** Draws one layer of the grains from `grains` to `end`. */
export function cloudGrains(params: usize, grains: usize, end: usize, layer: usize): void {
  const p = changetype<GrainParams>(params);
  const stride = (p.bufferWidth as usize) << 2;
  const chunkBytes = CHUNK_GROUPS * GROUP_BYTES;
  for (let group = grains; group < end; group += chunkBytes) {
    const splatsEnd = listSplats(p, placeGroups(p, group, min(group + chunkBytes, end), layer, 0));
    for (let splat = SPLATS; splat < splatsEnd; splat += SPLAT_BYTES) {
      blendSplat(splat, 0, stride);
      blendSplat(splat, 4, stride);
      blendSplat(splat, 8, stride);
      blendSplat(splat, 12, stride);
    }
  }
}
