import { checkInstance } from '../../core/options/check.js';
import type { PlayOptions } from '../../effects/morph/controls.js';
import type { Morph } from '../../effects/morph/model/morph.js';
import { checkApp, type StagedApp } from './app.js';
import { Container } from './engine.js';
import type { MorphImage } from './morph-images.js';
import { MorphView, type MorphViewOptions } from './morph-view.js';

/**
 * Adds a morph from one texture or container to another, or through a list of them. It takes the
 * place of a container that is in the scene, and hides the containers; otherwise it goes on the
 * stage.
 *
 * A texture is read at its own resolution, and a container at the renderer's. Of `app.stage`, the
 * children are read and hidden, and its own filters go on over the morph.
 */
export function addMorph(
  app: StagedApp,
  from: MorphImage,
  to: MorphImage | readonly MorphImage[],
  options?: MorphViewOptions,
): MorphView;
/** Adds a morph that shows a model to the stage. Several may share one model. */
export function addMorph(app: StagedApp, morph: Morph, options?: PlayOptions): MorphView;
export function addMorph(
  app: StagedApp,
  from: MorphImage | Morph,
  to?: unknown,
  options?: MorphViewOptions,
): MorphView {
  checkApp(app);
  const home = from instanceof Container && from.parent;
  if (!home) checkInstance('app.stage', app.stage, Container, 'a Container');
  const view = new MorphView(app, from as MorphImage, to as MorphImage, options);
  // Hidden, the stage would hide the morph too.
  const shown = [from, to]
    .flat()
    .flatMap((image) => (image === app.stage ? app.stage?.children : image));
  for (const image of shown) if (image instanceof Container) image.visible = false;
  if (!home) return (app.stage as Container).addChild(view);
  view.zIndex = from.zIndex;
  from.parentRenderLayer?.attach(view);
  return home.addChildAt(view, home.getChildIndex(from));
}
