// A lossy GIF lets a pixel lag behind its source while that moves, which saves drawing it. Once the
// source is at rest the pixel must catch up, or it would stay as a speck of an earlier frame.
import type { Size } from '../frame.js';

/** A pixel amid detail catches up after so many frames at rest. On a flat colour it does so at once. */
const PATIENCE = 3;
/** Amid detail, a lag of so many levels cannot be seen. */
const UNSEEN = 6;
/** A frame that shows for so many seconds is a rest in itself. */
const REST_SECONDS = 0.25;

function distance(first: number, second: number): number {
  const red = Math.abs((first & 255) - (second & 255));
  const green = Math.abs(((first >> 8) & 255) - ((second >> 8) & 255));
  const blue = Math.abs(((first >> 16) & 255) - ((second >> 16) & 255));
  return Math.max(red, green, blue);
}

export class Lag {
  private readonly framesAtRest: Uint8Array;

  /** `slack` is the most that any channel may lag. */
  constructor(
    private readonly size: Size,
    private readonly slack: number,
  ) {
    this.framesAtRest = new Uint8Array(size.width * size.height);
  }

  reset(): void {
    this.framesAtRest.fill(0);
  }

  /** Puts the colour that is `shown` back in `now` wherever it may stay. The last frame has no `next`. */
  hold(now: Int32Array, shown: Int32Array, next: Int32Array | undefined, duration: number): void {
    if (!next || duration >= REST_SECONDS || now.every((color, i) => color === next[i])) return;
    const { framesAtRest, slack } = this;
    const { width } = this.size;
    const last = now.length - 1;
    for (let i = 0; i <= last; i++) {
      const color = now[i];
      const old = shown[i];
      const rests = color === next[i];
      framesAtRest[i] = rests ? Math.min(framesAtRest[i] + 1, PATIENCE) : 0;
      if (color === old || color === 0 || old === 0) continue;
      const allowed = framesAtRest[i] < PATIENCE ? slack : Math.min(slack, UNSEEN);
      if (distance(color, old) > allowed) continue;
      const isFlat =
        rests &&
        color === next[Math.max(i - 1, 0)] &&
        color === next[Math.min(i + 1, last)] &&
        color === next[i < width ? i : i - width] &&
        color === next[i + width > last ? i : i + width];
      if (!isFlat) now[i] = old;
    }
  }
}
