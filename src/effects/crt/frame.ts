// The parameters of one CRT frame. A picture passes through up to three stages:
// - The feed encodes the input as NTSC and decodes it again.
// - The signal is the result with its colour channels shifted and dimmed.
// - The tube adds glow, noise, tears, curvature, scanlines and the phosphor mask.
import type { Stretch } from './stretch.js';
import type { TriggeredBurst } from './timing.js';

/** The number of tears: bands of rows that a burst drags sideways. */
export const TEAR_COUNT = 4;
/**
 * The visible part of an NTSC line is 188 cycles of the colour subcarrier, of four samples each.
 */
export const FEED_SAMPLES = 752;
/** The decoder's filters have at most `FEED_TAPS` taps, from the offset `FIRST_FEED_TAP` on. */
export const FEED_TAPS = 48;
export const FIRST_FEED_TAP = -29;

/**
 * The numbers from which one frame is drawn. The CPU renderer reads them directly, and a shader
 * gets any of them by declaring a uniform of the same name. An array of two is x and y, and an
 * array of three is red, green and blue.
 */
export class CrtFrame {
  readonly inputSize = [0, 0];

  /** Whether the input goes through NTSC, at `feedSize`. */
  hasFeed = false;
  readonly feedSize = [0, 0];
  /**
   * Four numbers for each tap from `firstTap` on: the luma weight, the chroma weight times the
   * carrier's cosine, the chroma weight times its sine, and 0.
   */
  readonly taps: number[] = new Array(FEED_TAPS * 4).fill(0);
  firstTap = 0;
  tapCount = 0;
  /** Identifies the settings for which `taps` was computed. */
  tapsCacheKey = '';
  crosstalk = 0;
  /** 1 if a row's colour is blended with that of the row above. */
  sharesColor = 0;
  /** The phase of the colour subcarrier, in quarter turns. */
  carrierPhase = 0;
  lumaSnow = 0;
  chromaSnow = 0;
  /** The range of each line's random hue error, in turns. */
  hueJitter = 0;
  /** `wobble` and `headShift` are horizontal distances, in samples. */
  wobble = 0;
  headShift = 0;
  readonly wobblePhases = [0, 0];
  dropoutChance = 0;
  tracking = 0;
  /** How far down the tracking band is, from 0 to 1. */
  trackingPosition = 0;

  /** The size to which the input is resized before its channels are shifted. */
  readonly sourceSize = [0, 0];
  /** The size of the signal, in pixels. */
  readonly grid = [0, 0];
  /** Each channel samples the source at `uv × scale + offset`, where `uv` runs from 0 to 1. */
  readonly scaleX = [0, 0, 0];
  readonly scaleY = [0, 0, 0];
  readonly offsetX = [0, 0, 0];
  readonly offsetY = [0, 0, 0];
  readonly gain = [0, 0, 0];
  bar = 0;
  /** How far down the bar is, from 0 to 1. */
  barPosition = 0;
  /** The distance from the middle of the bar to its edge, as a fraction of the height. */
  readonly barRadius = 0.2;

  /** Whether the tube stage runs. If it does not, the signal is the final picture. */
  hasTube = false;
  /** The strength of the barrel distortion on each axis. */
  readonly bend = [0, 0];
  glow = 0;
  /**
   * The halo, which gives the glow its colour, is the source shrunk to `haloSize` and then blurred.
   * `haloRadius` is the radius of the blur, in the halo's pixels.
   */
  readonly haloSize = [1, 1];
  readonly haloRadius = [1, 1];
  vignette = 0;
  noise = 0;
  /** The seeds of this tick's noise: two whole numbers below 4096. */
  readonly noiseKeys = [0, 0];
  /** How far single rows shake, in signal pixels. */
  jitter = 0;
  /**
   * Four numbers for each tear: its first row, its height, the shift of its first row, and the
   * change in shift from one row to the next.
   */
  readonly tears: number[] = new Array(TEAR_COUNT * 4).fill(0);
  /** The slope of the blend between neighbouring signal pixels. A slope of 1 is bilinear. */
  readonly slope = [0, 0];
  /**
   * The rim is the dark border of the glass. `rimSlope` is the steepness of its edge, `rimCorner`
   * is 1 / (4 × the corner radius), and `rimFloor` is the brightness that remains outside the edge.
   */
  rimSlope = 0;
  rimCorner = 0;
  rimFloor = 0;

  /** The depth of the gap between scanlines, for the dimmest colours. */
  gap = 0;
  /** The number of scanlines per signal row, and their phase in turns. */
  scanRate = 0;
  scanPhase = 0;
  mask = 0;
  /** The width of one stripe of the phosphor mask, in target pixels. */
  maskSize = 0;
  slot = 0;
  /** How much brighter the darkest colours are made. */
  lift = 0;
}

/** The sizes of the source and the target, and the other inputs that a host gives for a frame. */
export interface CrtView {
  sourceWidth: number;
  sourceHeight: number;
  width: number;
  height: number;
  /** Source pixels per logical pixel, as on a dense display. The options use logical pixels. */
  resolution: number;
  /** Overrides the `intensity` option, so that the intensity can be tweened. */
  intensity?: number;
  triggeredBurst?: TriggeredBurst;
  stretch?: Stretch;
}

export function createCrtView(): CrtView {
  return { sourceWidth: 1, sourceHeight: 1, width: 1, height: 1, resolution: 1 };
}
