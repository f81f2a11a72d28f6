// Draws the tube. The horizontal half of the distortion runs at the target's width, but only once
// for each source row. Only the final step, the beam, runs at the target's full size.
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import type { TubeFrame } from '../frame.js';
import type { Picture } from './filter.js';
import { paddedWidth } from './workspace.js';

/** The size of the mask's tile, in stripes. Its width is whole slots, and whole groups of eight. */
const TILE_WIDTH = 24;
const TILE_HEIGHT = 4;

/** A rectangle of a picture whose rows lie `stride` bytes apart. */
export interface Region extends Picture {
  readonly stride: number;
}

function maskBytes(frame: TubeFrame): number {
  return TILE_WIDTH * frame.maskSize * TILE_HEIGHT * 6;
}

/** The scratch memory in which `crtSweep` and `crtBeam` keep their tables for one row. */
function scratchBytes(width: number): number {
  return paddedWidth(width) * 36 + 128;
}

export function tubeWorkBytes(width: number, frame: TubeFrame): number {
  // `crtSweep` writes an extra line above and below the picture.
  return maskBytes(frame) + scratchBytes(width) + paddedWidth(width) * (frame.grid[1] + 2) * 4;
}

/** Writes the strength of the beam's curve for each pixel of the tile, in units of 1 / `unit`. */
function writeMask(mask: number, frame: TubeFrame, unit: number): void {
  const { shorts } = views();
  const size = frame.maskSize;
  for (let row = 0; row < TILE_HEIGHT; row++) {
    for (let x = 0; x < TILE_WIDTH * size; x++) {
      const stripe = Math.floor((x + (row & 1) * frame.stagger) / size);
      const isBridge = (row + 2 * Math.floor(stripe / 3)) % TILE_HEIGHT === 3;
      const dim = frame.lift + frame.slot * (isBridge ? -3 : 1) - frame.mask;
      const at = (mask >>> 1) + 3 * (row * TILE_WIDTH * size + (x & ~7)) + (x & 7);
      for (let c = 0; c < 3; c++) {
        const isLit = stripe % 3 === frame.maskStripes[c];
        shorts[at + 8 * c] = Math.round(unit * (isLit ? dim + 3 * frame.mask : dim));
      }
    }
  }
}

/**
 * Draws `signal` on the target, which may share its memory. `halo` is read only if the frame has a
 * glow.
 */
export function drawTube(
  target: Region,
  signal: Picture,
  halo: Picture,
  isOpaque: boolean,
  frame: TubeFrame,
  work: number,
): void {
  const scratch = work + maskBytes(frame);
  const lines = scratch + scratchBytes(target.width);
  const knee = Math.round(255 / frame.knee);
  const unit = 32_768 / knee;
  const isPlain = !(frame.lift || frame.gap || frame.mask || frame.glow);
  if (!isPlain) writeMask(work, frame, unit);
  kernels().crtSweep(
    lines,
    target.width,
    signal.address,
    signal.width,
    signal.height,
    scratch,
    frame.bend[0],
    frame.slope[0],
    frame.vignette,
    frame.level,
    frame.rimSlope,
    frame.rimCorner[0],
    frame.rimCorner[1],
    frame.rimFloor,
  );
  kernels().crtBeam(
    target.address,
    target.stride,
    target.width,
    target.height,
    lines,
    signal.height,
    isOpaque,
    scratch,
    frame.bend[1],
    frame.slope[1],
    isPlain ? 0 : work,
    frame.maskSize,
    knee,
    frame.gap * unit,
    frame.scanlineCount,
    halo.address,
    halo.width,
    halo.height,
    Math.round(frame.glow * 256),
    frame.glowsByChannel > 0,
  );
}
