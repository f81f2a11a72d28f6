import {
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  invertAffine,
  type MatrixLike,
  scaleBefore,
  scaleOf,
} from '../../core/math/affine.js';
import { indexBehind } from '../../core/playback/siblings.js';
import { wrapMethod } from '../../core/playback/wrap.js';
import {
  type Direction,
  type DissolveOptions,
  type Dust,
  playDust,
  type Subject,
} from '../../effects/morph/dissolve.js';
import { nameOf, rename } from '../../effects/morph/dissolve-cache.js';
import {
  checkEngine,
  checkGameObject,
  type GameObject,
  type Member,
  Phaser,
  type Renderer,
  rendererOf,
  sceneOf,
} from './engine.js';
import { MorphObject, NO_SIZE } from './morph-object.js';
import { drawQuad } from './quads.js';
import { readDrawn, readObject } from './read-pixels.js';
import { type Framed, isFramed, placeShownFrame, shownFrameOf } from './shown-frame.js';
import { viewerOf } from './stamper.js';
import { framingOf, parentToWorld, transformOf } from './transform.js';

const watched = new WeakSet<object>();

/** A name for the picture in a frame's texture. Phaser has no event for when that changes. */
function contentsOf({ glTexture, texture }: Phaser.Textures.Frame): number {
  if (!watched.has(glTexture)) {
    const change = <Result>(inner: (...args: never[]) => Result, ...args: unknown[]): Result => {
      rename(glTexture);
      return Reflect.apply(inner, undefined, args);
    };
    wrapMethod(glTexture, 'update', change);
    if (texture instanceof Phaser.Textures.DynamicTexture) wrapMethod(texture, 'render', change);
    watched.add(glTexture);
  }
  return nameOf(glTexture);
}

/** One whose frame, one tint and one alpha say all about how it looks. */
function isPlainSprite(object: GameObject): object is Framed {
  if (!isFramed(object) || object.willRenderFilters() || object.lighting) return false;
  const { FILL, MULTIPLY } = Phaser.TintModes;
  const isEven = (kind: 'tint' | 'alpha'): boolean =>
    (['TopRight', 'BottomLeft', 'BottomRight'] as const).every(
      (corner) => object[`${kind}${corner}`] === object[`${kind}TopLeft`],
    );
  return [FILL, MULTIPLY].includes(object.tintMode) && isEven('tint') && isEven('alpha');
}

/** Its tint and alpha are left to the morph, so one picture serves them all: a white one, to fill. */
function spriteSubject(renderer: Renderer, sprite: Framed): Omit<Subject, 'toScreen' | 'locate'> {
  const shown = shownFrameOf(sprite, new WeakMap());
  const { frame, width, height, u0, v0, u1, v1, tintMode } = shown;
  const pivot = { x: 0, y: 0 };
  placeShownFrame(createAffine(), pivot, sprite, shown);
  const flip = { ...IDENTITY, a: sprite.flipX ? -1 : 1, d: sprite.flipY ? -1 : 1 };
  const place = { ...IDENTITY, a: width, d: height };
  return {
    toObject: scaleBefore(createAffine(), 1 / frame.source.resolution, flip, -pivot.x, -pivot.y),
    smoothing: frame.glTexture.magFilter === renderer.gl.LINEAR,
    key: [contentsOf(frame), u0, v0, u1, v1, tintMode].join(),
    read: () =>
      readDrawn(renderer, shown, ({ context }) =>
        drawQuad(context, frame.glTexture, shown, place, 0xffffffff, tintMode),
      ),
  };
}

function subjectOf(renderer: Renderer, object: Member): Subject {
  const toWorld = parentToWorld(createAffine(), object);
  const framing = framingOf(createAffine(), viewerOf(object.scene, object.cameraFilter), object);
  const toScreen = concatAffine(createAffine(), toWorld, framing);
  const locate = (): MatrixLike | undefined => (object.scene ? transformOf(object) : undefined);
  if (isPlainSprite(object)) return { ...spriteSubject(renderer, object), locate, toScreen };
  const density = scaleOf(framing) || 1;
  const { at, ...pixels } = readObject(renderer, object, density);
  const toObject = invertAffine(toWorld, concatAffine(toWorld, transformOf(object), toWorld));
  scaleBefore(toObject, 1 / density, toObject, at.x / density, at.y / density);
  return { toObject, locate, toScreen, read: () => pixels };
}

/** Puts a cloud in an object's place, before its scene is next drawn. */
function joinSoon(object: Member, cloud: MorphObject): void {
  const { events, displayList } = object.scene.sys;
  const home = object.parentContainer ?? object.displayList ?? displayList;
  const list = home.list as GameObject[];
  const siblings = list.slice(list.indexOf(object));
  const join = (): void => {
    events.off(Phaser.Scenes.Events.PRE_RENDER, join);
    if (!cloud.scene || cloud.displayList || cloud.parentContainer) return;
    if (home.scene) cloud.moveInto(home, indexBehind(home.list as GameObject[], siblings));
    else cloud.destroy();
  };
  cloud.removeFromDisplayList();
  events.on(Phaser.Scenes.Events.PRE_RENDER, join);
  queueMicrotask(join);
}

function showDust(object: Member, dust: Dust): MorphObject {
  const cloud = new MorphObject(object.scene, dust.morph, dust.options);
  const { blendMode = Phaser.BlendModes.NORMAL } = object as Partial<Framed>;
  cloud
    .takeSize(NO_SIZE)
    .takeDepthOf(object)
    .setBlendMode(Math.max(0, Number(blendMode)));
  if (isPlainSprite(object)) cloud.setTint(object.tintTopLeft).setAlpha(object.alphaTopLeft);
  cloud.onStep = () => {
    const matrix = dust.locate();
    if (matrix) copyAffine(cloud.fit, matrix);
    else cloud.destroy();
  };
  cloud.onStep();
  joinSoon(object, cloud);
  return cloud;
}

async function play(
  direction: Direction,
  object: GameObject,
  options: DissolveOptions,
): Promise<boolean> {
  checkEngine();
  checkGameObject('object', object);
  const renderer = rendererOf(direction, sceneOf('object', object));
  const look = (): Subject => subjectOf(renderer, object);
  return playDust(direction, object as Required<Member>, options, look, (dust) =>
    showDust(object, dust),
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
