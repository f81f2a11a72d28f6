import { createAffine, isFiniteAffine } from '../../core/math/affine.js';
import { checkFinite } from '../../core/options/check.js';
import { CLOCK_CONTROLS, type Clocked, Controller } from '../../core/playback/controller.js';
import type { Controls } from '../../core/playback/controls.js';
import type { SceneObject, WorldPose } from '../../core/scene/scene-object.js';
import { Afterimage } from './model.js';
import type { AfterimageOptions, AfterimageSettings } from './options.js';
import { SnapshotPool } from './snapshot-pool.js';

/** What a live trail has beyond its model. */
export interface TrailControls<Frame> extends Clocked {
  /**
   * The model, for `paused` and `countAt`. In an engine it is the one that was passed, unless
   * another trail is using that.
   */
  readonly afterimage: Afterimage<Frame>;
  /** The moment that shows, in seconds. Setting it ahead ages the ghosts; back restarts them. */
  time: number;
  /**
   * Merges options into those given so far, or takes all of a model's, and keeps the living ghosts.
   * A bad one changes nothing.
   */
  set(options: AfterimageOptions | Afterimage<unknown>): this;
}

/**
 * Ghosts that follow a sprite on a host's clock. Hiding and showing the sprite counts as a `cut`.
 * Without `smoothing`, ghosts are filtered as their sprite is. The pictures of an object that is
 * not a sprite take at most 128 MB, past which they hold less detail.
 */
export interface LiveAfterimage<Frame = unknown> extends TrailControls<Frame> {
  /** The options, with defaults filled in. */
  readonly options: AfterimageSettings;
  /** Set it to false to stop new ghosts while the old ones drain. */
  emitting: boolean;
  /** Leaves ghosts for so many seconds from now, and then stops. */
  emitFor(seconds: number): this;
  /** Says that the sprite jumps to its next pose, so that no ghost is placed along the way. */
  cut(): this;
  /** Removes every ghost. */
  clear(): this;
}

export function trailControls<Frame>(): Controls<TrailControls<Frame>> {
  const { properties, methods } = CLOCK_CONTROLS;
  return { properties: [...properties, 'afterimage', 'time'], methods: [...methods, 'set'] };
}

export function afterimageControls<Frame>(): Controls<LiveAfterimage<Frame>> {
  const { properties, methods } = trailControls<Frame>();
  return {
    properties: [...properties, 'options', 'emitting'],
    methods: [...methods, 'emitFor', 'cut', 'clear'],
  };
}

export interface AfterimageListeners {
  /** Called when the ghosts may look different. */
  onChange?(): void;
  /** Called after `set`, with the options as they were before. */
  onSet?(before: AfterimageSettings): void;
}

/** A model holds the poses of one sprite, so a second trail that is given it takes only its options. */
const modelsInUse = new WeakSet<Afterimage<unknown>>();

export class AfterimageController<Frame> extends Controller implements LiveAfterimage<Frame> {
  readonly afterimage: Afterimage<Frame>;
  readonly #object: SceneObject<Frame>;
  readonly #listeners: AfterimageListeners;
  /** Only an object that is not a sprite needs snapshots. */
  readonly #snapshots: SnapshotPool | undefined;
  readonly #pose: WorldPose<Frame> = { matrix: createAffine(), pivot: { x: 0, y: 0 } };
  /** A model of the user's own has settled every option. */
  readonly #defaults: AfterimageOptions;
  #time = 0;
  #wasShown = true;
  #onDrained: (() => void) | undefined;

  /** It disposes of `object` when it ends. Pass `model` if the host's trail is itself an `Afterimage`. */
  constructor(
    name: string,
    look: AfterimageOptions | Afterimage<Frame>,
    object: SceneObject<Frame>,
    listeners: AfterimageListeners,
    model?: Afterimage<Frame>,
  ) {
    super(name);
    this.#object = object;
    this.#listeners = listeners;
    this.#snapshots = object.isSprite ? undefined : new SnapshotPool(object);
    const isModel = look instanceof Afterimage;
    this.afterimage = model ?? (isModel && !modelsInUse.has(look) ? look : new Afterimage());
    this.#defaults = isModel ? {} : { smoothing: object.smoothing };
    if (this.afterimage !== look) this.afterimage.configure(look, this.#defaults);
    modelsInUse.add(this.afterimage);
  }

  get options(): AfterimageSettings {
    return this.afterimage.options;
  }

  /** Whether `smoothing` was left to the sprite. */
  get followsSmoothing(): boolean {
    return 'smoothing' in this.#defaults && this.afterimage.given.smoothing === undefined;
  }

  get emitting(): boolean {
    return this.afterimage.emitting;
  }

  set emitting(emitting: boolean) {
    this.afterimage.emitting = emitting;
  }

  get time(): number {
    return this.#time;
  }

  set time(seconds: number) {
    checkFinite('time', seconds);
    this.#time = seconds;
    this.#changed();
  }

  set(changes: AfterimageOptions | Afterimage<unknown>): this {
    this.checkAlive();
    const before = this.options;
    this.afterimage.configure(changes, this.#defaults);
    this.#listeners.onSet?.(before);
    this.#changed();
    return this;
  }

  emitFor(seconds: number): this {
    this.afterimage.emitFor(seconds);
    return this;
  }

  /** The sprite is gone. Its ghosts live out their time, and then `onDrained` ends the trail. */
  drain(onDrained: () => void): void {
    this.#onDrained = onDrained;
    if (this.afterimage.countAt(this.#time) === 0) onDrained();
  }

  cut(): this {
    this.afterimage.cut();
    return this;
  }

  clear(): this {
    this.afterimage.clear();
    this.#changed();
    return this;
  }

  override end(fate: 'destroyed' | 'disposed'): void {
    super.end(fate);
    modelsInUse.delete(this.afterimage);
    this.afterimage.clear();
    this.#snapshots?.dispose();
    this.#object.dispose();
  }

  protected elapse(seconds: number): void {
    if (this.#onDrained) {
      this.time += seconds;
      this.drain(this.#onDrained);
      return;
    }
    const isShown = this.#object.readWorldPose(this.#pose);
    const isPlaced = isFiniteAffine(this.#pose.matrix);
    // A sprite that was hidden, as in a pool, did not travel from there, and left no ghost there.
    if (isPlaced && isShown && !this.#wasShown) {
      this.cut();
      this.#record(false);
    }
    this.#time += seconds;
    if (isPlaced) this.#record(isShown);
    this.#wasShown = isPlaced && isShown;
    this.#changed();
  }

  #record(mayEmit: boolean): void {
    const { afterimage } = this;
    const { frame, matrix, pivot } = this.#pose;
    afterimage.isHidden = !mayEmit;
    afterimage.record(this.#time, (this.#snapshots?.next ?? frame) as Frame, matrix, pivot);
    afterimage.isHidden = false;
    this.#snapshots?.capture(afterimage, matrix);
  }

  #changed(): void {
    if (!this.hasEnded) this.#listeners.onChange?.();
  }
}
