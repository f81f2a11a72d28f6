import { concatAffine, createAffine, invertAffine } from '../../core/math/affine.js';
import { MorphController, type MorphImages } from '../../effects/morph/controller.js';
import { type LiveMorphOptions, PLAY_OPTIONS } from '../../effects/morph/controls.js';
import { MORPH_OPTIONS } from '../../effects/morph/options.js';
import type { Container } from '../../stage/display-object.js';
import { checkDisplayObject, type DisplayObject } from '../../stage/display-object.js';
import type { CameraPass, Clock } from '../../stage/pass.js';
import { removeFrom } from '../../stage/properties.js';
import { Anchor, blendAffine } from './anchor.js';
import { takeSnapshots } from './snapshots.js';
import { CpuTransition, type Transition } from './transition.js';

/** The options of `Morph`, less the places, which come from the objects, and those for playing it. */
export interface TransitionOptions extends Omit<LiveMorphOptions, 'fromAt' | 'toAt'> {}

const placement = createAffine();
const scratch = createAffine();

class StageTransition extends CpuTransition {
  readonly controller: MorphController;
  readonly #objects: DisplayObject[];
  #anchors: Anchor[] = [];
  #isMotionReduced = false;

  constructor(objects: DisplayObject[], parent: Container, options: TransitionOptions) {
    super();
    const { fromAt: _fromAt, toAt: _toAt, ...specs } = { ...MORPH_OPTIONS, ...PLAY_OPTIONS };
    this.#objects = objects;
    this.controller = new MorphController('Transition', () => this.#read(parent), options, {
      specs,
      ownsImages: true,
      prefersReducedMotion: () => this.#isMotionReduced,
      onChange: () => this.#showAtRest(),
    });
    objects[0].attachments.push(this);
    this.#showAtRest();
  }

  /** Leaves whichever end is nearer on show. */
  dispose(): void {
    if (this.controller.hasEnded) return;
    this.controller.end('disposed');
    this.#showOnly(Math.round(this.progress) * (this.#objects.length - 1));
    removeFrom(this.#objects[0].attachments, this);
    this.#objects.length = 0;
  }

  afterTick({ tickRate }: Clock): void {
    this.controller.tick(1 / tickRate);
  }

  drawBehind(pass: CameraPass, alpha: number): void {
    if (this.#isAtRest) return;
    const position = this.progress * (this.#objects.length - 1);
    const before = Math.floor(position);
    const after = Math.ceil(position);
    this.#anchors[before].place(placement, pass);
    blendAffine(placement, this.#anchors[after].place(scratch, pass), position - before);
    const fromWorld = concatAffine(scratch, pass.view, invertAffine(scratch, placement));

    const { painter, clock } = pass;
    const { blendMode } = this.#objects[Math.round(position)];
    const isGroup = blendMode !== 'normal';
    this.#isMotionReduced = clock.reducedMotion;
    this.paint(painter, placement, fromWorld, isGroup ? painter.beginGroup() : alpha);
    if (isGroup) painter.endGroup(alpha, blendMode);
  }

  /** An object with no parent joins the first's. */
  #read(parent: Container): MorphImages {
    const objects = this.#objects;
    for (const object of objects) {
      if (!object.parent) parent.add(object, parent.children.indexOf(objects[0]) + 1);
    }
    const { origin, ...images } = takeSnapshots(objects);
    this.#anchors = objects.map((object) => new Anchor(object, origin));
    return images;
  }

  /** At either end the real object shows, and can move and animate. */
  get #isAtRest(): boolean {
    return Number.isInteger(this.progress) && !this.pointer;
  }

  #showAtRest(): void {
    this.#showOnly(this.#isAtRest ? this.progress * (this.#objects.length - 1) : -1);
  }

  #showOnly(shown: number): void {
    for (let index = 0; index < this.#objects.length; index++) {
      this.#objects[index].visible = index === shown;
    }
  }
}

/**
 * Loads a morph from one display object to another, or through a list of them, as they look now and
 * where they stand. One that has no parent joins the first's. Takes the options of `Morph`.
 *
 * The particles are drawn at the first object's depth. They follow each end's containers, parallax
 * and blend mode, but not a later change to the object itself. The first object is `visible` at
 * progress 0, the last at 1, and none in between.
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
 * Bursts one display object into particles that re-form as another, once. Resolves to true at the
 * end, or to false if the first object is disposed on the way. Takes the arguments of `addMorph`.
 */
export async function explode(
  from: DisplayObject,
  to: DisplayObject | readonly DisplayObject[],
  options: TransitionOptions = {},
): Promise<boolean> {
  const transition = addMorph(from, to, options);
  return transition.play().finally(() => transition.dispose());
}
