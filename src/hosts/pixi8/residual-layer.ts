import type { Container, Renderer } from 'pixi.js';
import {
  concatAffine,
  createAffine,
  type MatrixLike,
  scaleBefore,
  setAffine,
} from '../../core/math/affine.js';
import { viewBox } from '../../core/math/box.js';
import { isDrawable } from '../../core/math/sampling.js';
import { withControls } from '../../core/playback/controls.js';
import { ResidualController, residualControls } from '../../effects/residual/controller.js';
import { GpuResidual, VIEW_MARGIN } from '../../effects/residual/gpu.js';
import { ResidualModel } from '../../effects/residual/model.js';
import type { ResidualOptions } from '../../effects/residual/options.js';
import { WGSL } from '../../effects/residual/shaders/wgsl.program.js';
import { checkApp, checkDisplayObject, type PixiApp } from './app.js';
import type { PixiOffscreen } from './device.js';
import { checkWorld, Follower } from './follower.js';
import { boxesOf } from './measure.js';
import { paintOpaque } from './paint.js';
import { targetOf, viewOf } from './placement.js';

const matrix = createAffine();

/**
 * The smear of a container. It stays where it was left in this object's coordinates. Its tiles are
 * its bounds, so they count in its parent's `width`. A change of the renderer's resolution clears
 * it. Once its source is destroyed it fades and destroys itself; fog goes at once.
 */
export class ResidualLayer extends withControls(Follower, residualControls<Container>()) {
  /** @internal */
  readonly controller: ResidualController<Container>;
  readonly #surface: GpuResidual;
  /** Texels to one of this object's units. */
  #density = 1;

  /** @internal */
  constructor(app: PixiApp, source: Container, options: ResidualOptions, world: Container) {
    super('ResidualLayer', source);
    const model = new ResidualModel(this.label, options);
    this.controller = new ResidualController(this.label, model, {
      isEmpty: () => this.#surface.isEmpty,
      addAlpha: (levels) => this.#surface.addAlpha(levels),
      onElapse: () => {
        const alpha = this.controller.takeStamp();
        const isShown = !source.destroyed && this.locate();
        this.#update(source, this.placement, isShown ? alpha * this.sourceAlpha : 0);
        if (source.destroyed && this.isEmpty) this.destroy();
      },
      stamp: (object, alpha) => {
        checkDisplayObject('object', object);
        object.updateLocalTransform();
        this.#update(object, object.localTransform, object.visible ? alpha * object.alpha : 0);
      },
      clear: () => {
        this.#surface.clear();
        this.#showChange();
      },
      onSet: (before) => this.takeBlendMode(this.options.blendMode, before.blendMode),
    });
    this.follow(app, world, this.options.blendMode);
    this.#surface = this.keep(new GpuResidual(this.device.learn(WGSL), model, { forEngine: true }));
  }

  /** @internal */
  override onRestore(): void {
    this.clear();
  }

  /** @internal Fog would never fade. */
  protected outliveSource(): void {
    if (this.options.fog || this.isEmpty) this.destroy();
  }

  /** @internal */
  protected draw(renderer: Renderer): void {
    this.#surface.draw(viewOf(matrix, renderer, this, this.#density), targetOf(renderer, this));
  }

  protected updateBounds(): void {
    const { left, top, right, bottom } = this.#surface.area;
    this._bounds.set(left, top, right, bottom);
    this._bounds.scale(1 / this.#density);
  }

  /** Shows the fade, and stamps an object that `placement` maps to this one, unless `alpha` is 0. */
  #update(object: Container, placement: MatrixLike, alpha: number): void {
    const { renderer } = this.device;
    const { resolution, screen } = renderer;
    const surface = this.#surface;
    if (resolution !== this.#density) surface.clear();
    this.#density = resolution;
    if (alpha > 0 && isDrawable(placement)) {
      const toTexels = setAffine(createAffine(), resolution, 0, 0, resolution, 0, 0);
      concatAffine(toTexels, placement, toTexels);
      const toScreen = scaleBefore(matrix, 1 / resolution, this.globalPlacement());
      const view = viewBox(screen, toScreen, VIEW_MARGIN);
      const boxes = boxesOf(object, toTexels, view);
      surface.stamp(boxes, [view], Math.min(alpha, 1), (stamps, left, top) => {
        concatAffine(matrix, toTexels, setAffine(matrix, 1, 0, 0, 1, -left, -top));
        paintOpaque(renderer, object, matrix, (stamps as PixiOffscreen).surface);
      });
    }
    this.#showChange();
  }

  #showChange(): void {
    this.measurable = !this.isEmpty;
    this.onViewUpdate();
  }
}

/**
 * Smears a container, or any other display object, just behind it, with 60 steps of fading a second.
 * Takes the options of `ResidualSurface`. The smear stays put in `world`, which is any ancestor of
 * the object.
 */
export function addResidual(
  app: PixiApp,
  object: Container,
  options: ResidualOptions = {},
  world: Container | null = object?.parent,
): ResidualLayer {
  checkApp(app);
  checkDisplayObject('object', object);
  checkWorld(object, world);
  return new ResidualLayer(app, object, options, world);
}
