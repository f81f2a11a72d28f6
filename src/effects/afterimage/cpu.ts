import { concatAffine, createAffine, IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { checkFinite, checkInstance, checkMatrix } from '../../core/options/check.js';
import { type BitmapData, isDisposed, surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { createDrawStyle, drawSurface } from '../../cpu/bitmap/draw.js';
import { Afterimage } from './model.js';
import { Snapshot } from './snapshot.js';

const style = createDrawStyle();
const frameToTarget = createAffine();

/**
 * Draws a trail's ghosts as they are at a time, oldest first, over what the target holds. Draw the
 * live sprite afterwards. `view` maps the world to the target.
 */
export function drawAfterimage(
  target: BitmapData,
  trail: Afterimage<BitmapData>,
  seconds: number,
  view?: MatrixLike | null,
): void {
  surfaceOf(target, 'target');
  checkInstance('trail', trail, Afterimage, 'an Afterimage');
  checkFinite('seconds', seconds);
  checkMatrix('view', view ?? IDENTITY);
  drawGhostsUnchecked(target, trail, seconds, view ?? IDENTITY, false);
}

/**
 * Draws the ghosts without validating the arguments. With `skipsDisposed`, a frame that has been
 * disposed of is skipped instead of causing an error.
 */
export function drawGhostsUnchecked(
  target: BitmapData,
  trail: Afterimage<BitmapData | Snapshot<BitmapData>>,
  seconds: number,
  view: MatrixLike,
  skipsDisposed: boolean,
): void {
  const surface = surfaceOf(target, 'target');
  style.blendMode = trail.options.blendMode;
  style.smoothing = trail.options.smoothing;
  for (let index = 0; index < trail.storedGhosts; index++) {
    const ghost = trail.ghostAt(index, seconds);
    if (!ghost) continue;
    const { frame } = ghost.pose;
    if (frame instanceof Snapshot && !frame.surface) continue;
    const bitmap = (frame instanceof Snapshot ? frame.surface : frame) as BitmapData;
    if (skipsDisposed && isDisposed(bitmap)) continue;
    style.shade = ghost.shade;
    concatAffine(frameToTarget, ghost.matrix, view);
    drawSurface(surface, surfaceOf(bitmap, 'A recorded frame'), frameToTarget, style);
  }
}
