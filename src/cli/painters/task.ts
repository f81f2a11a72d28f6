import type { FramePainter } from '../scene.js';

export type Rgba = Uint8ClampedArray<ArrayBuffer>;

export interface PaintTask {
  cue: unknown;
  /** The memory of a frame that has been written, which saves collecting it. */
  spare?: Rgba;
}

export function paintPixels(painter: FramePainter, { cue, spare }: PaintTask): Rgba {
  const { width, height } = painter.size;
  const data = spare ?? new Uint8ClampedArray(width * height * 4);
  return painter.paint(cue).toPixels({ width, height, data }).data;
}
