// The controller of a morph or a dissolve of three-dimensional objects. It has a morph's options
// and playback, but no `Morph`, because its grains come from surfaces and not from images.
import { mergeOptions, pickOptions } from '../../../core/options/given.js';
import { resolveOptions } from '../../../core/options/resolve.js';
import { CLOCK_CONTROLS, Controller } from '../../../core/playback/controller.js';
import type { Controls } from '../../../core/playback/controls.js';
import { Playhead } from '../../../core/playback/playhead.js';
import { prefersReducedMotion } from '../../../core/playback/reduced-motion.js';
import { type LiveMorph, PLAY_OPTIONS, type PlayOptions } from '../controls.js';
import { checkUnplacedOptions, type DissolveOptions } from '../dissolve/play.js';
import { MORPH_OPTIONS, resolveMorphOptions } from '../options.js';

export type SurfaceSettings = ReturnType<typeof resolveMorphOptions> & Required<PlayOptions>;

/** A live morph without the members that belong to images. */
export interface LiveSurfaceMorph
  extends Omit<LiveMorph, 'morph' | 'pointer' | 'options' | 'set' | 'pause' | 'seek'> {
  /** The options, with defaults filled in. `scatter` is left out if it follows the objects' size. */
  readonly options: Readonly<DissolveOptions>;
  /**
   * Merges options into those given so far, and keeps the progress. If an option is invalid, it
   * throws and changes nothing.
   */
  set(options: DissolveOptions): this;
  /** Stops at the current progress. */
  pause(): this;
  /** Jumps to a progress and stops there. The value is clamped, since a tween may overshoot. */
  seek(progress: number): this;
}

export const SURFACE_CONTROLS: Controls<LiveSurfaceMorph> = {
  properties: [
    ...CLOCK_CONTROLS.properties,
    'options',
    'respectReducedMotion',
    'progress',
    'playing',
    'onComplete',
  ],
  methods: [...CLOCK_CONTROLS.methods, 'set', 'play', 'reverse', 'pause', 'seek'],
};

export class SurfaceController extends Controller implements LiveSurfaceMorph {
  onComplete?: (progress: number) => void;
  options!: SurfaceSettings;
  readonly #playhead = new Playhead(0);
  readonly #defaults: DissolveOptions;
  readonly #onChange: (hasArrived: boolean) => void;
  #given: DissolveOptions = {};

  /** `onChange` is called when the progress has changed, or a play has begun. */
  constructor(
    name: string,
    options: DissolveOptions,
    defaults: DissolveOptions,
    onChange: (hasArrived: boolean) => void,
  ) {
    super(name);
    this.#defaults = defaults;
    this.#onChange = onChange;
    this.#configure(options);
  }

  get respectReducedMotion(): boolean {
    return this.options.respectReducedMotion;
  }

  set respectReducedMotion(respectReducedMotion: boolean) {
    if (!this.hasEnded) this.set({ respectReducedMotion });
  }

  /** Whether the objects fade, for a visitor who prefers reduced motion. */
  get fades(): boolean {
    return this.respectReducedMotion && prefersReducedMotion();
  }

  get playing(): boolean {
    return this.#playhead.playing;
  }

  get progress(): number {
    return this.#playhead.progress;
  }

  set progress(progress: number) {
    this.seek(progress);
  }

  set(changes: DissolveOptions): this {
    this.checkAlive();
    this.#configure(changes);
    this.#onChange(false);
    return this;
  }

  play(to = 1): Promise<boolean> {
    if (this.hasEnded) return Promise.resolve(false);
    const arrival = this.#playhead.play(to);
    this.#onChange(!this.playing);
    return arrival;
  }

  reverse(): Promise<boolean> {
    return this.play(0);
  }

  pause(): this {
    this.#playhead.pause();
    return this;
  }

  seek(progress: number): this {
    this.#playhead.seek(progress);
    if (!this.hasEnded) this.#onChange(false);
    return this;
  }

  override end(reason: 'destroyed' | 'disposed'): void {
    super.end(reason);
    this.pause();
  }

  protected elapse(seconds: number): void {
    const wasPlaying = this.playing;
    const hasArrived = this.#playhead.advance(Math.max(0, seconds));
    if (wasPlaying) this.#onChange(hasArrived);
    if (hasArrived) this.onComplete?.(this.progress);
  }

  #configure(changes: DissolveOptions): void {
    this.#given = checkUnplacedOptions(this.name, mergeOptions(this.name, this.#given, changes));
    const all = { ...this.#defaults, ...this.#given };
    this.options = Object.freeze({
      ...resolveMorphOptions(pickOptions(all, Object.keys(MORPH_OPTIONS))),
      ...resolveOptions(
        this.name,
        PLAY_OPTIONS,
        pickOptions<PlayOptions>(all, Object.keys(PLAY_OPTIONS)),
      ),
    });
    this.#playhead.duration = this.options.duration;
  }
}
