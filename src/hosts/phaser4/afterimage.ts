import { createAffine } from '../../core/math/affine.js';
import { refuse } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import { AfterimageController, afterimageControls } from '../../effects/afterimage/controller.js';
import type { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import {
  type Camera,
  type DrawingContext,
  Phaser,
  sceneOf,
  type TransformMatrix,
} from './engine.js';
import { Follower, isShown } from './follower.js';
import { drawGhosts } from './ghost-batch.js';
import { type Framed, placeShownFrame, type ShownFrame, shownFrameOf } from './shown-frame.js';
import { worldView } from './transform.js';

const view = createAffine();

/** The ghosts behind one sprite, from `addAfterimage`. It is destroyed with the sprite. */
export class AfterimageTrail extends withControls(Follower, afterimageControls<unknown>()) {
  /** @internal */
  readonly controller: AfterimageController<unknown>;
  readonly #sprite: Framed;

  /** @internal */
  constructor(sprite: Framed, options: AfterimageOptions | Afterimage<unknown>) {
    super(sceneOf('sprite', sprite), 'Afterimage');
    const shownFrames = new WeakMap<Phaser.Textures.Frame, ShownFrame>();
    this.#sprite = sprite;
    this.controller = new AfterimageController(this.type, options, {
      smoothing: sprite.frame.source.glTexture?.magFilter === this.renderer.gl.LINEAR,
      locate(out) {
        const shown = shownFrameOf(sprite, shownFrames);
        out.frame = shown;
        placeShownFrame(out.matrix, out.pivot, sprite, shown);
        return isShown(sprite);
      },
      onSet: (before) => this.takeBlendMode(this.options.blendMode, before.blendMode),
    });
    this.takeBlendMode(this.options.blendMode, 'normal');
    this.start();
    this.keepBehind(sprite);
    sprite.once(Phaser.GameObjects.Events.DESTROY, this.#leave);
  }

  /** @internal */
  override willRender(camera: Camera): boolean {
    return super.willRender(camera) && !(this.#sprite.cameraFilter & camera.id);
  }

  /** @internal */
  drawTrail(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    worldView(view, context, this, parentMatrix);
    drawGhosts(context, view, this.controller, this.#sprite, this.alphaTopLeft);
  }

  /** @internal */
  preDestroy(): void {
    this.#sprite.off(Phaser.GameObjects.Events.DESTROY, this.#leave);
  }

  /** @internal */
  protected override tick(seconds: number): void {
    this.keepBehind(this.#sprite);
    super.tick(seconds);
  }

  readonly #leave = (): void => this.destroy();
}

/**
 * Leaves ghosts of a sprite, image or text in the world, just behind it. Takes the options of
 * `Afterimage`, or a model. Without `smoothing`, ghosts are filtered as their texture is.
 */
export function addAfterimage(
  sprite: Framed,
  options: AfterimageOptions | Afterimage<unknown> = {},
): AfterimageTrail {
  if (!(sprite instanceof Phaser.GameObjects.GameObject && sprite.frame && 'isCropped' in sprite)) {
    refuse('sprite', 'a Sprite, an Image or a Text (for anything else, use addResidual)', sprite);
  }
  return new AfterimageTrail(sprite, options);
}
