import { damaged, FileError, truncated } from '../error.js';
import { firstComplaint, flags, inputArgs, run } from '../ffmpeg.js';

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
  side_data_list?: { rotation?: number }[];
  tags?: Record<string, string>;
}

/** A packet, or a decoded frame. */
interface Stamp {
  stream_index: number;
  pts?: number;
  best_effort_timestamp?: number;
  duration?: number;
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

/** When the picture ends, in seconds. Matroska keeps this in a tag. */
function endOf(stream: Stream): number {
  const { start_pts = 0, duration_ts, tags } = stream;
  if (duration_ts) return (start_pts + duration_ts) * ratio(stream.time_base);
  return (tags?.DURATION ?? 'unknown').split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
}

function durationsOf(stream: Stream, stamps: Stamp[], end: number): number[] {
  const tick = ratio(stream.time_base);
  const period = 1 / ratio(stream.r_frame_rate);
  const starts = stamps
    .map((stamp) => (stamp.pts ?? stamp.best_effort_timestamp ?? Number.NaN) * tick)
    .sort((a, b) => a - b);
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
  durations: number[];
}

export async function probeVideo(
  path: string,
  admit: (stream: Stream) => void,
  signal?: AbortSignal,
): Promise<Video> {
  const {
    streams,
    format,
    packets = [],
  } = await probe(path, 'stream:format=format_name:packet=stream_index,pts,duration,flags', signal);
  const stream = streams.find(
    (each) => each.codec_type === 'video' && !each.disposition?.attached_pic,
  );
  if (!stream)
    throw new FileError(path, 'unsupported', 'not an image or a video: it has no picture.');
  admit(stream);
  const isOurs = (stamp: Stamp): boolean => stamp.stream_index === stream.index;
  // D marks the frames that an edit, such as a phone's trim, hides.
  let stamps = packets.filter((packet) => isOurs(packet) && !packet.flags?.includes('D'));
  // Where a packet has no time, or may be half a frame, only decoding can tell.
  if (/^[tb]{2}$/.test(stream.field_order ?? '') || stamps.some(({ pts }) => pts === undefined)) {
    const { frames = [] } = await probe(path, 'frame=stream_index,best_effort_timestamp', signal);
    stamps = frames.filter(isOurs);
  }
  if (stamps.length === 0) throw damaged(path, 'it holds no frame');
  const hasAudio = streams.some(({ codec_type }) => codec_type === 'audio');
  // Other containers give every stream the length of the longest, or guess.
  const end = /mov|matroska/.test(format?.format_name ?? '') ? endOf(stream) : Number.NaN;
  return { stream, hasAudio, durations: durationsOf(stream, stamps, end) };
}
