import { concatAffine, createAffine, IDENTITY } from '../../core/math/affine.js';
import { MorphController } from '../../effects/morph/controller.js';
import type { DissolveDirection, DissolvePlan } from '../../effects/morph/dissolve/plan.js';
import { type DissolveOptions, playDissolve } from '../../effects/morph/dissolve/play.js';
import { checkDisplayObject, type DisplayObject } from '../../stage/display-object.js';
import type { CameraPass, StageClock } from '../../stage/pass.js';
import { StageObject, type StageView } from './scene-object.js';
import { CpuTransition } from './transition.js';

const toScreen = createAffine();

/**
 * Plays and draws a dissolve from a placeholder, so that the original object can be disposed of.
 */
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
    placeholder.attachedEffects.push(this);
  }

  destroy(): void {
    this.dispose();
  }

  dispose(): void {
    this.controller.end('disposed');
    this.#placeholder.remove();
  }

  afterTick({ tickRate }: StageClock): void {
    if (!this.#plan.morphToParent()) this.dispose();
    this.controller.tick(1 / tickRate);
  }

  drawBehind({ painter, view, clock }: CameraPass, inheritedAlpha: number): void {
    const matrix = this.#plan.morphToParent();
    if (!matrix) return;
    const { blendMode, parentToWorld: parentMatrix } = this.#placeholder;
    const alpha = this.#placeholder.effectiveAlpha(inheritedAlpha);
    const isGroup = blendMode !== 'normal';
    concatAffine(toScreen, concatAffine(toScreen, matrix, parentMatrix), view);
    this.#isMotionReduced = clock.reducedMotion;
    this.paint(painter, toScreen, IDENTITY, isGroup ? painter.beginGroup() : alpha);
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
 * Hides an object, and shows particles that blow away from its position. You may dispose of the
 * object or reuse it at once. Resolves to true when the effect ends, or to false if it is
 * interrupted.
 */
export function dissolve(object: DisplayObject, options: DissolveOptions = {}): Promise<boolean> {
  return play('dissolve', object, options);
}

/**
 * Gathers particles into an object's shape, and then shows the object. Resolves to true when the
 * effect ends, or to false if it is interrupted.
 */
export function assemble(object: DisplayObject, options: DissolveOptions = {}): Promise<boolean> {
  return play('assemble', object, options);
}
