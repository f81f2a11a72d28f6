// Some random fields fold a sheet richly, and others only inflate it. So each seed tries a few
// fields on a coarse grid, and keeps the one whose sheet looks best halfway through the flight.
import { hash } from '../../../../core/math/random.js';
import type { MorphSettings } from '../../options.js';
import { FlowField, PATH_FLOATS, SCATTER_SHARE } from '../flow-field.js';

const CANDIDATES = 6;
/** The trial grid has at most this many points on a side. */
const MAX_POINTS = 9;
/** The factor by which a sheet's area should grow. A larger sheet is too thin to glow. */
const IDEAL_GROWTH = 3.2;

/** `width` and `height` are those of the sheet, in spans. */
function scoreOf(field: FlowField, width: number, height: number, points: number): number {
  const path = new Float32Array(PATH_FLOATS);
  const xs: number[] = [];
  const ys: number[] = [];
  for (let point = 0; point < points * points; point++) {
    const x = ((point % points) / (points - 1) - 0.5) * width;
    const y = (Math.floor(point / points) / (points - 1) - 0.5) * height;
    field.trace(path, 0, x, y, 0);
    xs.push(x + SCATTER_SHARE * path[3]);
    ys.push(y + SCATTER_SHARE * path[4]);
  }
  // Seen from the front, a square of the sheet has a negative area where it has turned over.
  let front = 0;
  let back = 0;
  for (let at = 0; at < points * (points - 1); at++) {
    if (at % points === points - 1) continue;
    const [right, below] = [at + 1, at + points];
    const area =
      (xs[right] - xs[at]) * (ys[below] - ys[at]) - (ys[right] - ys[at]) * (xs[below] - xs[at]);
    if (area > 0) front += area;
    else back -= area;
  }
  const growth = (front + back) / (width * height * IDEAL_GROWTH);
  return Math.min(front, back) / (front + back) - 0.5 * Math.max(growth, 1 / growth);
}

/** `aspect` is the width of the images over their height, and `resolution` that of their paths. */
export function chooseField(
  settings: MorphSettings,
  seed: number,
  aspect: number,
  resolution: number,
): FlowField {
  if (settings.shape !== 'flow') return new FlowField(settings, seed);
  // A long image has many folds in any case, so only its middle is tried.
  const stretch = Math.sqrt(aspect);
  const [width, height] = [Math.min(stretch, 1.6), Math.min(1 / stretch, 1.6)];
  const seeds = Array.from({ length: CANDIDATES }, (_, candidate) => hash(seed, candidate, 6));
  // The choice ignores `turbulence`, so that changing that option changes the cloud gradually.
  const trial = { ...settings, turbulence: 0.8 };
  const points = Math.min(Math.ceil(resolution / 3), MAX_POINTS);
  const scores = seeds.map((candidate) =>
    scoreOf(new FlowField(trial, candidate), width, height, points),
  );
  return new FlowField(settings, seeds[scores.indexOf(Math.max(...scores))]);
}
