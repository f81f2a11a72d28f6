// The render node behind every CRT filter of a game. All state is on the filters.
import Phaser from 'phaser';
import { packCrtUniforms } from '../effects/crt/frame.js';
import { Crt } from '../effects/crt/model.js';
import { crtGlsl } from '../effects/crt/shader.js';
import { createCrtUniforms, createCrtView } from '../effects/crt/uniforms.js';
import { reducesMotion } from '../gpu/reduced-motion.js';
import { clamp } from '../math/scalar.js';
import { checkFinite, checkInstance, refuse } from '../options/check.js';
import { type DrawingContext, type GlTexture, setFilters } from './engine.js';
import { Mesh, QUAD_VERTEX, topLeftSampler } from './mesh.js';

export const CRT_NODE = 'BlitfxCrt';

interface Controls extends Phaser.Filters.Controller {
  readonly crt: Crt;
  readonly strength: number;
  readonly resolution: number;
  readonly time: number;
  readonly respectReducedMotion: boolean;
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

function checkControls({ crt, time, strength, resolution }: Controls): void {
  checkInstance('crt', crt, Crt, 'a Crt');
  checkFinite('time', time);
  checkFinite('strength', strength);
  if (!(resolution > 0 && Number.isFinite(resolution))) {
    refuse('resolution', 'a number above 0', resolution, typeof resolution === 'number');
  }
}

export class CrtNode extends Phaser.Renderer.WebGL.RenderNodes.BaseFilter {
  readonly #mesh: Mesh;
  readonly #view = createCrtView();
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
    checkControls(filter);
    const output =
      given ??
      renderer.drawingContextPool.get(input.width + padding.width, input.height + padding.height);
    output.use();
    this.onRunBegin(output);
    this.#pack(filter, output);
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

  #pack(filter: Controls, { width, height }: DrawingContext): void {
    const view = this.#view;
    this.#size[0] = view.sourceWidth = view.width = width;
    this.#size[1] = view.sourceHeight = view.height = height;
    view.resolution = filter.resolution;
    view.strength = clamp(filter.strength, 0, 1);
    const seconds = reducesMotion(filter.respectReducedMotion) ? 0 : filter.time;
    packCrtUniforms(this.#uniforms, filter.crt, seconds, view);
  }
}
