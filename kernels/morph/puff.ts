// A large, round, soft spot. Each column's distance is squared once for all rows, and a row stops
// where it becomes too faint to change a pixel.
import { roundToInts } from '../floats';
import { bellAt, blendAt, fourOn, offsetsFrom, ones, opaqueColor, pixelsAt, Spot } from './spot';

/** The squares of the distances from the centre, in radii. */
const COLUMN_SQUARES = memory.data(1056, 16);
const ROW_SQUARES = memory.data(1024, 16);
/** Where each row starts and ends, in bytes from the tile's left. */
const STARTS = memory.data(1024, 16);
const ENDS = memory.data(1024, 16);

export function isPuff(spot: Spot): bool {
  const isRound = spot.length === spot.radius && spot.alongX === 1.0 && spot.alongY === 0.0;
  return isRound && spot.radius >= 8.0 && spot.hardness === 1.0;
}

function listSquares(list: usize, first: i32, count: i32, centre: f32, radius: f32): void {
  let offsets = offsetsFrom(first, centre);
  const end = list + ((count as usize) << 2);
  do {
    const radii = f32x4.mul(offsets, f32x4.splat(1.0 / radius));
    v128.store(list, f32x4.mul(radii, radii));
    offsets = fourOn(offsets);
    list += 16;
  } while (list < end);
}

function listChords(spot: Spot, left: i32, columns: i32, bytes: usize): void {
  const furthest = f32x4.splat(1.0 - sqrt<f32>(0.49 / 256.0 / spot.opacity));
  const middle = f32x4.splat(spot.x - (left as f32));
  const zero = f32x4.splat(0.0);
  const last = f32x4.splat(columns as f32);
  let at: usize = 0;
  do {
    const rest = f32x4.pmax(zero, f32x4.sub(furthest, v128.load(at, ROW_SQUARES)));
    const half = f32x4.mul(f32x4.sqrt(rest), f32x4.splat(spot.radius));
    v128.store(
      at,
      i32x4.shl(roundToInts(pixelsAt(f32x4.sub(middle, half), zero, last)), 2),
      STARTS,
    );
    v128.store(at, i32x4.shl(roundToInts(pixelsAt(f32x4.add(middle, half), zero, last)), 2), ENDS);
    at += 16;
  } while (at < bytes);
}

/** Paints one tile, of at least one pixel. */
export function paintPuff(
  spot: Spot,
  left: i32,
  top: i32,
  columns: i32,
  rows: i32,
  dest: usize,
  width: i32,
): void {
  const bytes = (rows as usize) << 2;
  listSquares(COLUMN_SQUARES, left, columns, spot.x, spot.radius);
  listSquares(ROW_SQUARES, top, rows, spot.y, spot.radius);
  listChords(spot, left, columns, bytes);
  const one = ones();
  // Past the tile, a pixel is rewritten as it was.
  v128.store((columns as usize) << 2, one, COLUMN_SQUARES);
  const color = opaqueColor(spot);
  const opacity = f32x4.splat(256.0 * spot.opacity);
  let line = dest + (((top * width + left) as usize) << 2);
  let row: usize = 0;
  do {
    const down = v128.load32_splat(row, ROW_SQUARES);
    const end = load<usize>(row, ENDS);
    // An empty row paints one vector too, which changes nothing and spares a branch.
    let at = min(load<usize>(row, STARTS), ((columns - 1) as usize) << 2);
    do {
      blendAt(
        line + at,
        color,
        bellAt(f32x4.add(v128.load(at, COLUMN_SQUARES), down), one),
        opacity,
      );
      at += 16;
    } while (at < end);
    line += (width as usize) << 2;
    row += 4;
  } while (row < bytes);
}
