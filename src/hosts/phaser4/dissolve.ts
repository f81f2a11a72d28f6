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
      .takeSize(NO_SIZE)
      .follow(plan.morphToParent),
  );
}

/**
 * Hides a game object, which blows away as dust from where it stands. It may be destroyed or reused
 * at once. Resolves to true at the end, or to false if interrupted.
 *
 * It is taken with its frame, flip, turn, scale, tint, alpha and depth. Lengths are in its parent's
 * units. The wind blows the same way on screen, to within an eighth of a turn, however the object
 * is flipped or turned.
 */
export function dissolve(object: GameObject, options: DissolveOptions = {}): Promise<boolean> {
  return play('dissolve', object, options);
}

/** Gathers a game object out of dust, and then shows it. Resolves to true then, or to false if interrupted. */
export function assemble(object: GameObject, options: DissolveOptions = {}): Promise<boolean> {
  return play('assemble', object, options);
}
