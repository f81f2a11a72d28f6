import type { Renderer } from 'pixi.js';
import { copyAffine, createAffine, type MatrixLike, setAffine } from '../../core/math/affine.js';
import { createBox } from '../../core/math/box.js';
import { withControls } from '../../core/playback/controls.js';
import { MorphController } from '../../effects/morph/controller.js';
import {
  type LiveMorphOptions,
  morphControls,
  type PlayOptions,
} from '../../effects/morph/controls.js';
import { GpuMorph } from '../../effects/morph/gpu/renderer.js';
import { roughBounds } from '../../effects/morph/model/bounds.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { WGSL } from '../../generated/morph/wgsl.program.js';
import { checkApp, type PixiApp } from './app.js';
import { EffectView } from './effect-view.js';
import { Matrix } from './engine.js';
import { type MorphImage, readImages } from './morph-images.js';
import { targetOf, viewOf } from './placement.js';

/** The options of a `Morph`, with lengths in the view's own units, and those for playing it. */
export interface MorphViewOptions extends LiveMorphOptions {}

const view = createAffine();
const toModel = createAffine();
const room = createBox();

/**
 * One picture that bursts into particles and re-forms as another, in one draw call. Its `pointer` is
 * in its own coordinates.
 */
export class MorphView extends withControls(EffectView, morphControls<MorphViewOptions>()) {
  /** @internal */
  readonly controller: MorphController;
  readonly #particles: GpuMorph | undefined;
  #updateTransform?: () => void;

  /**
   * Reads textures or containers; a list as `to` makes a chain. A container is read as it stands in
   * its parent, even if hidden, so that in the same parent the view takes its place exactly.
   */
  constructor(
    app: PixiApp,
    from: MorphImage,
    to: MorphImage | readonly MorphImage[],
    options?: MorphViewOptions,
  );
  /** Shows a model. Several views may share one. */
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
        },
      },
    );
    this.start(app);
    this.#particles = this.keep(new GpuMorph(this.device.registerWgsl(WGSL)));
    try {
      this.#particles.load(this.morph);
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /** @internal Takes its transform from `toParent` at each step, and is destroyed when that gives none. */
  follow(toParent: () => MatrixLike | undefined): this {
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
    viewOf(view, renderer, this, density);
    this.controller.drawFrame(
      (morph, progress, alpha) => this.#particles?.draw(morph, progress, view, target, alpha),
      setAffine(toModel, density, 0, 0, density, 0, 0),
    );
  }

  /** Room for the whole flight, so that a filter or a cache keeps one size throughout. */
  protected updateBounds(): void {
    const bounds = this._bounds.clear();
    if (!roughBounds(room, this.morph, !!this.pointer)) return;
    bounds.set(room.left, room.top, room.right, room.bottom);
    bounds.scale(1 / this.controller.density);
  }
}
