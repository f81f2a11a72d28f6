import { clamp } from '../../core/math/scalar.js';
import type { Morph } from './model/morph.js';

/**
 * Calls `draw` for one frame, with `pointer` lent to the model. With `fades`, the two images of the
 * leg under way stand in for the morph. Their alphas add up to 1.
 */
export function drawMorphFrame(
  morph: Morph,
  progress: number,
  pointer: Morph['pointer'],
  fades: boolean,
  draw: (morph: Morph, progress: number, alpha: number) => void,
): void {
  const own = morph.pointer;
  const { length } = morph.legs;
  const overall = clamp(progress, 0, 1) * length;
  const leg = Math.floor(overall);
  const share = fades ? overall - leg : 0;
  morph.pointer = fades ? null : (pointer ?? own);
  try {
    draw(morph, fades ? leg / length : progress, 1 - share);
    if (share) draw(morph, (leg + 1) / length, share);
  } finally {
    morph.pointer = own;
  }
}
