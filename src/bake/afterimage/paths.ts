// The closed paths along which `afterimage` moves a sprite.
import type { PointLike } from '../../core/math/point.js';

export interface Path {
  /** The width (x) and height (y) that the path needs, as multiples of the sprite's mean side. */
  extent: PointLike;
  /** Returns the position, from -1 to 1 on each axis. `phase` runs from 0 up to 1 in a loop. */
  at(phase: number): PointLike;
}

const TAU = 2 * Math.PI;

/** Returns 0 before the phase `start` and 1 after the phase `end`, and eases in between. */
function smoothstep(phase: number, start: number, end: number): number {
  const t = Math.max(0, Math.min(1, (phase - start) / (end - start)));
  return t * t * (3 - 2 * t);
}

export const PATHS = {
  /**
   * A dash to the left along the ground, and a leap back. The phase is shifted so that the first
   * frame, which serves as the file's thumbnail, already shows a trail.
   */
  dash: {
    extent: { x: 4.6, y: 1 },
    at(loopPhase) {
      const phase = (loopPhase + 0.33) % 1;
      const back = smoothstep(phase, 0.5, 0.86);
      return { x: 1 - 2 * smoothstep(phase, 0.04, 0.32) + 2 * back, y: 1 - 8 * back * (1 - back) };
    },
  },
  orbit: {
    extent: { x: 2.6, y: 2.6 },
    at: (phase) => ({ x: Math.sin(TAU * phase), y: -Math.cos(TAU * phase) }),
  },
  eight: {
    extent: { x: 4, y: 1.6 },
    at: (phase) => ({ x: Math.sin(TAU * phase), y: Math.sin(2 * TAU * phase) }),
  },
  bounce: {
    extent: { x: 4, y: 1.5 },
    at(phase) {
      const hop = (phase * 4) % 1;
      return { x: 1 - 2 * Math.abs(2 * phase - 1), y: 1 - 8 * hop * (1 - hop) };
    },
  },
} satisfies Record<string, Path>;

export type PathName = keyof typeof PATHS;
