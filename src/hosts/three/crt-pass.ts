import { withControls } from '../../core/playback/controls.js';
import { CRT_CONTROLS, CrtController, type LiveCrtOptions } from '../../effects/crt/controller.js';
import { renderCrt } from '../../effects/crt/gpu.js';
import type { Crt } from '../../effects/crt/model.js';
import { stretchOf } from '../../effects/crt/stretch.js';
import type { Texture } from '../../gpu/device.js';
import { transfer } from '../../gpu/transfer.js';
import { EffectPass, type PassContext } from './effect-pass.js';

/** The options of a `Crt`, and one for reduced motion. */
export interface CrtPassOptions extends LiveCrtOptions {}

/** Shows what an `EffectComposer` has drawn so far on a CRT. */
export class CrtPass extends withControls(EffectPass, CRT_CONTROLS) {
  /** @internal */
  readonly controller: CrtController;

  /** Takes a `Crt` or its options, whose lengths are in CSS pixels. */
  constructor(options: CrtPassOptions | Crt = {}) {
    super();
    this.controller = new CrtController('CrtPass', options);
  }

  /** @internal */
  protected draw({ device, input, output, wayIn, wayOut }: PassContext): void {
    const { renderer, pool } = device;
    const { controller } = this;
    // The composer's buffers need not be as dense as the canvas.
    const resolution = (renderer.getPixelRatio() * input.height) / renderer.domElement.height;
    controller.stretch = stretchOf(renderer.domElement);
    const frame = controller.frameFor(input, output, resolution);
    const show = (source: Texture): void => {
      if (wayOut === 'copy') renderCrt(device, frame, source, output);
      else {
        pool.lend(output.width, output.height, (shown) => {
          device.clear(shown);
          renderCrt(device, frame, source, shown);
          transfer(device, shown, output, { way: wayOut });
        });
      }
    };
    // Even with nothing to convert, as a tube takes levels of eight bits that it can read bilinearly.
    pool.lend(input.width, input.height, (source) => {
      transfer(device, input, source, { way: wayIn });
      show(source);
    });
  }
}
