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

/** The constructor arguments of the `Morph` that leads from one image to the next. */
export type MorphTransition = [from: Pixels, to: Pixels, options: MorphOptions];

export interface MorphSetup {
  transitions: MorphTransition[];
  /** The point, in the morphs' coordinates, that is drawn at the centre of the picture. */
  centre: PointLike;
  size: Size;
  background: Background;
}

/** A caller that has already built the `morphs` can pass them, to avoid building them again. */
export function createMorphPainter(
  setup: MorphSetup,
  morphs = setup.transitions.map((transition) => new Morph(...transition)),
): FramePainter<{ transitionIndex: number; progress: number }> {
  const { centre, size, background } = setup;
  const canvas = new Canvas(size, background);
  const view = new Matrix(1, 0, 0, 1, (size.width >> 1) - centre.x, (size.height >> 1) - centre.y);
  return {
    size,
    descriptor: { effect: 'morph', setup },
    paint({ transitionIndex, progress }) {
      drawMorph(canvas.clear(), morphs[transitionIndex], progress, view);
      return canvas.bitmap;
    },
  };
}
