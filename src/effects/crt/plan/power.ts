// Plans a set that is losing power. The vertical deflection fails first, so the raster collapses to
// a line. The line then shrinks to a dot, and the dot fades. The raster brightens as it shrinks, but
// far more slowly than its area falls, so the screen as a whole never flashes.
import { clamp, smoothstep } from '../../../core/math/scalar.js';
import type { CrtFrame, CrtView } from '../frame.js';
import type { ResolvedCrtOptions as Options } from '../options.js';
import { whiteLevel } from './phosphor.js';

/** The powers at which the raster has become a line, and a dot. */
const LINE_POWER = 0.55;
const DOT_POWER = 0.25;
/** With fewer rows than this, the line covers so much of the screen that it has to be dimmed. */
const MIN_BRIGHT_ROWS = 90;

export function planPower(out: CrtFrame, options: Options, view: CrtView, amount: number): void {
  // A weak effect must still switch off completely, but at an intensity of 0 there is no effect.
  const power = 1 - Math.min(1, 10 * amount) * (1 - (view.power ?? options.power));
  out.isLosingPower = power < 1;
  if (!out.isLosingPower) return;
  const deflection = view.reducesMotion ? 1 : power;
  const width = clamp((deflection - DOT_POWER) / (LINE_POWER - DOT_POWER), 0, 1) ** 2;
  const height = clamp((deflection - LINE_POWER) / (1 - LINE_POWER), 0, 1) ** 2;
  const [columns, rows] = out.sourceSize;
  out.rasterExtent[0] = Math.max(width, 1 / columns);
  out.rasterExtent[1] = Math.max(height, 1 / rows);
  out.aspect = view.width / view.height;
  const fade = view.reducesMotion ? power : smoothstep(0, DOT_POWER, power);
  // As the rows pile up, the picture gives way to the phosphor's own colour.
  const burn = smoothstep(0.08, 0.005, height);
  out.spotRadius = Math.max(1 / rows, burn * (0.018 - 0.01 * width));
  out.rasterGain = fade * (1 - burn) * (1 + 0.5 * (1 - height) ** 2);
  const spotLevel = fade * burn * Math.sqrt(Math.min(1, rows / MIN_BRIGHT_ROWS));
  for (let c = 0; c < 3; c++)
    out.spotColor[c] = spotLevel * whiteLevel(options, options.tube ? amount : 0, c);
  // Grain comes with the picture, so it must not stay on the dark glass.
  out.noise *= view.reducesMotion ? power : height ** 2;
}
