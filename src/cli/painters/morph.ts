import type { Size } from '../../index.js';
import {
  drawMorph,
  Matrix,
  Morph,
  type MorphOptions,
  type Pixels,
  type PointLike,
} from '../../index.js';
import { type Background, Canvas } from '../canvas.js';
import type { FramePainter } from '../scene.js';

/** What one morph is made from. */
export type Move = [from: Pixels, to: Pixels, options: MorphOptions];

export interface MorphSetup {
  moves: Move[];
  /** The point of the morphs that shows in the middle. */
  centre: PointLike;
  size: Size;
  background: Background;
}

/** `morphs` spares building them again, for a caller that has them. */
export function morphPainter(
  setup: MorphSetup,
  morphs = setup.moves.map((move) => new Morph(...move)),
): FramePainter<{ leg: number; progress: number }> {
  const { centre, size, background } = setup;
  const canvas = new Canvas(size, background);
  const view = new Matrix(1, 0, 0, 1, (size.width >> 1) - centre.x, (size.height >> 1) - centre.y);
  return {
    size,
    recipe: { effect: 'morph', setup },
    paint({ leg, progress }) {
      drawMorph(canvas.cleared(), morphs[leg], progress, view);
      return canvas.bitmap;
    },
  };
}
