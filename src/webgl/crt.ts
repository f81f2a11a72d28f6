import { Crt } from '../effects/crt/model.js';
import { crtGlsl } from '../effects/crt/shader.js';
import { createCrtUniforms } from '../effects/crt/uniforms.js';
import { packLiveCrt } from '../gpu/live-crt.js';
import { checkFinite, checkInstance } from '../options/check.js';
import { resolveOptions } from '../options/resolve.js';
import { MOTION_OPTIONS, type MotionOptions } from '../playback/reduced-motion.js';
import type { ProgramSource } from './device.js';
import { Resource } from './resource.js';
import {
  beginDraw,
  COVER_GLSL,
  endDraw,
  FRAGMENT_GLSL,
  type RenderTarget,
  setTargetUniform,
  targetOf,
} from './state.js';
import { checkRegion, handleOf, type TextureRegion } from './texture.js';

const tube: ProgramSource = () => [
  COVER_GLSL,
  `${FRAGMENT_GLSL}
uniform sampler2D uTexture;
uniform vec4 uRegion;
uniform bool uFlipY;
vec4 crtSample(vec2 place) {
  vec2 texel = uRegion.xy + clamp(place * uRegion.zw, vec2(0.5), uRegion.zw - 0.5);
  vec2 uv = texel / vec2(textureSize(uTexture, 0));
  return textureLod(uTexture, vec2(uv.x, uFlipY ? 1.0 - uv.y : uv.y), 0.0);
}
${crtGlsl()}
void main() { result = crt(here()); }`,
];

/** Draws a texture as a `Crt` shows it, in one pass. */
export class CrtRenderer extends Resource {
  /** The look. Assign another at any time. */
  crt: Crt;
  /** The source's texels to one of the pixels that the options speak of, as on a dense display. */
  resolution = 1;
  /** While true, a visitor who prefers reduced motion sees a still picture. */
  respectReducedMotion: boolean;
  #intensity: number | undefined;
  readonly #frame = createCrtUniforms();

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
    packLiveCrt(this.#frame, this, seconds, this.resolution, source, area);
    if (!this.ready() || area.width * area.height === 0) return;
    const texture = handleOf(source);
    const { handle, uniforms } = device.program(tube);
    beginDraw(gl, area);
    gl.useProgram(handle);
    setTargetUniform(gl, uniforms.uTarget, area);
    gl.uniform4f(uniforms.uRegion, source.x ?? 0, source.y ?? 0, source.width, source.height);
    gl.uniform1i(uniforms.uFlipY, source.flipY ? 1 : 0);
    gl.uniform4fv(uniforms.uCrt, this.#frame);
    device.bind(0, texture, gl.LINEAR);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    endDraw(gl);
  }

  /** @internal */
  protected create(): void {
    this.device.program(tube);
  }
}
