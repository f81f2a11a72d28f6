// Writes video. One run of ffmpeg encodes the frames as they arrive, and takes the last frame to be as
// long as the first ones. If it is not, or if there is audio to cut to the total length, a second run
// copies the video stream into the finished file.
import { renameSync } from 'node:fs';
import { evenSize } from '../../bake/fit.js';
import { createTickRounder, TIME_EPSILON } from '../../bake/timing.js';
import { toYuv, yuvLengthOf } from '../../bake/yuv.js';
import { clamp } from '../../core/math/scalar.js';
import type { Size } from '../../core/math/size.js';
import { bytesOf } from '../buffers.js';
import {
  checkFfmpeg,
  checkWritten,
  type FfmpegProcess,
  fileUrl,
  inputArgs,
  runWriteStep,
  splitFlags,
  startProcess,
} from '../ffmpeg.js';
import { type AudioCodec, prepareAudio } from './audio.js';
import type { Clip, ClipFrame } from './clip.js';
import type { Format, WriteJob, Writer } from './format.js';
import { fixProresHeaders } from './prores.js';
import { wrapWriteErrors } from './staging.js';

/**
 * A frame lasts a whole number of ticks at 24, 25, 30, 50, 60 and 1000 frames a second, and at the
 * NTSC rates such as 29.97.
 */
const TICKS_PER_SECOND = 120_000;
const DEFAULT_QUALITY = 80;
/**
 * An encoder's output depends on its thread count, so the count must not follow the cores or
 * `jobs`.
 */
const ENCODER_THREADS = 8;
/** Without this flag, ffmpeg writes random identifiers into a WebM. */
const DETERMINISTIC = '-fflags +bitexact';
const TO_BT709 = 'scale=out_color_matrix=bt709:out_range=tv';
const BT709_TAGS = 'setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv';

/** The FourCC of the frames that ffmpeg is sent. I420 is YUV 4:2:0, which has no alpha. */
type RawFormat = 'RGBA' | 'I420';

interface Codec {
  inputFor(clip: Clip): RawFormat;
  videoFlags(clip: Clip, quality: number): string;
  containerFlags: string;
  /**
   * Whether the container counts time in our ticks. If not, ffmpeg 5 confuses the two units when it
   * sets a duration while encoding, so only a second run can set it.
   */
  keepsTicks: boolean;
  /** Edits the file of encoded frames, in place. */
  repair?(file: string): Promise<void>;
  audio: AudioCodec;
}

/**
 * Returns x264's `qcomp`. Below the default quality, a lower value makes x264 take bits first from
 * short-lived detail, such as particles in flight, and keep them for what stays on screen. At the
 * same file size, the still parts of a morph are 3 dB better.
 */
function qcompOf(quality: number): string {
  return clamp(0.6 - 0.015 * (DEFAULT_QUALITY - quality), 0.3, 0.6).toFixed(3);
}

const H264: Codec = {
  inputFor: () => 'I420',
  // B-frames are off because MP4 would time frames in decoding order, which would move uneven
  // durations to other frames. x264 is told the frame rate, because it uses that to pick the H.264
  // level that players check.
  videoFlags: (clip, quality) =>
    `-vf ${BT709_TAGS} -c:v libx264 -preset veryfast -bf 0 ` +
    `-crf ${Math.round(50 - quality * 0.4)} -qcomp ${qcompOf(quality)} ` +
    `-x264-params fps=${Math.min(120, Math.ceil(clip.initialFps))}`,
  containerFlags: `-f mp4 -video_track_timescale ${TICKS_PER_SECOND} -movflags +faststart`,
  keepsTicks: true,
  audio: { encoder: 'aac', bitRate: '192k', filter: 'anull', copyableCodecs: ['aac'] },
};

/**
 * Alpha is a second VP9 stream, which takes an encoder of its own, so an opaque clip goes without.
 * One with an odd side keeps its alpha, because I420 would be padded.
 */
function needsNoAlpha({ isOpaque, width, height }: Clip): boolean {
  return isOpaque && width % 2 === 0 && height % 2 === 0;
}

const VP9: Codec = {
  inputFor: (clip) => (needsNoAlpha(clip) ? 'I420' : 'RGBA'),
  // The realtime mode takes a fifth of the time of the default one. A morph or footage comes out
  // about as large, and a nearly still picture half as large again.
  videoFlags: (clip, quality) =>
    `-vf ${needsNoAlpha(clip) ? '' : `${TO_BT709},format=yuva420p,`}${BT709_TAGS} ` +
    '-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 ' +
    `-auto-alt-ref 0 -b:v 0 -crf ${Math.round(60 - quality * 0.5)}`,
  containerFlags: `-f webm ${DETERMINISTIC}`,
  keepsTicks: false,
  audio: {
    encoder: 'libopus',
    bitRate: '128k',
    filter: 'aformat=channel_layouts=mono|stereo|5.1|7.1',
    copyableCodecs: ['opus', 'vorbis'],
  },
};

const PRORES_4444: Codec = {
  inputFor: () => 'RGBA',
  // A fixed quantiser spares the encoder its search for a bit rate.
  videoFlags: (_, quality) =>
    `-vf ${TO_BT709},format=yuva444p10le,${BT709_TAGS} -c:v prores_ks -profile:v 4444 -vendor apl0 ` +
    `-qscale:v ${Math.round(16 - quality * 0.15)}`,
  repair: fixProresHeaders,
  containerFlags: `-f mov -video_track_timescale ${TICKS_PER_SECOND}`,
  keepsTicks: true,
  audio: {
    encoder: 'pcm_s24le',
    filter: 'anull',
    copyableCodecs: ['aac', 'pcm_s16le', 'pcm_s24le'],
  },
};

/** IVF is the simplest container that gives each raw frame a time. */
function ivfHeader({ width, height }: Size, input: RawFormat): Buffer {
  const header = Buffer.alloc(32);
  header.write(`DKIF\0\0\x20\0${input}`, 'latin1');
  header.writeUInt16LE(width, 12);
  header.writeUInt16LE(height, 14);
  header.writeUInt32LE(TICKS_PER_SECOND, 16);
  header.writeUInt32LE(1, 20);
  return header;
}

function ivfFrameHeader(length: number, time: number): Buffer {
  const header = Buffer.alloc(12);
  header.writeUInt32LE(length, 0);
  header.writeUIntLE(time, 4, 6);
  return header;
}

/** Resolves with true once the pipe has accepted the bytes, or with false if ffmpeg has exited. */
function sendFrame({ child }: FfmpegProcess, header: Buffer, bytes: Buffer): Promise<boolean> {
  child.stdin.write(header);
  return new Promise((resolve) => child.stdin.write(bytes, (error) => resolve(!error)));
}

interface RawFrame {
  bytes: Buffer;
  /** Call this once ffmpeg has taken the bytes. */
  release(): void;
}

/** Returns a function that converts a frame to YUV 4:2:0, at a `size` whose sides are even. */
function createYuvConverter(size: Size): (frame: ClipFrame) => RawFrame {
  const spares: Buffer[] = [];
  return ({ pixels, recycle }) => {
    const bytes = spares.pop() ?? Buffer.allocUnsafeSlow(yuvLengthOf(size));
    toYuv(pixels, size, bytes);
    recycle();
    return { bytes, release: () => void spares.push(bytes) };
  };
}

function asRgba({ pixels, recycle }: ClipFrame): RawFrame {
  return { bytes: bytesOf(pixels), release: recycle };
}

/** Returns the flags that make each frame last until the next, and the last for `lastSeconds`. */
function durationFlags(lastSeconds: number): string {
  const last = `round(${lastSeconds.toFixed(6)}/TB)`;
  return `-bsf:v setts=pts=PTS:dts=DTS:duration='if(gt(NEXT_PTS,PTS),NEXT_PTS-PTS,${last})'`;
}

/**
 * Encodes the frames to `target`, and returns the ticks at which the last frame starts and ends.
 */
async function encodeFrames(
  { path, settings }: WriteJob,
  codec: Codec,
  clip: Clip,
  target: string,
): Promise<number[]> {
  const args = splitFlags(
    '-v error -xerror -thread_queue_size 2 -probesize 32 -f ivf -c:v rawvideo -i pipe:0',
    `-fps_mode passthrough -enc_time_base 1/${TICKS_PER_SECOND}`,
    codec.videoFlags(clip, settings.quality ?? DEFAULT_QUALITY),
    `-threads ${ENCODER_THREADS}`,
    '-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv',
    ...(codec.keepsTicks ? [durationFlags(1 / clip.initialFps)] : []),
    codec.containerFlags,
  );
  const ffmpeg = await startProcess('ffmpeg', [...args, fileUrl(target)], path, settings.signal);
  try {
    const toTicks = createTickRounder(TICKS_PER_SECOND, TICKS_PER_SECOND / 1000);
    let [start, end] = [0, 0];
    let sending = Promise.resolve(true);
    const input = codec.inputFor(clip);
    const size = input === 'I420' ? evenSize(clip.width, clip.height) : clip;
    const toRaw = input === 'I420' ? createYuvConverter(size) : asRgba;
    ffmpeg.child.stdin.write(ivfHeader(size, input));
    for await (const frame of clip.frames) {
      const { bytes, release } = toRaw(frame);
      if (!(await sending)) break;
      [start, end] = [end, end + toTicks(frame.duration)];
      sending = sendFrame(ffmpeg, ivfFrameHeader(bytes.length, start), bytes).finally(release);
    }
    ffmpeg.child.stdin.end();
    checkWritten(path, await ffmpeg.waitForExit());
    return [start, end];
  } finally {
    await ffmpeg.stop();
  }
}

async function createVideoWriter(job: WriteJob, codec: Codec): Promise<Writer> {
  const { path, staging, settings } = job;
  await checkFfmpeg(path, settings.signal);
  const audioArgs = await prepareAudio(job, codec.audio);
  return async (clip) => {
    const output = staging.reserve(path);
    const [start, end] = (await encodeFrames(job, codec, clip, output)).map(
      (ticks) => ticks / TICKS_PER_SECOND,
    );
    await codec.repair?.(output);
    const audio = await audioArgs(end);
    const isLastFrameRight =
      codec.keepsTicks && Math.abs(end - start - 1 / clip.initialFps) < TIME_EPSILON;
    if (audio.length === 0 && isLastFrameRight) return;
    const silentVideo = staging.temporaryPath(output);
    wrapWriteErrors(path, () => renameSync(output, silentVideo));
    await runWriteStep(path, settings.signal, [
      '-xerror',
      ...inputArgs(silentVideo),
      ...audio,
      ...splitFlags('-map 0:v -c:v copy', durationFlags(end - start), codec.containerFlags),
      fileUrl(output),
    ]);
  };
}

export const mp4Format: Format = (job) => createVideoWriter(job, H264);
export const movFormat: Format = (job) => createVideoWriter(job, PRORES_4444);
export const webmFormat: Format = (job) => createVideoWriter(job, VP9);
