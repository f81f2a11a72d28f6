import { BitmapData, Matrix, type Pixels, type PointLike } from '../../../index.js';
import type { Step } from '../scene.js';

export interface CaptionSetup {
  letters: Pixels;
  corner: PointLike;
}

export function createCaptionStep(setup: CaptionSetup): Step {
  const letters = BitmapData.fromPixels(setup.letters);
  const matrix = new Matrix(1, 0, 0, 1, setup.corner.x, setup.corner.y);
  function apply(picture: BitmapData): BitmapData {
    picture.draw(letters, matrix);
    return picture;
  }
  return { apply, descriptor: { name: 'caption', setup } };
}
