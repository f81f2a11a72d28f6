import { type BindOptions, type Container, type Renderer, Texture, TexturePool } from 'pixi.js';
import { createQuad, Pass } from './pass.js';
import { type Program, toClip, withMain } from './program.js';

/** `uHost[2]` is the size of the picture, then of the pooled texture that holds it. */
function copyProgram(): Program {
  return withMain(
    { samplers: { flattened: 'tap(uv)' }, glsl: ['', ''], wgsl: '' },
    toClip('aPosition * uHost[2].xy'),
    { vPixel: 'aPosition.xyxy * uHost[2].xyxy' },
    'flattened((floor(vPixel.xy) + 0.5) / uHost[2].zw) * uHost[1]',
  );
}

/** Gives an object's alpha and blend mode to all that is drawn between `begin` and `end`, as one. */
export class Flattener {
  readonly #pass = new Pass(copyProgram());
  readonly #quad = createQuad();
  #texture = Texture.EMPTY;
  #outer: BindOptions | undefined;

  /** Binds a clear target with the same pixels as the present one. */
  begin({ renderTarget }: Renderer): void {
    const { width, height } = renderTarget.viewport;
    this.#outer = renderTarget.getBindState(this.#outer);
    this.#texture = TexturePool.getOptimalTexture({ width, height });
    renderTarget.bind({ target: this.#texture, clear: true });
  }

  end(renderer: Renderer, object: Container, alpha: number): void {
    const pass = this.#pass;
    const { frame, source } = this.#texture;
    renderer.renderTarget.finishRenderPass();
    renderer.renderTarget.bind(this.#outer as BindOptions);
    pass.place(renderer, object);
    pass.fade(alpha);
    const { host } = pass.uniforms;
    host[8] = frame.width;
    host[9] = frame.height;
    host[10] = source.pixelWidth;
    host[11] = source.pixelHeight;
    pass.bind(0, source);
    pass.draw(renderer, this.#quad);
    TexturePool.returnTexture(this.#texture);
  }

  destroy(): void {
    this.#pass.destroy();
    this.#quad.destroy(true);
  }
}
