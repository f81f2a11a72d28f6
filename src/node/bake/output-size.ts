// Resolves a `size` that is only a shape or a factor.
import { evenSize, scaleSize } from '../../bake/fit.js';
import type { Size } from '../../index.js';
import type { Input } from './input-types.js';
import { OptionError } from './option-error.js';
import { outputIsWebImage } from './settings.js';
import type { SizeRequest } from './values.js';

/** The shorter side of a shape such as 9:16, in a GIF or a WebP and in any other format. */
const SHORT_SIDES = { webImage: 480, other: 1080 };

/** `footage` is the input whose size the output would otherwise have. */
export function resolveSize(
  { size, output }: { size?: SizeRequest; output: string },
  footage?: Input,
): Size | undefined {
  if (!size || 'width' in size) return size;
  if ('factor' in size) {
    if (footage) return scaleSize(footage, size.factor);
    throw new OptionError('"size" can be a factor only of footage. Use "scale" for the art.');
  }
  // A video is not enlarged past its own shorter side, which would add bytes and no detail.
  const ownSide = footage?.kind === 'video' ? Math.min(footage.width, footage.height) : Infinity;
  const side = Math.min(ownSide, SHORT_SIDES[outputIsWebImage({ output }) ? 'webImage' : 'other']);
  const { aspectRatio } = size;
  const [across, down] = [Math.max(1, aspectRatio), Math.max(1, 1 / aspectRatio)];
  return evenSize(Math.floor(side * across + 1e-6), Math.floor(side * down + 1e-6));
}
