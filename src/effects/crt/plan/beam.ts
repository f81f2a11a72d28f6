// Plans the scanlines and the phosphor mask. Both move a channel `c` along one family of curves:
//
//   c + strength × (c - knee × c²),   where strength = lift - gap × (0 to 1 across a line) + mask
//
// A dim channel swings widely and a bright one little, so a bright line looks wider than a dim one,
// and little light is lost. Applied to each channel, the curve would change hue. So the bracket is
//
//   c × (1 - knee × high) + knee × low × high² × (high - c)
//
// where `low` and `high` are the pixel's lowest and highest channels. That is the same on grey, but
// is linear in `c`, which keeps hue. Its first term is a plain gain. Its second term whitens a
// colour that is too bright to gain, as a camera shows the middle of a real line. The picture is
// first scaled by `level`, so that a white line barely clips, because clipping changes hue too.
import { clamp, smoothstep } from '../../../core/math/scalar.js';
import type { CrtFrame, CrtView } from '../frame.js';
import type { ResolvedCrtOptions as Options } from '../options.js';
import { moireAttenuation } from '../stretch.js';
import { MIN_CLEAR_PITCH } from './sizes.js';

/** At this spacing, in target pixels, scanlines have faded out completely. */
const UNRESOLVED_PITCH = 2.3;
const MAX_MASK_SIZE = 16;
/** A crest may pass white by this much. Clipping it gains light, and moves hue by under 4°. */
const MAX_OVERSHOOT = 0.03;

/**
 * How many rows of the signal make one scanline. `isForced` is true if the target is too small to
 * show one scanline for each row of the artwork.
 */
function rowsPerScanline(
  out: CrtFrame,
  options: Options,
  view: CrtView,
): { rows: number; isForced: boolean } {
  const height = out.sourceSize[1];
  const rowsPerPixel = (view.resolution * height) / view.sourceHeight;
  if (options.lines) return { rows: height / options.lines, isForced: false };
  if (options.pitch) return { rows: options.pitch * rowsPerPixel, isForced: false };
  const unit = height === view.sourceHeight || rowsPerPixel > 1.5 ? rowsPerPixel : 1;
  const scale = (unit * out.tubeSize[1]) / height;
  // Two target pixels for each scanline would cause moiré, unless the lines are straight and so
  // stay aligned with the pixel grid.
  const fewest = !options.curvature && scale === 2 ? 1 : Math.ceil(MIN_CLEAR_PITCH / scale);
  return { rows: fewest * unit, isForced: fewest > 1 };
}

function planMask(
  out: CrtFrame,
  options: Options,
  view: CrtView,
  amount: number,
  pitch: number,
): void {
  out.maskSize = clamp(Math.round(pitch / 4), 1, MAX_MASK_SIZE);
  out.mask = 0.6 * amount * options.mask * moireAttenuation(3 * out.maskSize, view.stretch);
  out.slot = options.maskType === 'slot' ? out.mask / 2 : 0;
  out.stagger = options.maskType === 'dot' ? Math.ceil(1.5 * out.maskSize) : 0;
  // A monochrome tube has one phosphor, so its pattern has no colour.
  for (let c = 0; c < 3; c++) out.maskStripes[c] = out.isMonochrome ? 1 : c;
}

/** Sets `lift`, `knee` and `level`, given `gap` and `mask`. */
function planCurve(out: CrtFrame, brightness: number): void {
  // A deeper gap makes the beam thinner, so the peak is raised to keep the total light.
  const lift = 0.9 * brightness + 0.44 * out.gap;
  // The bracket's value for white decides how clearly the lines and the mask show on it.
  const whiteSwing = Math.min(0.135, 0.15 / out.gap) + 0.2 * Math.max(0, out.mask - 0.1);
  const crest = 1 + Math.min(MAX_OVERSHOOT, lift * whiteSwing);
  const level = crest - lift * whiteSwing;
  // The kernel needs 255 / knee to be a whole number from 255 to 362.
  const knee = 255 / clamp(Math.round((255 * level * level) / (level - whiteSwing)), 255, 362);
  // This solves level + lift × (level - knee × level²) = crest again, for the rounded knee.
  const root = Math.sqrt(Math.max(0, (1 + lift) ** 2 - 4 * lift * knee * crest));
  out.level = Math.min(1, (2 * crest) / (1 + lift + root));
  out.lift = lift;
  out.knee = knee;
}

export function planBeam(out: CrtFrame, options: Options, view: CrtView, amount: number): void {
  const { rows, isForced } = rowsPerScanline(out, options, view);
  const pitch = (rows * out.tubeSize[1]) / out.sourceSize[1];
  // The curvature packs the scanlines closer together towards the left and right edges.
  const fade =
    !options.curvature && pitch === 2
      ? 1
      : smoothstep(UNRESOLVED_PITCH, MIN_CLEAR_PITCH, pitch / (1 + out.bend[1]));
  // Scanlines that have to span several rows cut through the picture's detail, so they are made
  // fainter.
  const depth =
    amount *
    options.scanlines *
    fade *
    moireAttenuation(pitch, view.stretch) *
    (isForced ? 0.7 : 1);
  out.gap = 1.9 * depth * (1.7 - 0.7 * depth);
  out.scanlineCount = out.sourceSize[1] / rows;
  planMask(out, options, view, amount, pitch);
  planCurve(out, amount * options.brightness);
  out.haloGlass.level = out.level;
}
