// The sizes that a picture takes on its way from the source to the target.
import type { CrtFrame, CrtView } from './frame.js';
import { FEED_SAMPLES } from './frame.js';
import type { ResolvedCrtOptions as Options } from './options.js';

/** Scanlines closer than this, in target pixels, beat against the pixel grid. */
export const RESOLVED_PITCH = 2.75;
/** The rows of an NTSC picture. */
const FEED_ROWS = 480;
/** Below one level, there is nothing to show for resampling the picture. */
const LEAST_AMOUNT = 1 / 255;

/** Sets `feedSize` and `sourceSize`. `glass` is the intensity of the tube. */
export function planIntake(
  out: CrtFrame,
  o: Options,
  view: CrtView,
  amount: number,
  glass: number,
): void {
  const { sourceWidth, sourceHeight, resolution } = view;
  const hasLines = glass * o.scanlines >= LEAST_AMOUNT;
  // On a display so dense that a line is one of the options' pixels, the beam paints just those.
  const isDense = hasLines && !o.lines && (o.pitch ?? 1) === 1 && resolution >= RESOLVED_PITCH;
  const shrink = (side: number): number =>
    isDense ? Math.max(1, Math.round(side / resolution)) : side;
  let width = shrink(sourceWidth);
  let height = shrink(sourceHeight);
  out.hasFeed = o.feed !== 'rgb' && amount >= LEAST_AMOUNT;
  if (o.lines && (hasLines || out.hasFeed)) height = Math.min(height, o.lines);
  else if (out.hasFeed) height = Math.min(height, FEED_ROWS);
  if (out.hasFeed) width = FEED_SAMPLES;
  out.inputSize[0] = sourceWidth;
  out.inputSize[1] = sourceHeight;
  out.feedSize[0] = width;
  out.feedSize[1] = height;
  // Down to half, bilinear samples miss no pixel.
  out.sourceSize[0] = width > 2 * view.width ? view.width : width;
  out.sourceSize[1] = height > 2 * view.height ? view.height : height;
}
