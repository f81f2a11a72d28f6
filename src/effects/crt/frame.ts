export const TEAR_COUNT = 4;

/**
 * The numbers that one frame is drawn from. The CPU renderer reads them as they are, and a shader
 * gets any of them by declaring it as a uniform. A pair is across, then down; three are red, green
 * and blue.
 */
export class CrtFrame {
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
  /** The glow's nearer and farther taps each span the pixels this far away and one further. */
  readonly glowReach = [0, 0];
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

  scan = 0;
  /** Scanlines to a signal row, and their phase in turns. */
  scanRate = 0;
  scanPhase = 0;
  mask = 0;
  /** Target pixels to a stripe of the mask. */
  maskSize = 0;
  slot = 0;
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
}

export function createCrtView(): CrtView {
  return { sourceWidth: 1, sourceHeight: 1, width: 1, height: 1, resolution: 1 };
}
