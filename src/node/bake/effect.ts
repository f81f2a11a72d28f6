import type { Qualities } from '../../bake/qualities.js';
import type { OptionSpec } from '../../index.js';
import type { Input } from './input-types.js';
import type { Scene } from './scene.js';
import type { Settings } from './settings.js';
import type { Underlay } from './underlay.js';

export interface EffectJob<Options> {
  inputs: readonly Input[];
  settings: Settings;
  options: Options;
  /** What to draw on, if `over` was given. */
  underlay?: Underlay;
}

/** Describes how an effect is baked. */
export interface BakedEffect<Options> {
  specs: Readonly<Record<string, OptionSpec>>;
  /** Throws the library's own error for a bad option. */
  check(options: Options): unknown;
  /**
   * What the inputs are. Footage is shown whole, and brings its sound. Art is cut out, and can be
   * drawn over other footage.
   */
  input: 'footage' | 'art' | 'none';
  takesSeveralInputs?: boolean;
  /** The settings that only this effect takes. */
  ownSettings: readonly (keyof Settings)[];
  qualities: Qualities;
  /** How long the effect shows over footage, unless it fills the time. */
  secondsOver?(inputCount: number, settings: Settings): number | undefined;
  createScene(job: EffectJob<Options>): Promise<Scene>;
}
