// The three targets and two programs of a residual layer; effects/residual/window.ts has the method.
import { RenderContainer, type Renderer, RenderTexture } from 'pixi.js';
import { RESIDUAL_SHOW_GLSL, RESIDUAL_STEP_GLSL } from '../effects/residual/shader.js';
import { RESIDUAL_SHOW_WGSL, RESIDUAL_STEP_WGSL } from '../effects/residual/shader-wgsl.js';
import type { ResidualWindow } from '../effects/residual/window.js';
import { createQuad, Pass } from './pass.js';
import { type Program, toClip, withMain } from './program.js';

function stepProgram(): Program {
  return withMain(
    {
      samplers: { residualHeld: 'tap(uv)', residualStamps: 'tap(uv)' },
      glsl: ['', RESIDUAL_STEP_GLSL],
      wgsl: RESIDUAL_STEP_WGSL,
    },
    toClip('aPosition * uHost[2].xy'),
    { vPlace: 'aPosition.xyxy' },
    'residualStep(vPlace.xy, uHost[2], uHost[3])',
  );
}

/** `uHost[4]` and `[5]` hold the window's axes and its corner, in the target's pixels. */
function showProgram(): Program {
  return withMain(
    {
      samplers: { residualHeld: 'tap(uv)' },
      glsl: ['', RESIDUAL_SHOW_GLSL],
      wgsl: RESIDUAL_SHOW_WGSL,
    },
    toClip('aPosition.x * uHost[4].xy + aPosition.y * uHost[4].zw + uHost[5].xy'),
    { vPlace: 'aPosition.xyxy' },
    'residualColor(vPlace.xy, uHost[2], uHost[3]) * uHost[1]',
  );
}

function createTarget(antialias = false): RenderTexture {
  return RenderTexture.create({
    width: 1,
    height: 1,
    resolution: 1,
    antialias,
    scaleMode: 'nearest',
  });
}

export class Feedback {
  readonly show = new Pass(showProgram());
  readonly #step = new Pass(stepProgram());
  readonly #quad = createQuad();
  readonly #stepper = new RenderContainer((renderer) => this.#drawStep(renderer));
  readonly #window: ResidualWindow;
  readonly #stamps: RenderTexture;
  #held = createTarget();
  #next = createTarget();

  constructor(window: ResidualWindow, antialias: boolean) {
    this.#window = window;
    this.#stamps = createTarget(antialias);
  }

  /** The target for the stamps of the next step. */
  get stamps(): RenderTexture {
    return this.#stamps.resize(this.#window.width, this.#window.height);
  }

  /** Moves and fades what is held, and lays the stamps over it at an alpha, which is 0 for none. */
  step(renderer: Renderer, stampAlpha: number): void {
    const target = this.#next.resize(this.#window.width, this.#window.height);
    this.#window.commit(stampAlpha);
    // Blending over a cleared target writes the colour as it is, which 'none' does not on WebGPU.
    renderer.render({ container: this.#stepper, target, clear: true });
    this.#next = this.#held;
    this.#held = target;
  }

  /** Draws what is held, where `show` has been placed, at `density` texels to a unit. */
  draw(renderer: Renderer, density: number): void {
    const { heldArea, look, fadeTo } = this.#window;
    const { x, y, width, height } = heldArea;
    const { a, b, c, d, tx, ty } = this.show.view;
    const { host } = this.show.uniforms;
    host.set(look, 8);
    host.set(fadeTo, 12);
    host[16] = (a * width) / density;
    host[17] = (b * width) / density;
    host[18] = (c * height) / density;
    host[19] = (d * height) / density;
    host[20] = (a * x + c * y) / density + tx;
    host[21] = (b * x + d * y) / density + ty;
    this.show.bind(0, this.#held.source);
    this.show.draw(renderer, this.#quad);
  }

  destroy(): void {
    for (const part of [this.show, this.#step, this.#stepper]) part.destroy();
    for (const part of [this.#quad, this.#stamps, this.#held, this.#next]) part.destroy(true);
  }

  #drawStep(renderer: Renderer): void {
    const pass = this.#step;
    pass.place(renderer, this.#stepper);
    pass.uniforms.host.set(this.#window.sizes, 8);
    pass.uniforms.host.set(this.#window.change, 12);
    pass.bind(0, this.#held.source);
    pass.bind(1, this.#stamps.source);
    pass.draw(renderer, this.#quad);
  }
}
