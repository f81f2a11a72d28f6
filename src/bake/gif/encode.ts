// Our own GIF encoder. sharp picks a separate palette for each frame, which flickers, and it takes
// three times as long as ffmpeg.
//
// plan.ts decides what each frame draws, compress.ts compresses that on any thread, and this file
// wraps the results in GIF's blocks.
import type { Size } from '../../core/math/size.js';
import { createTickRounder } from '../timing.js';
import { createCompressor } from './compress.js';
import type { GifImage } from './dither.js';
import { type FramePlan, type GifClip, planFrames } from './plan.js';

export interface GifOptions {
  /** From 1 to 100. At 100, the only loss is that of the palette. */
  quality: number;
  loop: boolean;
  /** Compresses the plans, and yields them in order. By default it does so on this thread. */
  compressAll?(plans: AsyncIterable<FramePlan>): AsyncIterable<CompressedFrame>;
}

export interface CompressedFrame {
  plan: FramePlan;
  bytes: Uint8Array;
}

const LOOP_EXTENSION = '\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0';
const HAS_COLOR_TABLE = 0x80;
const EIGHT_BITS_PER_CHANNEL = 0x70;
const [DISPOSAL_KEEP, DISPOSAL_CLEAR] = [1, 2];
const TRAILER = 0x3b;
/** In hundredths of a second. Browsers play a delay of one hundredth as ten. */
const MIN_DELAY = 2;

function uint16s(...values: number[]): number[] {
  return values.flatMap((value) => [value & 255, value >> 8]);
}

/** Returns the bits per index that a palette needs, with room for the transparent index. */
function depthOf(palette: Int32Array): number {
  return Math.max(2, 32 - Math.clz32(palette.length));
}

function latin1(text: string): number[] {
  return [...text].map((character) => character.charCodeAt(0));
}

function colorTableOf(palette: Int32Array): Uint8Array {
  const table = new Uint8Array(3 << depthOf(palette));
  for (const [i, color] of palette.entries()) table.set([color, color >> 8, color >> 16], i * 3);
  return table;
}

/** Splits data into GIF's sub-blocks of up to 255 bytes, followed by an empty one. */
function toSubBlocks(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const blocks = new Uint8Array(bytes.length + Math.ceil(bytes.length / 255) + 1);
  for (let from = 0, to = 0; from < bytes.length; from += 255, to += 256) {
    const block = bytes.subarray(from, from + 255);
    blocks[to] = block.length;
    blocks.set(block, to + 1);
  }
  return blocks;
}

function fileHeader({ width, height }: Size, palette: Int32Array, loop: boolean): number[] {
  const flags = HAS_COLOR_TABLE | EIGHT_BITS_PER_CHANNEL | (depthOf(palette) - 1);
  return [
    ...latin1('GIF89a'),
    ...uint16s(width, height),
    flags,
    palette.length,
    0,
    ...colorTableOf(palette),
    ...latin1(loop ? LOOP_EXTENSION : ''),
  ];
}

function frameHeader(
  { area, palette, clearsArea }: FramePlan,
  delay: number,
  globalPalette: Int32Array,
): number[] {
  const depth = depthOf(palette);
  const hasLocalPalette = palette.join() !== globalPalette.join();
  const controlFlags = ((clearsArea ? DISPOSAL_CLEAR : DISPOSAL_KEEP) << 2) | 1;
  const graphicControl = [0x21, 0xf9, 4, controlFlags, ...uint16s(delay), palette.length, 0];
  const imageDescriptor = [0x2c, ...uint16s(area.x, area.y, area.width, area.height)];
  const colorTable = hasLocalPalette
    ? [HAS_COLOR_TABLE | (depth - 1), ...colorTableOf(palette)]
    : [0];
  return [...graphicControl, ...imageDescriptor, ...colorTable, depth];
}

/** Returns the part of a plan that its compression needs. */
export function imageOf({ area, colors, targets, palette }: FramePlan): GifImage {
  return { ...area, colors, targets, palette, depth: depthOf(palette) };
}

async function* compressInTurn(plans: AsyncIterable<FramePlan>): AsyncIterable<CompressedFrame> {
  const compress = createCompressor();
  for await (const plan of plans) yield { plan, bytes: compress(imageOf(plan)) };
}

/** Yields the bytes of a GIF file, piece by piece as the frames arrive. */
export async function* encodeGif(
  clip: GifClip,
  { quality, loop, compressAll = compressInTurn }: GifOptions,
): AsyncIterable<Uint8Array<ArrayBuffer>> {
  const toTicks = createTickRounder(100, MIN_DELAY, 0xffff);
  let globalPalette: Int32Array | undefined;
  for await (const { plan, bytes } of compressAll(planFrames(clip, quality))) {
    const start = globalPalette ? [] : fileHeader(clip, plan.palette, loop);
    globalPalette ??= plan.palette;
    yield new Uint8Array([...start, ...frameHeader(plan, toTicks(plan.duration), globalPalette)]);
    yield toSubBlocks(bytes);
  }
  yield Uint8Array.of(TRAILER);
}
