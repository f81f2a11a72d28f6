// A lossy GIF lets a pixel lag behind its source while that moves, which saves drawing it. Once the
// source is at rest the pixel must catch up, or it would stay as a speck of an earlier frame.
import type { Size } from '../../core/math/size.js';
import { isFlat } from './gif-leeway.js';
import { distance } from './gif-palette.js';

/** A pixel amid detail catches up after so many frames at rest. On a flat colour it does so at once. */
const PATIENCE = 3;
/** Amid detail, a lag of so many levels cannot be seen. */
const UNSEEN = 6;

export class Lag {
  private readonly framesAtRest: Uint8Array;

  constructor(private readonly size: Size) {
    this.framesAtRest = new Uint8Array(size.width * size.height);
  }

  reset(): void {
    this.framesAtRest.fill(0);
  }

  /** Puts the colour that is `shown` back in `now` wherever it may stay, which is within `slack` levels. */
  hold(now: Int32Array, shown: Int32Array, next: Int32Array, slack: number): void {
    const { framesAtRest } = this;
    const { width } = this.size;
    for (let i = 0; i < now.length; i++) {
      const color = now[i];
      const old = shown[i];
      const rests = color === next[i];
      framesAtRest[i] = rests ? Math.min(framesAtRest[i] + 1, PATIENCE) : 0;
      if (color === old || color === 0 || old >= 0) continue;
      const allowed = framesAtRest[i] < PATIENCE ? slack : Math.min(slack, UNSEEN);
      if (distance(color, old) > allowed) continue;
      if (!(rests && isFlat(next, i, width))) now[i] = old;
    }
  }
}
