// The members that a live morph exposes to users, on every host.
import { number } from '../../core/options/spec.js';
import { CLOCK_CONTROLS, type Clocked } from '../../core/playback/controller.js';
import type { Controls } from '../../core/playback/controls.js';
import { MOTION_OPTIONS, type MotionOptions } from '../../core/playback/reduced-motion.js';
import type { Morph } from './model/morph.js';
import type { MorphOptions } from './options.js';

/** The options that a playing morph takes in addition to those of `Morph`. */
export interface PlayOptions extends MotionOptions {
  /** Seconds from one image to the next, 2 by default. */
  duration?: number;
}

export const PLAY_OPTIONS = {
  duration: number(2, 0, 3600, 's'),
  ...MOTION_OPTIONS,
} as const;

/** The options of `Morph`, the time that it takes, and the rule for reduced motion. */
export interface LiveMorphOptions extends MorphOptions, PlayOptions {}

/** How a morph looks. All of it can be changed at any time. */
export interface MorphLook<Options> {
  /** The options, with every default worked out. */
  readonly options: Readonly<Required<Options>>;
  /**
   * The model that is drawn. `set` replaces the model rather than modifying it, so it can be
   * shared.
   */
  readonly morph: Morph;
  /** While true, a visitor who prefers reduced motion sees a cross-fade. */
  respectReducedMotion: boolean;
  /**
   * Merges options into those given so far, or switches to another model, and keeps the progress.
   * If an option is invalid, it throws and changes nothing.
   */
  set(options: Options | Morph): this;
}

/** A morph that plays on a host's clock. Without a type argument, any host's morph fits. */
export interface LiveMorph<Options = Omit<LiveMorphOptions, 'fromAt' | 'toAt'>>
  extends MorphLook<Options>,
    Clocked {
  /** From 0, at the first image, to 1, at the last. Setting it seeks, so it can be tweened. */
  progress: number;
  /** Whether the morph is playing towards a target progress. */
  readonly playing: boolean;
  /** A point that pushes particles aside, or null. `strength` is from 0 to 1. */
  pointer: { x: number; y: number; strength?: number } | null;
  /** Called with the progress when playback reaches its target. */
  onComplete?: (progress: number) => void;
  /**
   * Plays from the current progress to `to`. Resolves to true on arrival, or to false if the morph
   * is interrupted or destroyed first.
   */
  play(to?: number): Promise<boolean>;
  /** Plays back to the first image. */
  reverse(): Promise<boolean>;
  /** Stops at the current progress. */
  pause(): this;
  /** Jumps to a progress and stops there. The value is clamped, since a tween may overshoot. */
  seek(progress: number): this;
}

export function morphLookControls<Options>(): Controls<MorphLook<Options>> {
  return { properties: ['options', 'morph', 'respectReducedMotion'], methods: ['set'] };
}

export function morphControls<Options>(): Controls<LiveMorph<Options>> {
  const look = morphLookControls<Options>();
  const clock = CLOCK_CONTROLS;
  return {
    properties: [
      ...look.properties,
      ...clock.properties,
      'progress',
      'playing',
      'pointer',
      'onComplete',
    ],
    methods: [...look.methods, ...clock.methods, 'play', 'reverse', 'pause', 'seek'],
  };
}
