import { concatAffine, createAffine, IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { checkFinite, checkInstance, checkMatrix } from '../../core/options/check.js';
import { type BitmapData, surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { createDrawStyle, drawSurface } from '../../cpu/bitmap/draw.js';
import { Afterimage } from './model.js';

const style = createDrawStyle();
const placement = createAffine();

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
  const surface = surfaceOf(target, 'target');
  checkInstance('trail', trail, Afterimage, 'an Afterimage');
  checkFinite('seconds', seconds);
  checkMatrix('view', view ?? IDENTITY);
  style.blendMode = trail.options.blendMode;
  style.smoothing = trail.options.smoothing;
  for (let index = 0; index < trail.ghostSlots; index++) {
    const ghost = trail.ghostAt(index, seconds);
    if (!ghost) continue;
    const frame = surfaceOf(ghost.pose.frame as BitmapData, 'A recorded frame');
    style.shade = ghost.shade;
    drawSurface(surface, frame, concatAffine(placement, ghost.matrix, view ?? IDENTITY), style);
  }
}
