// The parameters of one CRT frame. A picture passes through these stages, and skips those that are
// turned off:
// - The feed encodes the input as NTSC and decodes it again.
// - A monochrome phosphor tints it, and a loss of power collapses it.
// - The signal is the result with its colour channels shifted and dimmed.
// - Interference adds tears and grain to the signal.
// - The tube adds curvature, scanlines and the phosphor mask, and then the glow.
// - The bezel frames the tube, and reflects the picture.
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

/** A picture is blurred by shrinking it to `size`, and then applying a bell of `radius` pixels. */
export class Blur {
  /** The size after a first, quick shrink to about a quarter of each side, if there is one. */
  quarterSize: readonly number[] | undefined;
  readonly size = [1, 1];
  readonly radius = [1, 1];
}

/** The numbers with which a flat picture is drawn on the tube. The defaults only stretch it. */
export class TubeFrame {
  /** The size of the flat picture, in pixels. */
  readonly grid = [0, 0];
  /** The strength of the barrel distortion on each axis. */
  readonly bend = [0, 0];
  /** The slope of the blend between neighbouring pixels. A slope of 1 is bilinear. */
  readonly slope = [1, 1];
  vignette = 0;
  /**
   * The rim is the dark border of the glass. `rimSlope` is the steepness of its edge, `rimCorner`
   * is the tube's size over four times the corner radius, and `rimFloor` is the brightness that
   * remains outside the edge.
   */
  rimSlope = 1;
  readonly rimCorner = [1, 1];
  rimFloor = 1;

  /** plan/beam.ts explains `level`, `knee`, `lift` and `gap`. */
  level = 1;
  knee = 1;
  lift = 0;
  gap = 0;
  /**
   * It need not be whole. A pixel's place among the scanlines is measured at its bottom edge, so
   * that a gap is centred on the last pixel of each line, where it can be fully dark.
   */
  scanlineCount = 0;
  mask = 0;
  /** The width of one stripe of the phosphor mask, in target pixels. */
  maskSize = 1;
  /** Which of a triad's three stripes lights each channel. */
  readonly maskStripes = [0, 1, 2];
  /** How far every second row of the mask is shifted, in target pixels. */
  stagger = 0;
  /** The depth of the bridges between the slots of the mask. */
  slot = 0;
  /**
   * The glow adds this share, up to 0.5, of the light by which the halo exceeds a pixel's highest
   * channel. So it is strong on black, and does not wash out colours.
   */
  glow = 0;
  /** 1 to compare the halo with each channel instead, which keeps a monochrome screen's hue. */
  glowsByChannel = 0;
}

/**
 * The numbers from which one frame is drawn. The CPU renderer reads them directly, and a shader
 * gets any of them by declaring a uniform of the same name. An array of two is x and y, and an
 * array of three is red, green and blue.
 */
export class CrtFrame extends TubeFrame {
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
  /** The strength of the noise in the band at the bottom, from 0 to 1. */
  headNoise = 0;
  dropoutChance = 0;
  tracking = 0;
  /** How far down the tracking band is, from 0 to 1. */
  trackingPosition = 0;

  /** The size to which the input is resized before its channels are shifted. */
  readonly sourceSize = [0, 0];

  isMonochrome = false;
  /** For each of red, green and blue: the weights of the source's red, green, blue and alpha. */
  readonly phosphorMatrix: number[] = new Array(12).fill(0);

  isLosingPower = false;
  /** The fraction of the width and of the height that the collapsing picture covers. */
  readonly rasterExtent = [1, 1];
  /** The picture's width over its height. */
  aspect = 1;
  /** How far the raster's edge is blurred, as a fraction of the height. */
  spotRadius = 0;
  rasterGain = 1;
  /** The colour of the line and the dot, times their brightness. */
  readonly spotColor = [0, 0, 0];

  /** Whether the signal differs from the source. Its size is `grid`. */
  hasShift = false;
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

  noise = 0;
  /** The seeds of this tick's noise: two whole numbers below 4096. */
  readonly noiseKeys = [0, 0];
  /** How far single rows shake, in signal pixels. It is 0 only if there are no tears either. */
  jitter = 0;
  /**
   * Four numbers for each tear: its first row, its height, the shift of its first row, and the
   * change in shift from one row to the next.
   */
  readonly tears: number[] = new Array(TEAR_COUNT * 4).fill(0);

  /** Whether the tube stage runs. If it does not, the signal is the final picture. */
  hasTube = false;
  /** The size of the tube, which is centred in the target. The bezel fills the rest. */
  readonly tubeSize = [0, 0];
  /** The halo is the light that the glow adds: the source, blurred and then bent by `haloGlass`. */
  readonly halo = new Blur();
  readonly haloGlass = new TubeFrame();

  hasBezel = false;
  /** The width of the bevel, and the radius of the glass's corners, in target pixels. */
  bevel = 0;
  cornerRadius = 1;
  /** Fades in the bezel's own light, so that a tween of `bezel` starts with no jump. */
  bezelLight = 0;
  /** The bevel reflects `nearBlur` beside the glass, and `farBlur` at its outer edge. */
  readonly nearBlur = new Blur();
  readonly farBlur = new Blur();
  /** The reflection is blurred, so it is drawn this small, and then stretched over `frameSize`. */
  readonly reflectionSize = [1, 1];
  readonly frameSize = [0, 0];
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
  /** Overrides the `power` option likewise. */
  power?: number;
  /** Makes a loss of power fade the picture instead of collapsing it. */
  reducesMotion?: boolean;
  triggeredBurst?: TriggeredBurst;
  stretch?: Stretch;
}

export function createCrtView(): CrtView {
  return { sourceWidth: 1, sourceHeight: 1, width: 1, height: 1, resolution: 1 };
}
