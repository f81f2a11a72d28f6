import { refuse } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import type { OptionRules, Resolved } from '../../core/options/spec.js';
import { checkNames, checkPath, checkSignal } from '../check.js';
import { MAX_FRAMES, MAX_JOBS } from '../limits.js';

/** Options of `writeFrames`. */
export interface WriteOptions {
  /** Frames a second, for frames without a duration. 30 by default. */
  fps?: number;
  /** A 0xRRGGBB colour to put behind the frames. Without it, GIF cuts alpha at 128, and MP4 and JPEG are on black. */
  background?: number;
  /** From 1 to 100. GIF and WebP default to 100, where WebP is lossless; JPEG to 90, video to 80, AVIF to 70. */
  quality?: number;
  /** Whether a GIF, APNG or WebP plays for ever, as it does by default, or once. */
  loop?: boolean;
  /** The most that the output may come to, all its files together. Past it, nothing is written. */
  maxBytes?: number;
  /** The number of the first file in a folder of PNGs, when these frames are part of a longer whole. */
  firstNumber?: number;
  /** The most threads that encode images; one for each core by default. The bytes are the same for any number. */
  jobs?: number;
  /** Whether an existing file may be replaced. */
  overwrite?: boolean;
  /** Files never to replace, under any name or link, even with `overwrite`. */
  protect?: readonly string[];
  /**
   * A video or sound file whose tracks a video carries, from `start` seconds into it. With
   * `repeatEvery`, they start again after so many seconds.
   */
  audio?: { path: string; start?: number; repeatEvery?: number };
  /** Stops the writing, which then leaves nothing behind and throws the signal's reason. */
  signal?: AbortSignal;
}

type Plain = Pick<
  WriteOptions,
  'fps' | 'background' | 'quality' | 'loop' | 'maxBytes' | 'firstNumber' | 'jobs' | 'overwrite'
>;

const SPECS = {
  fps: { type: 'number', default: 30, min: 0.001, max: 1000 },
  background: { type: 'color' },
  quality: { type: 'integer', min: 1, max: 100 },
  loop: { type: 'boolean', default: true },
  maxBytes: { type: 'integer', min: 1, max: Number.MAX_SAFE_INTEGER },
  firstNumber: { type: 'integer', min: 0, max: MAX_FRAMES },
  jobs: { type: 'integer', min: 1, max: MAX_JOBS },
  overwrite: { type: 'boolean', default: false },
} as const satisfies OptionRules<Plain>;

/** @internal */
export type Settings = Resolved<Plain, typeof SPECS> &
  Pick<WriteOptions, 'audio' | 'signal'> & { protect: readonly string[] };

function checkAudio(audio: NonNullable<WriteOptions['audio']>): void {
  checkNames('writeFrames audio', audio, ['path', 'start', 'repeatEvery']);
  checkPath('writeFrames option "audio.path"', audio.path);
  const { start = 0, repeatEvery = 1 } = audio;
  if (!Number.isFinite(repeatEvery) || repeatEvery < 0.001) {
    refuse(
      'writeFrames option "audio.repeatEvery"',
      'seconds from 0.001',
      repeatEvery,
      typeof repeatEvery === 'number',
    );
  }
  if (!Number.isFinite(start) || start < 0) {
    refuse('writeFrames option "audio.start"', 'seconds from 0', start, typeof start === 'number');
  }
}

/** @internal */
export function resolveSettings(options: WriteOptions): Settings {
  checkNames('writeFrames', options, [...Object.keys(SPECS), 'protect', 'audio', 'signal']);
  const { protect = [], audio, signal, ...plain } = options;
  if (!Array.isArray(protect)) refuse('writeFrames option "protect"', 'a list of paths', protect);
  for (const path of protect) checkPath('Each of writeFrames option "protect"', path);
  if (audio !== undefined) checkAudio(audio);
  checkSignal('writeFrames', signal);
  return {
    ...resolveOptions<Plain, typeof SPECS>('writeFrames', SPECS, plain),
    protect: audio ? [...protect, audio.path] : protect,
    audio,
    signal,
  };
}
