import type { Size } from '../index.js';

export function scaleSize({ width, height }: Size, scale: number): Size {
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

/** The largest scale at which `inner` fits in `outer`. */
export function scaleToFit(inner: Size, outer: Size): number {
  return Math.min(outer.width / inner.width, outer.height / inner.height);
}

export function square(side: number): Size {
  return { width: side, height: side };
}

/** Rounds a size up to even sides, which every video player accepts. */
export function evenSize(width: number, height: number): Size {
  return { width: 2 * Math.ceil(width / 2), height: 2 * Math.ceil(height / 2) };
}
