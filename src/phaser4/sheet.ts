// What one camera sees of a residual layer: a window on the world, and the passes that keep it.
import { RESIDUAL_SHOW_GLSL, RESIDUAL_STEP_GLSL } from '../effects/residual/shader.js';
import { type ResidualSettings, ResidualWindow } from '../effects/residual/window.js';
import { concatAffine, createAffine, type MatrixLike, setAffine } from '../math/affine.js';
import type { DrawingContext, GlTexture, Renderer } from './engine.js';
import { Mesh, QUAD_VERTEX, topLeftSampler } from './mesh.js';
import { Target } from './target.js';

const HELD = `varying vec2 vUv;${topLeftSampler('residualHeld', 'uHeld')}`;

const STEP_SHADER = {
  name: 'BlitfxResidualStep',
  vertex: QUAD_VERTEX,
  fragment: `${HELD}${topLeftSampler('residualStamps', 'uStamps')}${RESIDUAL_STEP_GLSL}
uniform vec4 uSizes, uChange;
void main() { gl_FragColor = residualStep(vUv, uSizes, uChange); }`,
};

const SHOW_SHADER = {
  name: 'BlitfxResidualShow',
  vertex: QUAD_VERTEX,
  fragment: `${HELD}${RESIDUAL_SHOW_GLSL}
uniform vec4 uLook, uFadeTo;
uniform float uAlpha;
void main() { gl_FragColor = residualColor(vUv, uLook, uFadeTo) * uAlpha; }`,
};

const placement = createAffine();

export class Sheet {
  readonly window: ResidualWindow;
  readonly #step: Mesh;
  readonly #show: Mesh;
  readonly #stamps: Target;
  #held: Target;
  #next: Target;
  readonly #textures: GlTexture[] = [];

  constructor(renderer: Renderer, settings: ResidualSettings) {
    this.window = new ResidualWindow(settings);
    const { sizes, change, look, fadeTo } = this.window;
    this.#step = new Mesh(renderer, STEP_SHADER).fill();
    this.#step.set('uStamps', 1).set('uSizes', sizes).set('uChange', change);
    this.#show = new Mesh(renderer, SHOW_SHADER).set('uLook', look).set('uFadeTo', fadeTo);
    this.#stamps = new Target(renderer, true);
    this.#held = new Target(renderer, false);
    this.#next = new Target(renderer, false);
  }

  /** A clear target, the size of the window, for the next `commit`'s stamps. */
  openStamps(): DrawingContext {
    return this.#stamps.open(this.window.width, this.window.height);
  }

  /** Fades and moves what is held, and lays the stamps on it unless `stampAlpha` is 0. */
  commit(stampAlpha: number): void {
    if (!this.#step.isReady) return;
    const next = this.#next;
    this.window.commit(stampAlpha);
    this.#textures[0] = this.#held.texture;
    this.#textures[1] = this.#stamps.texture;
    this.#step.draw(next.open(this.window.width, this.window.height), this.#textures);
    this.#next = this.#held;
    this.#held = next;
  }

  /** `view` maps the world to the context's pixels. */
  draw(context: DrawingContext, view: MatrixLike, alpha: number): void {
    if (this.window.isEmpty) return;
    const { x, y, width, height } = this.window.heldArea;
    concatAffine(placement, setAffine(placement, width, 0, 0, height, x, y), view);
    this.#textures[0] = this.#held.texture;
    this.#show.set('uAlpha', alpha).place(placement, context).draw(context, this.#textures);
  }

  destroy(): void {
    this.#step.destroy();
    this.#show.destroy();
    for (const target of [this.#stamps, this.#held, this.#next]) target.free();
  }
}
