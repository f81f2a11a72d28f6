import type { Container } from 'pixi.js';
import type { DissolveDirection } from '../../effects/morph/dissolve/plan.js';
import { type DissolveOptions, playDissolve } from '../../effects/morph/dissolve/play.js';
import { checkAlive, checkApp, checkDisplayObject, type PixiApp } from './app.js';
import { MorphView } from './morph-view.js';
import { PixiObject } from './scene-object.js';

async function play(
  direction: DissolveDirection,
  app: PixiApp,
  object: Container,
  options: DissolveOptions,
): Promise<boolean> {
  checkApp(app);
  checkDisplayObject('object', object);
  checkAlive('The object', object);
  if (!object.parent)
    throw new Error(`Only an object that has a parent can ${direction}. Add it to one first.`);
  return playDissolve(direction, new PixiObject(app.renderer, object), options, (plan) =>
    new MorphView(app, plan.morph, plan.options).followTransform(plan.morphToParent),
  );
}

/**
 * Hides an object and shows it blowing away as dust. You may destroy or reuse the object at once.
 * Resolves to true at the end, or to false if interrupted.
 *
 * The dust keeps the object's frame, flip, rotation, scale, tint, alpha and depth. Lengths are in
 * the units of the object's parent. The wind blows the same way on screen, to within 45 degrees,
 * however the object is flipped or rotated.
 */
export function dissolve(
  app: PixiApp,
  object: Container,
  options: DissolveOptions = {},
): Promise<boolean> {
  return play('dissolve', app, object, options);
}

/**
 * Gathers an object out of dust, and then shows it. Resolves to true at the end, or to false if
 * interrupted.
 */
export function assemble(
  app: PixiApp,
  object: Container,
  options: DissolveOptions = {},
): Promise<boolean> {
  return play('assemble', app, object, options);
}
