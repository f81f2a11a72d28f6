import { withControls } from '../../core/playback/controls.js';
import { CRT_CONTROLS, CrtController, type LiveCrtOptions } from '../../effects/crt/controller.js';
import { renderCrt } from '../../effects/crt/gpu.js';
import type { Crt } from '../../effects/crt/model.js';
import { measureCanvasStretch } from '../../effects/crt/stretch.js';
import type { Texture } from '../../gpu/device.js';
import { transfer } from '../../gpu/transfer.js';
import { EffectPass, type PassContext } from './effect-pass.js';

/** The options of a `Crt`, plus `respectReducedMotion`. */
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
  protected draw({ device, input, output, inputConversion, outputConversion }: PassContext): void {
    const { renderer, pool } = device;
    const { controller } = this;
    // The composer's buffers may have a different pixel ratio from the canvas.
    const resolution = (renderer.getPixelRatio() * input.height) / renderer.domElement.height;
    controller.stretch = measureCanvasStretch(renderer.domElement);
    const frame = controller.frameFor(input, output, resolution);
    const drawCrt = (source: Texture): void => {
      if (outputConversion === 'copy') renderCrt(device, frame, source, output);
      else {
        pool.lend(output.width, output.height, (result) => {
          device.clear(result);
          renderCrt(device, frame, source, result);
          transfer(device, result, output, { conversion: outputConversion });
        });
      }
    };
    // The input is copied even if its colour space is right, because the CRT needs an 8-bit texture
    // that it can sample bilinearly.
    pool.lend(input.width, input.height, (source) => {
      transfer(device, input, source, { conversion: inputConversion });
      drawCrt(source);
    });
  }
}
