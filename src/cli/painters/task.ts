import type { FramePainter } from '../scene.js';

export type Rgba = Uint8ClampedArray<ArrayBuffer>;

export interface PaintTask {
  params: unknown;
  /** The buffer of a frame that has already been written. Reusing it saves garbage collection. */
  reusableBuffer?: Rgba;
}

export function paintPixels(painter: FramePainter, { params, reusableBuffer }: PaintTask): Rgba {
  const { width, height } = painter.size;
  const data = reusableBuffer ?? new Uint8ClampedArray(width * height * 4);
  return painter.paint(params).toPixels({ width, height, data }).data;
}
