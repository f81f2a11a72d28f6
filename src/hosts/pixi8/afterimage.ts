import type { Container, Matrix, Renderer, Sprite, Texture } from 'pixi.js';
import { createAffine, IDENTITY } from '../../core/math/affine.js';
import { clamp } from '../../core/math/scalar.js';
import { withControls } from '../../core/playback/controls.js';
import { withBlendDefault } from '../../core/scene/own-blend-mode.js';
import { AfterimageController, afterimageControls } from '../../effects/afterimage/controller.js';
import { GpuAfterimage } from '../../effects/afterimage/gpu.js';
import type { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import { Snapshot } from '../../effects/afterimage/snapshot.js';
import type { LayeredSurface } from '../../gpu/blend-layers.js';
import type { TextureFrame } from '../../gpu/quad-batch.js';
import { checkApp, checkDisplayObject, type PixiApp } from './app.js';
import { objectToTarget, targetOf } from './current-target.js';
import type { PixiOffscreen, PixiTarget } from './device.js';
import { checkWorld, Follower } from './follower.js';
import { ownBlendMode } from './render-object.js';
import { textureFrameOf } from './texture-frame.js';

const toTarget = createAffine();

type GhostFrame = Texture | Snapshot<LayeredSurface<PixiOffscreen>>;

/**
 * Shows the ghosts of one object. Each ghost stays where it was left, in the trail's own
 * coordinates.
 */
export class AfterimageTrail extends withControls(Follower, afterimageControls<Texture>()) {
  /** @internal */
  readonly controller: AfterimageController<Texture>;
  /** The ghosts that show a sprite's texture frames. */
  readonly #spriteGhosts: GpuAfterimage<GhostFrame>;
  /**
   * The ghosts that show snapshots, and the screened light that is drawn over them. A sprite needs
   * these only once it has a filter or a mask.
   */
  #snapshotGhosts: Record<'plain' | 'screened', GpuAfterimage<GhostFrame>> | undefined;
  /** The source sprite's tint, saved so that ghosts keep it after the sprite is destroyed. */
  #tint = 0xffffff;

  /** @internal */
  constructor(
    app: PixiApp,
    source: Container,
    options: AfterimageOptions | Afterimage<Texture>,
    world: Container,
  ) {
    super('AfterimageTrail', app.renderer, source);
    this.roundPixels = this.source.isChildlessSprite && (source as Sprite).roundPixels;
    this.controller = new AfterimageController(this.label, options, this.source, {
      onSet: (before) => this.applyBlendOption(this.options.blendMode, before.blendMode),
      onChange: () => {
        if (!this.source.isSprite)
          this.#snapshotGhosts ??= {
            plain: this.#createGhosts(snapshotFrameOf),
            screened: this.#createGhosts(screenedFrameOf),
          };
        this.syncZIndex();
        this.measurable = this.afterimage.countAt(this.time) > 0;
        this.onViewUpdate();
      },
    });
    this.startFollowing(app, world, this.options.blendMode);
    this.#spriteGhosts = this.#createGhosts(spriteFrameOf);
  }

  /** @internal */
  protected onSourceDestroyed(): void {
    this.controller.drain(() => this.destroy());
  }

  /** @internal */
  protected draw(renderer: Renderer): void {
    const { node, worldAlpha } = this.source;
    if (!node.destroyed) this.#tint = node.tint;
    const alpha = clamp(worldAlpha, 0, 1);
    const tint = this.options.silhouette ? 0xffffff : this.#tint;
    const edges = this.roundPixels || renderer.roundPixels ? 'rounded' : 'sprite';
    objectToTarget(toTarget, renderer, this);
    this.#spriteGhosts.draw(this.time, toTarget, targetOf(renderer, this, alpha, tint), edges);
    if (!this.#snapshotGhosts) return;
    // A snapshot is already tinted.
    const target = targetOf(renderer, this, alpha, 0xffffff);
    const screening: PixiTarget = { ...target, blendMode: 'screen' };
    this.#snapshotGhosts.plain.draw(this.time, toTarget, target, edges);
    this.#snapshotGhosts.screened.draw(this.time, toTarget, screening, edges);
  }

  protected updateBounds(): void {
    const bounds = this._bounds.clear();
    this.afterimage.visitGhosts(this.time, IDENTITY, (recorded, matrix) => {
      const frame = spriteFrameOf(recorded) ?? snapshotFrameOf(recorded);
      if (frame) bounds.addFrame(0, 0, frame.width, frame.height, matrix as Matrix);
    });
  }

  #createGhosts(frameOf: (frame: GhostFrame) => TextureFrame | null): GpuAfterimage<GhostFrame> {
    return this.ownResource(new GpuAfterimage<GhostFrame>(this.device, this.afterimage, frameOf));
  }
}

function spriteFrameOf(frame: GhostFrame): TextureFrame | null {
  return frame && !(frame instanceof Snapshot) ? textureFrameOf(frame) : null;
}

function snapshotFrameOf(frame: GhostFrame): TextureFrame | null {
  const texture = frame instanceof Snapshot && frame.surface?.surface;
  return texture ? textureFrameOf(texture) : null;
}

function screenedFrameOf(frame: GhostFrame): TextureFrame | null {
  const texture = frame instanceof Snapshot && frame.surface?.screened?.surface;
  return texture ? textureFrameOf(texture) : null;
}

/**
 * Leaves ghosts of a sprite, a container or any other display object just behind it. Takes an
 * `Afterimage` or its options. Unless you set `smoothing`, it matches the texture's scale mode. The
 * ghosts stay still in `world`, which may be any ancestor of the object.
 *
 * A sprite that has children when the trail is added counts as a container, and so does one
 * while it has a filter or a mask. The trail follows the object's `zIndex`, and `endScale` scales
 * a ghost about the object's anchor. Ghosts that share an atlas are drawn in one draw call.
 */
export function addAfterimage(
  app: PixiApp,
  object: Container,
  options: AfterimageOptions | Afterimage<Texture> = {},
  world: Container | null = object?.parent,
): AfterimageTrail {
  checkApp(app);
  checkDisplayObject('object', object);
  checkWorld(object, world);
  return new AfterimageTrail(app, object, withBlendDefault(options, ownBlendMode(object)), world);
}
