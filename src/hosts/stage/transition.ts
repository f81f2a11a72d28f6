/// <reference lib="esnext.disposable" preserve="true" />
// The code that the stage and the plain canvas host share for their morphs.
import { DISPOSE } from '../../core/dispose.js';
import type { MatrixLike } from '../../core/math/affine.js';
import { withControls } from '../../core/playback/controls.js';
import { surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import type { MorphController } from '../../effects/morph/controller.js';
import {
  type LiveMorph,
  type LiveMorphOptions,
  morphControls,
} from '../../effects/morph/controls.js';
import { drawMorphOn } from '../../effects/morph/cpu/draw.js';
import type { BitmapPainter } from '../../stage/bitmap-painter.js';

/**
 * A morph that can be played, reversed and moved to any progress. Its `pointer` is in world
 * coordinates on a stage, and in CSS pixels on a canvas.
 */
export interface Transition<Options = Omit<LiveMorphOptions, 'fromAt' | 'toAt'>>
  extends LiveMorph<Options> {
  /** Stops the morph permanently and frees its memory. */
  dispose(): void;
  /** Disposes of the morph at the end of a `using` block. */
  [Symbol.dispose](): void;
}

/**
 * @internal The base class of morphs that are drawn on the CPU, on the stage or on a plain canvas.
 */
export abstract class CpuTransition extends withControls(
  class {},
  morphControls<LiveMorphOptions>(),
) {
  abstract readonly controller: MorphController;

  abstract dispose(): void;

  [DISPOSE](): void {
    this.dispose();
  }

  /** Draws the current frame. `matrix` maps the morph's coordinates to the painter's pixels. */
  protected paint(
    painter: BitmapPainter,
    matrix: MatrixLike,
    pointerToModel: MatrixLike,
    alpha: number,
  ): void {
    if (alpha === 0) return;
    this.controller.drawFrame((morph, progress, mode) => {
      drawMorphOn(surfaceOf(painter.beginEffect(alpha), 'target'), morph, progress, matrix, mode);
      painter.endEffect(alpha, 'normal');
    }, pointerToModel);
  }
}
