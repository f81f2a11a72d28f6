// The closed paths along which `afterimage` moves a sprite.
import type { PointLike } from '../index.js';

export interface Path {
  /** The room that it wants, across and down, in sprite sizes. */
  reach: PointLike;
  /** The position, from -1 to 1 on each axis, at a share of the loop from 0 up to 1. */
  at(phase: number): PointLike;
}

const TURN = 2 * Math.PI;

/** Rests, then moves from 0 to 1 with a soft start and stop, between two phases. */
function lunge(phase: number, start: number, end: number): number {
  const t = Math.max(0, Math.min(1, (phase - start) / (end - start)));
  return t * t * (3 - 2 * t);
}

export const PATHS = {
  /** A dash to the left along the ground, and a leap back. Its first frame, the thumbnail, has a trail. */
  dash: {
    reach: { x: 4.6, y: 1 },
    at(share) {
      const phase = (share + 0.33) % 1;
      const back = lunge(phase, 0.5, 0.86);
      return { x: 1 - 2 * lunge(phase, 0.04, 0.32) + 2 * back, y: 1 - 8 * back * (1 - back) };
    },
  },
  orbit: {
    reach: { x: 2.6, y: 2.6 },
    at: (phase) => ({ x: Math.sin(TURN * phase), y: -Math.cos(TURN * phase) }),
  },
  eight: {
    reach: { x: 4, y: 1.6 },
    at: (phase) => ({ x: Math.sin(TURN * phase), y: Math.sin(2 * TURN * phase) }),
  },
  bounce: {
    reach: { x: 4, y: 1.5 },
    at(phase) {
      const hop = (phase * 4) % 1;
      return { x: 1 - 2 * Math.abs(2 * phase - 1), y: 1 - 8 * hop * (1 - hop) };
    },
  },
} satisfies Record<string, Path>;

export type PathName = keyof typeof PATHS;
