import { checkFinite, checkInstance } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import type { MotionOptions } from '../../core/playback/reduced-motion.js';
import { CRT_LOOK_CONTROLS, CrtController } from '../../effects/crt/controller.js';
import { prepareCrt, renderCrt } from '../../effects/crt/gpu.js';
import { Crt } from '../../effects/crt/model.js';
import { checkRegion, type TextureRegion, toGlTexture } from './region.js';
import { Resource } from './resource.js';
import { type RenderTarget, resolveTarget } from './state.js';

/** Draws a texture with the effect of a `Crt`. */
export class CrtRenderer extends withControls(Resource, CRT_LOOK_CONTROLS) {
  /**
   * The number of source texels per pixel, for the options that are given in pixels. Raise it for a
   * source that is rendered for a high-density display.
   */
  resolution = 1;
  /** @internal */
  readonly controller: CrtController;

  constructor(gl: WebGL2RenderingContext, crt: Crt = new Crt(), options: MotionOptions = {}) {
    super(gl);
    checkInstance('crt', crt, Crt, 'a Crt');
    this.controller = new CrtController('CrtRenderer', crt, options);
    this.ensureResources();
  }

  /**
   * Replaces the target's pixels with the source, stretched to fit, with the effect as it is at a
   * time. The source's texture must not be the one that the target draws into.
   */
  draw(source: TextureRegion, seconds: number, target?: RenderTarget | null): void {
    const renderTarget = resolveTarget(this.gl, target);
    checkRegion('source', source);
    checkFinite('seconds', seconds);
    const frame = this.controller.frameFor(source, renderTarget, this.resolution, seconds);
    if (!this.ensureResources()) return;
    const [device, picture] = [this.device, toGlTexture(source)];
    device.drawOn(renderTarget, 'replace', (deviceTarget) =>
      renderCrt(device, frame, picture, deviceTarget),
    );
  }

  override dispose(): void {
    this.controller.end('disposed');
    super.dispose();
  }

  /** @internal */
  protected createResources(): void {
    prepareCrt(this.device);
  }
}
