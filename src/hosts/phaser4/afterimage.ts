import { createAffine } from '../../core/math/affine.js';
import { withControls } from '../../core/playback/controls.js';
import { AfterimageController, afterimageControls } from '../../effects/afterimage/controller.js';
import type { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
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
import type { Framed } from './shown-frame.js';
import { worldView } from './transform.js';

const view = createAffine();

/** The ghosts behind one game object, from `addAfterimage`. It outlives that until they have faded. */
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
        onSet: (before) => this.takeBlendMode(this.options.blendMode, before.blendMode),
      },
    );
    this.takeBlendMode(this.options.blendMode, 'normal');
    this.start();
    this.keepBehind(source);
    source.once(Phaser.GameObjects.Events.DESTROY, this.#outlive);
  }

  /** @internal */
  override willRender(camera: Camera): boolean {
    return super.willRender(camera) && !(this.#source.cameraFilter & camera.id);
  }

  /** @internal */
  drawTrail(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    const { alpha = 1 } = this.#source as Partial<Framed>;
    worldView(view, context, this, parentMatrix);
    drawGhosts(context, view, this.controller, this.#source, this.alphaTopLeft * alpha);
  }

  /** @internal */
  preDestroy(): void {
    this.#source.off(Phaser.GameObjects.Events.DESTROY, this.#outlive);
  }

  /** @internal */
  protected override tick(seconds: number): void {
    if (this.#source.scene) this.keepBehind(this.#source);
    super.tick(seconds);
  }

  readonly #outlive = (): void => this.controller.drain(() => this.destroy());
}

/**
 * Leaves ghosts of a sprite, a container or any other game object in the world, just behind it.
 * Takes the options of `Afterimage`, or a model. Without `smoothing`, ghosts are filtered as the
 * object is.
 *
 * A sprite's ghost keeps its frame, crop, flip, transform and top-left tint, in the multiply and
 * fill modes. The sprite's present `alpha` fades the whole trail. Ghosts share its draw call,
 * unless `blendMode` or `smoothing` differs from its own.
 */
export function addAfterimage(
  object: GameObject,
  options: AfterimageOptions | Afterimage<unknown> = {},
): AfterimageTrail {
  checkEngine();
  checkGameObject('object', object);
  return new AfterimageTrail(object, options);
}
