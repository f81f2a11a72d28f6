// Implements `SceneObject` for a Phaser game object. The object's world is the scene's world,
// shifted by the object's scroll factor.
import {
  concatAffine,
  createAffine,
  IDENTITY,
  type MatrixLike,
  maxAxisScale,
  prependScale,
} from '../../core/math/affine.js';
import type { Box } from '../../core/math/box.js';
import type { EffectBlendMode } from '../../core/options/spec.js';
import { invalidateTexture, textureKey } from '../../core/scene/cache-keys.js';
import {
  type ObjectPicture,
  pictureFromPixels,
  type SceneObject,
  type WorldPose,
} from '../../core/scene/scene-object.js';
import { indexBehind } from '../../core/scene/siblings.js';
import {
  drawSnapshot,
  type LayeredSurface,
  layeredPicture,
  withLayers,
} from '../../gpu/blend-layers.js';
import { blendedPartsOf, phaserBlendMode } from './blend.js';
import { clearTo, devices, type PhaserDevice, type PhaserOffscreen } from './device.js';
import { copyDepth, insertAt, isShown } from './display-list.js';
import { type GameObject, Phaser, type Renderer } from './engine.js';
import { watchTexture } from './internals.js';
import { OffscreenRenderer, withFullAlpha } from './offscreen-renderer.js';
import { drawQuad } from './quads.js';
import {
  drawObject,
  measureObject,
  type ReadableObject,
  readObject,
  worldToScreen,
} from './read-object.js';
import { drawAndRead } from './read-pixels.js';
import {
  isSpriteLike,
  placeShownFrame,
  type ShownFrame,
  type SpriteLike,
  shownFrameOf,
} from './shown-frame.js';
import { parentToWorld, transformOf } from './transform.js';

const scratch = createAffine();
const watched = new WeakSet<object>();

/** Returns a cache key that changes when the frame's texture is updated or rendered into. */
function watchedTextureKey(frame: Phaser.Textures.Frame): number {
  const { glTexture } = frame;
  if (!watched.has(glTexture)) watchTexture(frame, () => invalidateTexture(glTexture));
  watched.add(glTexture);
  return textureKey(glTexture);
}

/** Whether one frame, one tint and one alpha are enough to describe how an object looks. */
function isPlainSprite(object: GameObject): object is SpriteLike {
  if (!isSpriteLike(object) || object.willRenderFilters() || object.lighting) return false;
  const { FILL, MULTIPLY } = Phaser.TintModes;
  const isSameAtCorners = (property: 'tint' | 'alpha'): boolean =>
    (['TopRight', 'BottomLeft', 'BottomRight'] as const).every(
      (corner) => object[`${property}${corner}`] === object[`${property}TopLeft`],
    );
  return (
    [FILL, MULTIPLY].includes(object.tintMode) &&
    isSameAtCorners('tint') &&
    isSameAtCorners('alpha')
  );
}

export class PhaserObject implements SceneObject<ShownFrame, Phaser.GameObjects.Extern> {
  readonly node: ReadableObject;
  readonly #renderer: Renderer;
  readonly #shownFrames = new WeakMap<Phaser.Textures.Frame, ShownFrame>();
  /** The device and the offscreen renderer are created on first use, as a sprite needs neither. */
  #acquiredDevice: PhaserDevice | undefined;
  #offscreenRenderer: OffscreenRenderer | undefined;

  constructor(renderer: Renderer, object: GameObject) {
    this.#renderer = renderer;
    this.node = object as ReadableObject;
  }

  /** Whether it is a sprite with no filter, so that its texture frame is its whole picture. */
  get isSprite(): boolean {
    return isSpriteLike(this.node) && !this.node.willRenderFilters();
  }

  get smoothing(): boolean {
    const { gl, game } = this.#renderer;
    if (!isSpriteLike(this.node)) return game.config.antialias;
    return this.node.frame.source.glTexture?.magFilter === gl.LINEAR;
  }

  get maxSurfaceSide(): number {
    return this.#device.maxSide;
  }

  objectToParent(): MatrixLike | undefined {
    return this.node.scene ? transformOf(this.node) : undefined;
  }

  parentToScreen(): MatrixLike {
    return concatAffine(
      createAffine(),
      parentToWorld(scratch, this.node),
      worldToScreen(this.node),
    );
  }

  readWorldPose(out: WorldPose<ShownFrame>): boolean {
    const { node, isSprite } = this;
    if (isSprite) {
      out.frame = shownFrameOf(node as SpriteLike, this.#shownFrames);
      placeShownFrame(out.matrix, out.pivot, node as SpriteLike, out.frame);
    }
    concatAffine(
      out.matrix,
      isSprite ? out.matrix : transformOf(node),
      parentToWorld(scratch, node),
    );
    return isShown(node);
  }

  measure(): { box: Box; density: number } {
    return measureObject(this.node);
  }

  createSurface(width: number, height: number): LayeredSurface<PhaserOffscreen> {
    return withLayers(this.#device.offscreen(width, height));
  }

  drawAlone(surface: PhaserOffscreen, left: number, top: number, density: number): void {
    this.#offscreenRenderer ??= new OffscreenRenderer(this.node);
    const offscreenRenderer = this.#offscreenRenderer;
    withFullAlpha(this.node, () =>
      drawSnapshot(this.#device, blendedPartsOf([this.node]), surface, (target, backdrop) => {
        clearTo(target, backdrop);
        drawObject(offscreenRenderer, this.node, target, left, top, density);
      }),
    );
  }

  capturePicture(): ObjectPicture {
    const { node } = this;
    if (isPlainSprite(node)) return this.#spritePicture(node);
    const density = maxAxisScale(worldToScreen(this.node)) || 1;
    const toWorld = concatAffine(createAffine(), transformOf(node), parentToWorld(scratch, node));
    return layeredPicture(blendedPartsOf([node]), (layer) =>
      pictureFromPixels(readObject(this.#renderer, node, density, layer), density, toWorld),
    );
  }

  insertBehind(view: Phaser.GameObjects.Extern, override?: EffectBlendMode): void {
    const { node } = this;
    const { blendMode = Phaser.BlendModes.NORMAL } = node as Partial<SpriteLike>;
    copyDepth(node, view);
    // A container's default mode is -1, which means that it leaves the blend mode to its children.
    view.setBlendMode(override ? phaserBlendMode(override) : Math.max(0, Number(blendMode)));
    if (isPlainSprite(node)) view.setTint(node.tintTopLeft).setAlpha(node.alphaTopLeft);

    const { events, displayList } = node.scene.sys;
    const parent = node.parentContainer ?? node.displayList ?? displayList;
    const list = parent.list as GameObject[];
    // The dust of an object that is on no display list goes in front of everything.
    const siblings = list.includes(node) ? list.slice(list.indexOf(node)) : [];
    const insert = (): void => {
      events.off(Phaser.Scenes.Events.PRE_RENDER, insert);
      if (!view.scene || view.displayList || view.parentContainer) return;
      if (parent.scene) insertAt(parent, view, indexBehind(parent.list as GameObject[], siblings));
      else view.destroy();
    };
    // The view is inserted when the calling code has finished, or sooner if the scene is rendered
    // first.
    view.removeFromDisplayList();
    events.on(Phaser.Scenes.Events.PRE_RENDER, insert);
    queueMicrotask(insert);
  }

  dispose(): void {
    this.#offscreenRenderer?.dispose();
    if (this.#acquiredDevice) devices.release(this.#renderer);
    this.#offscreenRenderer = this.#acquiredDevice = undefined;
  }

  get #device(): PhaserDevice {
    this.#acquiredDevice ??= devices.acquire(this.#renderer);
    return this.#acquiredDevice;
  }

  /**
   * The tint and alpha are left to the view, so that one cached picture serves every tint. In the
   * fill mode the picture is a white silhouette, which the view's tint then colours.
   */
  #spritePicture(sprite: SpriteLike): ObjectPicture {
    const shown = shownFrameOf(sprite, this.#shownFrames);
    const { frame, width, height, u0, v0, u1, v1, tintMode } = shown;
    const pivot = { x: 0, y: 0 };
    placeShownFrame(scratch, pivot, sprite, shown);
    const flip = { ...IDENTITY, a: sprite.flipX ? -1 : 1, d: sprite.flipY ? -1 : 1 };
    const quad = { ...IDENTITY, a: width, d: height };
    return {
      toObject: prependScale(createAffine(), 1 / frame.source.resolution, flip, -pivot.x, -pivot.y),
      smoothing: this.smoothing,
      cacheKey: [watchedTextureKey(frame), u0, v0, u1, v1, tintMode].join(),
      read: () =>
        drawAndRead(this.#renderer, shown, ({ context }) =>
          drawQuad(context, frame.glTexture, shown, quad, 0xffffffff, tintMode),
        ),
    };
  }
}
