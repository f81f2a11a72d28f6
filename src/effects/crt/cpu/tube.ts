// The tube. Each step runs on the fewest pixels that it can: glow and grain on the source's, the
// horizontal half of the warp on one line for each source row, and only the beam on the target's.
import type { Surface } from '../../../cpu/bitmap/surface.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import type { CrtFrame } from '../frame.js';
import type { Picture } from './filter.js';
import { padded } from './workspace.js';

/** The mask's tile, in stripes: a pair of slots. */
const TILE_WIDTH = 6;
const TILE_HEIGHT = 4;
/** What the beam kernel takes for a swing of 1. */
const SWING_UNIT = 96;

function maskBytes(target: Surface): number {
  return padded(target.width) * TILE_HEIGHT * 8;
}

/** The lines have one more above and below the picture. */
function linesBytes(target: Surface, rows: number): number {
  return padded(target.width) * (rows + 2) * 4;
}

/** Where the sweep and the beam aim one row at a time. */
function aimBytes(target: Surface): number {
  return padded(target.width) * 8 + 32;
}

export function tubeWorkBytes(target: Surface, rows: number): number {
  return maskBytes(target) + aimBytes(target) + linesBytes(target, rows) + rows * 4;
}

/** How far each row is dragged to the right. */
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

/** Four signed words a pixel: how far red, green and blue swing, and 0 for alpha. */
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
      const swing = frame.lift + frame.slot * (isGap ? -3 : 1) - frame.mask;
      const dim = Math.round(SWING_UNIT * swing) & 0xffff;
      const lit = (dim + Math.round(SWING_UNIT * 3 * frame.mask)) & 0xffff;
      ints[at++] = (stripe % 3 === 0 ? lit : dim) | ((stripe % 3 === 1 ? lit : dim) << 16);
      ints[at++] = stripe % 3 === 2 ? lit : dim;
    }
    for (let done = tileWidth; done < width; done *= 2) {
      ints.copyWithin(start + done * 2, start, start + Math.min(done, width - done) * 2);
    }
  }
}

function light(signal: Picture, halo: Picture, frame: CrtFrame): void {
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

/** Shows a `signal` on the target. `halo` is as wide as that, and is read before any is written. */
export function drawTube(
  target: Surface,
  signal: Picture,
  halo: Picture,
  isOpaque: boolean,
  frame: CrtFrame,
  work: number,
): void {
  light(signal, halo, frame);
  const aim = work + maskBytes(target);
  const lines = aim + aimBytes(target);
  const tears = lines + linesBytes(target, signal.height);
  writeTears(tears, frame, signal.height);
  writeMask(work, frame, padded(target.width));
  kernels().crtSweep(
    lines,
    target.width,
    signal.address,
    signal.width,
    signal.height,
    aim,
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
    aim,
    work,
    frame.maskSize,
    frame.bend[1],
    frame.slope[1],
    Math.round(frame.gap * 256),
    frame.scanRate,
    frame.scanPhase,
  );
}
