import type { Container, Matrix, Renderer, Sprite, Texture } from 'pixi.js';
import { createAffine, IDENTITY } from '../../core/math/affine.js';
import { clamp } from '../../core/math/scalar.js';
import { withControls } from '../../core/playback/controls.js';
import { AfterimageController, afterimageControls } from '../../effects/afterimage/controller.js';
import { GpuAfterimage } from '../../effects/afterimage/gpu.js';
import type { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import { Snapshot } from '../../effects/afterimage/snapshot.js';
import { WGSL } from '../../generated/afterimage/wgsl.program.js';
import type { TextureFrame } from '../../gpu/quad-batch.js';
import { checkApp, checkDisplayObject, type PixiApp } from './app.js';
import type { PixiOffscreen } from './device.js';
import { checkWorld, Follower } from './follower.js';
import { frameOf } from './frame.js';
import { targetOf, viewOf } from './placement.js';

const view = createAffine();

type GhostFrame = Texture | Snapshot<PixiOffscreen>;

/** The ghosts of one object. They stay where they were left in this object's coordinates. */
export class AfterimageTrail extends withControls(Follower, afterimageControls<Texture>()) {
  /** @internal */
  readonly controller: AfterimageController<Texture>;
  readonly #ghosts: GpuAfterimage<GhostFrame>;
  /** A sprite's, which outlasts it. A picture has its tint already. */
  #tint = 0xffffff;

  /** @internal */
  constructor(
    app: PixiApp,
    source: Container,
    look: AfterimageOptions | Afterimage<Texture>,
    world: Container,
  ) {
    super('AfterimageTrail', app.renderer, source);
    this.roundPixels = this.source.isSprite && (source as Sprite).roundPixels;
    this.controller = new AfterimageController(this.label, look, this.source, {
      onSet: (before) => this.takeBlendMode(this.options.blendMode, before.blendMode),
      onChange: () => {
        this.followDepth();
        this.measurable = this.afterimage.countAt(this.time) > 0;
        this.onViewUpdate();
      },
    });
    this.follow(app, world, this.options.blendMode);
    this.#ghosts = this.keep(
      new GpuAfterimage<GhostFrame>(this.device.registerWgsl(WGSL), this.afterimage, ghostFrameOf),
    );
  }

  /** @internal */
  protected outliveSource(): void {
    this.controller.drain(() => this.destroy());
  }

  /** @internal */
  protected draw(renderer: Renderer): void {
    const { node, isSprite, worldAlpha } = this.source;
    if (isSprite && !node.destroyed) this.#tint = node.tint;
    const tint = this.options.silhouette ? 0xffffff : this.#tint;
    const target = targetOf(renderer, this, clamp(worldAlpha, 0, 1), tint);
    const edges = this.roundPixels || renderer.roundPixels ? 'rounded' : 'sprite';
    this.#ghosts.draw(this.time, viewOf(view, renderer, this), target, edges);
  }

  protected updateBounds(): void {
    const bounds = this._bounds.clear();
    this.afterimage.visitGhosts(this.time, IDENTITY, (recorded, matrix) => {
      const frame = ghostFrameOf(recorded);
      if (frame) bounds.addFrame(0, 0, frame.width, frame.height, matrix as Matrix);
    });
  }
}

function ghostFrameOf(frame: GhostFrame): TextureFrame | null {
  const texture = frame instanceof Snapshot ? frame.surface?.surface : frame;
  return texture ? frameOf(texture) : null;
}

/**
 * Leaves ghosts of a sprite, a container or any other display object just behind it. Takes an
 * `Afterimage` or its options; `smoothing` follows the texture unless given. The ghosts stay put in
 * `world`, which is any ancestor of the object.
 *
 * A sprite that has children when the trail is added counts as a container. The trail follows the
 * object's `zIndex`, and `endScale` scales about its anchor. Ghosts that share an atlas are one
 * draw call.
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
  return new AfterimageTrail(app, object, options, world);
}
