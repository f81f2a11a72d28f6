import { IDENTITY, type MatrixLike } from '../../../core/math/affine.js';
import { type BitmapData, surfaceOf } from '../../../cpu/bitmap/bitmap-data.js';
import type { Surface } from '../../../cpu/bitmap/surface.js';
import { allocate, free } from '../../../cpu/wasm/heap.js';
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import { checkDrawArguments, MorphFrame, type MorphMode, setMorphFrame } from '../model/frame.js';
import type { Morph } from '../model/morph.js';
import { CpuCloud } from './cloud.js';
import { CpuParticles } from './particles.js';

class CpuMorphRenderer {
  readonly #frame = new MorphFrame();
  readonly #particles = new CpuParticles();
  readonly #cloud = new CpuCloud();

  draw(target: Surface, morph: Morph, progress: number, matrix: MatrixLike, mode: MorphMode): void {
    const frame = this.#frame;
    if (!setMorphFrame(frame, morph, progress, matrix)) return;
    if (mode === 'cross-fade' && frame.progress % 1) {
      this.#crossFade(target, morph);
      return;
    }
    if (mode !== 'loose' || !morph.legs[frame.leg].cloud)
      this.#particles.draw(target, morph, frame);
    this.#cloud.draw(target, morph, frame);
  }

  /** The two images are mixed first, so that no backdrop shows through where both are opaque. */
  #crossFade(target: Surface, morph: Morph): void {
    const frame = this.#frame;
    const weight = Math.round(256 * frame.progress);
    const bytes = Math.ceil((target.width * target.height) / 4) * 16;
    const block = allocate(2 * bytes);
    try {
      views().bytes.fill(0, block.address, block.address + 2 * bytes);
      for (const end of [0, 1]) {
        const { width, height } = target;
        const picture = { address: block.address + end * bytes, width, height, transparent: true };
        frame.progress = end;
        this.#particles.draw(picture, morph, frame);
      }
      kernels().morphCrossFade(target.address, block.address, block.address + bytes, bytes, weight);
    } finally {
      free(block);
    }
  }
}

let renderer: CpuMorphRenderer | undefined;

/**
 * Draws a morph over the contents of `target`. Progress 0 equals drawing the first image, and 1
 * equals drawing the last, byte for byte. Progress is clamped to that range. `matrix` maps the
 * morph to the target.
 */
export function drawMorph(
  target: BitmapData,
  morph: Morph,
  progress: number,
  matrix?: MatrixLike | null,
): void {
  const surface = surfaceOf(target, 'target');
  checkDrawArguments(morph, progress, matrix ?? IDENTITY);
  drawMorphOn(surface, morph, progress, matrix ?? IDENTITY);
}

/**
 * `drawMorph` for a host that has a `Surface`, so that it need not bundle all of `BitmapData`. It
 * does not check the morph's class, because `elements-cpu.min.js` draws another script's morphs.
 */
export function drawMorphOn(
  target: Surface,
  morph: Morph,
  progress: number,
  matrix: MatrixLike,
  mode: MorphMode = 'all',
): void {
  renderer ??= new CpuMorphRenderer();
  renderer.draw(target, morph, progress, matrix, mode);
}
