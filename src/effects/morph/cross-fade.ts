import { clamp } from '../../core/math/scalar.js';
import type { Morph } from './model.js';

/**
 * Calls `draw` for one frame, with `pointer` lent to the model. With `fades`, the two images of the
 * leg under way stand in for the morph. One of them is always whole, so the background never shows
 * through where they overlap.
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
  morph.pointer = fades ? null : (pointer ?? own);
  try {
    draw(morph, fades ? leg / length : progress, fades ? Math.min(1, 2 - 2 * (overall - leg)) : 1);
    if (fades && overall > leg) draw(morph, (leg + 1) / length, Math.min(1, 2 * (overall - leg)));
  } finally {
    morph.pointer = own;
  }
}
