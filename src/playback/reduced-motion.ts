// What every host does for a visitor who prefers reduced motion, unless `respectReducedMotion` is off:
//   CRT     is drawn at time 0, so nothing flickers, sways or rolls
//   morph   cross-fades, by `crossFade`, and ignores the pointer
//   trails  are unchanged, as they only follow motion that is already there
// Ask `reducesMotion` at each frame, since the visitor can change the setting while the page is open.
import { clamp } from '../math/scalar.js';

/** The option that every GPU host's CRT and morph take. */
export interface MotionOptions {
  /** Follows the visitor's `prefers-reduced-motion` setting. It is on by default. */
  respectReducedMotion?: boolean;
}

export const MOTION_OPTIONS = {
  respectReducedMotion: {
    type: 'boolean',
    default: true,
    meaning: "Follows the visitor's prefers-reduced-motion setting.",
  },
} as const;

let setting: MediaQueryList | undefined;

export function reducesMotion(respectReducedMotion: boolean): boolean {
  // A worker has no media queries.
  setting ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return respectReducedMotion && setting?.matches === true;
}

/** One draw of a morph. */
export interface MorphDraw {
  progress: number;
  alpha: number;
}

const fade: readonly [MorphDraw, MorphDraw] = [
  { progress: 0, alpha: 1 },
  { progress: 1, alpha: 0 },
];

/**
 * The two draws, in order, that stand in for a morph of `legs` steps. One of them is always whole,
 * so the background never shows through where they overlap. The objects are reused.
 */
export function crossFade(progress: number, legs: number): readonly [MorphDraw, MorphDraw] {
  const overall = clamp(progress, 0, 1) * legs;
  const leg = Math.min(Math.floor(overall), legs - 1);
  fade[0].progress = leg / legs;
  fade[0].alpha = Math.min(1, 2 - 2 * (overall - leg));
  fade[1].progress = (leg + 1) / legs;
  fade[1].alpha = Math.min(1, 2 * (overall - leg));
  return fade;
}
