// For a visitor who prefers reduced motion, unless `respectReducedMotion` is off:
//   CRT     is drawn at time 0, so nothing flickers, sways or rolls
//   morph   cross-fades, and ignores the pointer
//   trails  are unchanged, as they only follow motion that is already there
// Controllers check at every frame, because the setting can change while the page is open.

/** The option that every live CRT and morph takes. */
export interface MotionOptions {
  /** Follows the visitor's `prefers-reduced-motion` setting. It is on by default. */
  respectReducedMotion?: boolean;
}

export const MOTION_OPTIONS = {
  respectReducedMotion: { type: 'boolean', default: true },
} as const;

let mediaQuery: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  // A worker has no media queries.
  mediaQuery ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return !!mediaQuery?.matches;
}
