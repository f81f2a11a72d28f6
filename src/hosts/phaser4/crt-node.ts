// The Phaser render node that draws every CRT filter of a game. The node is shared, so all state is
// kept on the filters.
import type { CrtController } from '../../effects/crt/controller.js';
import { renderCrt } from '../../effects/crt/gpu.js';
import { measureCanvasStretch } from '../../effects/crt/stretch.js';
import { type PhaserDevice, type PhaserOffscreen, targetOf, textureOf } from './device.js';
import { type DrawingContext, Phaser } from './engine.js';
import { drawContext } from './quads.js';

export const CRT_NODE = 'BlitfxCrt';

interface CrtFilterState extends Phaser.Filters.Controller {
  readonly controller: CrtController;
  readonly device: PhaserDevice;
  readonly resolution: number;
}

// Phaser 3 has no render nodes. The fallback lets this module load, so that `checkEngine` can
// report the version.
const BaseFilter = Phaser.Renderer.WebGL?.RenderNodes?.BaseFilter ?? Object;

export class CrtNode extends BaseFilter {
  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    super(CRT_NODE, manager);
  }

  override run(
    filter: CrtFilterState,
    input: DrawingContext,
    givenOutput?: DrawingContext,
    padding = filter.getPaddingCeil(),
  ): DrawingContext {
    const { controller, device, resolution } = filter;
    const { drawingContextPool } = this.manager.renderer;
    const output =
      givenOutput ??
      drawingContextPool.get(input.width + padding.width, input.height + padding.height);
    const { width, height } = output;
    controller.stretch = measureCanvasStretch(this.manager.renderer.canvas);
    const frame = controller.frameFor(output, output, resolution);
    output.use();
    this.onRunBegin(output);
    if (padding.x === 0 && padding.y === 0 && width === input.width && height === input.height) {
      renderCrt(device, frame, textureOf(input, true), targetOf(output));
    } else {
      // The CRT's picture includes the filter's padding, which is transparent.
      device.pool.lend(width, height, (padded) => {
        device.clear(padded);
        drawContext((padded as PhaserOffscreen).context, input, -padding.x, -padding.y);
        renderCrt(device, frame, padded, targetOf(output));
      });
    }
    input.release();
    this.onRunEnd(output);
    return output;
  }
}
