import { stat } from 'node:fs/promises';
import type { Size } from '../../core/math/size.js';
import { damaged, FileError, truncated } from '../error.js';
import { checkFfmpeg, firstComplaint, flags, inputArgs, run } from '../ffmpeg.js';
import { checkFrameSize } from '../limits.js';

/** What ffprobe tells of a stream. */
export interface Stream {
  index: number;
  codec_type: string;
  codec_name?: string;
  width: number;
  height: number;
  sample_aspect_ratio?: string;
  field_order?: string;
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

/** A packet, or a decoded frame. */
interface Stamp {
  stream_index: number;
  pts?: number;
  best_effort_timestamp?: number;
  duration?: number;
  size?: string;
  flags?: string;
}

interface Report {
  streams: Stream[];
  format?: { format_name: string };
  packets?: Stamp[];
  frames?: Stamp[];
}

const CUT_SHORT =
  /partial file|ended prematurely|moov atom not found|packet corrupt|corrupt input packet|end of file/i;

/** ffmpeg reads some truncated files to their end and reports success, so its log decides too. */
export function checkOutcome(path: string, { ok, log }: { ok: boolean; log: string }): void {
  if (CUT_SHORT.test(log)) throw truncated(path);
  if (!ok) throw new FileError(path, 'invalid', `ffmpeg cannot read it: ${firstComplaint(log)}.`);
}

export async function probe(path: string, entries: string, signal?: AbortSignal): Promise<Report> {
  const args = [
    ...flags('-v warning -of json=compact=1 -show_entries', entries),
    ...inputArgs(path),
  ];
  const result = await run('ffprobe', args, path, signal);
  checkOutcome(path, result);
  return JSON.parse(result.output);
}

/** The value of `30000/1001` or `4:3`, and NaN for anything else. */
export function ratio(fraction = ''): number {
  const [top, bottom] = fraction.split(/[/:]/).map(Number);
  return top > 0 && bottom > 0 ? top / bottom : Number.NaN;
}

/** The size as played: cropped, with square pixels, and upright. ffmpeg reports a crop if it applies it. */
export function displaySize(stream: Stream): Size {
  const {
    rotation = 0,
    crop_left = 0,
    crop_right = 0,
    crop_top = 0,
    crop_bottom = 0,
  } = Object.assign({}, ...(stream.side_data_list ?? []));
  const width = Math.round(
    (stream.width - crop_left - crop_right) * (ratio(stream.sample_aspect_ratio) || 1),
  );
  const height = stream.height - crop_top - crop_bottom;
  return Math.abs(rotation) % 180 === 90 ? { width: height, height: width } : { width, height };
}

/** When the picture ends, in seconds. Matroska keeps this in a tag. */
function endOf(stream: Stream): number {
  const { start_pts = 0, duration_ts, tags } = stream;
  if (duration_ts) return (start_pts + duration_ts) * ratio(stream.time_base);
  return (tags?.DURATION ?? 'unknown').split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
}

function timeOf({ pts, best_effort_timestamp }: Stamp): number {
  return pts ?? best_effort_timestamp ?? Number.NaN;
}

function durationsOf(stream: Stream, stamps: Stamp[], end: number): number[] {
  const tick = ratio(stream.time_base);
  const period = 1 / ratio(stream.r_frame_rate);
  const starts = stamps.map((stamp) => timeOf(stamp) * tick).sort((a, b) => a - b);
  if (starts.some(Number.isNaN)) return starts.map(() => period || tick);
  const last = starts.length - 1;
  const durations = starts.map((start, i) => (starts[i + 1] ?? end) - start);
  if (!(durations[last] > tick * 1.5)) {
    // The gap before the last frame may be a long rest, so it is only a last resort.
    const { duration = 0 } = stamps.reduce((latest, stamp) =>
      (stamp.pts ?? Infinity) >= (latest.pts ?? 0) ? stamp : latest,
    );
    const gap = durations[last - 1] ?? Infinity;
    durations[last] = Math.min(gap, (duration > 1 && duration * tick) || period || gap);
  }
  // A clock of milliseconds stores 30 frames a second as 33, 34, 33.
  const slack = Math.min(tick, 0.001) * 1.01;
  const isSteady = starts.every((start, i) => Math.abs(start - starts[0] - i * period) <= slack);
  return durations.map((duration) =>
    isSteady && Math.abs(duration - period) <= 2 * slack ? period : duration > 0 ? duration : tick,
  );
}

export interface Video {
  stream: Stream;
  hasAudio: boolean;
  /** When the first frame shows, in the file's own seconds. */
  start: number;
  durations: number[];
}

export function isPicture({ codec_type, disposition }: Stream): boolean {
  return codec_type === 'video' && !disposition?.attached_pic;
}

/** These have packets that only repeat a frame, or hold one that is never shown. */
const CODECS_WITH_IDLE_PACKETS = ['theora', 'vp8', 'mpeg4', 'vc1', 'wmv3'];

/** Whether each packet is sure to decode to one frame, at the packet's time. */
function arePacketsFrames(stream: Stream, packets: Stamp[]): boolean {
  const isInterlaced = /^[tb]{2}$/.test(stream.field_order ?? '');
  if (isInterlaced || CODECS_WITH_IDLE_PACKETS.includes(stream.codec_name ?? '')) return false;
  // What comes before the first keyframe, in the file or in time, may need frames that were cut off.
  const [{ flags = '', pts: opening = 0 } = {}] = packets;
  const isSound = ({ pts, size, flags }: Stamp): boolean =>
    flags?.includes('D') || (pts !== undefined && pts >= opening && size !== '0');
  return flags.includes('K') && packets.every(isSound);
}

async function probeAfresh(path: string, signal?: AbortSignal): Promise<Video> {
  const entries = 'stream:format=format_name:packet=stream_index,pts,duration,size,flags';
  const [checked, probed] = await Promise.allSettled([
    checkFfmpeg(path, signal),
    probe(path, entries, signal),
  ]);
  if (checked.status === 'rejected') throw checked.reason;
  if (probed.status === 'rejected') throw probed.reason;
  const { streams, format, packets = [] } = probed.value;
  const stream = streams.find(isPicture);
  if (!stream)
    throw new FileError(path, 'unsupported', 'not an image or a video: it has no picture.');
  checkFrameSize(path, displaySize(stream));
  const ours = packets.filter(({ stream_index }) => stream_index === stream.index);
  // D marks the frames that an edit, such as a phone's trim, hides.
  const shown = ours.filter(({ flags }) => !flags?.includes('D'));
  const decoded = `frame=best_effort_timestamp -select_streams ${stream.index} -threads 0`;
  const stamps = arePacketsFrames(stream, ours)
    ? shown
    : ((await probe(path, decoded, signal)).frames ?? []);
  if (stamps.length === 0) throw damaged(path, 'it holds no frame');
  const tick = ratio(stream.time_base);
  const first = stamps.reduce(
    (least, stamp) => Math.min(least, timeOf(stamp)),
    Number.POSITIVE_INFINITY,
  );
  // Other containers give every stream the length of the longest, or guess.
  const end = /mov|matroska|ogg|avi/.test(format?.format_name ?? '') ? endOf(stream) : Number.NaN;
  return {
    stream,
    hasAudio: streams.some(({ codec_type }) => codec_type === 'audio'),
    start: Number.isNaN(first) ? Number(stream.start_time) || 0 : first * tick,
    durations: durationsOf(stream, stamps, end),
  };
}

let lastProbed: { version: string; video: Video } | undefined;

/** A bake asks about its input three times, and ffprobe takes 0.1 s or more each time. */
export async function probeVideo(path: string, signal?: AbortSignal): Promise<Video> {
  const { dev, ino, size, mtimeNs, ctimeNs } = await stat(path, { bigint: true });
  const version = [path, dev, ino, size, mtimeNs, ctimeNs, process.env.PATH].join();
  if (lastProbed?.version === version) return lastProbed.video;
  const video = await probeAfresh(path, signal);
  lastProbed = { version, video };
  return video;
}
