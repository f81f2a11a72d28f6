// Chooses the sound of a bake: the `audio` file, or else the sound of the footage.
import { stat } from 'node:fs/promises';
import { FileError, wrapSystemError } from '../error.js';
import { runFfprobe } from '../read/video-probe.js';
import { isDecodableAudio } from '../write/audio.js';
import type { WriteOptions } from '../write/options.js';
import type { Input } from './input-types.js';
import { OptionError } from './option-error.js';
import { chooseFps, planPlayback } from './playback.js';
import { outputIsVideo, type Settings } from './settings.js';

async function checkHasSound(path: string, signal?: AbortSignal): Promise<void> {
  await stat(path).catch((error) => Promise.reject(wrapSystemError(path, 'read', error)));
  const { streams } = await runFfprobe(path, 'stream=codec_type,codec_name', signal);
  if (!streams.some(isDecodableAudio)) throw new FileError(path, 'invalid', 'it has no sound.');
}

/** Returns the time of the first frame that `frames` selects. */
async function firstFrameSeconds(settings: Settings, footage?: Input): Promise<number> {
  let framesToSkip = settings.frames?.first ?? 0;
  if (framesToSkip > 0 && footage && footage.frameCount > 1) {
    for await (const { seconds } of planPlayback(footage, settings, 0).playbackFrames())
      if (framesToSkip-- === 0) return seconds;
  }
  return (settings.frames?.first ?? 0) / chooseFps(settings);
}

/** If `duration` repeats the footage, the footage's own sound repeats with it. */
export async function chooseSound(
  settings: Settings,
  footage?: Input,
): Promise<WriteOptions['audio']> {
  const { audio, output, duration, signal } = settings;
  if (audio?.toLowerCase() === 'none') return undefined;
  if (audio !== undefined) {
    if (!outputIsVideo(settings))
      throw new OptionError(`${output}: "audio" needs a format with sound: .mp4, .webm or .mov.`);
    await checkHasSound(audio, signal);
    return { path: audio, start: await firstFrameSeconds(settings, footage) };
  }
  if (!footage?.hasAudio || !outputIsVideo(settings)) return undefined;
  return {
    path: footage.path,
    skip: footage.skippedSeconds,
    start: await firstFrameSeconds(settings, footage),
    repeatEvery: duration && Math.max(0.001, footage.duration ?? 0),
  };
}
