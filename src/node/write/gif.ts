// Writes GIF with our own encoder. sharp picks a separate palette for each frame, which flickers,
// and it takes three times as long as ffmpeg.
//
// gif-plan.ts decides what each frame draws, gif-encoder.ts compresses that on any thread, and this
// file wraps the results in GIF's blocks.
import { mapFrames } from '../parallel.js';
import { Threads } from '../threads.js';
import { type Clip, createTickRounder } from './clip.js';
import type { WriteJob, Writer } from './format.js';
import { createEncoder } from './gif-encoder.js';
import type { GifImage } from './gif-pixels.js';
import { type FramePlan, planFrames } from './gif-plan.js';
import type { WriteSettings } from './options.js';
import type { OutputFile } from './staging.js';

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

function colorTableOf(palette: Int32Array): Buffer {
  const table = Buffer.alloc(3 << depthOf(palette));
  for (const [i, color] of palette.entries()) table.writeUIntLE(color & 0xffffff, i * 3, 3);
  return table;
}

/** Splits data into GIF's sub-blocks of up to 255 bytes, followed by an empty one. */
function toSubBlocks(bytes: Uint8Array): Buffer {
  const blocks = Buffer.alloc(bytes.length + Math.ceil(bytes.length / 255) + 1);
  for (let from = 0, to = 0; from < bytes.length; from += 255, to += 256) {
    const block = bytes.subarray(from, from + 255);
    blocks[to] = block.length;
    blocks.set(block, to + 1);
  }
  return blocks;
}

function fileHeader(
  { width, height, isStill }: Clip,
  palette: Int32Array,
  loop: boolean,
): Buffer[] {
  const flags = HAS_COLOR_TABLE | EIGHT_BITS_PER_CHANNEL | (depthOf(palette) - 1);
  return [
    Buffer.from('GIF89a'),
    Buffer.of(...uint16s(width, height), flags, palette.length, 0),
    colorTableOf(palette),
    Buffer.from(loop && !isStill ? LOOP_EXTENSION : '', 'latin1'),
  ];
}

function frameHeader(
  { area, palette, clearsArea }: FramePlan,
  delay: number,
  globalPalette: Int32Array,
): Buffer[] {
  const depth = depthOf(palette);
  const hasLocalPalette = palette.join() !== globalPalette.join();
  return [
    Buffer.of(
      0x21,
      0xf9,
      4,
      ((clearsArea ? DISPOSAL_CLEAR : DISPOSAL_KEEP) << 2) | 1,
      ...uint16s(delay),
      palette.length,
      0,
    ),
    Buffer.of(
      0x2c,
      ...uint16s(area.x, area.y, area.width, area.height),
      hasLocalPalette ? HAS_COLOR_TABLE | (depth - 1) : 0,
    ),
    hasLocalPalette ? colorTableOf(palette) : Buffer.alloc(0),
    Buffer.of(depth),
  ];
}

async function writeGif(
  clip: Clip,
  { quality = 100, loop, jobs }: WriteSettings,
  encoders: Threads<GifImage, Uint8Array>,
  output: OutputFile,
): Promise<void> {
  const toTicks = createTickRounder(100, MIN_DELAY, 0xffff);
  const encoded = mapFrames(planFrames(clip, quality), clip, jobs, async (plan) => {
    const { area, colors, targets, palette } = plan;
    return {
      plan,
      bytes: await encoders.run({ ...area, colors, targets, palette, depth: depthOf(palette) }),
    };
  });
  let globalPalette: Int32Array | undefined;
  for await (const { plan, bytes } of encoded) {
    const header = globalPalette ? [] : fileHeader(clip, plan.palette, loop);
    globalPalette ??= plan.palette;
    await output.append(
      ...header,
      ...frameHeader(plan, toTicks(plan.duration), globalPalette),
      toSubBlocks(bytes),
    );
  }
  await output.append(Buffer.of(TRAILER));
}

export function gifFormat({ path, staging, settings }: WriteJob): Writer {
  return async (clip) => {
    const encoders = new Threads({
      perform: createEncoder(),
      workerFile: new URL('./gif-worker.js', import.meta.url),
      buffersOf: ({ colors, targets }) =>
        (targets ? [colors, targets] : [colors]).map(({ buffer }) => buffer as ArrayBuffer),
      size: clip,
      jobs: settings.jobs,
    });
    try {
      await staging.write(path, (output) => writeGif(clip, settings, encoders, output));
    } finally {
      await encoders.close();
    }
  };
}
