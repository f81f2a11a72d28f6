import { Afterimage } from '../effects/afterimage/model.js';
import { packGhost } from '../effects/afterimage/shader-data.js';
import { IDENTITY, type MatrixLike } from '../math/affine.js';
import { checkFinite, checkInstance, checkMatrix } from '../options/check.js';
import type { ProgramSource } from './device.js';
import { frameOf, isDrawable, Quads, quadProgram } from './quads.js';
import { Resource } from './resource.js';
import { beginDraw, endDraw, type RenderTarget, targetOf } from './state.js';
import { checkRegion, type TextureRegion } from './texture.js';

const ghosts: ProgramSource = () =>
  quadProgram('vec4 shade(vec2 texel) { return ghostColor(texel, vBounds, vShade, look()); }');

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
    checkFinite('seconds', seconds);
    checkMatrix('view', view ?? IDENTITY);
    if (!this.ready()) return;
    const { blendMode, silhouette, smoothing } = trail.options;
    const quads = this.#quads;
    beginDraw(gl, area);
    try {
      const { uLook } = quads.begin(ghosts, area, blendMode);
      gl.uniform4f(uLook, 0, 0, +silhouette, +smoothing);
      for (let index = 0; index < trail.length; index++) {
        const ghost = trail.ghostAt(index, seconds);
        if (!ghost || !isDrawable(ghost.matrix) || !isDrawable(view ?? IDENTITY)) continue;
        const region = ghost.pose.frame as TextureRegion;
        checkRegion('A recorded frame', region);
        packGhost(quads.data, quads.add(region), ghost, frameOf(region), view ?? IDENTITY);
      }
      quads.flush();
    } finally {
      endDraw(gl);
    }
  }

  /** @internal */
  protected create(isRestored: boolean): void {
    // Its ghosts may show textures that died with the context.
    if (isRestored) this.trail.clear();
    this.device.program(ghosts);
    this.#quads = new Quads(this.device, this.own('VertexArray'), this.own('Buffer'));
  }
}
