import { throwInvalid } from '../../core/options/check.js';
import { kernels } from '../wasm/kernels.js';
import type { RectKernel } from './clip.js';

/** How `draw` combines a source with the destination. Mirrors `flash.display.BlendMode`. */
export const BlendMode = {
  NORMAL: 'normal',
  ADD: 'add',
  SCREEN: 'screen',
  MULTIPLY: 'multiply',
  SUBTRACT: 'subtract',
  LIGHTEN: 'lighten',
  DARKEN: 'darken',
  DIFFERENCE: 'difference',
  INVERT: 'invert',
  OVERLAY: 'overlay',
  HARDLIGHT: 'hardlight',
  /** Works like `NORMAL`, but flattens a display object into one picture first. */
  LAYER: 'layer',
  /** Scales the destination by a display object's alpha. As in Flash, a bitmap draws nothing. */
  ALPHA: 'alpha',
  /** Erases the destination by a display object's alpha. As in Flash, a bitmap draws nothing. */
  ERASE: 'erase',
} as const;

/** The name of a blend mode. */
export type BlendMode = (typeof BlendMode)[keyof typeof BlendMode];

function drawNothing(): void {}

/** Returns the kernel that implements a blend mode. Throws for an unknown mode. */
export function blendKernel(mode: BlendMode): RectKernel {
  switch (mode) {
    case 'normal':
    case 'layer':
      return kernels().blendNormal;
    case 'add':
      return kernels().blendAdd;
    case 'screen':
      return kernels().blendScreen;
    case 'multiply':
      return kernels().blendMultiply;
    case 'subtract':
      return kernels().blendSubtract;
    case 'lighten':
      return kernels().blendLighten;
    case 'darken':
      return kernels().blendDarken;
    case 'difference':
      return kernels().blendDifference;
    case 'invert':
      return kernels().blendInvert;
    case 'overlay':
      return kernels().blendOverlay;
    case 'hardlight':
      return kernels().blendHardLight;
    case 'alpha':
    case 'erase':
      return drawNothing;
    default:
      return throwInvalid(
        'blendMode',
        `one of ${Object.values(BlendMode).join(', ')}`,
        mode,
        typeof mode === 'string',
      );
  }
}
