// Nothing flashes unless the visitor has asked for just that.
import { type EffectName, type Options, resolve, without } from './options.js';

/** The most flicker that stays under WCAG's limit for flashing. */
export const SAFE_FLICKER = 0.04;

export function flashes(effect: EffectName, options: Options): boolean {
  return effect === 'crt' && (resolve(effect, options).flicker as number) > SAFE_FLICKER;
}

/** Holds down the flicker that a newly chosen `preset` brings, and lets go when it has none. */
export function calmed(effect: EffectName, options: Options): Options {
  const open = options.flicker === SAFE_FLICKER ? without(options, 'flicker') : options;
  const isPresets = open.flicker === undefined && flashes(effect, open);
  return isPresets ? { ...open, flicker: SAFE_FLICKER } : open;
}
