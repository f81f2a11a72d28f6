import type { Container, Matrix, Renderer, Texture } from 'pixi.js';
import { createAffine, IDENTITY, scaleBefore } from '../../core/math/affine.js';
import { clamp } from '../../core/math/scalar.js';
import { checkInstance } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import {
  AfterimageController,
  afterimageControls,
  type SpriteState,
} from '../../effects/afterimage/controller.js';
import { GpuAfterimage } from '../../effects/afterimage/gpu.js';
import type { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import { WGSL } from '../../effects/afterimage/shaders/wgsl.program.js';
import { checkApp, type PixiApp } from './app.js';
import { Sprite } from './engine.js';
import { checkWorld, Follower } from './follower.js';
import { frameOf } from './frame.js';
import { targetOf, viewOf } from './placement.js';

const view = createAffine();

/** The ghosts of one sprite. They stay where they were left in this object's coordinates. */
export class AfterimageTrail extends withControls(Follower, afterimageControls<Texture>()) {
  /** @internal */
  readonly controller: AfterimageController<Texture>;
  readonly #sprite: Sprite;
  readonly #ghosts: GpuAfterimage<Texture>;

  /** @internal */
  constructor(
    app: PixiApp,
    sprite: Sprite,
    look: AfterimageOptions | Afterimage<Texture>,
    world: Container,
  ) {
    super('AfterimageTrail', sprite);
    this.#sprite = sprite;
    this.roundPixels = sprite.roundPixels;
    this.controller = new AfterimageController(this.label, look, {
      smoothing: sprite.texture.source.scaleMode === 'linear',
      locate: (out) => this.#sight(out),
      onSet: (before) => this.takeBlendMode(this.options.blendMode, before.blendMode),
      onChange: () => {
        this.measurable = this.afterimage.countAt(this.time) > 0;
        this.onViewUpdate();
      },
    });
    this.follow(app, world, this.options.blendMode);
    this.#ghosts = this.keep(new GpuAfterimage(this.device.learn(WGSL), this.afterimage, frameOf));
  }

  /** @internal */
  protected draw(renderer: Renderer): void {
    const tint = this.options.silhouette ? 0xffffff : this.#sprite.tint;
    const target = targetOf(renderer, this, clamp(this.sourceAlpha, 0, 1), tint);
    const edges = this.roundPixels || renderer.roundPixels ? 'rounded' : 'sprite';
    this.#ghosts.draw(this.time, viewOf(view, renderer, this), target, edges);
  }

  protected updateBounds(): void {
    const bounds = this._bounds.clear();
    this.afterimage.visitGhosts(this.time, IDENTITY, ({ trim, orig }, matrix) => {
      const { width, height } = trim ?? orig;
      bounds.addFrame(0, 0, width, height, matrix as Matrix);
    });
  }

  #sight(out: SpriteState<Texture>): boolean {
    const { texture, visualBounds, pivot, origin } = this.#sprite;
    const { minX, minY } = visualBounds;
    const isShown = this.locate();
    out.frame = texture;
    scaleBefore(out.matrix, 1, this.placement, minX, minY);
    out.pivot.x = pivot.x + origin.x - minX;
    out.pivot.y = pivot.y + origin.y - minY;
    return isShown;
  }
}

/**
 * Leaves ghosts of a `Sprite` or `AnimatedSprite` just behind it. Takes an `Afterimage` or its
 * options; `smoothing` follows the texture unless given. The ghosts stay put in `world`, which is
 * any ancestor of the sprite.
 */
export function addAfterimage(
  app: PixiApp,
  sprite: Sprite,
  options: AfterimageOptions | Afterimage<Texture> = {},
  world: Container | null = sprite?.parent,
): AfterimageTrail {
  checkApp(app);
  checkInstance('sprite', sprite, Sprite, 'a Sprite (for anything else, use addResidual)');
  checkWorld(sprite, world);
  return new AfterimageTrail(app, sprite, options, world);
}
