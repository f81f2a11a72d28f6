import { throwInvalid } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import type { OptionRules, Resolved } from '../../core/options/spec.js';
import { checkOptionNames, checkPath, checkSignal } from '../check.js';
import { MAX_FRAMES, MAX_JOBS } from '../limits.js';

/** Options of `writeFrames`. */
export interface WriteOptions {
  /** Frames a second, for frames without a duration. 30 by default. */
  fps?: number;
  /**
   * A 0xRRGGBB colour to put behind the frames. Without it, a GIF pixel is transparent if its alpha
   * is below 128 and otherwise opaque, and MP4 and JPEG get a black background.
   */
  background?: number;
  /**
   * From 1 to 100. The default is 100 for GIF and WebP, 90 for JPEG, 80 for video and 70 for AVIF.
   * WebP is lossless at 100.
   */
  quality?: number;
  /** Whether a GIF, APNG or WebP plays for ever, as it does by default, or once. */
  loop?: boolean;
  /** The size limit for all the output's files together. If it is exceeded, nothing is written. */
  maxBytes?: number;
  /** The number of the first file in a folder of PNGs, for writing part of a longer sequence. */
  firstNumber?: number;
  /**
   * The most threads to encode images on. The default is one per core. The output is the same for
   * any number.
   */
  jobs?: number;
  /** Whether an existing file may be replaced. */
  overwrite?: boolean;
  /** Files never to replace, under any name or link, even with `overwrite`. */
  protect?: readonly string[];
  /**
   * A video or audio file whose audio tracks are added to a video, from `start` seconds into that
   * file. With `repeatEvery`, the tracks start again after that many seconds.
   */
  audio?: {
    path: string;
    start?: number;
    repeatEvery?: number;
    /** @internal Treats the file as if it began this many seconds in, for its repeats too. */
    skip?: number;
  };
  /** Aborts the write, which then leaves no files behind and throws the signal's reason. */
  signal?: AbortSignal;
}

type ScalarOptions = Pick<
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
} as const satisfies OptionRules<ScalarOptions>;

/** @internal */
export type WriteSettings = Resolved<ScalarOptions, typeof SPECS> &
  Pick<WriteOptions, 'audio' | 'signal'> & { protect: readonly string[] };

function checkAudio(audio: NonNullable<WriteOptions['audio']>): void {
  checkOptionNames('writeFrames audio', audio, ['path', 'start', 'repeatEvery', 'skip']);
  checkPath('writeFrames option "audio.path"', audio.path);
  const { start = 0, repeatEvery = 1 } = audio;
  if (!Number.isFinite(repeatEvery) || repeatEvery < 0.001) {
    throwInvalid(
      'writeFrames option "audio.repeatEvery"',
      'seconds from 0.001',
      repeatEvery,
      typeof repeatEvery === 'number',
    );
  }
  if (!Number.isFinite(start) || start < 0) {
    throwInvalid(
      'writeFrames option "audio.start"',
      'seconds from 0',
      start,
      typeof start === 'number',
    );
  }
}

/** @internal */
export function resolveSettings(options: WriteOptions): WriteSettings {
  checkOptionNames('writeFrames', options, [...Object.keys(SPECS), 'protect', 'audio', 'signal']);
  const { protect = [], audio, signal, ...scalars } = options;
  if (!Array.isArray(protect))
    throwInvalid('writeFrames option "protect"', 'a list of paths', protect);
  for (const path of protect) checkPath('Each of writeFrames option "protect"', path);
  if (audio !== undefined) checkAudio(audio);
  checkSignal('writeFrames', signal);
  return {
    ...resolveOptions<ScalarOptions, typeof SPECS>('writeFrames', SPECS, scalars),
    protect: audio ? [...protect, audio.path] : protect,
    audio,
    signal,
  };
}
