import {
  type Affine,
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  invertAffine,
  type MatrixLike,
  setAffine,
} from '../../core/math/affine.js';
import { withControls } from '../../core/playback/controls.js';
import { MorphController, type ReadMorphImages } from '../../effects/morph/controller.js';
import { type LiveMorphOptions, morphControls } from '../../effects/morph/controls.js';
import { GpuMorph } from '../../effects/morph/gpu/renderer.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { devices, type PhaserDevice, type PhaserOffscreen, targetOf } from './device.js';
import { EffectObject } from './effect-object.js';
import { type DrawingContext, Phaser, type TransformMatrix } from './engine.js';
import { drawContext } from './quads.js';
import { cameraView, localMatrix, parentToWorld } from './transform.js';

/** The options of `Morph`, the time that it takes, and the rule for reduced motion. */
export interface MorphObjectOptions extends LiveMorphOptions {}

/** @internal A model's (0, 0) goes at the object's position, whatever its images are. */
export const NO_SIZE = { width: 0, height: 0 };

const toParent = createAffine();
const placement = createAffine();
const fromPointer = createAffine();
const step = createAffine();

/**
 * A picture that bursts into particles and re-forms as another, from `addMorph`. It moves, scales,
 * flips, tints and fades like an `Image`, and emits `complete`, with its progress, when a play
 * ends. Its `pointer` is one of Phaser's pointers, or a point in the world.
 *
 * Of a tint it takes the top-left colour and the mode. Any mode but multiply adds one pass the size
 * of the canvas.
 */
export class MorphObject extends withControls(EffectObject, morphControls<MorphObjectOptions>()) {
  /** @internal */
  readonly controller: MorphController;
  /** @internal From the model to the object's own coordinates. */
  readonly fit: Affine = createAffine();
  #updateFit?: () => void;
  readonly #device: PhaserDevice;
  readonly #particles: GpuMorph;

  /** @internal */
  constructor(scene: Phaser.Scene, source: Morph | ReadMorphImages, options: MorphObjectOptions) {
    super(scene, 'Morph');
    this.#device = devices.acquire(this.renderer);
    this.#particles = new GpuMorph(this.#device);
    try {
      this.controller = new MorphController(this.type, source, options, {
        prepare: (morph) => this.#particles.load(morph),
        onChange: () => this.#updateFit?.(),
        onArrive: (progress) => this.emit('complete', progress),
      });
    } catch (error) {
      this.preDestroy();
      throw error;
    }
    this.start();
  }

  /** Merges options into those given so far, or shows a model, and keeps the progress. */
  override set(options: MorphObjectOptions | Morph): this {
    super.set(options);
    const hasSize = options instanceof Morph && this.width > 0;
    return hasSize ? this.takeSize(options.imageSizes[0]) : this;
  }

  /** @internal Phaser takes an object's origin, display size and hit area from its frame. */
  takeSize({ width, height }: typeof NO_SIZE): this {
    const texture = this.scene.textures.get('__DEFAULT');
    this.frame = new Phaser.Textures.Frame(texture, 'morph', 0, 0, 0, width, height);
    return this.setSizeToFrame(this.frame).updateDisplayOrigin();
  }

  /** @internal Takes `fit` from `toParent` at each step, and is destroyed when that gives none. */
  follow(toParent: () => MatrixLike | undefined): this {
    this.#updateFit = () => {
      const matrix = toParent();
      if (matrix) copyAffine(this.fit, matrix);
      else this.destroy();
    };
    this.#updateFit();
    return this;
  }

  /** @internal */
  draw(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    this.#placeInParent();
    concatAffine(placement, toParent, parentMatrix ?? IDENTITY);
    concatAffine(placement, placement, cameraView(step, context, this));
    this.controller.drawFrame(
      (morph, progress, alpha) =>
        this.#drawPicture(context, morph, progress, alpha * this.alphaTopLeft),
      this.#pointerToModel(),
    );
  }

  /** @internal */
  preDestroy(): void {
    this.#particles.dispose();
    devices.release(this.renderer);
  }

  #drawPicture(context: DrawingContext, morph: Morph, progress: number, alpha: number): void {
    const { tint, tintMode } = this;
    if (tintMode === Phaser.TintModes.MULTIPLY) {
      this.#particles.draw(morph, progress, placement, targetOf(context, 1, tint), alpha);
      return;
    }
    // Only Phaser's own shader knows its other modes of tinting.
    this.#device.pool.lend(context.width, context.height, (picture) => {
      const color = Phaser.Renderer.WebGL.Utils.getTintAppendFloatAlpha(tint, alpha);
      this.#device.clear(picture);
      this.#particles.draw(morph, progress, placement, picture, 1);
      drawContext(context, (picture as PhaserOffscreen).context, 0, 0, color, tintMode);
    });
  }

  #placeInParent(): void {
    const { flipX, flipY, width, height, displayOriginX, displayOriginY } = this;
    const x = flipX ? displayOriginX - width : -displayOriginX;
    const y = flipY ? displayOriginY - height : -displayOriginY;
    localMatrix(toParent, this, flipX ? -1 : 1, flipY ? -1 : 1);
    concatAffine(toParent, setAffine(step, 1, 0, 0, 1, x, y), toParent);
    concatAffine(toParent, this.fit, toParent);
  }

  #pointerToModel(): Affine {
    const camera = this.renderer.currentViewCamera ?? this.scene.cameras.main;
    concatAffine(fromPointer, toParent, parentToWorld(step, this));
    fromPointer.tx += camera.scrollX * (1 - this.scrollFactorX);
    fromPointer.ty += camera.scrollY * (1 - this.scrollFactorY);
    const isOnScreen = this.pointer instanceof Phaser.Input.Pointer;
    if (isOnScreen) concatAffine(fromPointer, fromPointer, camera.matrixCombined);
    return invertAffine(fromPointer, fromPointer);
  }
}
