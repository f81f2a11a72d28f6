// Checks a bake's planned size and length against the limits before any frame is rendered. The
// errors name the options to change.

import { scaleSize } from '../../bake/fit.js';
import { MAX_PIXELS, MAX_SIDE } from '../../core/math/pixels.js';
import type { Size } from '../../index.js';
import { MAX_FRAMES, MAX_WEBP_SIDE } from '../limits.js';
import { OptionError } from './option-error.js';
import { outputHasExtension, outputIsStillFormat, type Settings } from './settings.js';

/**
 * Throws if a size is too large. In the message, `subject` names the thing that has the size, and
 * `advice` tells the user what to change.
 */
function checkSize(
  subject: string,
  { width, height }: Size,
  advice: string,
  maxSide = MAX_SIDE,
): void {
  if (Math.max(width, height) <= maxSide && width * height <= MAX_PIXELS) return;
  throw new OptionError(
    `${subject} would be too large at ${width}×${height}: the limit is ${maxSide} pixels a side and 2^27 in all. ${advice}`,
  );
}

/** Returns the size of an input at a scale, and throws if that size is too large. */
export function checkedScaledSize(input: Size & { path: string }, scale: number): Size {
  const size = scaleSize(input, scale);
  checkSize(`${input.path}: at "scale" ${Number(scale.toPrecision(3))} it`, size, 'Lower "scale".');
  return size;
}

/**
 * Throws if the output picture would be too large. `size` is the command's own choice, which
 * `settings.size` overrides, and `causes` names the options that determine it.
 */
export function checkOutputSize(settings: Settings, size: Size, causes = '"scale"'): void {
  const advice = settings.size ? 'Lower "size".' : `Lower ${causes}, or give a "size".`;
  const maxSide = outputHasExtension('.webp', settings) ? MAX_WEBP_SIDE : MAX_SIDE;
  checkSize(`${settings.output}: the picture`, settings.size ?? size, advice, maxSide);
}

/**
 * Throws if `frames` is out of range, or if there are too many frames for the output. `frameCount`
 * counts the whole animation, of which `frames` may select a part.
 */
export function checkFrameCount(settings: Settings, frameCount: number): void {
  const { output, frames } = settings;
  const { first, last } = frames ?? { first: 0, last: frameCount - 1 };
  if (last >= frameCount) {
    throw new OptionError(
      `"frames" ${first}-${last} is past the end: the whole has frames 0-${frameCount - 1}.`,
    );
  }
  const count = last - first + 1;
  if (count > MAX_FRAMES) {
    const advice = frames ? 'Lower "frames".' : 'Give a shorter "duration" or a lower "fps".';
    throw new OptionError(
      `${output}: too long at ${count} frames: the limit is ${MAX_FRAMES}. ${advice}`,
    );
  }
  if (count > 1 && outputIsStillFormat(settings)) {
    throw new OptionError(
      `${output}: this format holds one frame, not ${count}. Pick one, as with "frames" ${first + (count >> 1)}, or write a .gif, .webp or .mp4.`,
    );
  }
}
