// Chooses the sizes of the images that a picture passes through on its way to the tube, in order:
//   inputSize   the picture as the user gave it
//   feedSize    the picture resized for the NTSC simulation, if there is one
//   sourceSize  the picture that the tube samples
//   tubeSize    the target, less the bezel
// plan.ts defines `amount` and `tubeAmount`.
import type { CrtFrame, CrtView } from '../frame.js';
import { FEED_SAMPLES } from '../frame.js';
import { BEZEL_MARGIN } from '../glass.js';
import type { ResolvedCrtOptions as Options } from '../options.js';

/** Scanlines closer than this, in target pixels, cause moiré with the pixel grid. */
export const MIN_CLEAR_PITCH = 2.75;
/** The number of visible rows in an NTSC picture. */
const FEED_ROWS = 480;
/** An effect weaker than one 8-bit level is invisible, so the input is not resampled for it. */
const MIN_AMOUNT = 1 / 255;
/** Bilinear sampling alone shrinks by up to this ratio, which covers the room for a bezel. */
const MAX_BILINEAR_RATIO = 1.2;

/** Sets `hasFeed`, `inputSize`, `feedSize`, `sourceSize` and `tubeSize`. */
export function planSizes(
  out: CrtFrame,
  options: Options,
  view: CrtView,
  amount: number,
  tubeAmount: number,
): void {
  const { sourceWidth, sourceHeight, resolution } = view;
  const hasLines = tubeAmount * options.scanlines >= MIN_AMOUNT;
  // On a display so dense that each logical pixel can have its own scanline, the input is shrunk
  // to logical pixels, which are the unit of the options' lengths.
  const isDense =
    hasLines && !options.lines && (options.pitch ?? 1) === 1 && resolution >= MIN_CLEAR_PITCH;
  const shrink = (side: number): number =>
    isDense ? Math.max(1, Math.round(side / resolution)) : side;
  let width = shrink(sourceWidth);
  let height = shrink(sourceHeight);
  out.hasFeed = options.feed !== 'rgb' && amount >= MIN_AMOUNT;
  if (options.lines && (hasLines || out.hasFeed)) height = Math.min(height, options.lines);
  else if (out.hasFeed) height = Math.min(height, FEED_ROWS);
  if (out.hasFeed) width = FEED_SAMPLES;
  out.inputSize[0] = sourceWidth;
  out.inputSize[1] = sourceHeight;
  out.feedSize[0] = width;
  out.feedSize[1] = height;
  const margin = BEZEL_MARGIN * tubeAmount * options.bezel;
  const tubeWidth = view.width - 2 * Math.round(margin * view.width);
  const tubeHeight = view.height - 2 * Math.round(margin * view.height);
  out.tubeSize[0] = tubeWidth;
  out.tubeSize[1] = tubeHeight;
  // Down to half size, bilinear sampling skips no pixel. That is how the Flash original scales, and
  // it is enough along a feed's lines, which have no detail as fine as two samples.
  const isBilinear = options.sharpness === 0 && !hasLines && !out.hasFeed;
  const maxRatioY = isBilinear ? 2 : MAX_BILINEAR_RATIO;
  const maxRatioX = out.hasFeed ? 2 : maxRatioY;
  out.sourceSize[0] = width > maxRatioX * tubeWidth ? tubeWidth : width;
  out.sourceSize[1] = height > maxRatioY * tubeHeight ? tubeHeight : height;
}
