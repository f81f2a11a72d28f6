import type { DissolveDirection } from '../../effects/morph/dissolve/plan.js';
import { type DissolveOptions, playDissolve } from '../../effects/morph/dissolve/play.js';
import { checkEngine, checkGameObject, type GameObject, rendererOf, sceneOf } from './engine.js';
import { MorphObject, NO_SIZE } from './morph-object.js';
import { PhaserObject } from './scene-object.js';

async function play(
  direction: DissolveDirection,
  object: GameObject,
  options: DissolveOptions,
): Promise<boolean> {
  checkEngine();
  checkGameObject('object', object);
  const renderer = rendererOf(direction, sceneOf('object', object));
  return playDissolve(direction, new PhaserObject(renderer, object), options, (plan) =>
    new MorphObject(object.scene, plan.morph, plan.options)
      .setFrameSize(NO_SIZE)
      .followTransform(plan.morphToParent),
  );
}

/**
 * Hides a game object and shows it blowing away as dust. You may destroy or reuse the object at
 * once. Resolves to true at the end, or to false if interrupted.
 *
 * The dust keeps the object's frame, flip, rotation, scale, tint, alpha and depth. Lengths are in
 * the units of the object's parent. The wind blows the same way on screen, to within 45 degrees,
 * however the object is flipped or rotated.
 */
export function dissolve(object: GameObject, options: DissolveOptions = {}): Promise<boolean> {
  return play('dissolve', object, options);
}

/**
 * Gathers a game object out of dust, and then shows it. Resolves to true at the end, or to false if
 * interrupted.
 */
export function assemble(object: GameObject, options: DissolveOptions = {}): Promise<boolean> {
  return play('assemble', object, options);
}
