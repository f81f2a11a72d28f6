import { checkInstance } from '../../core/options/check.js';
import type { PlayOptions } from '../../effects/morph/controls.js';
import { Handover } from '../../effects/morph/dissolve/handover.js';
import type { Morph } from '../../effects/morph/model/morph.js';
import { checkApp, type StagedApp } from './app.js';
import { Container } from './engine.js';
import type { MorphImage } from './morph-images.js';
import { MorphView, type MorphViewOptions } from './morph-view.js';
import { ownBlendMode } from './render-object.js';

/**
 * Adds a morph from one texture or container to another, or through a list of them. If `from` is a
 * container that has a parent, the morph takes its place. Otherwise the morph is added to the
 * stage. Every container that you pass is hidden. When the morph arrives at either end, that end's
 * container is shown again and the morph hides itself, unless it has a `pointer`.
 *
 * A texture is read at its own resolution, and a container at the renderer's. If you pass
 * `app.stage`, its children are read and hidden instead, and its own filters still apply to the
 * morph.
 */
export function addMorph(
  app: StagedApp,
  from: MorphImage,
  to: MorphImage | readonly MorphImage[],
  options?: MorphViewOptions,
): MorphView;
/** Adds a view of an existing `Morph` to the stage. Several views may share one `Morph`. */
export function addMorph(app: StagedApp, morph: Morph, options?: PlayOptions): MorphView;
export function addMorph(
  app: StagedApp,
  from: MorphImage | Morph,
  to?: unknown,
  options?: MorphViewOptions,
): MorphView {
  checkApp(app);
  const parent = from instanceof Container && from.parent;
  if (!parent) checkInstance('app.stage', app.stage, Container, 'a Container');
  const view = new MorphView(app, from as MorphImage, to as MorphImage, options);
  view.blendMode = ownBlendMode(...[from, to].flat().filter(Boolean)) ?? view.blendMode;
  // Hiding the stage would hide the morph too, so the stage's children are hidden instead.
  const objects = [from, to].flat().map((image) => {
    if (!(image instanceof Container)) return [];
    return image === app.stage ? image.children.filter(({ visible }) => visible) : [image];
  });
  for (const object of objects.flat()) object.visible = false;
  const ends = [objects[0], objects[objects.length - 1]] as const;
  view.handover = new Handover(view, ends, (object) => !!object.parent);
  if (!parent) return (app.stage as Container).addChild(view);
  view.zIndex = from.zIndex;
  from.parentRenderLayer?.attach(view);
  return parent.addChildAt(view, parent.getChildIndex(from));
}
