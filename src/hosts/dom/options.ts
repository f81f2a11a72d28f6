import { checkInstance, checkObject, throwInvalid } from '../../core/options/check.js';
import { copyGivenOptions, pickOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { PLAY_OPTIONS, type PlayOptions } from '../../effects/morph/controls.js';
import { LOOK_OPTIONS, type LookOptions } from '../page/element-morph.js';

/** The options of `assemble`. They include those of `Morph`, with lengths in CSS pixels. */
export interface AssembleOptions extends LookOptions, PlayOptions {
  /** Aborting this signal stops the effect, and puts the page back as it was. */
  signal?: AbortSignal;
}

/** The options of `dissolve` and `morph`, in which an element leaves. */
export interface DissolveOptions extends AssembleOptions {
  /**
   * Removes the element at the end, and closes the gap that it leaves. If this is a function, the
   * function is called instead of removing the element.
   */
  remove?: boolean | (() => void);
}

/** @internal */
export interface Settings extends Pick<DissolveOptions, 'signal' | 'remove'> {
  readonly look: LookOptions;
  readonly duration: number;
  /** Whether the visitor prefers reduced motion, and the options respect that preference. */
  readonly reducesMotion: boolean;
}

const DEFAULTS = {
  dissolve: { preset: 'dust', duration: 1.2 },
  assemble: { preset: 'dust', duration: 1.2 },
  morph: { preset: 'stardust', duration: 1.6 },
} as const;

/** @internal */
export function resolveSettings(owner: keyof typeof DEFAULTS, options: DissolveOptions): Settings {
  checkObject(`${owner} options`, options);
  const { signal, remove, ...effectOptions } = options;
  if (signal !== undefined) checkInstance('signal', signal, AbortSignal, 'an AbortSignal');
  if (remove !== undefined && owner === 'assemble')
    throw new TypeError('assemble has no option "remove".');
  if (!['undefined', 'boolean', 'function'].includes(typeof remove)) {
    throwInvalid(`${owner} option "remove"`, 'true, false or a function', remove);
  }
  const checked = resolveOptions(
    owner,
    { ...LOOK_OPTIONS, ...PLAY_OPTIONS },
    effectOptions,
    DEFAULTS[owner],
  );
  return {
    signal,
    remove,
    look: {
      preset: checked.preset,
      ...pickOptions(copyGivenOptions(effectOptions, checked), Object.keys(LOOK_OPTIONS)),
    },
    duration: checked.duration,
    reducesMotion: checked.respectReducedMotion && prefersReducedMotion(),
  };
}
