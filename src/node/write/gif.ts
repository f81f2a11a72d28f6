// Our own encoder, because sharp picks a palette for each frame alone, which flickers, and takes
// three times as long as ffmpeg over it.
import { mapFrames } from '../parallel.js';
import { Threads } from '../threads.js';
import { type Clip, createTicker } from './clip.js';
import type { Job, Writer } from './format.js';
import { createEncoder, type GifImage } from './gif-pixels.js';
import { type Plan, planFrames } from './gif-plan.js';
import type { Settings } from './options.js';
import type { Output } from './staging.js';

const LOOP_FOR_EVER = '\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0';
const HAS_TABLE = 0x80;
const EIGHT_BITS_A_CHANNEL = 0x70;
const [KEEP, WIPE] = [1, 2];
const TRAILER = 0x3b;
/** Browsers play one hundredth as ten. */
const FEWEST_HUNDREDTHS = 2;

function uint16s(...values: number[]): number[] {
  return values.flatMap((value) => [value & 255, value >> 8]);
}

/** Bits an index, with room for the transparent one. */
function depthOf(palette: Int32Array): number {
  return Math.max(2, 32 - Math.clz32(palette.length));
}

function tableOf(palette: Int32Array): Buffer {
  const table = Buffer.alloc(3 << depthOf(palette));
  for (const [i, color] of palette.entries()) table.writeUIntLE(color & 0xffffff, i * 3, 3);
  return table;
}

function inBlocks(bytes: Uint8Array): Buffer {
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
  const flags = HAS_TABLE | EIGHT_BITS_A_CHANNEL | (depthOf(palette) - 1);
  return [
    Buffer.from('GIF89a'),
    Buffer.of(...uint16s(width, height), flags, palette.length, 0),
    tableOf(palette),
    Buffer.from(loop && !isStill ? LOOP_FOR_EVER : '', 'latin1'),
  ];
}

function frameHeader({ area, palette, wipes }: Plan, delay: number, shared: Int32Array): Buffer[] {
  const depth = depthOf(palette);
  const hasOwn = palette.join() !== shared.join();
  return [
    Buffer.of(
      0x21,
      0xf9,
      4,
      ((wipes ? WIPE : KEEP) << 2) | 1,
      ...uint16s(delay),
      palette.length,
      0,
    ),
    Buffer.of(
      0x2c,
      ...uint16s(area.x, area.y, area.width, area.height),
      hasOwn ? HAS_TABLE | (depth - 1) : 0,
    ),
    hasOwn ? tableOf(palette) : Buffer.alloc(0),
    Buffer.of(depth),
  ];
}

async function writeGif(
  clip: Clip,
  { quality = 100, loop, jobs }: Settings,
  encoders: Threads<GifImage, Uint8Array>,
  output: Output,
): Promise<void> {
  const tick = createTicker(100, FEWEST_HUNDREDTHS, 0xffff);
  const encoded = mapFrames(planFrames(clip, quality), clip, jobs, async (plan) => {
    const { area, colors, aims, palette } = plan;
    return {
      plan,
      bytes: await encoders.run({ ...area, colors, aims, palette, depth: depthOf(palette) }),
    };
  });
  let shared: Int32Array | undefined;
  for await (const { plan, bytes } of encoded) {
    const opening = shared ? [] : fileHeader(clip, plan.palette, loop);
    shared ??= plan.palette;
    await output.append(
      ...opening,
      ...frameHeader(plan, tick(plan.duration), shared),
      inBlocks(bytes),
    );
  }
  await output.append(Buffer.of(TRAILER));
}

export function gif({ path, staging, settings }: Job): Writer {
  return async (clip) => {
    const encoders = new Threads({
      perform: createEncoder(),
      workerFile: new URL('./gif-worker.js', import.meta.url),
      buffersOf: ({ colors, aims }) =>
        (aims ? [colors, aims] : [colors]).map(({ buffer }) => buffer as ArrayBuffer),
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
