// Soft ellipses: a morph's grains, streaks and glints. src/effects/morph/sparks.ts lists them.
import { multiplyAdd, ROUNDER } from '../floats';
import { lerpPixels, spreadLowWords } from '../lanes';

/** The first of `limit` pixels whose centre is at or past an edge. */
function pixelAt(edge: f32, limit: i32): i32 {
  return min<f32>(max<f32>(ceil(edge - 0.5), 0.0), limit as f32) as i32;
}

function paintSpot(spot: usize, dest: usize, width: i32, height: i32): void {
  const x = load<f32>(spot);
  const y = load<f32>(spot, 4);
  const alongX = load<f32>(spot, 16);
  const alongY = load<f32>(spot, 20);
  const length = load<f32>(spot, 24);
  const radius = load<f32>(spot, 28);
  const excess = length * length - radius * radius;
  const reachX = sqrt(radius * radius + excess * alongX * alongX);
  const reachY = sqrt(radius * radius + excess * alongY * alongY);
  const left = pixelAt(x - reachX, width);
  const right = pixelAt(x + reachX, width);
  const bottom = pixelAt(y + reachY, height);
  const rounder = f32x4.splat(ROUNDER);
  const levels = i32x4.sub(multiplyAdd(v128.load(spot, 32), f32x4.splat(255.0), rounder), rounder);
  const words = i16x8.narrow_i32x4_s(levels, levels);
  // Laying a straight colour over a pixel is a step from that pixel towards the opaque colour.
  const color = v128.or(i8x16.narrow_i16x8_u(words, words), i32x4.splat(0xff000000));
  const hardness = v128.load32_splat(spot, 8);
  const opacity = f32x4.splat(256.0 * load<f32>(spot, 44));
  const one = f32x4.splat(1.0);
  const uPerX = f32x4.splat(alongX / length);
  const uPerY = f32x4.splat(alongY / length);
  const vPerX = f32x4.splat(-alongY / radius);
  const vPerY = f32x4.splat(alongX / radius);
  const start = f32x4.sub(
    f32x4.convert_i32x4_s(i32x4.add(i32x4.splat(left), i32x4(0, 1, 2, 3))),
    f32x4.splat(x - 0.5),
  );
  // Past the right edge, a pixel is rewritten as it was.
  const limit = f32x4.splat((right as f32) - x);
  const four = f32x4.splat(4.0);
  if (left >= right) return;
  for (let row = pixelAt(y - reachY, height); row < bottom; row++) {
    const down = f32x4.splat((row as f32) - (y - 0.5));
    const uStart = f32x4.mul(down, uPerY);
    const vStart = f32x4.mul(down, vPerY);
    let across = start;
    let at = dest + (((row * width + left) as usize) << 2);
    const end = at + (((right - left) as usize) << 2);
    do {
      const u = multiplyAdd(across, uPerX, uStart);
      const v = multiplyAdd(across, vPerX, vStart);
      const rest = f32x4.sub(one, f32x4.pmin(one, multiplyAdd(u, u, f32x4.mul(v, v))));
      const cover = f32x4.pmin(one, f32x4.mul(f32x4.mul(rest, rest), hardness));
      const gain = v128.and(opacity, f32x4.lt(across, limit));
      const weights = spreadLowWords(multiplyAdd(cover, gain, rounder));
      v128.store(at, lerpPixels(v128.load(at), color, weights));
      across = f32x4.add(across, four);
      at += 16;
    } while (at < end);
  }
}

/** Each of the `count` spots is twelve finite floats. */
export function morphSpots(spots: usize, count: i32, dest: usize, width: i32, height: i32): void {
  for (let i = 0; i < count; i++) paintSpot(spots + (i as usize) * 48, dest, width, height);
}
