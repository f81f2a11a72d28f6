import type { Draw, Scene } from '../demos/demo.js';
import { el } from '../dom.js';
import { cpuPainter } from '../painters/cpu.js';
import { contextOf, gpuPainter, releaseContext } from '../painters/gpu.js';
import type { ScenePainter } from '../painters/painter.js';
import type { Renderer } from '../settings/link.js';

/** A canvas that shows one scene after another, on the CPU or the GPU. */
export class Projector {
  readonly canvas = el('canvas');
  readonly renderer: Renderer;
  #painter: ScenePainter | undefined;
  #draw: Draw | undefined;

  constructor(renderer: Renderer) {
    this.renderer = renderer;
    if (renderer === 'gpu' && !contextOf(this.canvas)) {
      throw new Error('This browser has no WebGL2, or has it turned off, so the CPU is drawing.');
    }
  }

  get isLost(): boolean {
    return this.renderer === 'gpu' && contextOf(this.canvas)?.isContextLost() === true;
  }

  load(scene: Scene, side: 'before' | 'after' = 'after'): void {
    const { width, height } = scene.size;
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const previous = this.#painter;
    const painter: ScenePainter =
      this.renderer === 'gpu' ? gpuPainter(canvas) : cpuPainter(canvas, scene.backdrop === 'clear');
    this.#painter = painter;
    this.#draw = scene[side](painter);
    // Last, since the library keeps its compiled shaders only while something uses the context.
    previous?.dispose();
  }

  show(seconds: number): void {
    this.#draw?.(seconds);
    this.#painter?.present();
  }

  /** Shows a frame, and returns the milliseconds that it took. It stalls the GPU, so do it seldom. */
  time(seconds: number): number {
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
