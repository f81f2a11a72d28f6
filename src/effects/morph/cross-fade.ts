import { clamp } from '../../core/math/scalar.js';
import type { Morph } from './model/morph.js';

/**
 * Calls `draw` for one frame, with `pointer` temporarily set on the model. With `crossFades`, it
 * draws the two images of the current leg instead of the particles, with alphas that add up to 1.
 */
export function drawMorphFrame(
  morph: Morph,
  progress: number,
  pointer: Morph['pointer'],
  crossFades: boolean,
  draw: (morph: Morph, progress: number, alpha: number) => void,
): void {
  const originalPointer = morph.pointer;
  const { length } = morph.legs;
  const overall = clamp(progress, 0, 1) * length;
  const leg = Math.floor(overall);
  const share = crossFades ? overall - leg : 0;
  morph.pointer = crossFades ? null : (pointer ?? originalPointer);
  try {
    draw(morph, crossFades ? leg / length : progress, 1 - share);
    if (share) draw(morph, (leg + 1) / length, share);
  } finally {
    morph.pointer = originalPointer;
  }
}
