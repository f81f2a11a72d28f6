import type { Pixels } from 'blitfx';
import type { Scene, SceneView } from '../demos/demo.js';
import { el } from '../dom.js';
import { createCpuPainter } from '../painters/cpu.js';
import { createGpuPainter, getWebGlContext, releaseContext } from '../painters/gpu.js';
import type { ScenePainter } from '../painters/painter.js';
import type { Renderer } from '../settings/link.js';

/** A canvas that draws whichever scene was loaded last, with the CPU or the GPU. */
export class PreviewCanvas {
  readonly canvas = el('canvas');
  readonly renderer: Renderer;
  #painter: ScenePainter | undefined;
  #view: SceneView | undefined;
  #seeking = new AbortController();

  constructor(renderer: Renderer) {
    this.renderer = renderer;
    if (renderer === 'gpu' && !getWebGlContext(this.canvas)) {
      throw new Error('This browser has no WebGL2, or has it turned off, so the CPU is drawing.');
    }
  }

  get isContextLost(): boolean {
    return this.renderer === 'gpu' && getWebGlContext(this.canvas)?.isContextLost() === true;
  }

  load(scene: Scene, side: 'before' | 'after' = 'after'): void {
    const { width, height } = scene.size;
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.stopSeeking();
    const previous = this.#painter;
    const painter: ScenePainter =
      this.renderer === 'gpu'
        ? createGpuPainter(canvas)
        : createCpuPainter(canvas, scene.backdrop === 'clear');
    this.#painter = painter;
    this.#view = scene[side](painter);
    // The old painter is disposed of last, because the library keeps its compiled shaders only
    // while something is using the context.
    previous?.dispose();
  }

  /**
   * Decodes any footage that a time needs, which must be done before that time is drawn. Returns
   * `undefined` if the scene has none. The promise rejects if another scene is loaded meanwhile.
   */
  seek(seconds: number): Promise<void> | undefined {
    const { signal } = this.#seeking;
    return this.#view?.seek?.(seconds, signal).then(() => signal.throwIfAborted());
  }

  stopSeeking(): void {
    this.#seeking.abort();
    this.#seeking = new AbortController();
  }

  show(seconds: number): void {
    this.#view?.draw(seconds);
    this.#painter?.present();
  }

  /** Draws a frame, and returns its pixels instead of showing it. */
  capture(seconds: number): Pixels {
    this.#view?.draw(seconds);
    return this.readPixels();
  }

  /** Returns the frame that was just drawn. */
  readPixels(): Pixels {
    return (this.#painter as ScenePainter).readPixels();
  }

  /**
   * Shows a frame and returns the milliseconds that it took. This stalls the GPU, so call it
   * rarely.
   */
  showTimed(seconds: number): number {
    this.#painter?.finish();
    const start = performance.now();
    this.show(seconds);
    this.#painter?.finish();
    return performance.now() - start;
  }

  dispose(): void {
    this.stopSeeking();
    this.#painter?.dispose();
    if (this.renderer === 'gpu') releaseContext(this.canvas);
    this.canvas.remove();
  }
}

/** Handles a rejected `seek`. Only a seek that was stopped is no error. */
export function rethrowUnlessStopped(error: unknown): void {
  if ((error as Error).name !== 'AbortError') throw error;
}
