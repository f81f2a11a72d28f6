import type { Object3D } from 'three';
import { withControls } from '../../../core/playback/controls.js';
import type { DissolveOptions } from '../../../effects/morph/dissolve/play.js';
import { SURFACE_CONTROLS } from '../../../effects/morph/surface/controller.js';
import { checkObject3D, rootOf, sceneOf } from '../check.js';
import { Transition } from './transition.js';

/** The options of a live morph, without `fromAt` and `toAt`. `scatter` is in the world's units. */
export interface ObjectMorphOptions extends DissolveOptions {}

const DEFAULTS: ObjectMorphOptions = { maxParticles: 2 ** 17 };

/**
 * One object that turns to grains, which gather as another. Create it with `addMorph`. At either
 * end the real object is shown, and when a play arrives there the morph frees all that it holds.
 */
export class ObjectMorph extends withControls(Transition, SURFACE_CONTROLS) {}

function contains(ancestor: Object3D, object: Object3D | null): boolean {
  return !!object && (object === ancestor || contains(ancestor, object.parent));
}

/**
 * Adds a morph from one object to another, and hides the second. Call `play`, or tween `progress`.
 * Both objects may move and animate meanwhile. If `to` has no parent, it is added beside `from`.
 */
export function addMorph(
  from: Object3D,
  to: Object3D,
  options: ObjectMorphOptions = {},
): ObjectMorph {
  const scene = sceneOf('from', from);
  checkObject3D('to', to);
  if (contains(from, to) || contains(to, from))
    throw new Error('from and to must be separate objects, but one is or holds the other.');
  if (to.parent && rootOf(to) !== scene)
    throw new Error('to must be in the same scene as from, or have no parent.');
  const morph = new ObjectMorph('ObjectMorph', scene, [from, to], options, DEFAULTS);
  if (!to.parent) from.parent?.add(to);
  return morph;
}
