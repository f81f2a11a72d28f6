// A page may have only about sixteen WebGL contexts. So all the effects on a page share one
// context, whose canvas is not in the document, and each effect copies its frame from there to a 2D
// canvas of its own.
import type { MatrixLike } from '../../core/math/affine.js';
import { GpuMorph } from '../../effects/morph/gpu/renderer.js';
import type { MorphMode } from '../../effects/morph/model/frame.js';
import type { Morph } from '../../effects/morph/model/morph.js';
import type { Blend, Target } from '../../gpu/device.js';
import { devices, type GlDevice } from '../webgl/device.js';
import {
  type Context2D,
  MAX_CANVAS_PIXELS,
  type PageMorphRenderer,
  resizeCanvas,
} from './renderer.js';

/**
 * The shared canvas grows to fit the largest frame. Its memory is freed when nothing has been drawn
 * for this long.
 */
const IDLE_MS = 5000;

export class PageGpu implements PageMorphRenderer {
  readonly device: GlDevice;
  readonly #canvas: HTMLCanvasElement;
  readonly #gpuMorphs = new WeakMap<Morph, GpuMorph>();
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly gl: WebGL2RenderingContext) {
    this.device = devices.acquire(gl);
    this.#canvas = gl.canvas as HTMLCanvasElement;
  }

  drawMorph(
    context: Context2D,
    morph: Morph,
    progress: number,
    matrix: MatrixLike,
    mode: MorphMode,
  ): void {
    const gpuMorph = this.#gpuMorphs.get(morph) ?? new GpuMorph(this.device);
    this.#gpuMorphs.set(morph, gpuMorph);
    gpuMorph.load(morph);
    this.draw(context, 'normal', (target) =>
      gpuMorph.draw(morph, progress, matrix, target, 1, mode),
    );
  }

  release(morph: Morph): void {
    this.#gpuMorphs.get(morph)?.dispose();
    this.#gpuMorphs.delete(morph);
  }

  /**
   * Calls `render` with a cleared target that is as large as the canvas of `context`, and then
   * draws the result onto `context`.
   */
  draw(context: Context2D, blend: Blend, render: (target: Target) => void): void {
    const { gl } = this;
    const canvas = this.#canvas;
    const { width, height } = context.canvas;
    const [grownWidth, grownHeight] = [
      Math.max(canvas.width, width),
      Math.max(canvas.height, height),
    ];
    if (grownWidth * grownHeight > MAX_CANVAS_PIXELS) resizeCanvas(canvas, width, height);
    else resizeCanvas(canvas, grownWidth, grownHeight);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.device.drawOn({ y: gl.drawingBufferHeight - height, width, height }, blend, render);
    context.drawImage(canvas, 0, 0, width, height, 0, 0, width, height);
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      resizeCanvas(canvas, 1, 1);
      this.device.pool.clear();
    }, IDLE_MS);
  }
}

let sharedGpu: PageGpu | null | undefined;

/**
 * Returns the page's shared GPU renderer, or null if WebGL2 is unavailable. A lost context is
 * replaced by a new one, so call this for every frame and do not keep the result.
 */
export function pageGpu(): PageGpu | null {
  if (sharedGpu === undefined || sharedGpu?.gl.isContextLost()) {
    if (sharedGpu) devices.release(sharedGpu.gl);
    const gl = document
      .createElement('canvas')
      .getContext('webgl2', { antialias: false, depth: false });
    sharedGpu = gl && new PageGpu(gl);
  }
  return sharedGpu;
}
