// The render node behind every CRT filter of a game. All state is on the filters.

import { putVector } from '../../core/math/vectors.js';
import { checkResolution, type LiveCrt, packLiveCrt } from '../../gpu/live-crt.js';
import { values } from '../../gpu/values.js';
import { type DrawingContext, type GlTexture, Phaser, setFilters } from './engine.js';
import { createMesh, type Mesh } from './mesh.js';
import { INPUT, TUBE } from './shaders.js';

export const CRT_NODE = 'BlitfxCrt';

interface Controls extends Phaser.Filters.Controller, LiveCrt {
  readonly resolution: number;
  readonly time: number;
}

export class CrtNode extends Phaser.Renderer.WebGL.RenderNodes.BaseFilter {
  readonly #mesh: Mesh;

  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    super(CRT_NODE, manager);
    this.#mesh = createMesh(manager.renderer, 'Crt', TUBE);
  }

  override run(
    filter: Controls,
    input: DrawingContext,
    given?: DrawingContext,
    padding = filter.getPaddingCeil(),
  ): DrawingContext {
    checkResolution(filter.resolution);
    const { renderer } = this.manager;
    const texture = input.texture as GlTexture;
    const output =
      given ??
      renderer.drawingContextPool.get(input.width + padding.width, input.height + padding.height);
    packLiveCrt(values, filter, filter.time, filter.resolution, output);
    output.use();
    this.onRunBegin(output);
    putVector(values, INPUT, padding.x, padding.y, input.width, input.height);
    // The body samples bilinearly, and a pixel-art game's targets do not.
    setFilters(renderer, texture, renderer.gl.LINEAR);
    this.#mesh.drawMesh(output, [texture]);
    setFilters(renderer, texture);
    input.release();
    this.onRunEnd(output);
    return output;
  }
}
