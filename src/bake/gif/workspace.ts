// The frames and per-pixel maps from which a GIF is planned. They are views of the kernels' memory,
// with the margins that kernels/gif/loss.ts needs, so that both it and plain code can work on them.
import type { Size } from '../../core/math/size.js';
import { FIRST_FREE_BYTE, OUTSIDE } from '../../generated/kernels/gif-layout.js';
import type { Area } from '../raster.js';
import { loadGifKernels, reserveMemory } from './kernels.js';

const FRAME_COUNT = 3;
const MAP_COUNT = 4;

/** What is on screen, the frame to draw and the one after it. They agree outside `area`. */
export interface FrameStep {
  shown: Int32Array;
  current: Int32Array;
  next: Int32Array;
  area: Area;
}

export class Workspace {
  readonly kernels = loadGifKernels();
  /** These take turns to be the three frames of a step. They start transparent. */
  readonly frames: Int32Array[];
  /** Each pixel's detail and tolerance in the current frame. */
  readonly details: Uint8Array;
  readonly tolerances: Uint8Array;
  /** The largest tolerance with which each pixel on screen may have been drawn. */
  readonly drawnWith: Uint8Array;
  readonly unchangedFrames: Uint8Array;

  constructor(readonly size: Size) {
    const [length, margin] = [size.width * size.height, size.width + 16];
    const stride = length + 2 * margin;
    const mapsStart = FIRST_FREE_BYTE + FRAME_COUNT * stride * 4;
    const buffer = reserveMemory(this.kernels, mapsStart + MAP_COUNT * stride);
    this.frames = Array.from({ length: FRAME_COUNT }, (_, i) =>
      new Int32Array(buffer, FIRST_FREE_BYTE + i * stride * 4, stride)
        .fill(OUTSIDE, 0, margin)
        .fill(OUTSIDE, -margin)
        .subarray(margin, -margin),
    );
    [this.details, this.tolerances, this.drawnWith, this.unchangedFrames] = Array.from(
      { length: MAP_COUNT },
      (_, i) => new Uint8Array(buffer, mapsStart + i * stride + margin, length),
    );
  }

  /** Returns the arguments with which a kernel covers the whole rows of a step's area. */
  argumentsFor({ shown, current, next, area }: FrameStep) {
    const { width } = this.size;
    const span = [width, area.y * width, (area.y + area.height) * width] as const;
    return [shown.byteOffset, current.byteOffset, next.byteOffset, ...span] as const;
  }
}
