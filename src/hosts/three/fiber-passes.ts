// Runs the passes that are mounted in react-three-fiber but belong to no composer. They work on the
// finished frame, which is copied from the canvas. This is also how they work inside the composer
// of @react-three/postprocessing, which ignores any child that does not extend its own classes.
import { FramebufferTexture, Vector2, type WebGLRenderer } from 'three';
import type { ThreePicture } from './device.js';
import { type FiberState, type FiberStore, fiberRecordOf, isMountedByReact } from './fiber.js';

export interface CanvasPass {
  readonly enabled: boolean;
  /** Whether a composer runs the pass, or it has been disposed of. */
  readonly needsNoRunner: boolean;
  /** Replaces the canvas's picture, of which `frame` is a copy. */
  renderOverCanvas(renderer: WebGLRenderer, frame: ThreePicture, seconds: number): void;
}

const runners = new WeakMap<FiberStore, PassRunner>();
const size = new Vector2();

class PassRunner {
  readonly passes = new Set<CanvasPass>();
  readonly #store: FiberStore;
  readonly #unsubscribe: () => void;
  #frame: FramebufferTexture | undefined;

  constructor(store: FiberStore) {
    this.#store = store;
    const callback = { current: this.#render.bind(this) };
    this.#unsubscribe = store.getState().internal.subscribe(callback, Number.MAX_VALUE, store);
  }

  #render({ gl: renderer, scene, camera, internal }: FiberState, seconds: number): void {
    // A callback with a priority turns off the default render, so if ours is the only such callback
    // it has to draw the scene.
    if (internal.priority === 1) renderer.render(scene, camera);
    for (const pass of this.passes) {
      if (pass.needsNoRunner || fiberRecordOf(pass)?.root !== this.#store) this.passes.delete(pass);
      else if (pass.enabled && isMountedByReact(pass))
        pass.renderOverCanvas(renderer, this.#copyCanvas(renderer), seconds);
    }
    if (this.passes.size > 0) return;
    this.#unsubscribe();
    this.#frame?.dispose();
    runners.delete(this.#store);
  }

  #copyCanvas(renderer: WebGLRenderer): ThreePicture {
    const { width, height } = renderer.getDrawingBufferSize(size);
    if (this.#frame?.image.width !== width || this.#frame.image.height !== height) {
      this.#frame?.dispose();
      this.#frame = new FramebufferTexture(width, height);
    }
    renderer.setRenderTarget(null);
    renderer.copyFramebufferToTexture(this.#frame);
    return { texture: this.#frame, width, height };
  }
}

/** Runs a pass at the end of each of a canvas's frames, until React unmounts it. */
export function runAfterFrames(store: FiberStore, pass: CanvasPass): void {
  const runner = runners.get(store) ?? new PassRunner(store);
  runners.set(store, runner);
  runner.passes.add(pass);
}
