import { resolveOptions } from '../../core/options/resolve.js';
import { choice, number, type Resolved } from '../../core/options/spec.js';
import { PLAY_OPTIONS, type PlayOptions } from '../../effects/morph/controls.js';
import { LOOK_OPTIONS, type LookOptions } from '../page/element-morph.js';

/** The options of a `<blitfx-morph>`. Lengths are in CSS pixels. */
export interface MorphElementOptions extends LookOptions, PlayOptions {
  /** How long each slide stays before the next morph starts, in seconds. The default is 1.5. */
  hold?: number;
  /** Changes slides only when `next`, `show` or `progress` says so. */
  manual?: boolean;
  /**
   * `contain`, the default, scales slides to the size of the first. `none` keeps their own sizes.
   */
  fit?: 'contain' | 'none';
  /** Lets the pointer push particles aside. */
  pointer?: boolean;
  /**
   * What moves the slides on. `auto`, the default, loops through them. `hover` plays to the last
   * while the pointer or the focus is on the tag, and returns to the first. `visible` plays to the
   * last once the tag has come into view. `scroll` ties the progress to the scroll position.
   */
  trigger?: 'auto' | 'hover' | 'visible' | 'scroll';
  /** Holds the slides at a point from 0, which is the first slide, to 1, which is the last. */
  progress?: number;
  /** Eases the tag's width to that of each slide. Slides then keep their own sizes. */
  resize?: boolean;
}

export const MORPH_ELEMENT_OPTIONS = {
  ...LOOK_OPTIONS,
  ...PLAY_OPTIONS,
  hold: number(1.5, 0, 86_400, 's'),
  manual: { type: 'boolean', default: false },
  fit: choice('contain', 'none'),
  pointer: { type: 'boolean', default: false },
  trigger: choice('auto', 'hover', 'visible', 'scroll'),
  progress: number(undefined),
  resize: { type: 'boolean', default: false },
} as const;

export type MorphElementSettings = Resolved<MorphElementOptions, typeof MORPH_ELEMENT_OPTIONS>;

export function resolveElementOptions(given: MorphElementOptions): MorphElementSettings {
  return resolveOptions('<blitfx-morph>', MORPH_ELEMENT_OPTIONS, given);
}
