import type { Container, Renderer, RenderOptions, TextureSource } from 'pixi.js';
import {
  copyAffine,
  createAffine,
  IDENTITY,
  invertAffine,
  type MatrixLike,
  scaleBefore,
  scaleOf,
} from '../../core/math/affine.js';
import { indexBehind } from '../../core/playback/siblings.js';
import {
  type Direction,
  type DissolveOptions,
  type Dust,
  playDust,
  type Subject,
} from '../../effects/morph/dissolve.js';
import { nameOf, rename } from '../../effects/morph/dissolve-cache.js';
import { checkAlive, checkApp, checkDisplayObject, type PixiApp } from './app.js';
import { Matrix, Sprite, Texture } from './engine.js';
import { MorphView } from './morph-view.js';
import { readObject, readTexture } from './read-images.js';

const watched = new WeakSet<Renderer | TextureSource>();

/** A name for the picture in a texture's source, which changes when that is updated or drawn in. */
function contentsOf(renderer: Renderer, source: TextureSource): number {
  if (!watched.has(source)) source.on('update', rename);
  if (!watched.has(renderer)) {
    renderer.runners.prerender.add({
      prerender: ({ target }: RenderOptions) =>
        target && rename(target instanceof Texture ? target.source : target),
    });
  }
  watched.add(source).add(renderer);
  return nameOf(source);
}

/** Its tint and alpha are left to the view, so one picture serves them all. */
function isPlainSprite(object: Container): object is Sprite {
  return object instanceof Sprite && object.children.length === 0 && !object.effects?.length;
}

function subjectOf(renderer: Renderer, object: Container): Subject {
  const { resolution } = renderer;
  const toScreen = (object.parent as Container)
    .getGlobalTransform(new Matrix())
    .scale(resolution, resolution);
  const locate = (): MatrixLike | undefined => {
    if (object.destroyed) return undefined;
    object.updateLocalTransform();
    return object.localTransform;
  };
  if (!isPlainSprite(object)) {
    const density = scaleOf(toScreen) || 1;
    const { at, ...pixels } = readObject(renderer, object, density);
    const toObject = invertAffine(createAffine(), object.localTransform);
    scaleBefore(toObject, 1 / density, toObject, at.x / density, at.y / density);
    return { toObject, locate, toScreen, read: () => pixels };
  }
  const { texture, bounds } = object;
  const { source, uvs, orig, trim } = texture;
  return {
    toObject: scaleBefore(
      createAffine(),
      1 / source.resolution,
      IDENTITY,
      bounds.minX,
      bounds.minY,
    ),
    locate,
    toScreen,
    smoothing: source.scaleMode === 'linear',
    key: JSON.stringify([contentsOf(renderer, source), uvs, orig, trim]),
    read: () => readTexture(renderer, texture, source.resolution),
  };
}

/** Puts a view in an object's place, before its parent is next drawn. */
function joinSoon(renderer: Renderer, object: Container, view: MorphView): void {
  const home = object.parent as Container;
  const layer = object.parentRenderLayer;
  const siblings = home.children.slice(home.getChildIndex(object));
  const join = (): void => {
    if (view.destroyed || view.parent) return;
    if (home.destroyed) view.destroy();
    else home.addChildAt(view, indexBehind(home.children, siblings));
    if (view.parent) layer?.attach(view);
  };
  const listener = {
    prerender({ container }: RenderOptions): void {
      for (let above: Container | null = home; above; above = above.parent)
        if (above === container) join();
    },
  };
  const { prerender } = renderer.runners;
  prerender.add(listener);
  queueMicrotask(() => {
    // A destroyed renderer has destroyed its runners.
    if (prerender.items) prerender.remove(listener);
    join();
  });
}

function showDust(app: PixiApp, object: Container, dust: Dust): MorphView {
  const view = new MorphView(app, dust.morph, dust.options);
  const { blendMode, zIndex, tint, alpha } = object;
  Object.assign(
    view,
    { blendMode, zIndex, eventMode: 'none' },
    isPlainSprite(object) && { tint, alpha },
  );
  view.onStep = () => {
    const matrix = dust.locate();
    if (matrix) view.setFromMatrix(copyAffine(new Matrix(), matrix) as Matrix);
    else view.destroy();
  };
  view.onStep();
  joinSoon(app.renderer, object, view);
  return view;
}

async function play(
  direction: Direction,
  app: PixiApp,
  object: Container,
  options: DissolveOptions,
): Promise<boolean> {
  checkApp(app);
  checkDisplayObject('object', object);
  checkAlive('The object', object);
  if (!object.parent)
    throw new Error(`Only an object that has a parent can ${direction}. Add it to one first.`);
  const look = (): Subject => subjectOf(app.renderer, object);
  return playDust(direction, object, options, look, (dust) => showDust(app, object, dust));
}

/**
 * Hides an object, which blows away as dust from where it stands. It may be destroyed or reused at
 * once. Resolves to true at the end, or to false if interrupted.
 *
 * It is taken with its frame, flip, turn, scale, tint, alpha and depth. Lengths are in its parent's
 * units. The wind blows the same way on screen, to within an eighth of a turn, however the object
 * is flipped or turned.
 */
export function dissolve(
  app: PixiApp,
  object: Container,
  options: DissolveOptions = {},
): Promise<boolean> {
  return play('dissolve', app, object, options);
}

/** Gathers an object out of dust, and then shows it. Resolves to true then, or to false if interrupted. */
export function assemble(
  app: PixiApp,
  object: Container,
  options: DissolveOptions = {},
): Promise<boolean> {
  return play('assemble', app, object, options);
}
