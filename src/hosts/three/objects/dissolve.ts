import type { Object3D } from 'three';
import type { DissolveDirection } from '../../../effects/morph/dissolve/plan.js';
import { DISSOLVE_DEFAULTS, type DissolveOptions } from '../../../effects/morph/dissolve/play.js';
import { sceneOf } from '../check.js';
import { Transition } from './transition.js';

async function play(
  direction: DissolveDirection,
  object: Object3D,
  options: DissolveOptions,
): Promise<boolean> {
  const scene = sceneOf('object', object);
  const ends = direction === 'dissolve' ? [object, undefined] : [undefined, object];
  return new Transition(direction, scene, ends, options, DISSOLVE_DEFAULTS).controller.play();
}

/**
 * Hides an object, and shows it eaten away behind a front while grains leave its surface. It keeps
 * the pose that it has now, so you may remove, dispose of or reuse it at once. Resolves to true at
 * the end, or to false if interrupted. The effect advances as the object's scene is rendered.
 *
 * `scatter` is in the world's units. Left and right, for `sweep` and `windAngle`, are those of the
 * camera at the first frame, and up is that camera's `up`.
 */
export function dissolve(object: Object3D, options: DissolveOptions = {}): Promise<boolean> {
  return play('dissolve', object, options);
}

/**
 * Gathers an object out of grains, and then shows it. The grains follow the object as it moves and
 * animates. Resolves to true at the end, or to false if interrupted.
 */
export function assemble(object: Object3D, options: DissolveOptions = {}): Promise<boolean> {
  return play('assemble', object, options);
}
