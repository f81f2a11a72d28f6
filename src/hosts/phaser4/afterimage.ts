import { createAffine, isFiniteAffine } from '../../core/math/affine.js';
import { refuse } from '../../core/options/check.js';
import { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import { phaserBlendMode } from './blend.js';
import {
  type Camera,
  type DrawingContext,
  Phaser,
  sceneOf,
  type TransformMatrix,
} from './engine.js';
import { Follower, isShown } from './follower.js';
import { drawGhosts } from './ghost-batch.js';
import { type Framed, type Look, lookOf, placeLook } from './look.js';
import { worldView } from './transform.js';

const matrix = createAffine();
const pivot = { x: 0, y: 0 };

/** The ghosts behind one sprite, from `addAfterimage`. It is destroyed with the sprite. */
export class AfterimageTrail extends Follower {
  /** The trail's time in seconds. Setting it ahead ages the ghosts; setting it back restarts them. */
  time = 0;
  /** The model, for `paused` and `countAt`. */
  readonly afterimage: Afterimage<unknown>;

  readonly #sprite: Framed;
  readonly #looks = new WeakMap<Phaser.Textures.Frame, Look>();
  readonly #smoothing: boolean | undefined;
  #wasShown = false;

  /** @internal */
  constructor(sprite: Framed, model: Afterimage<unknown>, smoothing: boolean | undefined) {
    super(sceneOf('sprite', sprite), 'Afterimage');
    this.afterimage = model;
    this.#sprite = sprite;
    this.#smoothing = smoothing;
    this.setBlendMode(phaserBlendMode(model.options.blendMode));
    this.addToDisplayList();
    this.keepBehind(sprite);
    sprite.once(Phaser.GameObjects.Events.DESTROY, this.#leave);
  }

  /** Says that the sprite jumps to its next place, so that no ghost is left along the way. */
  cut(): this {
    this.afterimage.cut();
    return this;
  }

  /** Removes every ghost. */
  clear(): this {
    this.afterimage.clear();
    return this;
  }

  /** @internal */
  override willRender(camera: Camera): boolean {
    return super.willRender(camera) && !(this.#sprite.cameraFilter & camera.id);
  }

  /** @internal */
  tick(seconds: number): void {
    const sprite = this.#sprite;
    const model = this.afterimage;
    this.time += seconds;
    this.keepBehind(sprite);
    const look = lookOf(sprite, this.#looks);
    placeLook(matrix, pivot, sprite, look);
    const isPlaced = isFiniteAffine(matrix);
    // A sprite that was hidden, as in a pool, did not travel from where it was last seen.
    if (!this.#wasShown) model.cut();
    this.#wasShown = isPlaced && isShown(sprite);
    if (!isPlaced) return;
    const { emitting } = model;
    model.emitting &&= this.emitting && this.#wasShown;
    model.record(this.time, look, matrix, pivot);
    model.emitting = emitting;
  }

  /** @internal */
  drawTrail(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    const view = worldView(matrix, context, this, parentMatrix);
    drawGhosts(
      context,
      view,
      this.afterimage,
      this.time,
      this.#sprite,
      this.alphaTopLeft,
      this.#smoothing,
    );
  }

  /** @internal */
  preDestroy(): void {
    this.#sprite.off(Phaser.GameObjects.Events.DESTROY, this.#leave);
    this.afterimage.clear();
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
  const model = options instanceof Afterimage ? options : new Afterimage(options);
  const given = options instanceof Afterimage ? options.options : options;
  return new AfterimageTrail(sprite, model, given.smoothing);
}
