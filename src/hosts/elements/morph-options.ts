import { choice, number } from '../../core/options/spec.js';
import { PLAY_OPTIONS, type PlayOptions } from '../../effects/morph/controls.js';
import { LOOK_OPTIONS, type LookOptions } from '../page/snapshot.js';

/** The options of a `<blitfx-morph>`. Lengths are in CSS pixels. */
export interface MorphElementOptions extends LookOptions, PlayOptions {
  /** How long each slide stays before the next morph starts, in seconds. The default is 1.5. */
  hold?: number;
  /** Changes slides only when `next` or `show` is called. */
  manual?: boolean;
  /**
   * `contain`, the default, scales slides to the size of the first. `none` keeps their own sizes.
   */
  fit?: 'contain' | 'none';
  /** Lets the pointer push particles aside. */
  pointer?: boolean;
}

export const MORPH_ELEMENT_OPTIONS = {
  ...LOOK_OPTIONS,
  ...PLAY_OPTIONS,
  hold: number(1.5, 0, 86_400, 's'),
  manual: { type: 'boolean', default: false },
  fit: choice('contain', 'none'),
  pointer: { type: 'boolean', default: false },
} as const;
