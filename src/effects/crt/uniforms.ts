// The numbers that one frame is drawn from. The CPU renderer and the shader read the same array,
// in rows of four. Each constant is the index of a field, or of the first of its parts.

/** The target's width and height. */
export const SIZE = 0;
/** The width and height of the signal: the grid on which the channels are shifted and lit. */
export const GRID = 2;
/** A channel samples the source at `place × MAP_SCALE + MAP_OFFSET`, both from 0 to 1: x, then y. */
export const MAP_SCALE = 4;
export const MAP_OFFSET = 12;
/** From a channel's x to its y, in those two. */
export const Y = 4;
/** Red, green and blue. */
export const GAIN = 20;
/** 1 if the signal goes on to a tube, and 0 if it is the picture. */
export const HAS_TUBE = 23;
export const BAR = 24;
/** How far down the bar is, from 0 to 1. */
export const BAR_PLACE = 25;
/** The bulge across, then down. */
export const BEND = 26;
export const GLOW = 28;
/** The glow's nearer and farther taps each span the pixels this far away and one further. */
export const GLOW_NEAR = 29;
export const GLOW_FAR = 30;
export const VIGNETTE = 31;
export const NOISE = 32;
/** Two whole numbers below 4096. */
export const NOISE_KEYS = 33;
/** How far single rows shake, in signal pixels. */
export const JITTER = 35;
/** How steeply one signal pixel turns into the next: across, then down. */
export const SLOPE = 36;
export const MASK_SIZE = 38;
export const SLOT = 39;
export const SCAN = 40;
/** Scanlines to a signal row, and their phase in turns. */
export const SCAN_RATE = 41;
export const SCAN_PHASE = 42;
export const MASK = 43;
/** The rim's steepness, a quarter of its corners' curvature, and the light left outside it. */
export const RIM_SLOPE = 44;
export const RIM_CORNER = 45;
export const RIM_FLOOR = 46;
export const LIFT = 47;
/** For each band: its first row, its height, its shift at the top, and the change for each row. */
export const TEARS = 48;

export const TEAR_COUNT = 4;
/** From the middle of the bar to its edge, as a share of the height. */
export const BAR_REACH = 0.2;

/** The length of the array, in `vec4`s. */
export const CRT_UNIFORM_VECTORS = TEARS / 4 + TEAR_COUNT;

/** Where a frame is drawn. */
export interface CrtView {
  sourceWidth: number;
  sourceHeight: number;
  width: number;
  height: number;
  /** Source pixels to one of the pixels that the options speak of, as on a dense display. */
  resolution: number;
  /** Stands in for the option, so that a host can tween it. */
  intensity?: number;
}

export function createCrtView(): CrtView {
  return { sourceWidth: 1, sourceHeight: 1, width: 1, height: 1, resolution: 1 };
}

/** `4 * CRT_UNIFORM_VECTORS` numbers: singles for a shader, and doubles for the CPU. */
export type CrtUniforms = Float32Array | Float64Array;
