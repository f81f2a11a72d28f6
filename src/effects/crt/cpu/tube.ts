// The tube. Each step runs on the fewest pixels that it can: glow and grain on the source's, the
// horizontal half of the warp on one line for each source row, and only the beam on the target's.
import type { Surface } from '../../../cpu/bitmap/surface.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import * as U from '../uniforms.js';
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
function linesBytes(target: Surface, source: Surface): number {
  return padded(target.width) * (source.height + 2) * 4;
}

/** Where the sweep and the beam aim one row at a time. */
function aimBytes(target: Surface): number {
  return padded(target.width) * 8 + 32;
}

export function tubeWorkBytes(frame: Float64Array, target: Surface, source: Surface): number {
  const lightBytes = (source.width + 2 * (frame[U.GLOW_FAR] | 0) + 8) * 4;
  const tableBytes = maskBytes(target) + aimBytes(target) + source.height * 4;
  return Math.max(lightBytes, tableBytes + linesBytes(target, source));
}

/** How far each row is dragged to the right. */
function writeTears(table: number, frame: Float64Array, height: number): void {
  const { floats } = views();
  const first = table >>> 2;
  floats.fill(0, first, first + height);
  for (let at = U.TEARS; at < U.TEARS + U.TEAR_COUNT * 4; at += 4) {
    for (let row = 0; row < frame[at + 1]; row++) {
      floats[first + frame[at] + row] += frame[at + 2] + row * frame[at + 3];
    }
  }
}

/** Four signed words a pixel: how far red, green and blue swing, and 0 for alpha. */
function writeMask(mask: number, frame: Float64Array, width: number): void {
  const { ints } = views();
  const size = frame[U.MASK_SIZE] | 0;
  const tileWidth = Math.min(TILE_WIDTH * size, width);
  for (let row = 0; row < TILE_HEIGHT; row++) {
    const start = (mask >>> 2) + row * width * 2;
    let at = start;
    for (let x = 0; x < tileWidth; x++) {
      const stripe = Math.floor(x / size);
      const isGap = (row + 2 * Math.floor(stripe / 3)) % TILE_HEIGHT === 3;
      const swing = frame[U.LIFT] + frame[U.SLOT] * (isGap ? -3 : 1) - frame[U.MASK];
      const dim = Math.round(SWING_UNIT * swing) & 0xffff;
      const lit = (dim + Math.round(SWING_UNIT * 3 * frame[U.MASK])) & 0xffff;
      ints[at++] = (stripe % 3 === 0 ? lit : dim) | ((stripe % 3 === 1 ? lit : dim) << 16);
      ints[at++] = stripe % 3 === 2 ? lit : dim;
    }
    for (let done = tileWidth; done < width; done *= 2) {
      ints.copyWithin(start + done * 2, start, start + Math.min(done, width - done) * 2);
    }
  }
}

function light(signal: number, source: Surface, frame: Float64Array, work: number): void {
  const glow = Math.round(frame[U.GLOW] * 256);
  const noise = Math.round(frame[U.NOISE] * 256);
  if (glow === 0 && noise === 0) return;
  kernels().crtLight(
    signal,
    source.address,
    source.width,
    source.height,
    work,
    glow,
    frame[U.GLOW_NEAR],
    frame[U.GLOW_FAR],
    noise,
    frame[U.NOISE_KEYS],
    frame[U.NOISE_KEYS + 1],
  );
}

/** Shows a `signal` of the source's size on the target. The source is read before any is written. */
export function drawTube(
  target: Surface,
  signal: number,
  isOpaque: boolean,
  source: Surface,
  frame: Float64Array,
  work: number,
): void {
  light(signal, source, frame, work);
  const aim = work + maskBytes(target);
  const lines = aim + aimBytes(target);
  const tears = lines + linesBytes(target, source);
  writeTears(tears, frame, source.height);
  writeMask(work, frame, padded(target.width));
  kernels().crtSweep(
    lines,
    target.width,
    signal,
    source.width,
    source.height,
    aim,
    tears,
    frame[U.JITTER],
    frame[U.NOISE_KEYS],
    frame[U.NOISE_KEYS + 1],
    frame[U.BEND],
    frame[U.SLOPE],
    frame[U.VIGNETTE],
    frame[U.RIM_SLOPE],
    frame[U.RIM_CORNER] * target.width,
    frame[U.RIM_CORNER] * target.height,
    frame[U.RIM_FLOOR],
  );
  kernels().crtBeam(
    target.address,
    target.width,
    target.height,
    lines,
    source.height,
    isOpaque,
    aim,
    work,
    frame[U.MASK_SIZE],
    frame[U.BEND + 1],
    frame[U.SLOPE + 1],
    Math.round(frame[U.SCAN] * SWING_UNIT),
    frame[U.SCAN_RATE],
    frame[U.SCAN_PHASE],
  );
}
