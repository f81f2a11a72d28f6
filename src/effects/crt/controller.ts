import type { PointLike } from '../../core/math/point.js';
import { clamp } from '../../core/math/scalar.js';
import type { Size } from '../../core/math/size.js';
import { checkFinite, checkInstance, throwInvalid } from '../../core/options/check.js';
import { mergeOptions, pickOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { number } from '../../core/options/spec.js';
import { CLOCK_CONTROLS, type Clocked, Controller } from '../../core/playback/controller.js';
import type { Controls } from '../../core/playback/controls.js';
import { Playhead } from '../../core/playback/playhead.js';
import {
  MOTION_OPTIONS,
  type MotionOptions,
  prefersReducedMotion,
} from '../../core/playback/reduced-motion.js';
import { CrtFrame, createCrtView } from './frame.js';
import { undistortPoint } from './glass.js';
import { Crt } from './model.js';
import { CRT_OPTIONS, type CrtOptions, type ResolvedCrtOptions } from './options.js';
import { planFrame } from './plan.js';
import type { Stretch } from './stretch.js';
import type { TriggeredBurst } from './timing.js';

/** The options of `Crt`, and the rule for reduced motion. */
export interface LiveCrtOptions extends CrtOptions, MotionOptions {}

/** How a CRT looks. All of it can be changed at any time. */
export interface CrtLook {
  /** Every option, with the preset and the defaults filled in. */
  readonly options: ResolvedCrtOptions & Readonly<Required<MotionOptions>>;
  /** The model. Assign another to change the whole look. */
  crt: Crt;
  /** Scales the whole effect, from 0 to 1. It equals the `intensity` option until it is set. */
  intensity: number;
  /** From 1, which is on, to 0, which is dark. It equals the `power` option until it is set. */
  power: number;
  /** While true, a visitor who prefers reduced motion sees a still picture. */
  respectReducedMotion: boolean;
  /**
   * Merges options into those given so far, or switches to another model. If an option is invalid,
   * it throws and changes nothing.
   */
  set(options: LiveCrtOptions | Crt): this;
  /** The same as `Crt.toSource`, but at the current `intensity`. */
  toSource(point: PointLike, size: Size): PointLike;
}

/** The options of `burst`. */
export interface BurstOptions {
  /** How long the burst takes to ease out, in seconds. */
  duration?: number;
  /** How far bands of rows are dragged sideways, as a share of the width. */
  tear?: number;
  /** How far red and blue are pulled from green, as a share of the width. */
  split?: number;
}

const BURST_OPTIONS = {
  duration: number(0.4, 0, 3600, 's'),
  tear: number(0.06),
  split: number(0.012),
};

/** A CRT that runs on a host's clock. */
export interface LiveCrt extends CrtLook, Clocked {
  /** The time in the animation that is shown, in seconds. */
  time: number;
  /** Tears and splits the picture now, and eases out. Under reduced motion it does nothing. */
  burst(options?: BurstOptions): this;
  /**
   * Takes `power` to 0 in 0.8 s. Under reduced motion the picture fades instead of collapsing. The
   * promise resolves to true on arrival, or to false if the power is changed again or the CRT ends.
   */
  powerOff(): Promise<boolean>;
  /** Takes `power` to 1, as `powerOff` takes it to 0. */
  powerOn(): Promise<boolean>;
}

export const CRT_LOOK_CONTROLS: Controls<CrtLook> = {
  properties: ['options', 'crt', 'intensity', 'power', 'respectReducedMotion'],
  methods: ['set', 'toSource'],
};

export const CRT_CONTROLS: Controls<LiveCrt> = {
  properties: [...CRT_LOOK_CONTROLS.properties, ...CLOCK_CONTROLS.properties, 'time'],
  methods: [
    ...CRT_LOOK_CONTROLS.methods,
    ...CLOCK_CONTROLS.methods,
    'burst',
    'powerOff',
    'powerOn',
  ],
};

const LIVE_OPTIONS = { ...CRT_OPTIONS, ...MOTION_OPTIONS };
const POWER_SECONDS = 0.8;

export class CrtController extends Controller implements LiveCrt {
  /** A host replaces this function if it has its own way to read the visitor's preference. */
  prefersReducedMotion = prefersReducedMotion;
  /** A host sets this before a frame, if the browser resamples its canvas. */
  stretch: Stretch | undefined;
  readonly #frame = new CrtFrame();
  readonly #view = createCrtView();
  #crt = new Crt();
  #respectReducedMotion = true;
  #intensity: number | undefined;
  readonly #powerSwitch = new Playhead(POWER_SECONDS);
  /** Whether `#powerSwitch` overrides the `power` option. */
  #isPowerSet = false;
  #time = 0;
  #triggeredBurst: TriggeredBurst | undefined;
  #triggeredIndex = 0;

  /** `motion` is for when `look` is a `Crt`, which has no `respectReducedMotion` option. */
  constructor(name: string, look: LiveCrtOptions | Crt, motion: MotionOptions = {}) {
    super(name);
    this.respectReducedMotion = resolveOptions(name, MOTION_OPTIONS, motion).respectReducedMotion;
    this.set(look);
  }

  get options(): CrtLook['options'] {
    const respectReducedMotion = this.#respectReducedMotion;
    return Object.freeze({ ...this.#crt.options, respectReducedMotion });
  }

  get crt(): Crt {
    return this.#crt;
  }

  set crt(crt: Crt) {
    checkInstance('crt', crt, Crt, 'a Crt');
    this.#crt = crt;
  }

  get intensity(): number {
    return this.#intensity ?? this.#crt.options.intensity;
  }

  set intensity(intensity: number) {
    checkFinite('intensity', intensity);
    this.#intensity = intensity;
  }

  get power(): number {
    return this.#isPowerSet ? this.#powerSwitch.progress : this.#crt.options.power;
  }

  set power(power: number) {
    checkFinite('power', power);
    this.#powerSwitch.seek(power);
    this.#isPowerSet = true;
  }

  /** While this is true, a host must keep ticking and drawing, even under reduced motion. */
  get isSwitchingPower(): boolean {
    return this.#powerSwitch.playing;
  }

  get respectReducedMotion(): boolean {
    return this.#respectReducedMotion;
  }

  set respectReducedMotion(respectReducedMotion: boolean) {
    this.#respectReducedMotion = !!respectReducedMotion;
  }

  get time(): number {
    return this.#time;
  }

  set time(seconds: number) {
    checkFinite('time', seconds);
    this.#time = seconds;
  }

  set(changes: LiveCrtOptions | Crt): this {
    this.checkAlive();
    if (changes instanceof Crt) {
      this.#crt = changes;
      this.#intensity = undefined;
      this.#resetPower();
      return this;
    }
    const before = { ...this.#crt.given, respectReducedMotion: this.#respectReducedMotion };
    const given = mergeOptions<LiveCrtOptions>(this.name, before, changes);
    const { respectReducedMotion } = resolveOptions(this.name, LIVE_OPTIONS, given);
    this.#crt = new Crt(pickOptions(given, Object.keys(CRT_OPTIONS)));
    this.#respectReducedMotion = respectReducedMotion;
    if ('intensity' in changes) this.#intensity = undefined;
    if ('power' in changes) this.#resetPower();
    return this;
  }

  toSource(point: PointLike, size: Size): PointLike {
    return undistortPoint(point, size, this.#crt.options, clamp(this.intensity, 0, 1));
  }

  burst(options: BurstOptions = {}): this {
    const settings = resolveOptions('burst', BURST_OPTIONS, options);
    // The index is negative, so that a triggered burst does not repeat a periodic burst's pattern.
    this.#triggeredBurst = settings.duration
      ? { ...settings, index: --this.#triggeredIndex, age: 0 }
      : undefined;
    return this;
  }

  powerOff(): Promise<boolean> {
    return this.#switchPower(0);
  }

  powerOn(): Promise<boolean> {
    return this.#switchPower(1);
  }

  override end(reason: 'destroyed' | 'disposed'): void {
    super.end(reason);
    this.#powerSwitch.pause();
  }

  /**
   * Plans a frame. The result is valid until the next call. `resolution` is the number of source
   * pixels per logical pixel, which is the unit of the options' lengths.
   */
  frameFor(source: Size, target: Size, resolution = 1, seconds = this.#time): CrtFrame {
    checkFinite('resolution', resolution);
    if (resolution <= 0) throwInvalid('resolution', 'above 0', resolution, true);
    const view = this.#view;
    view.sourceWidth = source.width;
    view.sourceHeight = source.height;
    view.width = target.width;
    view.height = target.height;
    view.resolution = resolution;
    // A tween may overshoot.
    view.intensity = clamp(this.intensity, 0, 1);
    const isStill = this.#respectReducedMotion && this.prefersReducedMotion();
    view.power = this.power;
    view.reducesMotion = isStill;
    view.triggeredBurst = isStill ? undefined : this.#triggeredBurst;
    view.stretch = this.stretch;
    return planFrame(this.#frame, this.#crt, isStill ? 0 : seconds, view);
  }

  protected elapse(seconds: number): void {
    this.#time += seconds;
    this.#powerSwitch.advance(Math.abs(seconds));
    if (!this.#triggeredBurst) return;
    this.#triggeredBurst.age += Math.abs(seconds);
    if (this.#triggeredBurst.age >= this.#triggeredBurst.duration) this.#triggeredBurst = undefined;
  }

  #switchPower(to: number): Promise<boolean> {
    this.checkAlive();
    this.#powerSwitch.seek(this.power);
    this.#isPowerSet = true;
    return this.#powerSwitch.play(to);
  }

  #resetPower(): void {
    this.#powerSwitch.pause();
    this.#isPowerSet = false;
  }
}
