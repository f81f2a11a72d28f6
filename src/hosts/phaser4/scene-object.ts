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
import {
  type Box,
  clipOversizedToView,
  roundOutBox,
  unionOfBoxes,
  visibleBoxOf,
} from '../../core/math/box.js';
import type { EffectBlendMode } from '../../core/options/spec.js';
import { invalidateTexture, textureKey } from '../../core/scene/cache-keys.js';
import {
  type ObjectPicture,
  type PlacedPixels,
  pictureFromPixels,
  type SceneObject,
  type WorldPose,
} from '../../core/scene/scene-object.js';
import { indexBehind } from '../../core/scene/siblings.js';
import {
  drawLayer,
  drawSnapshot,
  type Layer,
  type LayeredSurface,
  layeredPicture,
  withLayers,
} from '../../gpu/blend-layers.js';
import { blendedPartsOf, phaserBlendMode } from './blend.js';
import { clearTo, devices, type PhaserDevice, type PhaserOffscreen } from './device.js';
import { copyDepth, insertAt, isShown } from './display-list.js';
import {
  type Camera,
  type DisplayObject,
  type GameObject,
  Phaser,
  type Renderer,
} from './engine.js';
import { watchTexture } from './internals.js';
import { collectBounds } from './measure.js';
import { firstCameraShowing, OffscreenRenderer, withFullAlpha } from './offscreen-renderer.js';
import { drawQuad } from './quads.js';
import { drawAndRead } from './read-pixels.js';
import {
  isSpriteLike,
  placeShownFrame,
  type ShownFrame,
  type SpriteLike,
  shownFrameOf,
} from './shown-frame.js';
import { parentToWorld, transformOf, worldToCamera } from './transform.js';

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
  readonly node: DisplayObject & { visible: boolean };
  readonly isSprite: boolean;
  readonly #renderer: Renderer;
  readonly #shownFrames = new WeakMap<Phaser.Textures.Frame, ShownFrame>();
  /** The device and the offscreen renderer are created on first use, as a sprite needs neither. */
  #acquiredDevice: PhaserDevice | undefined;
  #offscreenRenderer: OffscreenRenderer | undefined;

  constructor(renderer: Renderer, object: GameObject) {
    this.#renderer = renderer;
    this.node = object as PhaserObject['node'];
    this.isSprite = isSpriteLike(object);
  }

  get smoothing(): boolean {
    const { gl, game } = this.#renderer;
    if (!this.isSprite) return game.config.antialias;
    return (this.node as SpriteLike).frame.source.glTexture?.magFilter === gl.LINEAR;
  }

  get maxSurfaceSide(): number {
    return this.#device.maxSide;
  }

  objectToParent(): MatrixLike | undefined {
    return this.node.scene ? transformOf(this.node) : undefined;
  }

  parentToScreen(): MatrixLike {
    return concatAffine(createAffine(), parentToWorld(scratch, this.node), this.#worldToScreen());
  }

  readWorldPose(out: WorldPose<ShownFrame>): boolean {
    const { node } = this;
    if (this.isSprite) {
      out.frame = shownFrameOf(node as SpriteLike, this.#shownFrames);
      placeShownFrame(out.matrix, out.pivot, node as SpriteLike, out.frame);
    }
    concatAffine(
      out.matrix,
      this.isSprite ? out.matrix : transformOf(node),
      parentToWorld(scratch, node),
    );
    return isShown(node);
  }

  /** `view` is the part of the world that the object's camera shows. */
  measure(): { box: Box; density: number; view: Box } {
    const toScreen = this.#worldToScreen();
    const view = visibleBoxOf(this.#camera, toScreen);
    const box = unionOfBoxes(
      collectBounds(this.node, parentToWorld(createAffine(), this.node), [view]),
    );
    return { box, density: maxAxisScale(toScreen), view };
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
        this.#drawInto(offscreenRenderer, target, left, top, density);
      }),
    );
  }

  /**
   * Reads the object with its world transform, even if it is hidden, at `density` pixels per unit.
   */
  readPixels(density: number, layer: Layer): PlacedPixels {
    const { node } = this;
    const { visible } = node;
    const offscreenRenderer = new OffscreenRenderer(node);
    node.visible = true;
    try {
      const { box, view } = this.measure();
      const { left, top, right, bottom } = roundOutBox(clipOversizedToView(box, view), density);
      const size = { width: right - left, height: bottom - top };
      const pixels = drawAndRead(this.#renderer, size, (target, device) =>
        drawLayer(device, layer, blendedPartsOf([node]), target, (backdrop) => {
          clearTo(target, backdrop);
          this.#drawInto(offscreenRenderer, target, left, top, density);
        }),
      );
      return { ...pixels, at: pixels.width ? { x: left, y: top } : { x: 0, y: 0 } };
    } finally {
      node.visible = visible;
      offscreenRenderer.dispose();
    }
  }

  capturePicture(): ObjectPicture {
    const { node } = this;
    if (isPlainSprite(node)) return this.#spritePicture(node);
    const density = maxAxisScale(this.#worldToScreen()) || 1;
    const toWorld = concatAffine(createAffine(), transformOf(node), parentToWorld(scratch, node));
    return layeredPicture(blendedPartsOf([node]), (layer) =>
      pictureFromPixels(this.readPixels(density, layer), density, toWorld),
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

  get #camera(): Camera {
    return firstCameraShowing(this.node.scene, this.node.cameraFilter);
  }

  #worldToScreen(): MatrixLike {
    return worldToCamera(createAffine(), this.#camera, this.node);
  }

  #drawInto(
    offscreenRenderer: OffscreenRenderer,
    surface: PhaserOffscreen,
    left: number,
    top: number,
    density: number,
  ): void {
    // An external mask is in screen coordinates, so here it would cut the object in the wrong
    // place.
    const masks = (this.node.filters?.external.getActive() ?? []).filter(
      (filter) => filter instanceof Phaser.Filters.Mask,
    );
    for (const mask of masks) mask.active = false;
    try {
      offscreenRenderer.draw(surface.context, [this.node], this.#camera, left, top, density);
    } finally {
      for (const mask of masks) mask.active = true;
    }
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
