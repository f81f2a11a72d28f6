import { concatAffine, createAffine, invertAffine } from '../../core/math/affine.js';
import { MorphController, type MorphImages } from '../../effects/morph/controller.js';
import { type LiveMorphOptions, PLAY_OPTIONS } from '../../effects/morph/controls.js';
import { MORPH_OPTIONS } from '../../effects/morph/options.js';
import type { Container } from '../../stage/display-object.js';
import { checkDisplayObject, type DisplayObject } from '../../stage/display-object.js';
import type { CameraPass, StageClock } from '../../stage/pass.js';
import { removeFrom } from '../../stage/properties.js';
import { lerpAffine, MorphAnchor } from './anchor.js';
import { takeSnapshots } from './snapshots.js';
import { CpuTransition, type Transition } from './transition.js';

/**
 * The options of `Morph` and the playback options. `fromAt` and `toAt` are left out, because the
 * positions come from the objects.
 */
export interface TransitionOptions extends Omit<LiveMorphOptions, 'fromAt' | 'toAt'> {}

const toScreen = createAffine();
const scratch = createAffine();

class StageTransition extends CpuTransition {
  readonly controller: MorphController;
  readonly #objects: DisplayObject[];
  #anchors: MorphAnchor[] = [];
  #isMotionReduced = false;

  constructor(objects: DisplayObject[], parent: Container, options: TransitionOptions) {
    super();
    const { fromAt: _fromAt, toAt: _toAt, ...specs } = { ...MORPH_OPTIONS, ...PLAY_OPTIONS };
    this.#objects = objects;
    this.controller = new MorphController(
      'Transition',
      () => this.#captureImages(parent),
      options,
      {
        specs,
        ownsImages: true,
        prefersReducedMotion: () => this.#isMotionReduced,
        onChange: () => this.#updateVisibility(),
      },
    );
    objects[0].attachedEffects.push(this);
    this.#updateVisibility();
  }

  /** Ends the morph, and leaves the first or the last object visible, whichever is nearer. */
  dispose(): void {
    if (this.controller.hasEnded) return;
    this.controller.end('disposed');
    this.#showOnly(Math.round(this.progress) * (this.#objects.length - 1));
    removeFrom(this.#objects[0].attachedEffects, this);
    this.#objects.length = 0;
  }

  afterTick({ tickRate }: StageClock): void {
    this.controller.tick(1 / tickRate);
  }

  drawBehind(pass: CameraPass, alpha: number): void {
    if (this.#isAtRest) return;
    const position = this.progress * (this.#objects.length - 1);
    const before = Math.floor(position);
    const after = Math.ceil(position);
    this.#anchors[before].morphToScreen(toScreen, pass);
    lerpAffine(toScreen, this.#anchors[after].morphToScreen(scratch, pass), position - before);
    const fromWorld = concatAffine(scratch, pass.view, invertAffine(scratch, toScreen));

    const { painter, clock } = pass;
    const { blendMode } = this.#objects[Math.round(position)];
    const isGroup = blendMode !== 'normal';
    this.#isMotionReduced = clock.reducedMotion;
    this.paint(painter, toScreen, fromWorld, isGroup ? painter.beginGroup() : alpha);
    if (isGroup) painter.endGroup(alpha, blendMode);
  }

  /** Takes a snapshot of each object. An object without a parent is first added to `parent`. */
  #captureImages(parent: Container): MorphImages {
    const objects = this.#objects;
    for (const object of objects) {
      if (!object.parent) parent.add(object, parent.children.indexOf(objects[0]) + 1);
    }
    const { origin, ...images } = takeSnapshots(objects);
    this.#anchors = objects.map((object) => new MorphAnchor(object, origin));
    return images;
  }

  /**
   * Whether the morph is at either end with no pointer. The real object is then shown instead of
   * the particles, so that it can move and animate.
   */
  get #isAtRest(): boolean {
    return Number.isInteger(this.progress) && !this.pointer;
  }

  #updateVisibility(): void {
    this.#showOnly(this.#isAtRest ? this.progress * (this.#objects.length - 1) : -1);
  }

  /** Shows the object at one index and hides the others. An index of -1 hides them all. */
  #showOnly(shown: number): void {
    for (let index = 0; index < this.#objects.length; index++) {
      this.#objects[index].visible = index === shown;
    }
  }
}

/**
 * Creates a morph from one display object to another, or through a list of objects, using their
 * current appearance and positions. An object without a parent is added to the first object's
 * parent. Takes the options of `Morph`.
 *
 * The particles are drawn at the first object's depth. They follow each object's containers,
 * parallax and blend mode, but not later changes to the object itself. The first object is
 * `visible` at progress 0, the last at 1, and none in between.
 */
export function addMorph(
  from: DisplayObject,
  to: DisplayObject | readonly DisplayObject[],
  options: TransitionOptions = {},
): Transition {
  const rest: DisplayObject[] = [to].flat();
  checkDisplayObject('from', from);
  for (const object of rest) checkDisplayObject('to', object);
  const { parent } = from;
  if (!parent) throw new Error('Add the first object to a stage before you morph it.');
  if (rest.length === 0 || rest.includes(from)) {
    throw new RangeError('to must be one or more display objects other than the first.');
  }
  return new StageTransition([from, ...rest], parent, options);
}

/**
 * Plays a morph once: one display object bursts into particles that re-form as another. Resolves to
 * true at the end, or to false if the first object is disposed of before then. Takes the same
 * arguments as `addMorph`.
 */
export async function explode(
  from: DisplayObject,
  to: DisplayObject | readonly DisplayObject[],
  options: TransitionOptions = {},
): Promise<boolean> {
  const transition = addMorph(from, to, options);
  return transition.play().finally(() => transition.dispose());
}
