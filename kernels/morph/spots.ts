// Soft ellipses: a morph's glow, grains, streaks and glints.
import { roundToInts } from '../floats';
import { paintGrain } from './grain';
import { isPuff, paintPuff } from './puff';
import { pixelsAt, Spot, TILE } from './spot';

function paintSpot(spot: Spot, dest: usize, width: i32, height: i32): void {
  const squared = spot.radius * spot.radius;
  const excess = spot.length * spot.length - squared;
  const reachX = sqrt(squared + excess * spot.alongX * spot.alongX);
  const reachY = sqrt(squared + excess * spot.alongY * spot.alongY);
  const edges = f32x4(spot.x - reachX, spot.y - reachY, spot.x + reachX, spot.y + reachY);
  const limits = f32x4(width as f32, height as f32, width as f32, height as f32);
  const box = roundToInts(pixelsAt(edges, f32x4.splat(0.0), limits));
  const left = i32x4.extract_lane(box, 0);
  const right = i32x4.extract_lane(box, 2);
  const bottom = i32x4.extract_lane(box, 3);
  if (left >= right) return;
  for (let top = i32x4.extract_lane(box, 1); top < bottom; top += TILE) {
    const rows = min(bottom - top, TILE);
    if (isPuff(spot)) {
      for (let x = left; x < right; x += TILE) {
        paintPuff(spot, x, top, min(right - x, TILE), rows, dest, width);
      }
    } else paintGrain(spot, reachY, top, rows, dest, width);
  }
}

/** Each of the `count` spots is twelve finite floats. */
export function morphSpots(spots: usize, count: i32, dest: usize, width: i32, height: i32): void {
  for (let i = 0; i < count; i++) {
    paintSpot(changetype<Spot>(spots + (i as usize) * offsetof<Spot>()), dest, width, height);
  }
}
