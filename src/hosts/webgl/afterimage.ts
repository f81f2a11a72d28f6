import { IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { checkFinite, checkInstance, checkMatrix } from '../../core/options/check.js';
import { GpuAfterimage } from '../../effects/afterimage/gpu.js';
import { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions, AfterimageSettings } from '../../effects/afterimage/options.js';
import { checkRegion, frameOf, type TextureRegion } from './region.js';
import { Resource } from './resource.js';
import { type RenderTarget, targetOf } from './state.js';

/**
 * Draws the ghosts of an `Afterimage` whose frames are texture regions. It takes one draw call for
 * each run of ghosts that share a texture, or two for each ghost with `multiply`.
 */
export class AfterimageRenderer extends Resource {
  /** The trail to `record` into. It restarts after a lost context. */
  readonly trail: Afterimage<TextureRegion>;
  #ghosts!: GpuAfterimage<TextureRegion>;

  constructor(gl: WebGL2RenderingContext, trail: Afterimage<TextureRegion>) {
    super(gl);
    checkInstance('trail', trail, Afterimage, 'an Afterimage');
    this.trail = trail;
    this.ready();
  }

  /** The options, with defaults filled in. */
  get options(): AfterimageSettings {
    return this.trail.options;
  }

  /**
   * Merges options into those given so far, or takes all of a model's, and keeps the living ghosts.
   * A bad one changes nothing.
   */
  set(options: AfterimageOptions | Afterimage<unknown>): this {
    this.ready();
    this.trail.configure(options);
    return this;
  }

  /**
   * Draws the ghosts as they are at a time, over what the target holds. Draw the live sprite
   * afterwards. `view` maps the world to the target's pixels, from its top left.
   */
  draw(seconds: number, view?: MatrixLike | null, target?: RenderTarget | null): void {
    const area = targetOf(this.gl, target);
    const matrix = view ?? IDENTITY;
    checkFinite('seconds', seconds);
    checkMatrix('view', matrix);
    if (!this.ready()) return;
    const { blendMode } = this.options;
    this.device.drawOn(area, blendMode, (to) => this.#ghosts.draw(seconds, matrix, to, 'exact'));
  }

  /** @internal */
  protected build(isRestored: boolean): void {
    // Its ghosts may show textures that died with the context.
    if (isRestored) this.trail.clear();
    const ghosts = new GpuAfterimage(this.device, this.trail, (region) => {
      checkRegion('A recorded frame', region);
      return frameOf(region);
    });
    this.#ghosts = this.keep(ghosts);
  }
}
