// Plays `dissolve` and `assemble` for every engine. A host supplies only its `SceneObject`, and a
// function that creates its own kind of morph view.
import { copyGivenOptions } from '../../../core/options/given.js';
import { resolveOptions } from '../../../core/options/resolve.js';
import type { OptionRules } from '../../../core/options/spec.js';
import type { SceneObject } from '../../../core/scene/scene-object.js';
import { type LiveMorphOptions, PLAY_OPTIONS } from '../controls.js';
import { MORPH_OPTIONS } from '../options.js';
import { type DissolveDirection, type DissolvePlan, planDissolve } from './plan.js';

/** The options of a live morph, without `fromAt` and `toAt`. `preset` is `dust` by default. */
export interface DissolveOptions extends Omit<LiveMorphOptions, 'fromAt' | 'toAt'> {}

/** The engine's object that shows the dust. */
export interface DissolveView {
  onComplete?: (progress: number) => void;
  play(): Promise<boolean>;
  /** Interrupts playback, and frees everything. It is safe to call twice. */
  destroy(): void;
}

/**
 * With this particle budget, the model of a large object is built within a few frames. No detail is
 * lost, because a larger particle carries a block of the picture.
 */
export const DISSOLVE_DEFAULTS: DissolveOptions = {
  preset: 'dust',
  duration: 1.2,
  maxParticles: 2 ** 16,
};

/** The views that are playing for each of the engine's objects. */
const activeViews = new WeakMap<object, readonly DissolveView[]>();

/** Checks the options of a morph that is placed by its objects, and returns those that are set. */
export function checkUnplacedOptions(owner: string, options: DissolveOptions): DissolveOptions {
  const { fromAt: _fromAt, toAt: _toAt, ...specs } = { ...MORPH_OPTIONS, ...PLAY_OPTIONS };
  return copyGivenOptions(
    options,
    resolveOptions(owner, specs as OptionRules<DissolveOptions>, options),
  );
}

/**
 * Hides an object, shows dust in its place, and resolves to true when the dust has finished. An
 * assembly then shows the object. A later call on the same object interrupts this one, which
 * resolves to false.
 */
export async function playDissolve<View>(
  direction: DissolveDirection,
  object: SceneObject<unknown, View>,
  options: DissolveOptions,
  createView: (plan: DissolvePlan) => NoInfer<View> & DissolveView,
): Promise<boolean> {
  const given = { ...DISSOLVE_DEFAULTS, ...checkUnplacedOptions(direction, options) };
  const picture = object.capturePicture();
  const pictures = [picture, ...(picture.overlays ?? [])];
  const plans = pictures.map((each) => planDissolve(direction, object, each, given));
  const views = plans.map((plan, index) => {
    const view = createView(plan);
    object.insertBehind(view, pictures[index].blendMode);
    return view;
  });
  const { node } = object;
  for (const view of activeViews.get(node) ?? []) view.destroy();
  activeViews.set(node, views);
  node.visible = false;
  const end = (): void => {
    for (const view of views) view.destroy();
    if (activeViews.get(node) !== views) return;
    activeViews.delete(node);
    if (direction === 'assemble') node.visible = true;
  };
  // The callback cleans up in the same tick in which playback finishes. The promise alone would be
  // late if the game ran several ticks in one loop.
  views[0].onComplete = end;
  const [arrival] = views.map((view) => view.play());
  return arrival.finally(end);
}
