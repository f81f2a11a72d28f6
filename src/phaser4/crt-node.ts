// The render node behind every CRT filter of a game. All state is on the filters.
import Phaser from 'phaser';
import { crtGlsl } from '../effects/crt/shader.js';
import { createCrtUniforms } from '../effects/crt/uniforms.js';
import { type LiveCrt, packLiveCrt } from '../gpu/live-crt.js';
import { type DrawingContext, type GlTexture, setFilters } from './engine.js';
import { Mesh, QUAD_VERTEX, topLeftSampler } from './mesh.js';

export const CRT_NODE = 'BlitfxCrt';

interface Controls extends Phaser.Filters.Controller, LiveCrt {
  readonly resolution: number;
  readonly time: number;
}

// The picture is the output. It is larger than the input if the filter has padding, which is clear.
const fragment = (): string => `
varying vec2 vUv;
uniform vec2 uSize;
uniform vec4 uInputArea;
${topLeftSampler('inputAt', 'uInput')}
vec4 crtSample(vec2 place) {
  vec2 pixel = clamp(place * uSize, vec2(0.5), uSize - 0.5) + uInputArea.xy;
  vec2 inside = clamp(pixel, vec2(0.5), uInputArea.zw - 0.5);
  vec2 cover = max(1.0 - abs(pixel - inside), 0.0);
  return inputAt(inside / uInputArea.zw) * cover.x * cover.y;
}
${crtGlsl()}
void main() { gl_FragColor = crt(floor(vUv * uSize) + 0.5); }`;

export class CrtNode extends Phaser.Renderer.WebGL.RenderNodes.BaseFilter {
  readonly #mesh: Mesh;
  readonly #uniforms = createCrtUniforms();
  readonly #size = new Float32Array(2);
  readonly #inputArea = new Float32Array(4);
  readonly #textures: GlTexture[] = [];

  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    super(CRT_NODE, manager);
    this.#mesh = new Mesh(manager.renderer, {
      name: CRT_NODE,
      vertex: QUAD_VERTEX,
      fragment: fragment(),
    }).fill();
    this.#mesh
      .set('uCrt[0]', this.#uniforms)
      .set('uSize', this.#size)
      .set('uInputArea', this.#inputArea);
  }

  override run(
    filter: Controls,
    input: DrawingContext,
    given?: DrawingContext,
    padding = filter.getPaddingCeil(),
  ): DrawingContext {
    const { renderer } = this.manager;
    const texture = input.texture as GlTexture;
    const output =
      given ??
      renderer.drawingContextPool.get(input.width + padding.width, input.height + padding.height);
    packLiveCrt(this.#uniforms, filter, filter.time, filter.resolution, output);
    output.use();
    this.onRunBegin(output);
    this.#size[0] = output.width;
    this.#size[1] = output.height;
    this.#inputArea[0] = padding.x;
    this.#inputArea[1] = padding.y;
    this.#inputArea[2] = input.width;
    this.#inputArea[3] = input.height;
    this.#textures[0] = texture;
    // The body samples bilinearly, and a pixel-art game's targets do not.
    setFilters(renderer, texture, renderer.gl.LINEAR);
    this.#mesh.draw(output, this.#textures);
    setFilters(renderer, texture);
    input.release();
    this.onRunEnd(output);
    return output;
  }
}
