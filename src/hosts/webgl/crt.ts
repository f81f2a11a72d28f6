import { putVector } from '../../core/math/vectors.js';
import { checkFinite, checkInstance } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { MOTION_OPTIONS, type MotionOptions } from '../../core/playback/reduced-motion.js';
import { Crt } from '../../effects/crt/model.js';
import { checkResolution, packLiveCrt } from '../../gpu/live-crt.js';
import { values } from '../../gpu/values.js';
import { Resource } from './resource.js';
import { REGION, SOURCE, TUBE } from './shaders.js';
import { beginDraw, endDraw, type RenderTarget, targetOf } from './state.js';
import { checkRegion, handleOf, type TextureRegion } from './texture.js';

/** Draws a texture as a `Crt` shows it, in one pass. */
export class CrtRenderer extends Resource {
  /** The look. Assign another at any time. */
  crt: Crt;
  /** The source's texels to one of the pixels that the options speak of, as on a dense display. */
  resolution = 1;
  /** While true, a visitor who prefers reduced motion sees a still picture. */
  respectReducedMotion: boolean;
  #intensity: number | undefined;

  constructor(gl: WebGL2RenderingContext, crt: Crt = new Crt(), options: MotionOptions = {}) {
    checkInstance('crt', crt, Crt, 'a Crt');
    const { respectReducedMotion } = resolveOptions('CrtRenderer', MOTION_OPTIONS, options);
    super(gl);
    this.crt = crt;
    this.respectReducedMotion = respectReducedMotion;
    this.ready();
  }

  /** Scales the whole effect, from 0 to 1. Until it is set or tweened, it is the look's option. */
  get intensity(): number {
    return this.#intensity ?? this.crt.options.intensity;
  }

  set intensity(intensity: number) {
    this.#intensity = intensity;
  }

  /**
   * Replaces the target's pixels with the source, stretched to fit, as it looks at a time. The
   * source's texture must not be the one that the target draws into.
   */
  draw(source: TextureRegion, seconds: number, target?: RenderTarget | null): void {
    const { gl, device } = this;
    const area = targetOf(gl, target);
    checkRegion('source', source);
    checkFinite('seconds', seconds);
    checkResolution(this.resolution);
    packLiveCrt(values, this, seconds, this.resolution, source, area);
    if (!this.ready() || area.width * area.height === 0) return;
    const texture = handleOf(source);
    putVector(values, SOURCE, +!!source.flipY, 1);
    putVector(values, REGION, source.x ?? 0, source.y ?? 0, source.width, source.height);
    beginDraw(gl, area);
    device.useProgram(TUBE, [texture], gl.LINEAR);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    endDraw(gl);
  }

  /** @internal */
  protected build(): void {
    this.device.prepare(TUBE);
  }
}
