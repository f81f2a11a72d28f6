import { refuse } from '../options/check.js';
import { kernels } from '../wasm/kernels.js';
import type { RectKernel } from './clip.js';

/** How `draw` combines a source with what is already there, as `flash.display.BlendMode`. */
export const BlendMode = {
  NORMAL: 'normal',
  ADD: 'add',
  SCREEN: 'screen',
  MULTIPLY: 'multiply',
} as const;

/** The name of a blend mode. */
export type BlendMode = (typeof BlendMode)[keyof typeof BlendMode];

export function blendKernel(mode: BlendMode): RectKernel {
  switch (mode) {
    case 'normal':
      return kernels().blendNormal;
    case 'add':
      return kernels().blendAdd;
    case 'screen':
      return kernels().blendScreen;
    case 'multiply':
      return kernels().blendMultiply;
    default:
      return refuse(
        'blendMode',
        `one of ${Object.values(BlendMode).join(', ')}`,
        mode,
        typeof mode === 'string',
      );
  }
}
