// Draws the tube. Each step runs on as few pixels as it can. Glow and noise run at the source's
// size. The horizontal half of the distortion runs at the target's width, but only once for each
// source row. Only the final step, the beam, runs at the target's full size.
import type { Surface } from '../../../cpu/bitmap/surface.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import type { CrtFrame } from '../frame.js';
import type { Picture } from './filter.js';
import { paddedWidth } from './workspace.js';

/** The size of the phosphor mask's repeating tile, in stripes. It holds two staggered slots. */
const TILE_WIDTH = 6;
const TILE_HEIGHT = 4;
/** The fixed-point value that `crtBeam` reads as a mask gain of 1. */
const MASK_GAIN_ONE = 96;

function maskBytes(target: Surface): number {
  return paddedWidth(target.width) * TILE_HEIGHT * 8;
}

/** The size of the output of `crtSweep`, which has an extra line above and below the picture. */
function linesBytes(target: Surface, rows: number): number {
  return paddedWidth(target.width) * (rows + 2) * 4;
}

/** The scratch memory in which `crtSweep` and `crtBeam` keep their tables for one row. */
function scratchBytes(target: Surface): number {
  return paddedWidth(target.width) * 8 + 32;
}

export function tubeWorkBytes(target: Surface, rows: number): number {
  return maskBytes(target) + scratchBytes(target) + linesBytes(target, rows) + rows * 4;
}

/** Writes how far the tears drag each row to the right. */
function writeTears(table: number, frame: CrtFrame, height: number): void {
  const { floats } = views();
  const first = table >>> 2;
  floats.fill(0, first, first + height);
  const { tears } = frame;
  for (let at = 0; at < tears.length; at += 4) {
    for (let row = 0; row < tears[at + 1]; row++) {
      floats[first + tears[at] + row] += tears[at + 2] + row * tears[at + 3];
    }
  }
}

/**
 * Writes the phosphor mask as four signed 16-bit words a pixel: the gain that is added to red,
 * green and blue, and 0 for alpha.
 */
function writeMask(mask: number, frame: CrtFrame, width: number): void {
  const { ints } = views();
  const size = frame.maskSize | 0;
  const tileWidth = Math.min(TILE_WIDTH * size, width);
  for (let row = 0; row < TILE_HEIGHT; row++) {
    const start = (mask >>> 2) + row * width * 2;
    let at = start;
    for (let x = 0; x < tileWidth; x++) {
      const stripe = Math.floor(x / size);
      const isGap = (row + 2 * Math.floor(stripe / 3)) % TILE_HEIGHT === 3;
      const gain = frame.lift + frame.slot * (isGap ? -3 : 1) - frame.mask;
      const dim = Math.round(MASK_GAIN_ONE * gain) & 0xffff;
      const lit = (dim + Math.round(MASK_GAIN_ONE * 3 * frame.mask)) & 0xffff;
      ints[at++] = (stripe % 3 === 0 ? lit : dim) | ((stripe % 3 === 1 ? lit : dim) << 16);
      ints[at++] = stripe % 3 === 2 ? lit : dim;
    }
    for (let done = tileWidth; done < width; done *= 2) {
      ints.copyWithin(start + done * 2, start, start + Math.min(done, width - done) * 2);
    }
  }
}

function addGlowAndNoise(signal: Picture, halo: Picture, frame: CrtFrame): void {
  const glow = Math.round(frame.glow * 256);
  const noise = Math.round(frame.noise * 256);
  if (glow === 0 && noise === 0) return;
  const { address, width, height } = signal;
  const { noiseKeys } = frame;
  kernels().crtLight(
    address,
    width,
    height,
    halo.address,
    halo.height,
    glow,
    noise,
    noiseKeys[0],
    noiseKeys[1],
  );
}

/**
 * Draws `signal` on the target, and may modify `signal`. `halo` must be as wide as `signal`. The
 * halo is read before the target is written, so the two may share memory.
 */
export function drawTube(
  target: Surface,
  signal: Picture,
  halo: Picture,
  isOpaque: boolean,
  frame: CrtFrame,
  work: number,
): void {
  addGlowAndNoise(signal, halo, frame);
  const scratch = work + maskBytes(target);
  const lines = scratch + scratchBytes(target);
  const tears = lines + linesBytes(target, signal.height);
  writeTears(tears, frame, signal.height);
  writeMask(work, frame, paddedWidth(target.width));
  kernels().crtSweep(
    lines,
    target.width,
    signal.address,
    signal.width,
    signal.height,
    scratch,
    tears,
    frame.jitter,
    frame.noiseKeys[0],
    frame.noiseKeys[1],
    frame.bend[0],
    frame.slope[0],
    frame.vignette,
    frame.rimSlope,
    frame.rimCorner * target.width,
    frame.rimCorner * target.height,
    frame.rimFloor,
  );
  kernels().crtBeam(
    target.address,
    target.width,
    target.height,
    lines,
    signal.height,
    isOpaque,
    scratch,
    work,
    frame.maskSize,
    frame.bend[1],
    frame.slope[1],
    Math.round(frame.gap * 256),
    frame.scanRate,
    frame.scanPhase,
  );
}
