// An ellipse at any angle. Its rows follow its slant and are all as long as its longest chord, so
// they are painted four columns at a time from top to bottom, in a loop with no branch.
import { multiplyAdd, roundToInts } from '../floats';
import { bellAt, blendAt, fourOn, offsetsFrom, ones, opaqueColor, pixelsAt, Spot } from './spot';

// For each row: its address, how far its first pixel is right of the centre, and what its height
// adds to a place along and across the ellipse.
const ADDRESSES = memory.data(1024, 16);
const STARTS = memory.data(1024, 16);
const ROW_US = memory.data(1024, 16);
const ROW_VS = memory.data(1024, 16);

/** Lists rows from `top`, `bytes` of each list, and returns how many columns each is to paint. */
function listRows(spot: Spot, reachY: f32, top: i32, bytes: usize, dest: usize, width: i32): i32 {
  const length = spot.length;
  const radius = spot.radius;
  const excess = length * length - radius * radius;
  const slant = f32x4.splat((excess * spot.alongX * spot.alongY) / (reachY * reachY));
  const halfChord = (length * radius) / reachY;
  const chord = f32x4.splat(2.0 * halfChord + 0.5);
  const columns = i32x4.extract_lane(
    roundToInts(pixelsAt(chord, ones(), f32x4.splat(width as f32))),
    0,
  );
  const edge = f32x4.splat(spot.x - halfChord);
  const lastLeft = f32x4.splat((width - columns) as f32);
  const stride = width << 2;
  const first = (dest as i32) + top * stride;
  let lines = i32x4(first, first + stride, first + 2 * stride, first + 3 * stride);
  let down = offsetsFrom(top, spot.y);
  let at: usize = 0;
  do {
    const lefts = pixelsAt(multiplyAdd(down, slant, edge), f32x4.splat(0.0), lastLeft);
    v128.store(at, i32x4.add(lines, i32x4.shl(roundToInts(lefts), 2)), ADDRESSES);
    v128.store(at, f32x4.sub(lefts, f32x4.splat(spot.x - 0.5)), STARTS);
    v128.store(at, f32x4.mul(down, f32x4.splat(spot.alongY / length)), ROW_US);
    v128.store(at, f32x4.mul(down, f32x4.splat(spot.alongX / radius)), ROW_VS);
    lines = i32x4.add(lines, i32x4.splat(4 * stride));
    down = fourOn(down);
    at += 16;
  } while (at < bytes);
  return columns;
}

/** `reachY` is half of the ellipse's height. There is at least one row. */
export function paintGrain(
  spot: Spot,
  reachY: f32,
  top: i32,
  rows: i32,
  dest: usize,
  width: i32,
): void {
  const bytes = (rows as usize) << 2;
  const rowBytes = (listRows(spot, reachY, top, bytes, dest, width) as usize) << 2;
  const color = opaqueColor(spot);
  const hardness = f32x4.splat(spot.hardness);
  const uPerX = f32x4.splat(spot.alongX / spot.length);
  const vPerX = f32x4.splat(-spot.alongY / spot.radius);
  const opacity = f32x4.splat(256.0 * spot.opacity);
  const limit = f32x4.splat((rowBytes >> 2) as f32);
  const one = ones();
  let columns = offsetsFrom(0, 0.5);
  let along: usize = 0;
  do {
    // Past the end of a row, a pixel is rewritten as it was.
    const gain = v128.and(opacity, f32x4.lt(columns, limit));
    let at: usize = 0;
    do {
      const across = f32x4.add(v128.load32_splat(at, STARTS), columns);
      const u = multiplyAdd(across, uPerX, v128.load32_splat(at, ROW_US));
      const v = multiplyAdd(across, vPerX, v128.load32_splat(at, ROW_VS));
      const bell = bellAt(multiplyAdd(u, u, f32x4.mul(v, v)), one);
      blendAt(
        load<usize>(at, ADDRESSES) + along,
        color,
        f32x4.pmin(one, f32x4.mul(bell, hardness)),
        gain,
      );
      at += 4;
    } while (at < bytes);
    columns = fourOn(columns);
    along += 16;
  } while (along < rowBytes);
}
