// What every host does for a visitor who prefers reduced motion, unless `respectReducedMotion` is off:
//   CRT     is drawn at time 0, so nothing flickers, sways or rolls
//   morph   cross-fades, by `drawMorphFrame`, and ignores the pointer
//   trails  are unchanged, as they only follow motion that is already there
// Ask `reducesMotion` at each frame, since the visitor can change the setting while the page is open.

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
  return respectReducedMotion && !!setting?.matches;
}
