import { IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { checkFinite, checkInstance, checkMatrix } from '../../core/options/check.js';
import { GpuAfterimage } from '../../effects/afterimage/gpu.js';
import { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions, AfterimageSettings } from '../../effects/afterimage/options.js';
import { checkRegion, type TextureRegion, toTextureFrame } from './region.js';
import { Resource } from './resource.js';
import { type RenderTarget, resolveTarget } from './state.js';

/**
 * Draws the ghosts of an `Afterimage` whose frames are texture regions. It takes one draw call for
 * each run of ghosts that share a texture, or two for each ghost with `multiply`.
 */
export class AfterimageRenderer extends Resource {
  /** The trail to `record` into. It is cleared after a lost context. */
  readonly trail: Afterimage<TextureRegion>;
  #ghosts!: GpuAfterimage<TextureRegion>;

  constructor(gl: WebGL2RenderingContext, trail: Afterimage<TextureRegion>) {
    super(gl);
    checkInstance('trail', trail, Afterimage, 'an Afterimage');
    this.trail = trail;
    this.ensureResources();
  }

  /** The options, with defaults filled in. */
  get options(): AfterimageSettings {
    return this.trail.options;
  }

  /**
   * Merges options into those given so far, or replaces them all with those of a model. Living
   * ghosts are kept. If an option is invalid, this throws and changes nothing.
   */
  set(options: AfterimageOptions | Afterimage<unknown>): this {
    this.ensureResources();
    this.trail.configure(options);
    return this;
  }

  /**
   * Draws the ghosts as they are at a time, over what the target holds. Draw the live sprite
   * afterwards. `view` maps the world to the target's pixels, from its top left.
   */
  draw(seconds: number, view?: MatrixLike | null, target?: RenderTarget | null): void {
    const renderTarget = resolveTarget(this.gl, target);
    const matrix = view ?? IDENTITY;
    checkFinite('seconds', seconds);
    checkMatrix('view', matrix);
    if (!this.ensureResources()) return;
    const { blendMode } = this.options;
    this.device.drawOn(renderTarget, blendMode, (deviceTarget) =>
      this.#ghosts.draw(seconds, matrix, deviceTarget, 'exact'),
    );
  }

  /** @internal */
  protected createResources(isRestored: boolean): void {
    // The trail's ghosts may refer to textures that were lost with the context.
    if (isRestored) this.trail.clear();
    const ghosts = new GpuAfterimage(this.device, this.trail, (region) => {
      checkRegion('A recorded frame', region);
      return toTextureFrame(region);
    });
    this.#ghosts = this.own(ghosts);
  }
}
