// Keeps the CRT's flicker at a safe level, unless the visitor raises `flicker` explicitly.
import { type EffectName, type Options, omitOption, resolveOptions } from './options.js';

/** The highest `flicker` that stays under WCAG's limit for flashing. */
export const SAFE_FLICKER = 0.04;

export function flashes(effect: EffectName, options: Options): boolean {
  return effect === 'crt' && (resolveOptions(effect, options).flicker as number) > SAFE_FLICKER;
}

/**
 * Call this when `preset` changes. It sets `flicker` to the safe level if the new preset would
 * flash, and removes that limit if the preset would not. Any other `flicker` that is set stays.
 */
export function limitPresetFlicker(effect: EffectName, options: Options): Options {
  const unlimited = options.flicker === SAFE_FLICKER ? omitOption(options, 'flicker') : options;
  const presetFlashes = unlimited.flicker === undefined && flashes(effect, unlimited);
  return presetFlashes ? { ...unlimited, flicker: SAFE_FLICKER } : unlimited;
}
