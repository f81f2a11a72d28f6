import { concatAffine, createAffine } from '../../core/math/affine.js';
import { withControls } from '../../core/playback/controls.js';
import { Album } from '../../effects/afterimage/album.js';
import {
  AfterimageController,
  afterimageControls,
  type TrailSource,
} from '../../effects/afterimage/controller.js';
import type { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import type { PhaserOffscreen } from './device.js';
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
import { Follower, isShown } from './follower.js';
import { drawGhosts } from './ghost-batch.js';
import {
  type Framed,
  isFramed,
  placeShownFrame,
  type ShownFrame,
  shownFrameOf,
} from './shown-frame.js';
import { ObjectSitter } from './sitter.js';
import { withFullAlpha } from './stamper.js';
import { parentToWorld, transformOf, worldView } from './transform.js';

const view = createAffine();

/** Its alpha is left out of its pictures, as it fades the whole trail. */
class OpaqueSitter extends ObjectSitter {
  override paint(...args: Parameters<ObjectSitter['paint']>): void {
    withFullAlpha(this.object, () => super.paint(...args));
  }
}

/** The ghosts behind one game object, from `addAfterimage`. It outlives that until they have faded. */
export class AfterimageTrail extends withControls(Follower, afterimageControls<unknown>()) {
  /** @internal */
  readonly controller: AfterimageController<unknown>;
  readonly #source: GameObject;
  #sitter: ObjectSitter | undefined;

  /** @internal */
  constructor(source: GameObject, options: AfterimageOptions | Afterimage<unknown>) {
    super(sceneOf('object', source), 'Afterimage');
    this.#source = source;
    try {
      this.controller = new AfterimageController(this.type, options, {
        ...(isFramed(source) ? this.#asSprite(source) : this.#asPictures(source)),
        onSet: (before) => this.takeBlendMode(this.options.blendMode, before.blendMode),
      });
    } catch (error) {
      this.preDestroy();
      throw error;
    }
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
    this.#sitter?.dispose();
  }

  /** @internal */
  protected override tick(seconds: number): void {
    if (this.#source.scene) this.keepBehind(this.#source);
    super.tick(seconds);
  }

  #asSprite(sprite: Framed): TrailSource<unknown> {
    const shownFrames = new WeakMap<Phaser.Textures.Frame, ShownFrame>();
    return {
      smoothing: sprite.frame.source.glTexture?.magFilter === this.renderer.gl.LINEAR,
      locate(out) {
        const shown = shownFrameOf(sprite, shownFrames);
        out.frame = shown;
        placeShownFrame(out.matrix, out.pivot, sprite, shown);
        concatAffine(out.matrix, out.matrix, parentToWorld(view, sprite));
        return isShown(sprite);
      },
    };
  }

  #asPictures(object: GameObject): TrailSource<unknown> {
    this.#sitter = new OpaqueSitter(this.renderer, object);
    return {
      smoothing: this.scene.game.config.antialias,
      album: new Album<PhaserOffscreen>(this.#sitter),
      locate(out) {
        concatAffine(out.matrix, transformOf(object), parentToWorld(view, object));
        return isShown(object);
      },
    };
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
