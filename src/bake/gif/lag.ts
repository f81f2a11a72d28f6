// A lossy GIF lets a pixel lag: it keeps its old colour while the source is changing slightly,
// which saves drawing it. Once the source stops changing, the pixel must catch up, or it would
// remain as a speck of an earlier frame.
import type { Size } from '../../core/math/size.js';
import { maxChannelDifference } from './palette.js';
import { type FrameStep, isFlat } from './tolerance.js';

/**
 * In a detailed area, a pixel catches up after this many unchanged frames. In an area of flat
 * colour, it catches up at once.
 */
const CATCH_UP_FRAMES = 3;
/** In a detailed area, a lag of up to this many levels (out of 255) is invisible, and may stay. */
const INVISIBLE_LAG = 6;

export class PixelLag {
  private readonly unchangedFrames: Uint8Array;

  constructor(private readonly size: Size) {
    this.unchangedFrames = new Uint8Array(size.width * size.height);
  }

  reset(): void {
    this.unchangedFrames.fill(0);
  }

  /**
   * Overwrites a pixel of `current` with its shown colour wherever the pixel may lag. The two
   * colours may differ by at most `maxLag` levels.
   */
  keepOldColors({ shown, current, next, area }: FrameStep, maxLag: number): void {
    const { unchangedFrames } = this;
    const { width } = this.size;
    const settledLag = Math.min(maxLag, INVISIBLE_LAG);
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let i = y * width + area.x, end = i + area.width; i < end; i++) {
        const color = current[i];
        const old = shown[i];
        const isUnchanged = color === next[i];
        unchangedFrames[i] = isUnchanged ? Math.min(unchangedFrames[i] + 1, CATCH_UP_FRAMES) : 0;
        if (color === old || color === 0 || old >= 0) continue;
        const allowed = unchangedFrames[i] < CATCH_UP_FRAMES ? maxLag : settledLag;
        if (maxChannelDifference(color, old) > allowed) continue;
        if (!(isUnchanged && isFlat(next, i, width))) current[i] = old;
      }
    }
  }
}
