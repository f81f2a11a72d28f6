import {
  type BitmapData,
  ColorTransform,
  type HazeOptions,
  Matrix,
  makeHaze,
} from '../../../index.js';
import type { Step } from '../scene.js';

/** A haze that starts after the first frame fades in over this time, so that it does not pop. */
const FADE_SECONDS = 1;

export interface HazeSetup {
  options: HazeOptions;
  /** The time in which the haze drifts by its own width. */
  driftSeconds: number;
  startSeconds: number;
}

/** A caller that has already made the `haze` can pass it, to avoid making it again. */
export function createHazeStep(setup: HazeSetup, haze = makeHaze(setup.options)): Step {
  const { driftSeconds, startSeconds } = setup;
  function apply(picture: BitmapData, seconds: number): BitmapData {
    const alpha = startSeconds > 0 ? (seconds - startSeconds) / FADE_SECONDS : 1;
    if (alpha <= 0) return picture;
    const fade = alpha < 1 ? new ColorTransform(1, 1, 1, alpha) : null;
    const x = Math.round((haze.width * seconds) / driftSeconds) % haze.width;
    for (let top = 0; top < picture.height; top += haze.height) {
      for (let left = x - haze.width; left < picture.width; left += haze.width)
        picture.draw(haze, new Matrix(1, 0, 0, 1, left, top), fade);
    }
    return picture;
  }
  return { apply, descriptor: { name: 'haze', setup } };
}
