import type { Container, Renderer } from 'pixi.js';
import { copyAffine, createAffine, type MatrixLike, setAffine } from '../../core/math/affine.js';
import { createBox } from '../../core/math/box.js';
import { withControls } from '../../core/playback/controls.js';
import { MorphController } from '../../effects/morph/controller.js';
import {
  type LiveMorphOptions,
  morphControls,
  type PlayOptions,
} from '../../effects/morph/controls.js';
import type { Handover } from '../../effects/morph/dissolve/handover.js';
import { GpuMorph } from '../../effects/morph/gpu/renderer.js';
import { roughBounds } from '../../effects/morph/model/bounds.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { checkApp, type PixiApp } from './app.js';
import { objectToTarget, targetOf } from './current-target.js';
import { EffectView } from './effect-view.js';
import { Matrix } from './engine.js';
import { type MorphImage, readImages } from './morph-images.js';

/** The options of a `Morph`, plus the playback options. Lengths are in the view's own units. */
export interface MorphViewOptions extends LiveMorphOptions {}

const toTarget = createAffine();
const toModel = createAffine();
const flightBounds = createBox();

/**
 * Shows one picture bursting into particles and re-forming as another. Its
 * `pointer` is in the view's own coordinates.
 */
export class MorphView extends withControls(EffectView, morphControls<MorphViewOptions>()) {
  /** @internal */
  readonly controller: MorphController;
  /** @internal Shows the containers that the morph was read from, when it arrives at them. */
  handover?: Handover<Container>;
  readonly #particles: GpuMorph | undefined;
  #updateTransform?: () => void;

  /**
   * Builds a morph from textures or containers. Pass a list as `to` to make a chain. A container is
   * read with its transform in its parent, even if it is hidden, so a view added to the same parent
   * lines up with it exactly.
   */
  constructor(
    app: PixiApp,
    from: MorphImage,
    to: MorphImage | readonly MorphImage[],
    options?: MorphViewOptions,
  );
  /** Shows an existing `Morph`. Several views may share one. */
  constructor(app: PixiApp, morph: Morph, options?: PlayOptions);
  constructor(app: PixiApp, from: MorphImage | Morph, next?: unknown, options?: MorphViewOptions) {
    checkApp(app);
    super('MorphView');
    const isModel = from instanceof Morph;
    this.controller = new MorphController(
      this.label,
      isModel ? from : () => readImages(app, [from, next].flat() as MorphImage[]),
      (isModel ? next : options) ?? {},
      {
        prepare: (morph) => this.#particles?.load(morph),
        onChange: () => {
          this.onViewUpdate();
          this.#updateTransform?.();
          this.handover?.update();
        },
      },
    );
    this.attachToApp(app);
    this.ownResource({ dispose: () => this.handover?.finish() });
    this.#particles = this.ownResource(new GpuMorph(this.device));
    try {
      this.#particles.load(this.morph);
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /**
   * @internal Copies the view's transform from `toParent` at each step, and destroys the view when
   * `toParent` returns undefined.
   */
  followTransform(toParent: () => MatrixLike | undefined): this {
    this.#updateTransform = () => {
      const matrix = toParent();
      if (matrix) this.setFromMatrix(copyAffine(new Matrix(), matrix) as Matrix);
      else this.destroy();
    };
    this.#updateTransform();
    return this;
  }

  /** @internal */
  protected draw(renderer: Renderer): void {
    const { density } = this.controller;
    const target = targetOf(renderer, this);
    objectToTarget(toTarget, renderer, this, density);
    this.controller.drawFrame(
      (morph, progress, mode) => this.#particles?.draw(morph, progress, toTarget, target, 1, mode),
      setAffine(toModel, density, 0, 0, density, 0, 0),
    );
  }

  /**
   * The bounds cover the particles' whole flight, so that a filter or a cached texture keeps the
   * same size throughout.
   */
  protected updateBounds(): void {
    const bounds = this._bounds.clear();
    if (!roughBounds(flightBounds, this.morph, !!this.pointer)) return;
    bounds.set(flightBounds.left, flightBounds.top, flightBounds.right, flightBounds.bottom);
    bounds.scale(1 / this.controller.density);
  }
}
