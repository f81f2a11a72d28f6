// Uses ffprobe to find a video's picture stream, its display size and the duration of each frame.
import { stat } from 'node:fs/promises';
import type { Size } from '../../core/math/size.js';
import { damagedError, FileError, truncatedError } from '../error.js';
import { checkFfmpeg, firstLogLine, inputArgs, runProcess, splitFlags } from '../ffmpeg.js';
import { checkFrameSize } from '../limits.js';

/** The fields that ffprobe reports for a stream. */
export interface StreamInfo {
  index: number;
  codec_type: string;
  codec_name?: string;
  width: number;
  height: number;
  sample_aspect_ratio?: string;
  field_order?: string;
  pix_fmt?: string;
  color_range?: string;
  color_space?: string;
  color_transfer?: string;
  color_primaries?: string;
  r_frame_rate: string;
  time_base: string;
  start_time?: string;
  start_pts?: number;
  duration_ts?: number;
  disposition?: { attached_pic?: number };
  side_data_list?: Record<string, number | undefined>[];
  tags?: Record<string, string>;
}

/** The timing that ffprobe reports for a packet or for a decoded frame. */
interface FrameTiming {
  stream_index: number;
  pts?: number;
  best_effort_timestamp?: number;
  duration?: number;
  size?: string;
  flags?: string;
}

interface ProbeReport {
  streams: StreamInfo[];
  format?: { format_name: string };
  packets?: FrameTiming[];
  frames?: FrameTiming[];
}

const TRUNCATION_MESSAGES =
  /partial file|ended prematurely|moov atom not found|packet corrupt|corrupt input packet|end of file/i;

/**
 * Throws if a read failed. The log is checked too, because ffmpeg reads some truncated files to
 * their end and reports success.
 */
export function checkReadResult(path: string, { ok, log }: { ok: boolean; log: string }): void {
  if (TRUNCATION_MESSAGES.test(log)) throw truncatedError(path);
  if (!ok) throw new FileError(path, 'invalid', `ffmpeg cannot read it: ${firstLogLine(log)}.`);
}

export async function runFfprobe(
  path: string,
  entries: string,
  signal?: AbortSignal,
): Promise<ProbeReport> {
  const args = [
    ...splitFlags('-v warning -of json=compact=1 -show_entries', entries),
    ...inputArgs(path),
  ];
  const result = await runProcess('ffprobe', args, path, signal);
  checkReadResult(path, result);
  return JSON.parse(result.output);
}

/** Parses a ratio such as `30000/1001` or `4:3`. Returns NaN unless both parts are positive. */
export function parseRatio(fraction = ''): number {
  const [numerator, denominator] = fraction.split(/[/:]/).map(Number);
  return numerator > 0 && denominator > 0 ? numerator / denominator : Number.NaN;
}

/**
 * Returns the size at which the video is shown: cropped, with square pixels, and upright. ffprobe
 * reports a crop only in versions where ffmpeg also applies it.
 */
export function displaySize(stream: StreamInfo): Size {
  const {
    rotation = 0,
    crop_left = 0,
    crop_right = 0,
    crop_top = 0,
    crop_bottom = 0,
  } = Object.assign({}, ...(stream.side_data_list ?? []));
  const width = Math.round(
    (stream.width - crop_left - crop_right) * (parseRatio(stream.sample_aspect_ratio) || 1),
  );
  const height = stream.height - crop_top - crop_bottom;
  return Math.abs(rotation) % 180 === 90 ? { width: height, height: width } : { width, height };
}

/** Returns the time at which the stream ends, in seconds. Matroska stores this in a tag. */
function endTimeOf(stream: StreamInfo): number {
  const { start_pts = 0, duration_ts, tags } = stream;
  if (duration_ts) return (start_pts + duration_ts) * parseRatio(stream.time_base);
  return (tags?.DURATION ?? 'unknown').split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
}

function timeOf({ pts, best_effort_timestamp }: FrameTiming): number {
  return pts ?? best_effort_timestamp ?? Number.NaN;
}

/** Returns each frame's duration in seconds. `end` is the stream's end time, or NaN if unknown. */
function durationsOf(stream: StreamInfo, timings: FrameTiming[], end: number): number[] {
  const tick = parseRatio(stream.time_base);
  const period = 1 / parseRatio(stream.r_frame_rate);
  const starts = timings.map((timing) => timeOf(timing) * tick).sort((a, b) => a - b);
  if (starts.some(Number.isNaN)) return starts.map(() => period || tick);
  const last = starts.length - 1;
  const durations = starts.map((start, i) => (starts[i + 1] ?? end) - start);
  if (!(durations[last] > tick * 1.5)) {
    // The stream's end gives the last frame no usable duration. The previous frame may be a long
    // pause, so its duration is only an upper limit and a last resort.
    const { duration = 0 } = timings.reduce((latest, timing) =>
      (timing.pts ?? Infinity) >= (latest.pts ?? 0) ? timing : latest,
    );
    const gap = durations[last - 1] ?? Infinity;
    durations[last] = Math.min(gap, (duration > 1 && duration * tick) || period || gap);
  }
  // A time base of milliseconds stores 30 frames a second as 33, 34, 33. If the frames stay that
  // close to a constant rate, they are given that rate's exact period.
  const tolerance = Math.min(tick, 0.001) * 1.01;
  const isConstantRate = starts.every(
    (start, i) => Math.abs(start - starts[0] - i * period) <= tolerance,
  );
  return durations.map((duration) =>
    isConstantRate && Math.abs(duration - period) <= 2 * tolerance
      ? period
      : duration > 0
        ? duration
        : tick,
  );
}

export interface VideoInfo {
  stream: StreamInfo;
  hasAudio: boolean;
  /** The timestamp of the first frame shown, in seconds. */
  start: number;
  /** Whether the container has an index, with which a seek lands on the exact frame. */
  isSeekable: boolean;
  durations: number[];
}

export function isVideoStream({ codec_type, disposition }: StreamInfo): boolean {
  return codec_type === 'video' && !disposition?.attached_pic;
}

/** In these codecs, a packet may only repeat a frame, or hold a frame that is never shown. */
const CODECS_WITH_FRAMELESS_PACKETS = ['theora', 'vp8', 'mpeg4', 'vc1', 'wmv3'];

/**
 * Whether each packet is sure to decode to one frame, at the packet's time. If so, the frames can
 * be timed without decoding the video.
 */
function isOneFramePerPacket(stream: StreamInfo, packets: FrameTiming[]): boolean {
  const isInterlaced = /^[tb]{2}$/.test(stream.field_order ?? '');
  if (isInterlaced || CODECS_WITH_FRAMELESS_PACKETS.includes(stream.codec_name ?? '')) return false;
  // A packet before the first keyframe, in file order or in time, may depend on frames that were
  // cut off. The flag K marks a keyframe, and D a discarded packet.
  const [{ flags = '', pts: firstPts = 0 } = {}] = packets;
  const isReliable = ({ pts, size, flags }: FrameTiming): boolean =>
    flags?.includes('D') || (pts !== undefined && pts >= firstPts && size !== '0');
  return flags.includes('K') && packets.every(isReliable);
}

async function probeUncached(path: string, signal?: AbortSignal): Promise<VideoInfo> {
  const entries = 'stream:format=format_name:packet=stream_index,pts,duration,size,flags';
  const [checked, probed] = await Promise.allSettled([
    checkFfmpeg(path, signal),
    runFfprobe(path, entries, signal),
  ]);
  if (checked.status === 'rejected') throw checked.reason;
  if (probed.status === 'rejected') throw probed.reason;
  const { streams, format, packets = [] } = probed.value;
  const stream = streams.find(isVideoStream);
  if (!stream)
    throw new FileError(path, 'unsupported', 'not an image or a video: it has no picture.');
  checkFrameSize(path, displaySize(stream));
  const videoPackets = packets.filter(({ stream_index }) => stream_index === stream.index);
  // The flag D marks frames that an edit list hides, as after trimming on a phone.
  const shown = videoPackets.filter(({ flags }) => !flags?.includes('D'));
  const frameEntries = `frame=best_effort_timestamp -select_streams ${stream.index} -threads 0`;
  const timings = isOneFramePerPacket(stream, videoPackets)
    ? shown
    : ((await runFfprobe(path, frameEntries, signal)).frames ?? []);
  if (timings.length === 0) throw damagedError(path, 'it holds no frame');
  const tick = parseRatio(stream.time_base);
  const first = timings.reduce(
    (least, timing) => Math.min(least, timeOf(timing)),
    Number.POSITIVE_INFINITY,
  );
  // The end time is trusted only in these containers. Others give every stream the length of the
  // longest, or an estimate.
  const end = /mov|matroska|ogg|avi/.test(format?.format_name ?? '')
    ? endTimeOf(stream)
    : Number.NaN;
  return {
    stream,
    hasAudio: streams.some(({ codec_type }) => codec_type === 'audio'),
    isSeekable: /mov|matroska/.test(format?.format_name ?? ''),
    start: Number.isNaN(first) ? Number(stream.start_time) || 0 : first * tick,
    durations: durationsOf(stream, timings, end),
  };
}

let lastProbed: { cacheKey: string; video: VideoInfo } | undefined;

/**
 * Probes a video, and caches the latest result until the file or the PATH changes. One command
 * probes its input three times, and each run of ffprobe takes 0.1 s or more.
 */
export async function probeVideo(path: string, signal?: AbortSignal): Promise<VideoInfo> {
  const { dev, ino, size, mtimeNs, ctimeNs } = await stat(path, { bigint: true });
  const cacheKey = [path, dev, ino, size, mtimeNs, ctimeNs, process.env.PATH].join();
  if (lastProbed?.cacheKey === cacheKey) return lastProbed.video;
  const video = await probeUncached(path, signal);
  lastProbed = { cacheKey, video };
  return video;
}
