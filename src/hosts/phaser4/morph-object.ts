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
import type { Handover } from '../../effects/morph/dissolve/handover.js';
import { GpuMorph } from '../../effects/morph/gpu/renderer.js';
import type { MorphMode } from '../../effects/morph/model/frame.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { devices, type PhaserDevice, type PhaserOffscreen, targetOf } from './device.js';
import { EffectObject } from './effect-object.js';
import { type DrawingContext, Phaser, type TransformMatrix } from './engine.js';
import { drawContext } from './quads.js';
import { cameraToContext, localMatrix, parentToWorld, scrollFactorOf } from './transform.js';

/** The options of a `Morph`, plus the playback options. */
export interface MorphObjectOptions extends LiveMorphOptions {}

/**
 * @internal Passing this to `setFrameSize` puts the morph's (0, 0) at the object's position,
 * whatever the size of its images.
 */
export const NO_SIZE = { width: 0, height: 0 };

const toParent = createAffine();
const toTarget = createAffine();
const fromPointer = createAffine();
const scratch = createAffine();

/**
 * Shows one picture bursting into particles and re-forming as another. Create it with `addMorph`.
 * It moves, scales, flips, tints and fades like an `Image`. When playback ends, it emits `complete`
 * with its progress. Its `pointer` is one of Phaser's pointers, or a point in the world.
 *
 * A tint uses only the top-left colour and the tint mode. Any mode other than multiply adds one
 * pass the size of the canvas.
 */
export class MorphObject extends withControls(EffectObject, morphControls<MorphObjectOptions>()) {
  /** @internal */
  readonly controller: MorphController;
  /** @internal Maps the morph's coordinates to the object's own. */
  readonly modelToLocal: Affine = createAffine();
  /** @internal Shows the game objects that the morph was read from, when it arrives at them. */
  handover?: Pick<Handover<never>, 'update' | 'finish'>;
  #updateTransform?: () => void;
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
        onChange: () => {
          this.#updateTransform?.();
          this.handover?.update();
        },
        onArrive: (progress) => this.emit('complete', progress),
      });
    } catch (error) {
      this.preDestroy();
      throw error;
    }
    this.attachToScene();
  }

  /** Merges options into those given so far, or switches to another `Morph`. Keeps the progress. */
  override set(options: MorphObjectOptions | Morph): this {
    super.set(options);
    const shouldResize = options instanceof Morph && this.width > 0;
    return shouldResize ? this.setFrameSize(options.imageSizes[0]) : this;
  }

  /**
   * @internal Gives the object a dummy frame of this size, because Phaser derives an object's
   * origin, display size and hit area from its frame.
   */
  setFrameSize({ width, height }: typeof NO_SIZE): this {
    const texture = this.scene.textures.get('__DEFAULT');
    this.frame = new Phaser.Textures.Frame(texture, 'morph', 0, 0, 0, width, height);
    return this.setSizeToFrame(this.frame).updateDisplayOrigin();
  }

  /**
   * @internal Copies `modelToLocal` from `readMatrix` whenever the morph changes, and destroys the
   * object when `readMatrix` returns undefined.
   */
  followTransform(readMatrix: () => MatrixLike | undefined): this {
    this.#updateTransform = () => {
      const matrix = readMatrix();
      if (matrix) copyAffine(this.modelToLocal, matrix);
      else this.destroy();
    };
    this.#updateTransform();
    return this;
  }

  /** @internal */
  draw(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    this.#updateToParent();
    concatAffine(toTarget, toParent, parentMatrix ?? IDENTITY);
    concatAffine(toTarget, toTarget, cameraToContext(scratch, context, this));
    this.controller.drawFrame(
      (morph, progress, mode) => this.#drawParticles(context, morph, progress, mode),
      this.#pointerToModel(),
    );
  }

  /** @internal */
  preDestroy(): void {
    this.handover?.finish();
    this.#particles.dispose();
    devices.release(this.renderer);
  }

  #drawParticles(context: DrawingContext, morph: Morph, progress: number, mode: MorphMode): void {
    const { tint, tintMode, alphaTopLeft: alpha } = this;
    if (tintMode === Phaser.TintModes.MULTIPLY) {
      this.#particles.draw(morph, progress, toTarget, targetOf(context, 1, tint), alpha, mode);
      return;
    }
    // Only Phaser's own shader implements the other tint modes, so the morph is drawn offscreen and
    // then through Phaser's quad batch.
    this.#device.pool.lend(context.width, context.height, (picture) => {
      const color = Phaser.Renderer.WebGL.Utils.getTintAppendFloatAlpha(tint, alpha);
      this.#device.clear(picture);
      this.#particles.draw(morph, progress, toTarget, picture, 1, mode);
      drawContext(context, (picture as PhaserOffscreen).context, 0, 0, color, tintMode);
    });
  }

  #updateToParent(): void {
    const { flipX, flipY, width, height, displayOriginX, displayOriginY } = this;
    const x = flipX ? displayOriginX - width : -displayOriginX;
    const y = flipY ? displayOriginY - height : -displayOriginY;
    localMatrix(toParent, this, flipX ? -1 : 1, flipY ? -1 : 1);
    concatAffine(toParent, setAffine(scratch, 1, 0, 0, 1, x, y), toParent);
    concatAffine(toParent, this.modelToLocal, toParent);
  }

  #pointerToModel(): Affine {
    const camera = this.renderer.currentViewCamera ?? this.scene.cameras.main;
    concatAffine(fromPointer, toParent, parentToWorld(scratch, this));
    fromPointer.tx += camera.scrollX * (1 - scrollFactorOf(this, 'scrollFactorX'));
    fromPointer.ty += camera.scrollY * (1 - scrollFactorOf(this, 'scrollFactorY'));
    const isInScreenCoordinates = this.pointer instanceof Phaser.Input.Pointer;
    if (isInScreenCoordinates) concatAffine(fromPointer, fromPointer, camera.matrixCombined);
    return invertAffine(fromPointer, fromPointer);
  }
}
