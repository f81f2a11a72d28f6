import type { Matrix, Renderer } from 'pixi.js';
import {
  concatAffine,
  createAffine,
  type MatrixLike,
  scaleBefore,
  setAffine,
} from '../../core/math/affine.js';
import { isDrawable } from '../../core/math/sampling.js';
import { checkInstance } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { RESIDUAL_OPTIONS, type ResidualOptions } from '../../effects/residual/options.js';
import {
  type ResidualSettings,
  ResidualWindow,
  STEPS_PER_SECOND,
} from '../../effects/residual/window.js';
import { values } from '../../gpu/values.js';
import { checkApp, maxTextureSide, type PixiApp } from './app.js';
import { createEasel, createTarget } from './easel.js';
import { Container, RenderContainer, type RenderTexture } from './engine.js';
import { checkWorld, Follower } from './follower.js';
import { createPass, place, placeQuad, view } from './pass.js';
import { SHOW, STEP } from './shaders.js';

const matrix = createAffine();

/** The smear of a container. It stays where it was left in this object's coordinates. */
export class ResidualLayer extends Follower {
  /** The options, with defaults filled in. */
  readonly options: ResidualSettings;
  /** Set it to false to stop new stamps while the old ones drain. */
  emitting = true;
  readonly #renderer: Renderer;
  readonly #source: Container;
  readonly #window: ResidualWindow;
  readonly #easel = createEasel(this.own);
  readonly #show = createPass(this.own, SHOW);
  readonly #stepper: RenderContainer;
  /** effects/residual/window.ts says how these three are used. */
  readonly #stamps: RenderTexture;
  #held = this.own(createTarget());
  #next = this.own(createTarget());
  readonly #maxSide: number;
  /** Texels to one of this object's units. */
  #density = 1;

  /** @internal */
  constructor(app: PixiApp, source: Container, options: ResidualSettings, world: Container) {
    super(app, 'ResidualLayer', source, world, options.blendMode);
    this.options = options;
    this.#renderer = app.renderer;
    this.#source = source;
    this.#window = new ResidualWindow(options);
    this.#stamps = this.own(createTarget(app.renderer.view.antialias));
    const step = createPass(this.own, STEP);
    this.#stepper = this.own(
      new RenderContainer((renderer) => {
        place(renderer, this.#stepper);
        placeQuad(setAffine(matrix, this.#window.width, 0, 0, this.#window.height, 0, 0));
        values.set(this.#window.values);
        step(renderer, [this.#held.source, this.#stamps.source]);
      }),
    );
    this.#maxSide = maxTextureSide(app.renderer);
  }

  /** Whether everything has faded. An empty layer that is not emitting costs no GPU time. */
  get isEmpty(): boolean {
    return this.#window.isEmpty;
  }

  /** Stamps any object once, as if it were a child of this layer. It need not be in the scene. */
  stamp(object: Container): void {
    this.checkAlive();
    checkInstance('object', object, Container, 'a Container');
    object.updateLocalTransform();
    this.#follow();
    this.#commit(object.visible ? this.#paint(object, object.localTransform, object.alpha) : 0);
  }

  /** Removes everything. */
  clear(): void {
    this.#window.clear();
    this.measurable = false;
    this.onViewUpdate();
  }

  /** @internal */
  tick(seconds: number): void {
    const isShown = this.locate();
    this.#follow();
    this.#window.step(seconds * STEPS_PER_SECOND);
    // While time stands still, stamping again would only thicken what is translucent.
    const stamps = isShown && this.emitting && seconds > 0;
    this.#commit(stamps ? this.#paint(this.#source, this.placement, this.sourceAlpha) : 0);
  }

  /** @internal */
  override onRestore(): void {
    this.clear();
  }

  /** @internal */
  render(renderer: Renderer): void {
    if (this.isEmpty) return;
    place(renderer, this, this.#density);
    placeQuad(concatAffine(matrix, this.#window.heldArea, view));
    values.set(this.#window.values);
    this.#show(renderer, [this.#held.source]);
  }

  protected updateBounds(): void {
    this._bounds.clear().addFrame(0, 0, 1, 1, this.#window.heldArea as Matrix);
    this._bounds.scale(1 / this.#density);
  }

  #follow(): void {
    const { resolution, screen } = this.#renderer;
    if (resolution !== this.#density) this.#window.clear();
    this.#density = resolution;
    scaleBefore(matrix, 1 / resolution, this.globalPlacement());
    this.#window.follow(matrix, screen.width, screen.height, this.#maxSide);
  }

  /** Draws an object among the stamps, and returns the alpha at which to lay them on. */
  #paint(object: Container, placement: MatrixLike, alpha: number): number {
    const { left, top, width, height } = this.#window;
    setAffine(matrix, this.#density, 0, 0, this.#density, -left, -top);
    concatAffine(matrix, placement, matrix);
    if (!(alpha > 0 && isDrawable(matrix))) return 0;
    // Alpha goes on last: drawn at 1%, a stamp would keep two bits of its colour.
    const ownAlpha = object.alpha;
    object.alpha = 1;
    this.#easel(this.#renderer, object, matrix, this.#stamps.resize(width, height));
    object.alpha = ownAlpha;
    return Math.min(alpha, 1);
  }

  #commit(stampAlpha: number): void {
    if (stampAlpha > 0 || !this.isEmpty) {
      const target = this.#next.resize(this.#window.width, this.#window.height);
      this.#window.commit(stampAlpha);
      // Blending over a cleared target writes the colour as it is, which 'none' does not on WebGPU.
      this.#renderer.render({ container: this.#stepper, target, clear: true });
      this.#next = this.#held;
      this.#held = target;
    }
    this.measurable = !this.isEmpty;
    this.onViewUpdate();
  }
}

/**
 * Smears a container, or any other display object, just behind it: one stamp a tick, and 60 steps of
 * fading a second. Takes the options of `ResidualSurface`. The smear stays put in `world`, which is
 * any ancestor of the object.
 */
export function addResidual(
  app: PixiApp,
  object: Container,
  options: ResidualOptions = {},
  world: Container | null = object?.parent,
): ResidualLayer {
  checkApp(app);
  checkInstance('object', object, Container, 'a Container');
  checkWorld(object, world);
  return new ResidualLayer(
    app,
    object,
    resolveOptions('ResidualLayer', RESIDUAL_OPTIONS, options),
    world,
  );
}
