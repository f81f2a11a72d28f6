// Plans the scanlines and the phosphor mask. Both move a channel `c` along one family of curves:
//
//   c + strength × (c - knee × c²),   where strength = lift - gap × (0 to 1 across a line) + mask
//
// A dim channel swings widely and a bright one little, so a bright line looks wider than a dim one,
// and little light is lost. A curve would change hue, so only a pixel's lowest and highest channels
// follow it, and the third keeps its place between them. For a parabola that takes no division: c²
// becomes (low + high) × c - low × high. The picture is first scaled by `level`, so that the middle
// of a white line barely passes white, because clipping would change hue too.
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
  out.gap = 2 * depth * (1.7 - 0.7 * depth);
  out.scanRate = 1 / rows;
  // The gap is centred on the last pixel of each line, where it can be fully dark.
  out.scanPhase = 0.5 / pitch;
  planMask(out, options, view, amount, pitch);
  // A deeper gap makes the beam thinner, so the peak is raised to keep the total light.
  out.lift = 0.9 * amount * options.brightness + 0.4 * out.gap;
  // A lower knee lets a strong mask show on bright colours too. The kernel needs whole 255ths.
  out.knee = 255 / Math.round(255 / (1 - 0.014 * out.gap - 0.33 * out.mask));
  // This solves level + lift × (level - knee × level²) = crest.
  const crest = 1 + Math.min(MAX_OVERSHOOT, out.lift * (1 - out.knee));
  const slope = 1 + out.lift;
  const root = Math.sqrt(Math.max(0, slope * slope - 4 * out.lift * out.knee * crest));
  out.level = Math.min(1, (2 * crest) / (slope + root));
}
