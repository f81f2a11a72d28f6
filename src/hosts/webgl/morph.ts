import { IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { checkInstance } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import { MOTION_OPTIONS, type MotionOptions } from '../../core/playback/reduced-motion.js';
import { MorphController } from '../../effects/morph/controller.js';
import { morphLookControls } from '../../effects/morph/controls.js';
import { GpuMorph } from '../../effects/morph/gpu/renderer.js';
import { checkDrawArguments, type MorphMode } from '../../effects/morph/model/frame.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { MORPH_OPTIONS, type MorphOptions } from '../../effects/morph/options.js';
import { Resource } from './resource.js';
import { type RenderTarget, resolveTarget } from './state.js';

/**
 * Draws a `Morph`. Its particles are uploaded once, and move in the vertex shader.
 * To push them aside, set `renderer.morph.pointer`. Do not keep a reference to `renderer.morph`,
 * because `set` replaces it with a new model.
 */
export class MorphRenderer extends withControls(
  Resource,
  morphLookControls<MorphOptions & MotionOptions>(),
) {
  /** @internal */
  readonly controller: MorphController;
  #particles: GpuMorph | undefined;

  constructor(gl: WebGL2RenderingContext, morph: Morph, options: MotionOptions = {}) {
    super(gl);
    checkInstance('morph', morph, Morph, 'a Morph');
    this.controller = new MorphController('MorphRenderer', morph, options, {
      specs: { ...MORPH_OPTIONS, ...MOTION_OPTIONS },
      prepare: (next) => {
        if (this.#particles && this.ensureResources()) this.#particles.load(next);
      },
    });
    this.ensureResources();
  }

  /**
   * Draws the morph at a progress from 0 to 1, over the target's contents. `matrix` maps the morph
   * to the target's pixels, counted from its top left.
   */
  draw(progress: number, matrix?: MatrixLike | null, target?: RenderTarget | null): void {
    const renderTarget = resolveTarget(this.gl, target);
    const view = matrix ?? IDENTITY;
    checkDrawArguments(this.morph, progress, view);
    if (!this.ensureResources()) return;
    this.device.drawOn(renderTarget, 'normal', (deviceTarget) => {
      const draw = (morph: Morph, atProgress: number, mode: MorphMode): void =>
        this.#particles?.draw(morph, atProgress, view, deviceTarget, 1, mode);
      this.controller.drawFrame(draw, IDENTITY, progress);
    });
  }

  override dispose(): void {
    this.controller.end('disposed');
    super.dispose();
  }

  /** @internal */
  protected createResources(): void {
    this.#particles = this.own(new GpuMorph(this.device));
    this.#particles.load(this.morph);
  }
}
