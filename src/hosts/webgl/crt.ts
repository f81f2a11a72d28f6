import { checkFinite, checkInstance } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import type { MotionOptions } from '../../core/playback/reduced-motion.js';
import { CRT_LOOK_CONTROLS, CrtController } from '../../effects/crt/controller.js';
import { prepareCrt, renderCrt } from '../../effects/crt/gpu.js';
import { Crt } from '../../effects/crt/model.js';
import { checkRegion, pictureOf, type TextureRegion } from './region.js';
import { Resource } from './resource.js';
import { type RenderTarget, targetOf } from './state.js';

/** Draws a texture as a `Crt` shows it. */
export class CrtRenderer extends withControls(Resource, CRT_LOOK_CONTROLS) {
  /** The source's texels to one of the pixels that the options speak of, as on a dense display. */
  resolution = 1;
  /** @internal */
  readonly controller: CrtController;

  constructor(gl: WebGL2RenderingContext, crt: Crt = new Crt(), options: MotionOptions = {}) {
    super(gl);
    checkInstance('crt', crt, Crt, 'a Crt');
    this.controller = new CrtController('CrtRenderer', crt, options);
    this.ready();
  }

  /**
   * Replaces the target's pixels with the source, stretched to fit, as it looks at a time. The
   * source's texture must not be the one that the target draws into.
   */
  draw(source: TextureRegion, seconds: number, target?: RenderTarget | null): void {
    const area = targetOf(this.gl, target);
    checkRegion('source', source);
    checkFinite('seconds', seconds);
    const frame = this.controller.frameFor(source, area, this.resolution, seconds);
    if (!this.ready()) return;
    const [device, picture] = [this.device, pictureOf(source)];
    device.drawOn(area, 'replace', (to) => renderCrt(device, frame, picture, to));
  }

  override dispose(): void {
    this.controller.end('disposed');
    super.dispose();
  }

  /** @internal */
  protected build(): void {
    prepareCrt(this.device);
  }
}
