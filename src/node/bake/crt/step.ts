import { type BitmapData, Crt, type CrtOptions, drawCrt, type Size } from '../../../index.js';
import { type Background, Canvas } from '../canvas.js';
import type { Step } from '../scene.js';

interface ScreenSetup {
  size: Size;
  background: Background;
}

/** Creates the filter that shows the picture on a screen of the given size. */
export function createCrtStep(setup: ScreenSetup & { options: CrtOptions }): Step {
  const crt = new Crt(setup.options);
  const screen = new Canvas(setup.size, setup.background).bitmap;
  function apply(picture: BitmapData, seconds: number): BitmapData {
    drawCrt(screen, picture, crt, seconds);
    return screen;
  }
  return { apply, descriptor: { name: 'crt', setup } };
}

/** Creates the filter that centres the picture on a background of the given size. */
export function createLetterboxStep(setup: ScreenSetup): Step {
  const canvas = new Canvas(setup.size, setup.background);
  function apply(picture: BitmapData): BitmapData {
    canvas.clear().draw(picture, canvas.centringMatrix(picture));
    return canvas.bitmap;
  }
  return { apply, descriptor: { name: 'letterbox', setup } };
}
