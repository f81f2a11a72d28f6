import { createAffine, isFiniteAffine } from '../../core/math/affine.js';
import { checkFinite } from '../../core/options/check.js';
import { CLOCK_CONTROLS, type Clocked, Controller } from '../../core/playback/controller.js';
import type { Controls } from '../../core/playback/controls.js';
import type { SceneObject, WorldPose } from '../../core/scene/scene-object.js';
import { Afterimage } from './model.js';
import type { AfterimageOptions, AfterimageSettings } from './options.js';
import { SnapshotPool } from './snapshot-pool.js';

/** The members that a live trail has in addition to those of its model. */
export interface TrailControls<Frame> extends Clocked {
  /**
   * The model, which has `paused` and `countAt`. If you passed a model when you added the trail to
   * an engine, this is the same object, unless another trail was already using it.
   */
  readonly afterimage: Afterimage<Frame>;
  /**
   * The trail's current time in seconds. Setting it forwards ages the ghosts, and setting it
   * backwards restarts the trail.
   */
  time: number;
  /**
   * Merges options into those given so far, or replaces them all with those of a model. Living
   * ghosts are kept. If an option is invalid, this throws and changes nothing.
   */
  set(options: AfterimageOptions | Afterimage<unknown>): this;
}

/**
 * Ghosts that follow a sprite, driven by a host's clock. Hiding the sprite and showing it again
 * counts as a `cut`. If you do not set `smoothing`, ghosts are filtered like their sprite. An
 * object that is not a sprite is captured in snapshots, whose resolution is lowered if they would
 * take more than 128 MB.
 */
export interface LiveAfterimage<Frame = unknown> extends TrailControls<Frame> {
  /** The options, with defaults filled in. */
  readonly options: AfterimageSettings;
  /** Whether new ghosts are created. Set it to false to let the existing ghosts fade out. */
  emitting: boolean;
  /** Creates ghosts for this many seconds from now, and then stops. */
  emitFor(seconds: number): this;
  /** Marks the move to the next pose as a jump, so that no ghosts are placed along the way. */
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

/** An object whose host draws the ghosts from their poses alone, and needs no snapshots. */
type PoseSource<Frame> = Pick<SceneObject<Frame>, 'smoothing' | 'readWorldPose' | 'dispose'>;

export interface AfterimageListeners {
  /** Called when the ghosts may look different. */
  onChange?(): void;
  /** Called after `set`, with the options as they were before. */
  onSet?(before: AfterimageSettings): void;
}

/**
 * The models that belong to a trail. A model holds the poses of one sprite, so a second trail that
 * is given the same model copies only its options.
 */
const modelsInUse = new WeakSet<Afterimage<unknown>>();

export class AfterimageController<Frame> extends Controller implements LiveAfterimage<Frame> {
  readonly afterimage: Afterimage<Frame>;
  readonly #object: SceneObject<Frame> | PoseSource<Frame>;
  readonly #listeners: AfterimageListeners;
  /** Only an object that is not a sprite needs snapshots. */
  #snapshots: SnapshotPool | undefined;
  readonly #pose: WorldPose<Frame> = { matrix: createAffine(), pivot: { x: 0, y: 0 } };
  /**
   * Defaults that come from the object. There are none if the user passed a model, because a model
   * has already resolved every option.
   */
  readonly #defaults: AfterimageOptions;
  #time = 0;
  #wasShown = true;
  #onDrained: (() => void) | undefined;

  /**
   * The controller disposes of `object` when it ends. Pass `model` if the host's trail object is
   * itself an `Afterimage`.
   */
  constructor(
    name: string,
    optionsOrModel: AfterimageOptions | Afterimage<Frame>,
    object: SceneObject<Frame> | PoseSource<Frame>,
    listeners: AfterimageListeners,
    model?: Afterimage<Frame>,
  ) {
    super(name);
    this.#object = object;
    this.#listeners = listeners;
    const isModel = optionsOrModel instanceof Afterimage;
    this.afterimage =
      model ?? (isModel && !modelsInUse.has(optionsOrModel) ? optionsOrModel : new Afterimage());
    this.#defaults = isModel ? {} : { smoothing: object.smoothing };
    if (this.afterimage !== optionsOrModel)
      this.afterimage.configure(optionsOrModel, this.#defaults);
    modelsInUse.add(this.afterimage);
  }

  get options(): AfterimageSettings {
    return this.afterimage.options;
  }

  /** Whether the user left `smoothing` unset, so that it follows the sprite's own filtering. */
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
    this.#notifyChange();
  }

  set(changes: AfterimageOptions | Afterimage<unknown>): this {
    this.checkAlive();
    const before = this.options;
    this.afterimage.configure(changes, this.#defaults);
    this.#listeners.onSet?.(before);
    this.#notifyChange();
    return this;
  }

  emitFor(seconds: number): this {
    this.afterimage.emitFor(seconds);
    return this;
  }

  /**
   * Lets the remaining ghosts fade out after the sprite has been destroyed. `onDrained` is called
   * when none is left, and should end the trail.
   */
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
    this.#notifyChange();
    return this;
  }

  override end(reason: 'destroyed' | 'disposed'): void {
    super.end(reason);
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
    const hasFinitePose = isFiniteAffine(this.#pose.matrix);
    // A sprite that reappears, as from an object pool, did not travel from where it was hidden.
    // Record its new position as a jump, without creating a ghost.
    if (hasFinitePose && isShown && !this.#wasShown) {
      this.cut();
      this.#record(false);
    }
    this.#time += seconds;
    if (hasFinitePose) this.#record(isShown);
    this.#wasShown = hasFinitePose && isShown;
    this.#notifyChange();
  }

  #record(mayEmit: boolean): void {
    const { afterimage } = this;
    const { frame, matrix, pivot } = this.#pose;
    // This is asked at each record, because a sprite can gain or lose filters.
    const object = this.#object;
    const needsSnapshots = 'isSprite' in object && !object.isSprite;
    if (needsSnapshots) this.#snapshots ??= new SnapshotPool(object);
    const snapshots = needsSnapshots ? this.#snapshots : undefined;
    afterimage.isHidden = !mayEmit;
    afterimage.record(this.#time, (snapshots?.next ?? frame) as Frame, matrix, pivot);
    afterimage.isHidden = false;
    snapshots?.capture(afterimage, matrix);
  }

  #notifyChange(): void {
    if (!this.hasEnded) this.#listeners.onChange?.();
  }
}
