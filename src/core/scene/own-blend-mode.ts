// An object that adds or screens is often a flare on black. Drawn normally, its trail or its morph
// would be a black square, so those take the object's own blend mode.
import type { EffectBlendMode } from '../options/spec.js';

/** Returns the mode that all of some objects have, unless it is normal or effects lack it. */
export function sharedBlendMode(
  modes: readonly (string | undefined)[],
): EffectBlendMode | undefined {
  const shared = (['add', 'screen', 'multiply'] as const).find((mode) => mode === modes[0]);
  return modes.every((mode) => mode === shared) ? shared : undefined;
}

/** Fills in `blendMode` if plain options leave it out. Anything else is returned as it is. */
export function withBlendDefault<Options extends object>(
  options: Options,
  blendMode: EffectBlendMode | undefined,
): Options {
  const isOpen = options?.constructor === Object && Reflect.get(options, 'blendMode') === undefined;
  return blendMode && isOpen ? { ...options, blendMode } : options;
}
