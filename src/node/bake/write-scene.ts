// Renders a scene into the output file. If the file would exceed `maxSize`, the scene is rendered
// again with stronger reductions (see size-reduction.ts) until the file fits.
import { evenSize, scaleSize } from '../../bake/fit.js';
import type { Size } from '../../index.js';
import type { OwnedFrame } from '../frame.js';
import { MaxBytesError } from '../limits.js';
import type { WriteOptions } from '../write/options.js';
import { writeAndMeasure } from '../write/write-frames.js';
import { OptionError } from './option-error.js';
import type { BakeResult } from './options.js';
import { SceneRenderer } from './render.js';
import type { Scene } from './scene.js';
import { outputHasExtension, type Settings } from './settings.js';
import {
  describeReduction,
  nextReduction,
  requestedQuality,
  type SizeReduction,
} from './size-reduction.js';

export interface SceneJob extends Pick<WriteOptions, 'audio' | 'protect'> {
  settings: Settings;
  /** Builds the scene. Each attempt calls this anew, after the output has proved writable. */
  createScene(): Promise<Scene>;
}

function formatBytes(bytes: number): string {
  if (bytes < 1e3) return `${bytes} bytes`;
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${Number((bytes / 1e6).toFixed(2))} MB`;
}

/**
 * Renders and writes the output once, and describes it. If its bytes exceed `maxSize`, nothing has
 * been written.
 */
async function attempt(
  { settings, audio, protect, createScene }: SceneJob,
  { quality, scale }: SizeReduction,
  minFrameSeconds: number,
): Promise<BakeResult> {
  let renderer: SceneRenderer | undefined;
  let size: Size = { width: 0, height: 0 };
  let [frames, duration] = [0, 0];
  async function* countedFrames(): AsyncIterable<OwnedFrame> {
    const scene = await createScene();
    settings.signal?.throwIfAborted();
    size = scaleSize(scene.size, scale);
    renderer = new SceneRenderer(scene, { settings, scale, minFrameSeconds });
    for await (const frame of renderer.frames()) {
      frames++;
      duration += frame.duration;
      yield frame;
    }
  }
  try {
    const bytes = await writeAndMeasure(settings.output, countedFrames(), {
      overwrite: settings.force,
      quality,
      loop: !settings.once,
      maxBytes: settings.maxSize,
      firstNumber: settings.frames?.first,
      jobs: settings.jobs,
      protect,
      audio,
      signal: settings.signal,
    }).catch((error) => (error instanceof MaxBytesError ? error.bytes : Promise.reject(error)));
    return { ...size, frames, duration, bytes };
  } finally {
    await renderer?.close();
  }
}

export async function writeScene(job: SceneJob): Promise<BakeResult> {
  const { settings, audio } = job;
  const { maxSize = Number.POSITIVE_INFINITY } = settings;
  let reduction: SizeReduction = { quality: requestedQuality(settings), stride: 1, scale: 1 };
  let result = await attempt(job, reduction, 0);
  const { width, height, frames, duration } = result;
  const original = { width, height, rate: frames > 1 ? frames / duration : 0 };
  const listReductions = (): string => describeReduction(reduction, original, settings).join(', ');
  while (result.bytes > maxSize) {
    const next = nextReduction(reduction, result.bytes, original, { ...settings, maxSize });
    if (!next) {
      const reductionNote = listReductions() && ` even at ${listReductions()}`;
      const audioNote = audio ? ' Its sound is not made smaller.' : '';
      throw new OptionError(
        `${settings.output}: cannot fit "maxSize" ${formatBytes(maxSize)}: it is ${formatBytes(result.bytes)}${reductionNote}.${audioNote} Allow more, or give a shorter "duration".`,
      );
    }
    reduction = next;
    const minFrameSeconds = reduction.stride > 1 ? reduction.stride / original.rate : 0;
    result = await attempt(job, reduction, minFrameSeconds);
  }
  if (listReductions()) settings.onNote?.(`To fit ${formatBytes(maxSize)}: ${listReductions()}.`);
  return outputHasExtension('.mp4', settings)
    ? { ...result, ...evenSize(result.width, result.height) }
    : result;
}
