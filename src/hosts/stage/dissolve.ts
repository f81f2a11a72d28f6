import { concatAffine, createAffine, IDENTITY } from '../../core/math/affine.js';
import { MorphController } from '../../effects/morph/controller.js';
import type { DissolveDirection, DissolvePlan } from '../../effects/morph/dissolve/plan.js';
import { type DissolveOptions, playDissolve } from '../../effects/morph/dissolve/play.js';
import { checkDisplayObject, type DisplayObject } from '../../stage/display-object.js';
import type { CameraPass, Clock } from '../../stage/pass.js';
import { StageObject, type StageView } from './scene-object.js';
import { CpuTransition } from './transition.js';

const placement = createAffine();

class StageDissolveView extends CpuTransition implements StageView {
  readonly controller: MorphController;
  readonly #plan: DissolvePlan;
  #placeholder!: DisplayObject;
  #isMotionReduced = false;

  constructor(direction: DissolveDirection, plan: DissolvePlan) {
    super();
    this.controller = new MorphController(direction, plan.morph, plan.options, {
      prefersReducedMotion: () => this.#isMotionReduced,
    });
    this.#plan = plan;
  }

  attachTo(placeholder: DisplayObject): void {
    this.#placeholder = placeholder;
    placeholder.attachments.push(this);
  }

  destroy(): void {
    this.dispose();
  }

  dispose(): void {
    this.controller.end('disposed');
    this.#placeholder.remove();
  }

  afterTick({ tickRate }: Clock): void {
    if (!this.#plan.morphToParent()) this.dispose();
    this.controller.tick(1 / tickRate);
  }

  drawBehind({ painter, view, clock }: CameraPass, inherited: number): void {
    const matrix = this.#plan.morphToParent();
    if (!matrix) return;
    const { blendMode, parentMatrix } = this.#placeholder;
    const alpha = this.#placeholder.fade(inherited);
    const isGroup = blendMode !== 'normal';
    concatAffine(placement, concatAffine(placement, matrix, parentMatrix), view);
    this.#isMotionReduced = clock.reducedMotion;
    this.paint(painter, placement, IDENTITY, isGroup ? painter.beginGroup() : alpha);
    if (isGroup) painter.endGroup(alpha, blendMode);
  }
}

async function play(
  direction: DissolveDirection,
  object: DisplayObject,
  options: DissolveOptions,
): Promise<boolean> {
  checkDisplayObject('object', object);
  if (!object.parent) throw new Error(`Add the object to a stage before you ${direction} it.`);
  return playDissolve(
    direction,
    new StageObject(object),
    options,
    (plan) => new StageDissolveView(direction, plan),
  );
}

/**
 * Hides an object, which blows away as dust from where it stands. It may be disposed of or reused at
 * once. Resolves to true at the end, or to false if interrupted.
 */
export function dissolve(object: DisplayObject, options: DissolveOptions = {}): Promise<boolean> {
  return play('dissolve', object, options);
}

/** Gathers an object out of dust, and then shows it. Resolves to true then, or to false if interrupted. */
export function assemble(object: DisplayObject, options: DissolveOptions = {}): Promise<boolean> {
  return play('assemble', object, options);
}
