// The bitmap that a command draws on, and the choice of a background colour that shows the art.

import { centredCorner } from '../../bake/fit.js';
import { pickBackgroundColor } from '../../bake/logo/background.js';
import { BitmapData, Matrix, type Pixels, type Size } from '../../index.js';
import { outputHasExtension, type Settings } from './settings.js';

export type Background = number | 'transparent';

/**
 * Whether the default background is transparent. A sprite sheet (.json) is drawn over a game's own
 * scene, and a ProRes clip (.mov) is laid over other footage in a video editor.
 */
export function wantsTransparentBackground(settings: Settings): boolean {
  return outputHasExtension('.json', settings) || outputHasExtension('.mov', settings);
}

export function chooseBackground(settings: Settings, art: readonly Pixels[]): Background {
  return (
    settings.background ??
    (wantsTransparentBackground(settings) ? 'transparent' : pickBackgroundColor(art))
  );
}

export class Canvas {
  readonly bitmap: BitmapData;
  readonly #fill: number;

  constructor({ width, height }: Size, background: Background) {
    const isTransparent = background === 'transparent';
    this.#fill = isTransparent ? 0 : background;
    this.bitmap = new BitmapData(width, height, isTransparent, this.#fill);
  }

  /** Fills the bitmap with the background, and returns the bitmap. */
  clear(): BitmapData {
    this.bitmap.fillRect(this.bitmap.rect, this.#fill);
    return this.bitmap;
  }

  /** Returns the translation, in whole pixels, that centres an image of this size. */
  centringMatrix(image: Size): Matrix {
    const { x, y } = centredCorner(image, this.bitmap);
    return new Matrix(1, 0, 0, 1, x, y);
  }
}
