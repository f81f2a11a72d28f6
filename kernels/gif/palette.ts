// Colours and the palette, as the lossy GIF compressor compares them.
//
// A colour is converted to three 16-bit coordinates: one of brightness and two of hue. They are
// scaled so that the plain squared distance counts a hue error three times as much as a brightness
// error, because in detail a wrong hue is far more visible. An error of n levels in all three
// channels has a squared distance of 64n².
//
// A "group" holds four colours in two vectors, so that they are compared at once. A colour's lane
// in the first vector has two coordinates. Its lane in the second has the third, below a "tag",
// which is the LZW code that the colour belongs to, with two flags.
import {
  CELL_BYTES,
  CELL_COUNT,
  CELLS,
  IS_CELL_FILLED,
  PALETTE,
  PALETTE_GROUPS,
  RANKS,
} from './layout';

export const GROUP_BYTES: i32 = 32;
/** The byte offset from a lane of a group's first vector to the same lane's tag. */
export const TAG: i32 = 18;
/** This flag marks a string that no other string extends. */
export const IS_LEAF: i32 = 0x8000;
/** This flag marks a string that ends with the transparent index, which keeps a pixel. */
export const IS_KEPT: i32 = 0x4000;
/** An unused lane has these two coordinates, which are too far from every colour to be chosen. */
export const FAR_AWAY: i32 = 0x50005000;
/** A cell holds this many palette entries. Its eighth lane is the transparent index. */
const NEAR_COUNT: i32 = 7;

/** Returns the coordinates of a 0xBBGGRR colour in the three low words of a vector. */
export function coordinatesOf(color: i32): v128 {
  const red = color & 255;
  const green = (color >> 8) & 255;
  const blue = (color >> 16) & 255;
  const brightness = 3 * red + 4 * green + blue;
  const firstTwo = brightness | (((17 * (red - blue)) >> 2) << 16);
  const third = (7 * (8 * green - brightness)) >> 2;
  return i32x4.replace_lane(i32x4.splat(firstTwo), 1, third & 0xffff);
}

/** Returns the squared length of each of a group's colours after `offset` is added to it. */
export function squaredErrors(group: usize, offset: v128): v128 {
  const firstTwo = i16x8.add(v128.load(group), v128.shuffle<u32>(offset, offset, 0, 0, 0, 0));
  const tagged = i16x8.add(v128.load(group, 16), v128.shuffle<u32>(offset, offset, 1, 1, 1, 1));
  const third = i32x4.shl(tagged, 16);
  return i32x4.add(i32x4.dot_i16x8_s(firstTwo, firstTwo), i32x4.dot_i16x8_s(third, third));
}

export function swapHalves(lanes: v128): v128 {
  return v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1);
}

export function swapNeighbours(lanes: v128): v128 {
  return v128.shuffle<u32>(lanes, lanes, 1, 0, 3, 2);
}

export function leastLane(lanes: v128): u32 {
  const pairs = i32x4.min_u(lanes, swapHalves(lanes));
  return i32x4.extract_lane(i32x4.min_u(pairs, swapNeighbours(pairs)), 0);
}

/** Returns the address of a colour's lane, counting through groups that follow one another. */
export function laneAt(groups: usize, index: i32): usize {
  return groups + (index >> 2) * GROUP_BYTES + (index & 3) * 4;
}

export function paletteLane(index: i32): usize {
  return laneAt(PALETTE_GROUPS, index);
}

export function copyLane(to: usize, from: usize): void {
  store<i32>(to, load<i32>(from));
  store<i32>(to, load<i32>(from, 16), 16);
}

/** Reads the `length` colours at PALETTE, and forgets the cells of the previous palette. */
export function loadPalette(length: i32): void {
  for (let index = 0; index < 256; index++) {
    const coordinates = coordinatesOf(load<i32>(index * 4, PALETTE));
    const lane = paletteLane(index);
    store<i32>(lane, index < length ? i32x4.extract_lane(coordinates, 0) : FAR_AWAY);
    store<i32>(lane, i32x4.extract_lane(coordinates, 1), 16);
    store<u16>(lane, index < length ? index : index | IS_KEPT, TAG);
  }
  memory.fill(IS_CELL_FILLED, 0, CELL_COUNT);
}

/** Fills a cell with the entries that are nearest to `centre`. A short palette repeats its last. */
function fillCell(cell: usize, centre: i32, length: i32): void {
  const offset = i16x8.neg(coordinatesOf(centre));
  const groupCount = (length + 3) >> 2;
  // A rank holds the distance above the index, so the least rank gives both.
  for (let i = 0; i < groupCount; i++) {
    const group = PALETTE_GROUPS + i * GROUP_BYTES;
    const errors = i32x4.min_u(squaredErrors(group, offset), i32x4.splat(0xfffffe));
    const indices = i32x4.shr_u(i32x4.shl(v128.load(group, 16), 8), 24);
    v128.store(i * 16, v128.or(i32x4.shl(errors, 8), indices), RANKS);
  }
  let index = 0;
  for (let found = 0; found < NEAR_COUNT; found++) {
    if (found < length) {
      let least = i32x4.splat(-1);
      for (let i = 0; i < groupCount; i++) least = i32x4.min_u(least, v128.load(i * 16, RANKS));
      index = leastLane(least) & 255;
      store<i32>(index * 4, -1, RANKS);
    }
    copyLane(laneAt(cell, found), paletteLane(index));
  }
  copyLane(laneAt(cell, NEAR_COUNT), paletteLane(length));
}

/** Returns the address of two groups that hold the palette entries near a colour. */
export function cellOf(color: i32, paletteLength: i32): usize {
  const number = ((color >> 3) & 31) | ((color >> 6) & 0x3e0) | ((color >> 9) & 0x7c00);
  const cell = CELLS + number * CELL_BYTES;
  if (!load<u8>(number, IS_CELL_FILLED)) {
    fillCell(cell, (color & 0xf8f8f8) | 0x040404, paletteLength);
    store<u8>(number, 1, IS_CELL_FILLED);
  }
  return cell;
}
