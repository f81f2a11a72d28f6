import type { Renderer } from 'pixi.js';
import { createAffine, setAffine } from '../../core/math/affine.js';
import { createBox } from '../../core/math/box.js';
import { withControls } from '../../core/playback/controls.js';
import { roughBounds } from '../../effects/morph/bounds.js';
import { MorphController } from '../../effects/morph/controller.js';
import {
  type LiveMorphOptions,
  morphControls,
  type PlayOptions,
} from '../../effects/morph/controls.js';
import { GpuMorph } from '../../effects/morph/gpu.js';
import { Morph } from '../../effects/morph/model.js';
import { WGSL } from '../../effects/morph/shaders/wgsl.program.js';
import { checkApp, type PixiApp } from './app.js';
import { EffectView } from './effect-view.js';
import { targetOf, viewOf } from './placement.js';
import { type MorphImage, readImages } from './read-images.js';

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
  /** @internal Called when the progress may have changed. */
  onStep?: () => void;
  readonly #particles: GpuMorph | undefined;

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
          this.onStep?.();
        },
      },
    );
    this.start(app);
    this.#particles = this.keep(new GpuMorph(this.device.learn(WGSL)));
    try {
      this.#particles.load(this.morph);
    } catch (error) {
      this.destroy();
      throw error;
    }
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
