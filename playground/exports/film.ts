import type { Scene } from '../demos/demo.js';

/** A loop to be encoded, frame by frame, however long each takes. */
export interface Film {
  scene: Scene;
  canvas: HTMLCanvasElement;
  /** Draws each frame on the canvas, and yields its time. It throws if the job is cancelled. */
  frames(fps: number): AsyncIterable<number>;
}

export interface Encoded {
  blob: Blob;
  extension: string;
}
