import { createAffine } from '../../core/math/affine.js';
import { withControls } from '../../core/playback/controls.js';
import { withBlendDefault } from '../../core/scene/own-blend-mode.js';
import { AfterimageController, afterimageControls } from '../../effects/afterimage/controller.js';
import type { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import { ownBlendMode } from './blend.js';
import {
  type Camera,
  checkEngine,
  checkGameObject,
  type DrawingContext,
  type GameObject,
  Phaser,
  sceneOf,
  type TransformMatrix,
} from './engine.js';
import { Follower } from './follower.js';
import { drawGhosts } from './ghost-batch.js';
import { PhaserObject } from './scene-object.js';
import type { SpriteLike } from './shown-frame.js';
import { worldToContext } from './transform.js';

const toTarget = createAffine();

/**
 * Shows the ghosts behind one game object. Create it with `addAfterimage`. If the object is
 * destroyed, the trail lasts until its ghosts have faded.
 */
export class AfterimageTrail extends withControls(Follower, afterimageControls<unknown>()) {
  /** @internal */
  readonly controller: AfterimageController<unknown>;
  readonly #source: GameObject;

  /** @internal */
  constructor(source: GameObject, options: AfterimageOptions | Afterimage<unknown>) {
    super(sceneOf('object', source), 'Afterimage');
    this.#source = source;
    this.controller = new AfterimageController(
      this.type,
      options,
      new PhaserObject(this.renderer, source),
      {
        onSet: (before) => this.applyBlendOption(this.options.blendMode, before.blendMode),
      },
    );
    this.applyBlendOption(this.options.blendMode, 'normal');
    this.attachToScene();
    this.keepBehind(source);
    source.once(Phaser.GameObjects.Events.DESTROY, this.#onSourceDestroyed);
  }

  /** @internal */
  override willRender(camera: Camera): boolean {
    return super.willRender(camera) && !(this.#source.cameraFilter & camera.id);
  }

  /** @internal */
  drawTrail(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    const { alpha = 1 } = this.#source as Partial<SpriteLike>;
    worldToContext(toTarget, context, this, parentMatrix);
    drawGhosts(context, toTarget, this.controller, this.#source, this.alphaTopLeft * alpha);
  }

  /** @internal */
  preDestroy(): void {
    this.#source.off(Phaser.GameObjects.Events.DESTROY, this.#onSourceDestroyed);
  }

  /** @internal */
  protected override tick(seconds: number): void {
    if (this.#source.scene) this.keepBehind(this.#source);
    super.tick(seconds);
  }

  readonly #onSourceDestroyed = (): void => this.controller.drain(() => this.destroy());
}

/**
 * Leaves ghosts of a sprite, a container or any other game object in the world, just behind it.
 * Takes an `Afterimage` or its options. Unless you set `smoothing`, ghosts use the same texture
 * filter as the object.
 *
 * A sprite's ghost keeps the sprite's frame, crop, flip and transform. In the multiply and fill
 * tint modes, it also keeps the top-left tint. The sprite's current `alpha` fades the whole trail.
 * Ghosts share the sprite's draw call, unless their `blendMode` or `smoothing` differs from the
 * sprite's.
 */
export function addAfterimage(
  object: GameObject,
  options: AfterimageOptions | Afterimage<unknown> = {},
): AfterimageTrail {
  checkEngine();
  checkGameObject('object', object);
  return new AfterimageTrail(object, withBlendDefault(options, ownBlendMode([object])));
}
