// Video takes two runs of ffmpeg. The first encodes frames as they come. The second knows the length,
// so it copies the picture, gives the last frame its duration, and cuts the sound to fit.
import { clamp } from '../../core/math/scalar.js';
import type { Size } from '../../core/math/size.js';
import {
  checkFfmpeg,
  checkWritten,
  fileUrl,
  flags,
  inputArgs,
  launch,
  type Program,
  runToWrite,
} from '../ffmpeg.js';
import { bytesOf } from '../raster.js';
import { type Clip, createTicker, flatten } from './clip.js';
import type { Format, Job, Writer } from './format.js';
import { planSound, type SoundCodec } from './sound.js';

/** Divides by 24, 25, 30, 50, 60 and 1000, and by their NTSC neighbours. */
const TICKS_A_SECOND = 120_000;
const DEFAULT_QUALITY = 80;
/** An encoder's bytes depend on its count of threads, so that must not follow the cores or `jobs`. */
const ENCODER_THREADS = 8;
/** WebM is otherwise given random identifiers. */
const REPEATABLE = '-fflags +bitexact';
const TO_BT709 = 'scale=out_color_matrix=bt709:out_range=tv';
const BT709_TAGS = 'setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv';

interface Codec {
  hasAlpha: boolean;
  video(clip: Clip, quality: number): string;
  container: string;
  sound: SoundCodec;
}

/** yuv420p has no odd sizes, so an odd side repeats its last pixels. */
function padToEven({ width, height }: Size): string {
  const [right, bottom] = [width % 2, height % 2];
  if (right + bottom === 0) return '';
  return `pad=${width + right}:${height + bottom},fillborders=right=${right}:bottom=${bottom}:mode=smear,`;
}

/**
 * Below the default quality, x264 takes its bits first from what passes, such as particles in flight,
 * and keeps them for what stays. At the same size, a morph's rests are 3 dB better.
 */
function qcompOf(quality: number): string {
  return clamp(0.6 - 0.015 * (DEFAULT_QUALITY - quality), 0.3, 0.6).toFixed(3);
}

const H264: Codec = {
  hasAlpha: false,
  // With B-frames, MP4 would time frames in the order of decoding, and uneven durations would move.
  // x264 picks the level that players check from the frame rate.
  video: (clip, quality) =>
    `-vf ${padToEven(clip)}${TO_BT709},format=yuv420p,${BT709_TAGS} -c:v libx264 -preset veryfast -bf 0 ` +
    `-crf ${Math.round(50 - quality * 0.4)} -qcomp ${qcompOf(quality)} ` +
    `-x264-params fps=${Math.min(120, Math.ceil(clip.firstRate))}`,
  container: `-f mp4 -video_track_timescale ${TICKS_A_SECOND} -movflags +faststart`,
  sound: { encoder: 'aac', bitRate: '192k', filter: 'anull', asItIs: ['aac'] },
};

const VP9: Codec = {
  hasAlpha: true,
  video: (_, quality) =>
    `-vf ${TO_BT709},format=yuva420p,${BT709_TAGS} -c:v libvpx-vp9 -cpu-used 4 -row-mt 1 ` +
    `-auto-alt-ref 0 -b:v 0 -crf ${Math.round(60 - quality * 0.5)}`,
  container: `-f webm ${REPEATABLE}`,
  sound: {
    encoder: 'libopus',
    bitRate: '128k',
    filter: 'aformat=channel_layouts=mono|stereo|5.1|7.1',
    asItIs: ['opus', 'vorbis'],
  },
};

const PRORES_4444: Codec = {
  hasAlpha: true,
  // A fixed quantiser spares the encoder its search for a bit rate.
  video: (_, quality) =>
    `-vf ${TO_BT709},format=yuva444p10le,${BT709_TAGS} -c:v prores_ks -profile:v 4444 -vendor apl0 ` +
    `-qscale:v ${Math.round(16 - quality * 0.15)}`,
  container: `-f mov -video_track_timescale ${TICKS_A_SECOND}`,
  sound: { encoder: 'pcm_s24le', filter: 'anull', asItIs: ['aac', 'pcm_s16le', 'pcm_s24le'] },
};

/** IVF is the simplest container that gives each raw frame a time. */
function ivfHeader({ width, height }: Size): Buffer {
  const header = Buffer.alloc(32);
  header.write('DKIF\0\0\x20\0RGBA', 'latin1');
  header.writeUInt16LE(width, 12);
  header.writeUInt16LE(height, 14);
  header.writeUInt32LE(TICKS_A_SECOND, 16);
  header.writeUInt32LE(1, 20);
  return header;
}

function ivfFrameHeader(length: number, time: number): Buffer {
  const header = Buffer.alloc(12);
  header.writeUInt32LE(length, 0);
  header.writeUIntLE(time, 4, 6);
  return header;
}

/** Resolves once the pipe has taken the bytes, or with false if ffmpeg has gone. */
function send({ child }: Program, header: Buffer, bytes: Buffer): Promise<boolean> {
  child.stdin.write(header);
  return new Promise((resolve) => child.stdin.write(bytes, (error) => resolve(!error)));
}

/** Returns the ticks at which the last frame starts and ends. */
async function encode(
  { path, settings }: Job,
  codec: Codec,
  clip: Clip,
  target: string,
): Promise<number[]> {
  const args = flags(
    '-v error -xerror -thread_queue_size 2 -probesize 32 -f ivf -c:v rawvideo -i pipe:0',
    `-fps_mode passthrough -enc_time_base 1/${TICKS_A_SECOND}`,
    codec.video(clip, settings.quality ?? DEFAULT_QUALITY),
    `-threads ${ENCODER_THREADS}`,
    '-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv',
    codec.container,
  );
  const ffmpeg = await launch('ffmpeg', [...args, fileUrl(target)], path, settings.signal);
  try {
    const tick = createTicker(TICKS_A_SECOND, TICKS_A_SECOND / 1000);
    let [start, end] = [0, 0];
    let sending = Promise.resolve(true);
    ffmpeg.child.stdin.write(ivfHeader(clip));
    for await (const { pixels, duration, recycle } of clip.frames) {
      if (!codec.hasAlpha) flatten(pixels, 0);
      if (!(await sending)) break;
      [start, end] = [end, end + tick(duration)];
      sending = send(ffmpeg, ivfFrameHeader(pixels.data.length, start), bytesOf(pixels)).finally(
        recycle,
      );
    }
    ffmpeg.child.stdin.end();
    checkWritten(path, await ffmpeg.outcome());
    return [start, end];
  } finally {
    await ffmpeg.stop();
  }
}

async function prepare(job: Job, codec: Codec): Promise<Writer> {
  const { path, staging, settings } = job;
  await checkFfmpeg(path, settings.signal);
  const soundArgs = await planSound(job, codec.sound);
  return async (clip) => {
    const picture = staging.scratch(path);
    const [start, end] = (await encode(job, codec, clip, picture)).map(
      (ticks) => ticks / TICKS_A_SECOND,
    );
    const last = `round(${(end - start).toFixed(6)}/TB)`;
    const durations = `setts=pts=PTS:dts=DTS:duration='if(gt(NEXT_PTS,PTS),NEXT_PTS-PTS,${last})'`;
    await runToWrite(path, settings.signal, [
      '-xerror',
      ...inputArgs(picture),
      ...(await soundArgs(end)),
      ...flags(`-map 0:v -c:v copy -bsf:v ${durations}`, codec.container),
      fileUrl(staging.reserve(path)),
    ]);
  };
}

export const mp4: Format = (job) => prepare(job, H264);
export const mov: Format = (job) => prepare(job, PRORES_4444);
export const webm: Format = (job) => prepare(job, VP9);
