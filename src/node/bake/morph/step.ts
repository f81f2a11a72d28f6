import type { MorphTransition } from '../../../bake/morph/arrange.js';
import { type MorphSchedule, morphStateAt } from '../../../bake/morph/schedule.js';
import { TIME_EPSILON } from '../../../bake/timing.js';
import { type BitmapData, drawMorph, Matrix, Morph, type PointLike } from '../../../index.js';
import type { Step } from '../scene.js';

export interface MorphSetup {
  transitions: MorphTransition[];
  schedule: MorphSchedule;
  /** Where in the picture the origin of the morphs' coordinates lies. */
  origin: PointLike;
  /** When the schedule begins. Nothing is drawn before then. */
  startSeconds: number;
}

/** A caller that has already built the `morphs` can pass them, to avoid building them again. */
export function createMorphStep(
  setup: MorphSetup,
  morphs = setup.transitions.map((transition) => new Morph(...transition)),
): Step {
  const { schedule, origin, startSeconds } = setup;
  const view = new Matrix(1, 0, 0, 1, origin.x, origin.y);
  function apply(picture: BitmapData, seconds: number): BitmapData {
    if (seconds < startSeconds - TIME_EPSILON) return picture;
    const { transitionIndex, progress } = morphStateAt(schedule, seconds - startSeconds);
    drawMorph(picture, morphs[transitionIndex], progress, view);
    return picture;
  }
  return { apply, descriptor: { name: 'morph', setup } };
}
