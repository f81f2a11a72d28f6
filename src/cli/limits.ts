// Refuses a bake from its plan, before any work, in the terms of the command line.
import { MAX_PIXELS, MAX_SIDE } from '../core/math/pixels.js';
import type { Size } from '../index.js';
import { MAX_FRAMES, MAX_WEBP_SIDE } from '../node/limits.js';
import { type Flags, writes, writesStill } from './flags/common.js';
import { scaleSize } from './size.js';

/** `subject` is what would have that size, and `cure` what to do about it. */
function checkSize(subject: string, { width, height }: Size, cure: string, side = MAX_SIDE): void {
  if (Math.max(width, height) <= side && width * height <= MAX_PIXELS) return;
  throw new Error(
    `${subject} would be too large at ${width}×${height}: the limit is ${side} pixels a side and 2^27 in all. ${cure}`,
  );
}

/** The size of an input at a scale. */
export function checkedScale(input: Size & { path: string }, scale: number): Size {
  const size = scaleSize(input, scale);
  checkSize(`${input.path}: at --scale ${Number(scale.toPrecision(3))} it`, size, 'Lower --scale.');
  return size;
}

/** `size` is what the command would choose, and `causes` names the flags that it follows from. */
export function checkPicture(flags: Flags, size: Size, causes = '--scale'): void {
  const cure = flags.size ? 'Lower --size.' : `Lower ${causes}, or give a --size.`;
  const side = writes('.webp', flags) ? MAX_WEBP_SIDE : MAX_SIDE;
  checkSize(`${flags.output}: the picture`, flags.size ?? size, cure, side);
}

/** `frameCount` is that of the whole, of which `--frames` may pick a part. */
export function checkLength(flags: Flags, frameCount: number): void {
  const { output, frames } = flags;
  const { first, last } = frames ?? { first: 0, last: frameCount - 1 };
  if (last >= frameCount) {
    throw new Error(
      `--frames ${first}-${last} is past the end: the whole has frames 0-${frameCount - 1}.`,
    );
  }
  const count = last - first + 1;
  if (count > MAX_FRAMES) {
    const cure = frames ? 'Lower --frames.' : 'Give a shorter --duration or a lower --fps.';
    throw new Error(`${output}: too long at ${count} frames: the limit is ${MAX_FRAMES}. ${cure}`);
  }
  if (count > 1 && writesStill(flags)) {
    throw new Error(
      `${output}: this format holds one frame, not ${count}. Pick one, as with --frames ${first + (count >> 1)}, or write a .gif, .webp or .mp4.`,
    );
  }
}
