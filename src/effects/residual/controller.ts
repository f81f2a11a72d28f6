import { clamp } from '../../core/math/scalar.js';
import { checkFinite } from '../../core/options/check.js';
import { CLOCK_CONTROLS, type Clocked, Controller } from '../../core/playback/controller.js';
import type { Controls } from '../../core/playback/controls.js';
import type { ResidualModel } from './model.js';
import type { ResidualOptions, ResidualSettings } from './options.js';

/** What decides when a layer fades, and when and how strongly it stamps. */
export interface ResidualControls extends Clocked {
  /** Set it to false to stop new stamps while the old ones drain. */
  emitting: boolean;
  /** The opacity of each stamp. Keep it low for fog: even a faint stamp keeps its hue. */
  stampAlpha: number;
  /** Whether everything has faded. */
  readonly isEmpty: boolean;
  /** Merges options into those given so far, and keeps the smear. A bad one changes nothing. */
  set(options: ResidualOptions): this;
  /** Fades by hand, by one step or by `steps`. The next frame stamps the source. */
  step(steps?: number): this;
}

/**
 * A smear that follows a source on a host's clock. `Thing` is what that host can stamp.
 *
 * The source is stamped once a frame, but never twice within three quarters of a step, so a fast
 * display or slow motion leaves about as many ghosts. Nothing is stamped while time stands still.
 */
export interface LiveResidual<Thing = never> extends ResidualControls {
  /** The options, with defaults filled in. */
  readonly options: ResidualSettings;
  /** Stamps any object once, at `stampAlpha` times its own alpha. It need not be in the scene. */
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
  /** Called when the user stamps an object by hand. Draw it at `alpha` times its own alpha. */
  onStamp(object: Thing, alpha: number): void;
  /** Called when time has passed. A host that can draw at any moment calls `takeStamp` here. */
  onElapse?(): void;
  onClear?(): void;
  /** Called after `set`, with the options as they were before. */
  onSet?(before: ResidualSettings): void;
}

/** The least time between stamps, in steps. A fast display then leaves about as many ghosts. */
const STAMP_GAP = 0.75;

export class ResidualController<Thing> extends Controller implements LiveResidual<Thing> {
  emitting = true;
  stepsPerSecond = 60;
  readonly #model: ResidualModel;
  readonly #tiles: ResidualTiles;
  readonly #listeners: ResidualListeners<Thing>;
  #stampAlpha = 1;
  #stepsSinceStamp = STAMP_GAP;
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
    if (this.#stepsSinceStamp >= STAMP_GAP) {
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

  /** Off the host's clock, its frames still show what `step` has done. */
  override tick(seconds: number): void {
    if (this.autoUpdate) super.tick(seconds);
    else if (!this.hasEnded) this.elapse(0);
  }

  /** The alpha at which to stamp the source now, or 0. It gives each stamp once. */
  takeStamp(): number {
    const stamps = this.#isStampDue && this.emitting;
    this.#isStampDue = false;
    return stamps ? clamp(this.#stampAlpha, 0, 1) : 0;
  }

  protected elapse(seconds: number): void {
    // While time stands still, stamping again would only thicken what is translucent.
    if (seconds > 0) this.step(seconds * this.stepsPerSecond);
    this.#listeners.onElapse?.();
  }
}
