import type { Container } from 'pixi.js';
import { checkUnplacedOptions, type DissolveOptions } from '../../effects/morph/dissolve/play.js';
import { sceneDefaults } from '../../effects/morph/dissolve/scene-defaults.js';
import { addMorph } from './add-morph.js';
import { checkApp, checkDisplayObject, type StagedApp } from './app.js';
import type { MorphView } from './morph-view.js';
import { screenBoxIn } from './read-pixels.js';

/**
 * The options of a `Morph` except `fromAt` and `toAt`, plus the playback options. By default
 * `duration` is 1.4 s, `maxParticles` is 65,536, and `scatter` is 0.3 times the screen's shorter
 * side.
 */
export interface MorphSceneOptions extends DissolveOptions {}

interface Transition {
  readonly to: Container;
  readonly view: MorphView;
  readonly done: Promise<boolean>;
}

/** The latest transition that each container took part in. */
const transitions = new WeakMap<Container, Transition>();

/**
 * Hides one container, morphs its picture into that of another, and then shows the other. If `to`
 * has no parent, it is added beside `from`. You may destroy `from` at once. Resolves to true on
 * arrival, or to false if `to` is destroyed or a later call takes over either container.
 */
export async function morphScene(
  app: StagedApp,
  from: Container,
  to: Container,
  options: MorphSceneOptions = {},
): Promise<boolean> {
  checkApp(app);
  checkDisplayObject('from', from);
  checkDisplayObject('to', to);
  const checked = checkUnplacedOptions('morphScene', options);
  // A second call, such as from two collisions in one tick, must not start a second transition.
  const pending = transitions.get(from);
  if (pending?.to === to && !pending.view.destroyed) return pending.done;
  const { left, top, right, bottom } = screenBoxIn(app.renderer, from.parent);
  const defaults = sceneDefaults({ width: right - left, height: bottom - top });
  const view = addMorph(app, from, to, { ...defaults, ...checked });
  const parent = view.parent as Container;
  if (!to.parent) parent.addChildAt(to, parent.getChildIndex(view) + 1);
  // The callback frees the view in the same tick in which it arrives.
  view.onComplete = () => view.destroy();
  const done = view.play().then((hasArrived) => hasArrived && !to.destroyed);
  for (const container of [from, to]) transitions.get(container)?.view.destroy();
  for (const container of [from, to]) transitions.set(container, { to, view, done });
  return done;
}
