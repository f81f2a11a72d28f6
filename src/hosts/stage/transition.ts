/// <reference lib="esnext.disposable" preserve="true" />
// What a morph on the stage and one on a bare canvas share.
import { DISPOSE } from '../../core/dispose.js';
import type { MatrixLike } from '../../core/math/affine.js';
import { withControls } from '../../core/playback/controls.js';
import type { MorphController } from '../../effects/morph/controller.js';
import {
  type LiveMorph,
  type LiveMorphOptions,
  morphControls,
} from '../../effects/morph/controls.js';
import { drawMorph } from '../../effects/morph/cpu/draw.js';
import type { BitmapPainter } from '../../stage/bitmap-painter.js';

/**
 * A morph that can be played, reversed and sought. Its `pointer` is in the world on a stage, and in
 * CSS pixels on a canvas.
 */
export interface Transition<Options = Omit<LiveMorphOptions, 'fromAt' | 'toAt'>>
  extends LiveMorph<Options> {
  /** Stops it for good, and frees what it holds. */
  dispose(): void;
  /** Disposes of it at the end of a `using` block. */
  [Symbol.dispose](): void;
}

/** @internal */
export abstract class CpuTransition extends withControls(
  class {},
  morphControls<LiveMorphOptions>(),
) {
  abstract readonly controller: MorphController;

  abstract dispose(): void;

  [DISPOSE](): void {
    this.dispose();
  }

  /** `matrix` maps the model to the painter's pixels. */
  protected paint(
    painter: BitmapPainter,
    matrix: MatrixLike,
    pointerToModel: MatrixLike,
    inherited: number,
  ): void {
    this.controller.drawFrame((morph, progress, share) => {
      const alpha = inherited * share;
      if (alpha === 0) return;
      drawMorph(painter.beginEffect(alpha), morph, progress, matrix);
      painter.endEffect(alpha, 'normal');
    }, pointerToModel);
  }
}
