/// <reference lib="esnext.disposable" preserve="true" />
// The code that the stage and the plain canvas host share for their morphs.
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
    inheritedAlpha: number,
  ): void {
    this.controller.drawFrame((morph, progress, frameAlpha) => {
      const alpha = inheritedAlpha * frameAlpha;
      if (alpha === 0) return;
      drawMorph(painter.beginEffect(alpha), morph, progress, matrix);
      painter.endEffect(alpha, 'normal');
    }, pointerToModel);
  }
}
