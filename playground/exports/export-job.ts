import type { Scene } from '../demos/demo.js';
import type { EffectName } from '../settings/options.js';

/** One loop of a scene, to be encoded frame by frame rather than in real time. */
export interface ExportJob {
  effect: EffectName;
  scene: Scene;
  canvas: HTMLCanvasElement;
  /**
   * Draws each frame on `canvas` and yields its time in seconds. Throws if the job is cancelled.
   */
  frames(fps: number): AsyncIterable<number>;
}

export interface EncodedFile {
  blob: Blob;
  extension: string;
}
