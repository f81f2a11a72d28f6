import type { DrawScene, Scene } from '../demos/demo.js';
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
  #draw: DrawScene | undefined;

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
    const previous = this.#painter;
    const painter: ScenePainter =
      this.renderer === 'gpu'
        ? createGpuPainter(canvas)
        : createCpuPainter(canvas, scene.backdrop === 'clear');
    this.#painter = painter;
    this.#draw = scene[side](painter);
    // The old painter is disposed of last, because the library keeps its compiled shaders only
    // while something is using the context.
    previous?.dispose();
  }

  show(seconds: number): void {
    this.#draw?.(seconds);
    this.#painter?.present();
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
    this.#painter?.dispose();
    if (this.renderer === 'gpu') releaseContext(this.canvas);
    this.canvas.remove();
  }
}
