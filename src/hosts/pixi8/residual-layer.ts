import type { Container, Renderer } from 'pixi.js';
import { createAffine, prependScale } from '../../core/math/affine.js';
import { visibleBoxOf } from '../../core/math/box.js';
import { isDrawable } from '../../core/math/sampling.js';
import { withControls } from '../../core/playback/controls.js';
import { withBlendDefault } from '../../core/scene/own-blend-mode.js';
import { ResidualController, residualControls } from '../../effects/residual/controller.js';
import { GpuResidual, VIEW_MARGIN } from '../../effects/residual/gpu.js';
import { ResidualModel } from '../../effects/residual/model.js';
import type { ResidualOptions } from '../../effects/residual/options.js';
import { checkApp, checkDisplayObject, type PixiApp } from './app.js';
import { objectToTarget, targetOf } from './current-target.js';
import type { PixiOffscreen } from './device.js';
import { checkWorld, Follower } from './follower.js';
import { ownBlendMode } from './render-object.js';
import { PixiObject } from './scene-object.js';

const matrix = createAffine();

/**
 * Shows the smear that a container leaves. The smear stays where it was left, in the layer's own
 * coordinates. The layer's bounds are those of its tiles, so they count towards its parent's
 * `width`.
 *
 * Changing the renderer's resolution clears the smear. Once the source object is destroyed, the
 * layer fades out and then destroys itself. With `fog`, it is destroyed at once.
 */
export class ResidualLayer extends withControls(Follower, residualControls<Container>()) {
  /** @internal */
  readonly controller: ResidualController<Container>;
  readonly #surface: GpuResidual;
  /** The number of texels per unit of this layer. */
  #density = 1;

  /** @internal */
  constructor(app: PixiApp, source: Container, options: ResidualOptions, world: Container) {
    super('ResidualLayer', app.renderer, source);
    const model = new ResidualModel(this.label, options);
    this.startFollowing(app, world, model.options.blendMode);
    this.#surface = this.ownResource(new GpuResidual(this.device, model, { forEngine: true }));
    this.controller = new ResidualController(this.label, model, this.#surface, {
      onElapse: () => {
        this.syncZIndex();
        this.#stamp(this.source, this.controller.consumeStampAlpha());
        if (source.destroyed && this.isEmpty) this.destroy();
      },
      onStamp: (object, alpha) => {
        checkDisplayObject('object', object);
        this.#stamp(new PixiObject(app.renderer, object), alpha);
      },
      onClear: () => this.#invalidateView(),
      onSet: (before) => this.applyBlendOption(this.options.blendMode, before.blendMode),
    });
  }

  /** @internal */
  override onContextRestored(): void {
    this.clear();
  }

  /** @internal Fog never fades, so a layer with fog is destroyed at once, as an empty layer is. */
  protected onSourceDestroyed(): void {
    if (this.options.fog || this.isEmpty) this.destroy();
  }

  /** @internal */
  protected draw(renderer: Renderer): void {
    this.#surface.draw(
      objectToTarget(matrix, renderer, this, this.#density),
      targetOf(renderer, this),
    );
  }

  protected updateBounds(): void {
    const { left, top, right, bottom } = this.#surface.bounds;
    this._bounds.set(left, top, right, bottom);
    this._bounds.scale(1 / this.#density);
  }

  /** Stamps an object, if it is shown, at `stampAlpha` times its own alpha. */
  #stamp(object: PixiObject, stampAlpha: number): void {
    const { resolution, screen } = this.device.renderer;
    if (resolution !== this.#density) this.#surface.clear();
    this.#density = resolution;
    const isShown = !object.node.destroyed && object.updatePose();
    const alpha = isShown ? Math.min(stampAlpha * object.worldAlpha, 1) : 0;
    if (alpha > 0 && isDrawable(object.toWorld)) {
      const toScreen = prependScale(matrix, 1 / resolution, this.source.worldToGlobal());
      const view = visibleBoxOf(screen, toScreen, VIEW_MARGIN);
      this.#surface.stamp(object.partBounds(resolution, view), [view], alpha, (target, left, top) =>
        object.drawFlat(target as PixiOffscreen, this.device, left, top, resolution),
      );
    }
    this.#invalidateView();
  }

  #invalidateView(): void {
    this.measurable = !this.isEmpty;
    this.onViewUpdate();
  }
}

/**
 * Smears a container, or any other display object, just behind it. The smear fades in 60 steps a
 * second. Takes the options of `ResidualSurface`. The smear stays still in `world`, which may be
 * any ancestor of the object.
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
  return new ResidualLayer(app, object, withBlendDefault(options, ownBlendMode(object)), world);
}
