import type { Stretch } from './stretch.js';
import type { Hit } from './timing.js';

export const TEAR_COUNT = 4;
/** What shows of an NTSC line is 188 cycles of the colour subcarrier, sampled four times each. */
export const FEED_SAMPLES = 752;
/** The decoder's filters lie within so many samples, from so far to the left. */
export const FEED_TAPS = 48;
export const FIRST_FEED_TAP = -29;

/**
 * The numbers that one frame is drawn from. The CPU renderer reads them as they are, and a shader
 * gets any of them by declaring it as a uniform. A pair is across, then down; three are red, green
 * and blue.
 */
export class CrtFrame {
  readonly inputSize = [0, 0];

  /** Whether the input goes through NTSC, at `feedSize`. */
  hasFeed = false;
  readonly feedSize = [0, 0];
  /** For each sample from `firstTap` on: its weight in luma, in chroma's even and odd sums, and 0. */
  readonly taps: number[] = new Array(FEED_TAPS * 4).fill(0);
  firstTap = 0;
  tapCount = 0;
  /** What `taps` were worked out for. */
  plannedFilters = '';
  crosstalk = 0;
  /** 1 if a row's colour is blended with that of the row above. */
  sharesColor = 0;
  /** In quarter turns. */
  carrierPhase = 0;
  lumaSnow = 0;
  chromaSnow = 0;
  /** In turns. */
  hueJitter = 0;
  /** These two are in samples. */
  wobble = 0;
  headShift = 0;
  readonly wobblePhases = [0, 0];
  dropoutChance = 0;
  tracking = 0;
  /** How far down the tracking band is, from 0 to 1. */
  trackingPlace = 0;

  /** The size that the input has by the time its channels are shifted. */
  readonly sourceSize = [0, 0];
  /** The size of the signal: the grid on which the channels are shifted and lit. */
  readonly grid = [0, 0];
  /** A channel samples the source at `place × scale + offset`, where both run from 0 to 1. */
  readonly scaleX = [0, 0, 0];
  readonly scaleY = [0, 0, 0];
  readonly offsetX = [0, 0, 0];
  readonly offsetY = [0, 0, 0];
  readonly gain = [0, 0, 0];
  bar = 0;
  /** How far down the bar is, from 0 to 1. */
  barPlace = 0;
  /** From the middle of the bar to its edge, as a share of the height. */
  readonly barReach = 0.2;

  /** Whether the signal goes on to a tube. Without one, it is the picture. */
  hasTube = false;
  /** The bulge of the glass. */
  readonly bend = [0, 0];
  glow = 0;
  /** The glow is the source shrunk to this size, and blurred by a bell of so many of its pixels. */
  readonly haloSize = [1, 1];
  readonly haloReach = [1, 1];
  vignette = 0;
  noise = 0;
  /** Two whole numbers below 4096. */
  readonly noiseKeys = [0, 0];
  /** How far single rows shake, in signal pixels. */
  jitter = 0;
  /** For each band: its first row, its height, its shift at the top, and the change for each row. */
  readonly tears: number[] = new Array(TEAR_COUNT * 4).fill(0);
  /** How steeply one signal pixel turns into the next. */
  readonly slope = [0, 0];
  /** The rim's steepness, a quarter of its corners' curvature, and the light left outside it. */
  rimSlope = 0;
  rimCorner = 0;
  rimFloor = 0;

  /** How far the dimmest beam thins between lines. */
  gap = 0;
  /** Scanlines to a signal row, and their phase in turns. */
  scanRate = 0;
  scanPhase = 0;
  mask = 0;
  /** Target pixels to a stripe of the mask. */
  maskSize = 0;
  slot = 0;
  /** How much brighter the darkest colours are made. */
  lift = 0;
}

/** Where a frame is drawn. */
export interface CrtView {
  sourceWidth: number;
  sourceHeight: number;
  width: number;
  height: number;
  /** Source pixels to one of the pixels that the options speak of, as on a dense display. */
  resolution: number;
  /** Stands in for the option, so that it can be tweened. */
  intensity?: number;
  hit?: Hit;
  stretch?: Stretch;
}

export function createCrtView(): CrtView {
  return { sourceWidth: 1, sourceHeight: 1, width: 1, height: 1, resolution: 1 };
}
