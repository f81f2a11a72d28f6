import type { Container, Renderer, RenderOptions, TextureSource } from 'pixi.js';
import {
  type Affine,
  concatAffine,
  copyAffine,
  createAffine,
  invertAffine,
  scaleBefore,
  scaleOf,
  setAffine,
} from '../../core/math/affine.js';
import {
  type Direction,
  type DissolveOptions,
  type Dust,
  playDust,
  type Subject,
} from '../../effects/morph/dissolve.js';
import { nameOf, rename } from '../../effects/morph/dissolve-cache.js';
import { takePlaceOf } from './add-morph.js';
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
  const matrix = createAffine();
  if (!isPlainSprite(object)) {
    const density = scaleOf(toScreen) || 1;
    const { at, ...pixels } = readObject(renderer, object, density);
    setAffine(matrix, 1 / density, 0, 0, 1 / density, at.x / density, at.y / density);
    return { matrix, toScreen, read: () => pixels };
  }
  const { texture, bounds } = object;
  const { source, uvs, orig, trim } = texture;
  object.updateLocalTransform();
  return {
    matrix: scaleBefore(
      matrix,
      1 / source.resolution,
      object.localTransform,
      bounds.minX,
      bounds.minY,
    ),
    toScreen,
    smoothing: source.scaleMode === 'linear',
    key: JSON.stringify([contentsOf(renderer, source), uvs, orig, trim]),
    read: () => readTexture(renderer, texture, source.resolution),
  };
}

function transformOf(object: Container): Affine {
  object.updateLocalTransform();
  return copyAffine(createAffine(), object.localTransform);
}

function showDust(app: PixiApp, object: Container, direction: Direction, dust: Dust): MorphView {
  const view = new MorphView(app, dust.morph, dust.options);
  const matrix = new Matrix();
  view.eventMode = 'none';
  view.blendMode = object.blendMode;
  if (isPlainSprite(object)) Object.assign(view, { tint: object.tint, alpha: object.alpha });
  view.setFromMatrix(copyAffine(matrix, dust.matrix) as Matrix);
  if (direction === 'assemble') {
    // It ends on the object, wherever that has gone by then.
    const toObject = concatAffine(
      createAffine(),
      dust.matrix,
      invertAffine(matrix, transformOf(object)),
    );
    view.onStep = () => {
      if (object.destroyed) view.destroy();
      else view.setFromMatrix(concatAffine(matrix, toObject, transformOf(object)) as Matrix);
    };
  }
  return takePlaceOf(object, view);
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
  if (!object.parent) throw new Error(`Add the object to a parent before you ${direction} it.`);
  const look = (): Subject => subjectOf(app.renderer, object);
  return playDust(direction, object, options, look, (dust) =>
    showDust(app, object, direction, dust),
  );
}

/**
 * Hides an object, which blows away as dust from where it stands. It may be destroyed or reused at
 * once. Resolves to true at the end, or to false if interrupted.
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
