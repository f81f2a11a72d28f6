// A page may have only about sixteen WebGL contexts. So all its effects draw on one, off the page,
// and each copies its frame to a 2D canvas of its own.
import type { MatrixLike } from '../../core/math/affine.js';
import { GpuMorph } from '../../effects/morph/gpu/renderer.js';
import type { Morph } from '../../effects/morph/model/morph.js';
import type { Blend, Target } from '../../gpu/device.js';
import { devices, type GlDevice } from '../webgl/device.js';
import { type Context2D, type MorphPainter, resize } from './painter.js';

/** The canvas grows to the largest frame, and gives its memory back after this long with none. */
const IDLE_MS = 5000;

export class PageGpu implements MorphPainter {
  readonly device: GlDevice;
  readonly #canvas: HTMLCanvasElement;
  readonly #loaded = new WeakMap<Morph, GpuMorph>();
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly gl: WebGL2RenderingContext) {
    this.device = devices.acquire(gl);
    this.#canvas = gl.canvas as HTMLCanvasElement;
  }

  drawMorph(context: Context2D, morph: Morph, progress: number, matrix: MatrixLike): void {
    const particles = this.#loaded.get(morph) ?? new GpuMorph(this.device);
    this.#loaded.set(morph, particles);
    particles.load(morph);
    this.draw(context, 'normal', (target) => particles.draw(morph, progress, matrix, target, 1));
  }

  release(morph: Morph): void {
    this.#loaded.get(morph)?.dispose();
    this.#loaded.delete(morph);
  }

  /** Runs `draws` on a clear target the size of a 2D canvas, and draws the result on that. */
  draw(context: Context2D, blend: Blend, draws: (target: Target) => void): void {
    const { gl } = this;
    const canvas = this.#canvas;
    const { width, height } = context.canvas;
    resize(canvas, Math.max(canvas.width, width), Math.max(canvas.height, height));
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.device.drawOn({ y: gl.drawingBufferHeight - height, width, height }, blend, draws);
    context.drawImage(canvas, 0, 0, width, height, 0, 0, width, height);
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      resize(canvas, 1, 1);
      this.device.pool.clear();
    }, IDLE_MS);
  }
}

let shared: PageGpu | null | undefined;

/** Null where there is no WebGL2. A context that is lost is replaced, so ask at every frame. */
export function pageGpu(): PageGpu | null {
  if (shared === undefined || shared?.gl.isContextLost()) {
    if (shared) devices.release(shared.gl);
    const gl = document
      .createElement('canvas')
      .getContext('webgl2', { antialias: false, depth: false });
    shared = gl && new PageGpu(gl);
  }
  return shared;
}
