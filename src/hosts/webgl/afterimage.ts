import { IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { isDrawable } from '../../core/math/sampling.js';
import { putVector } from '../../core/math/vectors.js';
import { checkFinite, checkInstance, checkMatrix } from '../../core/options/check.js';
import { Afterimage } from '../../effects/afterimage/model.js';
import { packGhost } from '../../effects/afterimage/shader-data.js';
import { LOOK } from '../../effects/residual/window.js';
import { values } from '../../gpu/values.js';
import { createQuads, frameOf, instances, type Quads } from './quads.js';
import { Resource } from './resource.js';
import { GHOSTS } from './shaders.js';
import { beginDraw, endDraw, type RenderTarget, targetOf } from './state.js';
import { checkRegion, type TextureRegion } from './texture.js';

/** Draws the ghosts of an `Afterimage` whose frames are texture regions. */
export class AfterimageRenderer extends Resource {
  /** The trail to `record` into. It restarts after a lost context. */
  readonly trail: Afterimage<TextureRegion>;
  #quads!: Quads;

  constructor(gl: WebGL2RenderingContext, trail: Afterimage<TextureRegion>) {
    checkInstance('trail', trail, Afterimage, 'an Afterimage');
    super(gl);
    this.trail = trail;
    this.ready();
  }

  /**
   * Draws the ghosts as they are at a time, over what the target holds. Draw the live sprite
   * afterwards. `view` maps the world to the target's pixels, from its top left.
   */
  draw(seconds: number, view?: MatrixLike | null, target?: RenderTarget | null): void {
    const { gl, trail } = this;
    const area = targetOf(gl, target);
    const matrix = view ?? IDENTITY;
    checkFinite('seconds', seconds);
    checkMatrix('view', matrix);
    if (!this.ready()) return;
    const { blendMode, silhouette, smoothing } = trail.options;
    const quads = this.#quads;
    beginDraw(gl, area);
    try {
      putVector(values, LOOK, 0, 0, +silhouette, +smoothing);
      quads.begin(GHOSTS, blendMode);
      for (let index = 0; index < trail.ghostSlots; index++) {
        const ghost = trail.ghostAt(index, seconds);
        if (!ghost || !isDrawable(ghost.matrix) || !isDrawable(matrix)) continue;
        const region = ghost.pose.frame as TextureRegion;
        checkRegion('A recorded frame', region);
        packGhost(instances, quads.addQuad(region), ghost, frameOf(region), matrix);
      }
      quads.flush();
    } finally {
      endDraw(gl);
    }
  }

  /** @internal */
  protected build(isRestored: boolean): void {
    // Its ghosts may show textures that died with the context.
    if (isRestored) this.trail.clear();
    this.device.prepare(GHOSTS);
    this.#quads = createQuads(this.gl, this.device, this.own('VertexArray'), this.own('Buffer'));
  }
}
