// The kernel of `DisplacementMapFilter`. Positions are in 256ths of a pixel.
import { evenBytes, joinHighBytes, oddBytes, spreadLowWords } from '../lanes';
import { EDGE_COLOR, EDGE_IGNORE, EDGE_WRAP } from './layout';

/** The columns, and then the rows, of four samples that are read one pixel at a time. */
const CORNERS = memory.data(32, 16);
/** The top left, top right, bottom left and bottom right pixels of those four samples. */
const TAPS = memory.data(64, 16);

function toSourceRange(index: i32, size: i32, mode: i32): i32 {
  if ((index as u32) < (size as u32)) return index;
  if (mode !== EDGE_WRAP) return index < 0 ? 0 : size - 1;
  const rest = index % size;
  return rest < 0 ? rest + size : rest;
}

/** Fills `TAPS` for the samples in `CORNERS`, of which some touch or cross the source's edge. */
function gatherAtEdge(source: usize, width: i32, height: i32, mode: i32, color: u32): void {
  for (let tap = 0; tap < 16; tap++) {
    const corner = CORNERS + (((tap & 3) as usize) << 2);
    const x = load<i32>(corner) + ((tap >> 2) & 1);
    const y = load<i32>(corner, 16) + (tap >> 3);
    const column = toSourceRange(x, width, mode);
    const row = toSourceRange(y, height, mode);
    const pixel = load<u32>(source + (((row * width + column) as usize) << 2));
    const isOutside = column !== x || row !== y;
    store<u32>(TAPS + ((tap as usize) << 2), mode === EDGE_COLOR && isOutside ? color : pixel);
  }
}

/** Returns `trunc((channel - 128) * scale)` for the channel at bit `shift` of each map pixel. */
function offsetsOf(map: v128, shift: i32, scale: v128): v128 {
  const channel = i32x4.shr_u(i32x4.shl(map, 24 - shift), 24);
  const centred = f32x4.convert_i32x4_s(i32x4.sub(channel, i32x4.splat(128)));
  return i32x4.trunc_sat_f32x4_s(f32x4.mul(centred, scale));
}

/** Loads two neighbouring pixels from each of two addresses. */
function loadPairs(first: usize, second: usize): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

/** Multiplies two weights of at most 256, and truncates the product to 256ths. */
function weightWords(across: v128, down: v128): v128 {
  return spreadLowWords(i32x4.shr_u(i32x4.dot_i16x8_s(across, down), 8));
}

function weighPair(left: v128, leftWeight: v128, right: v128, rightWeight: v128): v128 {
  return i16x8.add(i16x8.mul(left, leftWeight), i16x8.mul(right, rightWeight));
}

/**
 * Writes the displaced pixels of the source's area at (`left`, `top`). `map` holds a straight pixel
 * for each of them, whose channels at the bits `xShift` and `yShift` give the displacement. Neither
 * `dest` nor `map` has padding between rows, and up to 3 pixels after `dest` are overwritten.
 */
export function displace(
  dest: usize,
  map: usize,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  source: usize,
  sourceWidth: i32,
  sourceHeight: i32,
  xShift: i32,
  yShift: i32,
  xScale: f32,
  yScale: f32,
  mode: i32,
  color: u32,
  forcedAlphaBits: u32,
): void {
  const rowBytes = (width as usize) << 2;
  const stride = (sourceWidth as usize) << 2;
  const lastColumn = i32x4.splat(sourceWidth - 1);
  const lastRow = i32x4.splat(sourceHeight - 1);
  const xScales = f32x4.splat(xScale);
  const yScales = f32x4.splat(yScale);
  const fractionMask = i32x4.splat(255);
  const whole = i32x4.splat(256);
  do {
    let homeX = i32x4.shl(i32x4.add(i32x4.splat(left), i32x4(0, 1, 2, 3)), 8);
    const homeY = i32x4.splat(top << 8);
    let at: usize = 0;
    do {
      const mapPixels = v128.load(map + at);
      let x = i32x4.add(homeX, offsetsOf(mapPixels, xShift, xScales));
      let y = i32x4.add(homeY, offsetsOf(mapPixels, yShift, yScales));
      if (mode === EDGE_IGNORE) {
        const isOutside = v128.or(
          i32x4.gt_u(i32x4.shr_s(x, 8), lastColumn),
          i32x4.gt_u(i32x4.shr_s(y, 8), lastRow),
        );
        x = v128.bitselect(homeX, x, isOutside);
        y = v128.bitselect(homeY, y, isOutside);
      }
      const columns = i32x4.shr_s(x, 8);
      const rows = i32x4.shr_s(y, 8);
      let topLeft: v128;
      let topRight: v128;
      let bottomLeft: v128;
      let bottomRight: v128;
      if (v128.any_true(v128.or(i32x4.ge_u(columns, lastColumn), i32x4.ge_u(rows, lastRow)))) {
        v128.store(CORNERS, columns);
        v128.store(CORNERS, rows, 16);
        gatherAtEdge(source, sourceWidth, sourceHeight, mode, color);
        topLeft = v128.load(TAPS);
        topRight = v128.load(TAPS, 16);
        bottomLeft = v128.load(TAPS, 32);
        bottomRight = v128.load(TAPS, 48);
      } else {
        const indices = i32x4.add(i32x4.mul(rows, i32x4.splat(sourceWidth)), columns);
        const addresses = i32x4.add(i32x4.shl(indices, 2), i32x4.splat(source as i32));
        const a = i32x4.extract_lane(addresses, 0) as usize;
        const b = i32x4.extract_lane(addresses, 1) as usize;
        const c = i32x4.extract_lane(addresses, 2) as usize;
        const d = i32x4.extract_lane(addresses, 3) as usize;
        const upperAB = loadPairs(a, b);
        const upperCD = loadPairs(c, d);
        const lowerAB = loadPairs(a + stride, b + stride);
        const lowerCD = loadPairs(c + stride, d + stride);
        topLeft = v128.shuffle<u32>(upperAB, upperCD, 0, 2, 4, 6);
        topRight = v128.shuffle<u32>(upperAB, upperCD, 1, 3, 5, 7);
        bottomLeft = v128.shuffle<u32>(lowerAB, lowerCD, 0, 2, 4, 6);
        bottomRight = v128.shuffle<u32>(lowerAB, lowerCD, 1, 3, 5, 7);
      }
      const toRight = v128.and(x, fractionMask);
      const toBottom = v128.and(y, fractionMask);
      const toLeft = i32x4.sub(whole, toRight);
      const toTop = i32x4.sub(whole, toBottom);
      // Flash truncates each weight, so they can total less than 256, which darkens a little.
      const w0 = weightWords(toLeft, toTop);
      const w1 = weightWords(toRight, toTop);
      const w2 = weightWords(toLeft, toBottom);
      const w3 = weightWords(toRight, toBottom);
      const even = i16x8.add(
        weighPair(evenBytes(topLeft), w0, evenBytes(topRight), w1),
        weighPair(evenBytes(bottomLeft), w2, evenBytes(bottomRight), w3),
      );
      const odd = i16x8.add(
        weighPair(oddBytes(topLeft), w0, oddBytes(topRight), w1),
        weighPair(oddBytes(bottomLeft), w2, oddBytes(bottomRight), w3),
      );
      v128.store(dest + at, v128.or(joinHighBytes(even, odd), i32x4.splat(forcedAlphaBits)));
      homeX = i32x4.add(homeX, i32x4.shl(whole, 2));
      at += 16;
    } while (at < rowBytes);
    dest += rowBytes;
    map += rowBytes;
    top++;
  } while (--height > 0);
}
