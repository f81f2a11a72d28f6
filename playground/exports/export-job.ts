import type { Pixels } from 'blitfx';
import { timingOf } from '../../src/bake/timing.js';
import type { Scene } from '../demos/demo.js';
import { createPacer } from '../pacer.js';
import type { Renderer } from '../settings/link.js';
import type { EffectName } from '../settings/options.js';
import { PreviewCanvas } from '../studio/preview-canvas.js';

/** One loop of a scene, to be drawn frame by frame rather than in real time. */
export interface ExportJob {
  effect: EffectName;
  /** The job's own scene, which the pointer and later edits cannot affect. */
  scene: Scene;
  renderer: Renderer;
  signal: AbortSignal;
  /** Gets the fraction of the frames that have been drawn. */
  onProgress?(fraction: number): void;
}

export interface FrameTime {
  seconds: number;
  duration: number;
}

export interface EncodedFile {
  blob: Blob;
  extension: string;
}

export function frameTimesOf({ seconds, fps, footage }: Scene): FrameTime[] {
  if (fps) {
    const length = timingOf(seconds, fps).frameCount;
    return Array.from({ length }, (_, index) => ({ seconds: index / fps, duration: 1 / fps }));
  }
  return (footage?.endTimes ?? []).map((end, index, endTimes) => {
    const start = endTimes[index - 1] ?? 0;
    return { seconds: start, duration: end - start };
  });
}

/** Draws each frame when it is asked for. Throws if the job is cancelled. */
export async function* drawFrames(
  { scene, renderer, signal, onProgress }: ExportJob,
  times = frameTimesOf(scene),
): AsyncGenerator<FrameTime & { pixels: Pixels }> {
  const [preview, pace] = [new PreviewCanvas(renderer), createPacer()];
  signal.addEventListener('abort', () => preview.stopSeeking());
  try {
    preview.load(scene);
    for (const [index, time] of times.entries()) {
      onProgress?.(index / times.length);
      await pace();
      signal.throwIfAborted();
      await preview.seek(time.seconds);
      if (preview.isContextLost) throw new Error('The GPU stopped drawing. Try the CPU.');
      yield { ...time, pixels: preview.capture(time.seconds) };
    }
  } finally {
    preview.dispose();
  }
}
