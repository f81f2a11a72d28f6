// Implements `SceneObject` for a PixiJS display object.

import type { Container, Renderer, RenderOptions, TextureSource } from 'pixi.js';
import {
  type Affine,
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  invertAffine,
  isFiniteAffine,
  type MatrixLike,
  maxAxisScale,
  prependScale,
  setAffine,
} from '../../core/math/affine.js';
import { type Box, unionOfBoxes, visibleBoxOf } from '../../core/math/box.js';
import { invalidateTexture, textureKey } from '../../core/scene/cache-keys.js';
import {
  type ObjectPicture,
  pictureFromPixels,
  type SceneObject,
  type WorldPose,
} from '../../core/scene/scene-object.js';
import { indexBehind } from '../../core/scene/siblings.js';
import {
  drawLayer,
  drawSnapshot,
  type LayeredSurface,
  layeredPicture,
  withLayers,
} from '../../gpu/blend-layers.js';
import type { Device } from '../../gpu/device.js';
import { maxTextureSide } from './app.js';
import { devices, type PixiDevice, type PixiOffscreen } from './device.js';
import { Matrix, Sprite, Texture, TextureStyle } from './engine.js';
import { watchClears } from './internals.js';
import { collectBounds } from './measure.js';
import { readInSpace, readTexture } from './read-pixels.js';
import { blendedPartsOf, renderAtFullAlpha } from './render-object.js';

const scratch = createAffine();
const watched = new WeakSet<Renderer | TextureSource>();

/** Returns a cache key that changes when the texture source is updated, cleared or drawn into. */
function watchedTextureKey(renderer: Renderer, source: TextureSource): number {
  if (!watched.has(source)) source.on('update', invalidateTexture);
  if (!watched.has(renderer)) {
    const invalidate = ({ target }: Pick<RenderOptions, 'target'> = {}): void =>
      target && invalidateTexture(target instanceof Texture ? target.source : target);
    renderer.runners.prerender.add({ prerender: invalidate });
    watchClears(renderer, invalidate);
  }
  watched.add(source).add(renderer);
  return textureKey(source);
}

export class PixiObject implements SceneObject<Texture, Container> {
  /** Maps the object to the world, as of the last `updatePose`. */
  readonly toWorld: Affine = createAffine();
  /**
   * The object's alpha times that of its ancestors below the world, as of the last `updatePose`.
   */
  worldAlpha = 1;
  readonly isChildlessSprite: boolean;
  readonly #renderer: Renderer;
  readonly #trail: Container | null;
  #device: PixiDevice | undefined;
  #maxSurfaceSide: number | undefined;

  /**
   * The world is the coordinate space of `trail`, which is the view that shows the object's ghosts
   * or smear. Without a trail, the world is the object's parent.
   */
  constructor(
    renderer: Renderer,
    readonly node: Container,
    trail: Container | null = null,
  ) {
    this.#renderer = renderer;
    this.#trail = trail;
    this.isChildlessSprite = node instanceof Sprite && node.children.length === 0;
  }

  /**
   * Whether it is a sprite with no filter or mask, so that its texture frame is its whole picture.
   */
  get isSprite(): boolean {
    return this.isChildlessSprite && !this.node.effects?.length;
  }

  get smoothing(): boolean {
    const { scaleMode } = this.isChildlessSprite
      ? (this.node as Sprite).texture.source
      : TextureStyle.defaultOptions;
    return scaleMode === 'linear';
  }

  get maxSurfaceSide(): number {
    this.#maxSurfaceSide ??= maxTextureSide(this.#renderer);
    return this.#maxSurfaceSide;
  }

  objectToParent(): MatrixLike | undefined {
    if (this.node.destroyed) return undefined;
    this.node.updateLocalTransform();
    return this.node.localTransform;
  }

  parentToScreen(): MatrixLike {
    const { resolution } = this.#renderer;
    return (this.node.parent as Container)
      .getGlobalTransform(new Matrix())
      .scale(resolution, resolution);
  }

  /** Maps the world to PixiJS's global coordinates, which leave out the renderer's resolution. */
  worldToGlobal(): MatrixLike {
    return (this.#trail ?? this.node.parent)?.getGlobalTransform(new Matrix()) ?? IDENTITY;
  }

  /**
   * Sets `toWorld` and `worldAlpha`, and returns whether the object is shown. PixiJS's world
   * transforms are stale until it renders, so this multiplies the local ones. It stops at the
   * trail's parent, so that a camera above both adds no rounding error.
   */
  updatePose(): boolean {
    const { toWorld, node } = this;
    const trail = this.#trail;
    if (!trail) {
      node.updateLocalTransform();
      copyAffine(toWorld, node.localTransform);
      this.worldAlpha = node.alpha;
      return node.visible;
    }
    let isShown = true;
    let topmost = node;
    this.worldAlpha = 1;
    copyAffine(toWorld, IDENTITY);
    for (
      let ancestor: Container | null = node;
      ancestor && ancestor !== trail.parent;
      ancestor = ancestor.parent
    ) {
      topmost = ancestor;
      ancestor.updateLocalTransform();
      concatAffine(toWorld, toWorld, ancestor.localTransform);
      isShown &&= ancestor.visible && ancestor.renderable;
      // The root's alpha is left out, because PixiJS applies it to the trail too.
      if (ancestor.parent) this.worldAlpha *= ancestor.alpha;
    }
    trail.updateLocalTransform();
    if (trail.parent && topmost.parent === trail.parent) {
      invertAffine(scratch, trail.localTransform);
    } else {
      // The object or its trail has a new parent. The object still counts as shown if the two are
      // in the same scene graph.
      let root = trail;
      while (root.parent) root = root.parent;
      isShown &&= root === topmost;
      invertAffine(scratch, this.worldToGlobal());
    }
    return isFiniteAffine(concatAffine(toWorld, toWorld, scratch)) && isShown;
  }

  readWorldPose(out: WorldPose<Texture>): boolean {
    const { texture, visualBounds, pivot, origin } = this.node as Sprite;
    const { minX, minY } = this.isSprite ? visualBounds : { minX: 0, minY: 0 };
    const isShown = this.updatePose();
    out.frame = texture;
    prependScale(out.matrix, 1, this.toWorld, minX, minY);
    out.pivot.x = pivot.x + origin.x - minX;
    out.pivot.y = pivot.y + origin.y - minY;
    return isShown;
  }

  /**
   * Returns a box around each part of the object, in world coordinates times `density`. A part
   * whose bounds are unknown is given the box `view`.
   */
  partBounds(density: number, view: Box): Box[] {
    setAffine(scratch, density, 0, 0, density, 0, 0);
    return collectBounds(this.node, concatAffine(createAffine(), this.toWorld, scratch), view);
  }

  measure(): { box: Box; density: number } {
    const { screen, resolution } = this.#renderer;
    const toGlobal = this.worldToGlobal();
    const box = unionOfBoxes(this.partBounds(1, visibleBoxOf(screen, toGlobal)));
    return { box, density: resolution * maxAxisScale(toGlobal) };
  }

  createSurface(width: number, height: number): LayeredSurface<PixiOffscreen> {
    return withLayers(this.#acquireDevice().offscreen(width, height, { forEngine: true }));
  }

  drawAlone(surface: PixiOffscreen, left: number, top: number, density: number): void {
    drawSnapshot(this.#acquireDevice(), blendedPartsOf(this.node), surface, (target, backdrop) =>
      this.#drawInto(target, left, top, density, backdrop),
    );
  }

  /** Like `drawAlone`, but as one ordinary picture, which is all that a smear can hold. */
  drawFlat(
    target: PixiOffscreen,
    device: Device,
    left: number,
    top: number,
    density: number,
  ): void {
    drawLayer(device, 'flat', blendedPartsOf(this.node), target, (backdrop) =>
      this.#drawInto(target, left, top, density, backdrop),
    );
  }

  /** Draws the object in one plain draw, on nothing or on an opaque level of grey. */
  #drawInto(
    { surface }: PixiOffscreen,
    left: number,
    top: number,
    density: number,
    backdrop?: number,
  ): void {
    setAffine(scratch, density, 0, 0, density, -left, -top);
    concatAffine(scratch, this.toWorld, scratch);
    renderAtFullAlpha(this.#renderer, this.node, scratch, surface, backdrop);
  }

  capturePicture(): ObjectPicture {
    if (!this.isSprite) {
      const { node } = this;
      const density = maxAxisScale(this.parentToScreen()) || 1;
      return layeredPicture(blendedPartsOf(node), (layer) =>
        pictureFromPixels(
          readInSpace(this.#renderer, node, density, null, layer),
          density,
          node.localTransform,
        ),
      );
    }
    // The tint and alpha are left to the view, so that one cached picture serves every tint.
    const { texture, bounds } = this.node as Sprite;
    const { source, uvs, orig, trim } = texture;
    return {
      toObject: prependScale(
        createAffine(),
        1 / source.resolution,
        IDENTITY,
        bounds.minX,
        bounds.minY,
      ),
      smoothing: this.smoothing,
      cacheKey: JSON.stringify([watchedTextureKey(this.#renderer, source), uvs, orig, trim]),
      read: () => readTexture(this.#renderer, texture, source.resolution),
    };
  }

  insertBehind(view: Container, blendMode = this.node.blendMode): void {
    const { zIndex, tint, alpha, parentRenderLayer } = this.node;
    Object.assign(view, { blendMode, zIndex, eventMode: 'none' }, this.isSprite && { tint, alpha });
    const parent = this.node.parent as Container;
    const siblings = parent.children.slice(parent.getChildIndex(this.node));
    const insert = (): void => {
      if (view.destroyed || view.parent) return;
      if (parent.destroyed) view.destroy();
      else parent.addChildAt(view, indexBehind(parent.children, siblings));
      if (view.parent) parentRenderLayer?.attach(view);
    };
    // The view is inserted when the calling code has finished, or sooner if that code renders the
    // parent.
    const listener = {
      prerender({ container }: RenderOptions): void {
        for (let ancestor: Container | null = parent; ancestor; ancestor = ancestor.parent)
          if (ancestor === container) insert();
      },
    };
    const { prerender } = this.#renderer.runners;
    prerender.add(listener);
    queueMicrotask(() => {
      // A destroyed renderer has destroyed its runners, and the view with them.
      if (prerender.items) prerender.remove(listener);
      insert();
    });
  }

  dispose(): void {
    if (this.#device) devices.release(this.#renderer);
    this.#device = undefined;
  }

  #acquireDevice(): PixiDevice {
    this.#device ??= devices.acquire(this.#renderer);
    return this.#device;
  }
}
