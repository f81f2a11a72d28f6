import { checkInstance, checkObject, refuse } from '../../core/options/check.js';
import { keepGiven, pickOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { PLAY_OPTIONS, type PlayOptions } from '../../effects/morph/controls.js';
import { LOOK_OPTIONS, type LookOptions } from '../page/snapshot.js';

/** The options of `Morph`, with lengths in CSS pixels, and these. */
export interface AssembleOptions extends LookOptions, PlayOptions {
  /** Stops it, and puts the page back as it was. */
  signal?: AbortSignal;
}

/** The same, for an element that leaves. */
export interface DissolveOptions extends AssembleOptions {
  /** Closes the gap and removes the element. A function is called in place of removing it. */
  remove?: boolean | (() => void);
}

/** @internal */
export interface Settings extends Pick<DissolveOptions, 'signal' | 'remove'> {
  readonly look: LookOptions;
  readonly duration: number;
  /** Whether the visitor's wish for reduced motion holds. */
  readonly isCalm: boolean;
}

const DEFAULTS = {
  dissolve: { preset: 'dust', duration: 1.2 },
  assemble: { preset: 'dust', duration: 1.2 },
  morph: { preset: 'stardust', duration: 1.6 },
} as const;

/** @internal */
export function settingsOf(owner: keyof typeof DEFAULTS, options: DissolveOptions): Settings {
  checkObject(`${owner} options`, options);
  const { signal, remove, ...rest } = options;
  if (signal !== undefined) checkInstance('signal', signal, AbortSignal, 'an AbortSignal');
  if (remove !== undefined && owner === 'assemble')
    throw new TypeError('assemble has no option "remove".');
  if (!['undefined', 'boolean', 'function'].includes(typeof remove)) {
    refuse(`${owner} option "remove"`, 'true, false or a function', remove);
  }
  const checked = resolveOptions(
    owner,
    { ...LOOK_OPTIONS, ...PLAY_OPTIONS },
    rest,
    DEFAULTS[owner],
  );
  return {
    signal,
    remove,
    look: {
      preset: checked.preset,
      ...pickOptions(keepGiven(rest, checked), Object.keys(LOOK_OPTIONS)),
    },
    duration: checked.duration,
    isCalm: checked.respectReducedMotion && prefersReducedMotion(),
  };
}
