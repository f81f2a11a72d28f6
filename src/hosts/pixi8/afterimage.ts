import type { Container, Matrix, Renderer, Texture } from 'pixi.js';
import { createAffine, isFiniteAffine, scaleBefore, setAffine } from '../../core/math/affine.js';
import { clamp } from '../../core/math/scalar.js';
import { checkFinite, checkInstance } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { Afterimage } from '../../effects/afterimage/model.js';
import { AFTERIMAGE_OPTIONS, type AfterimageOptions } from '../../effects/afterimage/options.js';
import { checkApp, type PixiApp } from './app.js';
import { Sprite } from './engine.js';
import { checkWorld, Follower } from './follower.js';
import { createGhostBatch, type GhostBatch } from './ghost-batch.js';
import { place } from './pass.js';

const toTrail = createAffine();
const pivot = { x: 0, y: 0 };

/** The ghosts of one sprite. They stay where they were left in this object's coordinates. */
export class AfterimageTrail extends Follower {
  /** The model, which holds the poses. */
  readonly afterimage: Afterimage<Texture>;
  readonly #sprite: Sprite;
  readonly #batch: GhostBatch;
  #time = 0;
  #wasShown = true;

  /** @internal */
  constructor(app: PixiApp, sprite: Sprite, afterimage: Afterimage<Texture>, world: Container) {
    super(app, 'AfterimageTrail', sprite, world, afterimage.options.blendMode);
    this.afterimage = afterimage;
    this.roundPixels = sprite.roundPixels;
    this.#sprite = sprite;
    this.#batch = createGhostBatch(this.own, afterimage);
    this.own({ destroy: () => afterimage.clear() });
  }

  /** The time in seconds at which the ghosts are drawn. Ticking on from an earlier one restarts them. */
  get time(): number {
    return this.#time;
  }

  set time(seconds: number) {
    checkFinite('time', seconds);
    this.#time = seconds;
    this.measurable = this.afterimage.countAt(seconds) > 0;
    this.onViewUpdate();
  }

  /** Set it to false to stop new ghosts while the old ones drain. */
  get emitting(): boolean {
    return this.afterimage.emitting;
  }

  set emitting(emitting: boolean) {
    this.afterimage.emitting = emitting;
  }

  /** Says that the sprite jumps to its next pose, so that no ghost is placed along the way. */
  cut(): void {
    this.afterimage.cut();
  }

  /** Removes every ghost. */
  clear(): void {
    this.afterimage.clear();
    this.measurable = false;
    this.onViewUpdate();
  }

  /** @internal */
  tick(seconds: number): void {
    const { afterimage } = this;
    const sprite = this.#sprite;
    const time = this.#time + seconds;
    const isShown = this.locate();
    const { minX, minY } = sprite.visualBounds;
    scaleBefore(toTrail, 1, this.placement, minX, minY);
    if (!isFiniteAffine(toTrail)) setAffine(toTrail, 0, 0, 0, 0, 0, 0);
    const { origin } = sprite;
    pivot.x = sprite.pivot.x + origin.x - minX;
    pivot.y = sprite.pivot.y + origin.y - minY;

    // A sprite that was hidden did not travel from there, and left no ghost there either.
    const { emitting } = afterimage;
    if (!(isShown && this.#wasShown)) {
      afterimage.cut();
      afterimage.emitting = false;
    }
    afterimage.record(time, sprite.texture, toTrail, pivot);
    afterimage.emitting = emitting;
    this.#wasShown = isShown;
    this.time = time;
  }

  /** @internal */
  render(renderer: Renderer): void {
    const tint = this.afterimage.options.silhouette ? 0xffffff : this.#sprite.tint;
    place(renderer, this, 1, clamp(this.sourceAlpha, 0, 1), tint);
    this.#batch(renderer, this.#time, this.roundPixels || renderer.roundPixels);
  }

  protected updateBounds(): void {
    const { afterimage } = this;
    this._bounds.clear();
    for (let index = 0; index < afterimage.ghostSlots; index++) {
      const ghost = afterimage.ghostAt(index, this.#time);
      if (!ghost?.pose.frame) continue;
      const { width, height } = ghost.pose.frame.trim ?? ghost.pose.frame.orig;
      this._bounds.addFrame(0, 0, width, height, ghost.matrix as Matrix);
    }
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
  if (!(options instanceof Afterimage)) {
    const smoothing = sprite.texture.source.scaleMode === 'linear';
    options = new Afterimage(
      resolveOptions('Afterimage', AFTERIMAGE_OPTIONS, options, { smoothing }),
    );
  }
  return new AfterimageTrail(app, sprite, options, world);
}
