import { random } from '../../../core/math/random.js';

/** Points on a mesh's triangles. */
export interface SurfaceSamples {
  /** The triangle that each point lies on. */
  readonly triangles: Uint32Array;
  /** The weights of that triangle's three corners, for each point. */
  readonly weights: Float32Array;
}

/** The steps of Roberts's R2 sequence, which spreads points evenly over a square. */
const R2_STEPS = [0.754877666, 0.569840291];

/**
 * Spreads `count` points evenly over triangles with the given areas. Each point takes its own slice
 * of the total area, which leaves fewer gaps than independent choices would.
 */
export function sampleTriangles(areas: Float32Array, count: number): SurfaceSamples {
  const triangles = new Uint32Array(count);
  const weights = new Float32Array(3 * count);
  const slice = areas.reduce((sum, area) => sum + area, 0) / count;
  let triangle = 0;
  let covered = areas[0];
  for (let point = 0; point < count; point++) {
    const wanted = slice * (point + random(0, point));
    while (covered < wanted && triangle < areas.length - 1) covered += areas[++triangle];
    let u = (point * R2_STEPS[0]) % 1;
    let v = (point * R2_STEPS[1]) % 1;
    // The half of the square that lies outside the triangle is folded back in.
    if (u + v > 1) [u, v] = [1 - u, 1 - v];
    triangles[point] = triangle;
    weights[3 * point] = 1 - u - v;
    weights[3 * point + 1] = u;
    weights[3 * point + 2] = v;
  }
  return { triangles, weights };
}
