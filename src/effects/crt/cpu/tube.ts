// The tube. Each step runs on the fewest pixels that it can: glow and grain on the source's, the
// horizontal half of the warp on one line for each source row, and only the beam on the target's.
import type { Surface } from '../../../bitmap/surface.js';
import { kernels } from '../../../wasm/kernels.js';
import { views } from '../../../wasm/memory.js';
import { MAX_MASK_SIZE } from '../frame.js';
import * as U from '../uniforms.js';
import { padded } from './workspace.js';

/** The mask's tile, in stripes: a whole number of both slot pairs and vectors. */
const TILE_WIDTH = 12;
const TILE_HEIGHT = 4;
const TILE_BYTES = TILE_WIDTH * MAX_MASK_SIZE * TILE_HEIGHT * 8;
/** What the beam kernel takes for a swing of 1. */
const SWING_UNIT = 128;

/** The lines have one more above and below the picture. */
function linesBytes(target: Surface, source: Surface): number {
  return padded(target.width) * (source.height + 2) * 4;
}

export function tubeWorkBytes(frame: Float32Array, target: Surface, source: Surface): number {
  const lightBytes = (source.width + 2 * frame[U.GLOW_FAR] + 8) * 4;
  return Math.max(lightBytes, TILE_BYTES + linesBytes(target, source) + source.height * 4);
}

/** How far each row is dragged to the right. */
function writeTears(table: number, frame: Float32Array, height: number): void {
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
function writeMask(tile: number, frame: Float32Array): void {
  const { ints } = views();
  const size = frame[U.MASK_SIZE];
  let at = tile >>> 2;
  for (let row = 0; row < TILE_HEIGHT; row++) {
    for (let x = 0; x < TILE_WIDTH * size; x++) {
      const stripe = Math.floor(x / size);
      const isGap = (row + 2 * Math.floor(stripe / 3)) % TILE_HEIGHT === 3;
      const swing = frame[U.LIFT] + frame[U.SLOT] * (isGap ? -3 : 1) - frame[U.MASK];
      const dim = Math.round(SWING_UNIT * swing) & 0xffff;
      const lit = (dim + Math.round(SWING_UNIT * 3 * frame[U.MASK])) & 0xffff;
      ints[at++] = (stripe % 3 === 0 ? lit : dim) | ((stripe % 3 === 1 ? lit : dim) << 16);
      ints[at++] = stripe % 3 === 2 ? lit : dim;
    }
  }
}

function light(signal: number, source: Surface, frame: Float32Array, work: number): void {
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
  source: Surface,
  frame: Float32Array,
  work: number,
): void {
  light(signal, source, frame, work);
  const lines = work + TILE_BYTES;
  const tears = lines + linesBytes(target, source);
  writeTears(tears, frame, source.height);
  writeMask(work, frame);
  kernels().crtSweep(
    lines,
    target.width,
    signal,
    source.width,
    source.height,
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
    work,
    frame[U.MASK_SIZE],
    frame[U.BEND + 1],
    frame[U.SLOPE + 1],
    Math.round(frame[U.SCAN] * SWING_UNIT),
    frame[U.SCAN_RATE],
    frame[U.SCAN_PHASE],
  );
}
