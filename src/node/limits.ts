import { MAX_PIXELS, MAX_SIDE } from '../core/math/pixels.js';
import type { Size } from '../core/math/size.js';
import { damagedError, FileError } from './error.js';

/** This is over four and a half hours at 60 frames a second. */
export const MAX_FRAMES = 1_000_000;
export const MAX_WEBP_SIDE = 16_383;
export const MAX_JOBS = 256;
const MAX_BRACKET_DEPTH = 100;

export function tooLargeError(path: string, what: string, limit: string): FileError {
  return new FileError(path, 'too-large', `too large at ${what}: the limit is ${limit}.`);
}

/** Thrown when the output is larger than the `maxBytes` option. `bytes` is its actual size. */
export class MaxBytesError extends FileError {
  readonly bytes: number;

  constructor(path: string, bytes: number, maxBytes: number) {
    super(path, 'too-large', `too large at ${bytes} bytes: the limit is ${maxBytes}.`);
    this.bytes = bytes;
  }
}

export function checkFrameSize(path: string, { width, height }: Size): void {
  if (!(width >= 1 && height >= 1)) throw damagedError(path, `its size is ${width}×${height}`);
  if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
    const limit = `${MAX_SIDE} pixels a side and ${MAX_PIXELS} (2^27) in all`;
    throw tooLargeError(path, `${width}×${height}`, limit);
  }
}

/** Throws if JSON or CSS is nested so deeply that code which walks it could overflow the stack. */
export function checkBracketDepth(path: string, text: string): void {
  let isInString = false;
  for (let i = 0, depth = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '\\') i++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (')]}'.includes(character)) depth--;
    else if ('([{'.includes(character) && ++depth > MAX_BRACKET_DEPTH) {
      const what = 'the depth to which its brackets are nested';
      throw tooLargeError(path, what, `${MAX_BRACKET_DEPTH} levels`);
    }
  }
}

export function checkFrameCount(path: string, count: number): void {
  if (count > MAX_FRAMES) throw tooLargeError(path, `${count} frames`, `${MAX_FRAMES}`);
}
