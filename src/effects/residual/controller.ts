// The controller of a live residual layer. A "stamp" draws the source onto a persistent surface,
// and a "step" fades the whole surface once. The fading stamps together form the "smear".
import { clamp } from '../../core/math/scalar.js';
import { checkFinite } from '../../core/options/check.js';
import { CLOCK_CONTROLS, type Clocked, Controller } from '../../core/playback/controller.js';
import type { Controls } from '../../core/playback/controls.js';
import type { ResidualModel } from './model.js';
import type { ResidualOptions, ResidualSettings } from './options.js';

/** The members that control when a layer fades, and when and how strongly it stamps its source. */
export interface ResidualControls extends Clocked {
  /** Whether the source is stamped. Set it to false to let the existing stamps fade out. */
  emitting: boolean;
  /** The opacity of each stamp. Use a low value for fog. Even a faint stamp keeps its hue. */
  stampAlpha: number;
  /** Whether everything has faded. */
  readonly isEmpty: boolean;
  /**
   * Merges options into those given so far, and keeps the smear. If an option is invalid, this
   * throws and changes nothing.
   */
  set(options: ResidualOptions): this;
  /** Fades the layer manually, by one step or by `steps`. The next frame stamps the source. */
  step(steps?: number): this;
}

/**
 * A smear that follows a source, driven by a host's clock. `Thing` is the type of object that the
 * host can stamp.
 *
 * The source is stamped once per frame, but never twice within three quarters of a step. A fast
 * display or slow motion therefore leaves about the same number of ghosts as 60 frames a second.
 * Nothing is stamped while time stands still.
 */
export interface LiveResidual<Thing = never> extends ResidualControls {
  /** The options, with defaults filled in. */
  readonly options: ResidualSettings;
  /**
   * Stamps any object once, at `stampAlpha` times the object's own alpha. The object does not have
   * to be in the scene.
   */
  stamp(object: Thing): this;
  /** Removes everything. */
  clear(): this;
}

export const LAYER_CONTROLS: Controls<ResidualControls> = {
  properties: [...CLOCK_CONTROLS.properties, 'emitting', 'stampAlpha', 'isEmpty'],
  methods: [...CLOCK_CONTROLS.methods, 'set', 'step'],
};

export function residualControls<Thing>(): Controls<LiveResidual<Thing>> {
  const { properties, methods } = LAYER_CONTROLS;
  return { properties: [...properties, 'options'], methods: [...methods, 'stamp', 'clear'] };
}

/** The pixels of a layer. The CPU's tiles and the GPU renderer both have these members. */
export interface ResidualTiles {
  readonly isEmpty: boolean;
  /** Adds to the alpha of every pixel that has been stamped. A negative number fades them. */
  addAlpha(levels: number): void;
  clear(): void;
}

export interface ResidualListeners<Thing> {
  /**
   * Called when the user calls `stamp`. The host draws the object at `alpha` times the object's own
   * alpha.
   */
  onStamp(object: Thing, alpha: number): void;
  /** Called when time has passed. A host that can draw at any moment stamps the source here. */
  onElapse?(): void;
  onClear?(): void;
  /** Called after `set`, with the options as they were before. */
  onSet?(before: ResidualSettings): void;
}

/**
 * The minimum time between stamps, in steps. It stops a fast display from leaving many more ghosts
 * than a display at 60 Hz.
 */
const MIN_STEPS_BETWEEN_STAMPS = 0.75;

export class ResidualController<Thing> extends Controller implements LiveResidual<Thing> {
  emitting = true;
  stepsPerSecond = 60;
  readonly #model: ResidualModel;
  readonly #tiles: ResidualTiles;
  readonly #listeners: ResidualListeners<Thing>;
  #stampAlpha = 1;
  #stepsSinceStamp = MIN_STEPS_BETWEEN_STAMPS;
  #isStampDue = false;

  constructor(
    name: string,
    model: ResidualModel,
    tiles: ResidualTiles,
    listeners: ResidualListeners<Thing>,
  ) {
    super(name);
    this.#model = model;
    this.#tiles = tiles;
    this.#listeners = listeners;
  }

  get options(): ResidualSettings {
    return this.#model.options;
  }

  get stampAlpha(): number {
    return this.#stampAlpha;
  }

  set stampAlpha(alpha: number) {
    checkFinite('stampAlpha', alpha);
    this.#stampAlpha = alpha;
  }

  get isEmpty(): boolean {
    return this.hasEnded || this.#tiles.isEmpty;
  }

  set(changes: ResidualOptions): this {
    this.checkAlive();
    const before = this.options;
    this.#model.set(changes);
    this.#listeners.onSet?.(before);
    return this;
  }

  step(steps = 1): this {
    if (this.hasEnded) return this;
    this.#tiles.addAlpha(this.#model.step(steps));
    this.#stepsSinceStamp += steps;
    if (this.#stepsSinceStamp >= MIN_STEPS_BETWEEN_STAMPS) {
      this.#stepsSinceStamp = 0;
      this.#isStampDue = true;
    }
    return this;
  }

  stamp(object: Thing): this {
    this.checkAlive();
    this.#listeners.onStamp(object, clamp(this.#stampAlpha, 0, 1));
    return this;
  }

  clear(): this {
    if (this.hasEnded) return this;
    this.#tiles.clear();
    this.#listeners.onClear?.();
    return this;
  }

  /**
   * With `autoUpdate` off no time passes, but the host is still notified at each frame, so that it
   * can make the stamp that a manual `step` has made due.
   */
  override tick(seconds: number): void {
    if (this.autoUpdate) super.tick(seconds);
    else if (!this.hasEnded) this.elapse(0);
  }

  /**
   * Returns the alpha at which to stamp the source now, or 0 if no stamp is due. The call consumes
   * the stamp, so a second call returns 0.
   */
  consumeStampAlpha(): number {
    const shouldStamp = this.#isStampDue && this.emitting;
    this.#isStampDue = false;
    return shouldStamp ? clamp(this.#stampAlpha, 0, 1) : 0;
  }

  protected elapse(seconds: number): void {
    // While time stands still, stamping again would only make translucent pixels more opaque.
    if (seconds > 0) this.step(seconds * this.stepsPerSecond);
    this.#listeners.onElapse?.();
  }
}
