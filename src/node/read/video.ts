import { Readable } from 'node:stream';
import { wrapPixels } from '../../bake/raster.js';
import { fromYuv, type YuvMatrix, yuvLengthOf } from '../../bake/yuv.js';
import type { Size } from '../../core/math/size.js';
import { truncatedError } from '../error.js';
import { inputArgs, splitFlags, startProcess } from '../ffmpeg.js';
import type { OwnedFrame } from '../frame.js';
import { checkFrameCount } from '../limits.js';
import type { FrameSource } from './source.js';
import { plainYuvMatrix, srgbFilterChain } from './video-color.js';
import {
  checkReadResult,
  displaySize,
  probeVideo,
  type StreamInfo,
  type VideoInfo,
} from './video-probe.js';

/** Decoders for video with alpha. ffmpeg's built-in VP8 and VP9 decoders drop the alpha plane. */
const ALPHA_DECODERS: Record<string, string> = { vp8: 'libvpx', vp9: 'libvpx-vp9' };

/** The part of a video to read. ffmpeg skips, crops and scales far faster than a caller could. */
export interface VideoView {
  /** How many frames to skip. */
  skip?: number;
  /** Keeps only the middle of each frame, at this size, and scales that to `size`. */
  crop?: Size;
  size?: Size;
}

/** Returns the flags that go before the input, and the filters that skip and crop. */
function viewArgs(
  { stream, start, durations, isSeekable }: VideoInfo,
  { skip = 0, crop }: VideoView,
): { flags: string[]; filters: string[] } {
  const whole = displaySize(stream);
  // The crop is given as fractions, because the stored pixels may not be square.
  const filters = crop
    ? [`crop=round(iw*${crop.width / whole.width}):round(ih*${crop.height / whole.height})`]
    : [];
  if (skip === 0) return { flags: [], filters };
  if (!isSeekable) return { flags: [], filters: [`trim=start_frame=${skip}`, ...filters] };
  // Seeking to the middle of the last skipped frame is safe from rounded timestamps.
  const end = durations.slice(0, skip).reduce((sum, each) => sum + each, start);
  const seconds = end - durations[skip - 1] / 2;
  return { flags: splitFlags(`-seek_timestamp 1 -ss ${seconds.toFixed(6)}`), filters };
}

function alphaDecoderOf(stream: StreamInfo): string | undefined {
  const hasAlpha = Object.entries(stream.tags ?? {}).some(
    ([name, value]) => /^alpha_mode$/i.test(name) && value === '1',
  );
  return hasAlpha ? ALPHA_DECODERS[stream.codec_name ?? ''] : undefined;
}

/**
 * Returns the matrix with which to convert the frames here, if they can be piped as YUV 4:2:0. A
 * video that shrinks is piped as RGBA, which keeps the colour of each of its pixels.
 */
function pipedMatrixOf(stream: StreamInfo, { crop, size }: VideoView): YuvMatrix | undefined {
  const shrinks = crop && size && size.width < crop.width;
  return shrinks || alphaDecoderOf(stream) ? undefined : plainYuvMatrix(stream);
}

function decoderArgs(path: string, video: VideoInfo, view: VideoView, isYuv: boolean): string[] {
  const { stream } = video;
  const { width, height } = view.size ?? displaySize(stream);
  const { flags, filters } = viewArgs(video, view);
  const scale = `scale=${width}:${height}`;
  filters.push(isYuv ? scale : srgbFilterChain(stream, scale));
  const decoder = alphaDecoderOf(stream);
  return [
    ...splitFlags('-v error -nostdin -xerror'),
    ...(decoder ? ['-c:v', decoder] : []),
    ...flags,
    ...inputArgs(path),
    ...splitFlags(
      `-map 0:${stream.index} -vf ${filters.join()} -fps_mode passthrough`,
      `-enc_time_base ${stream.time_base} -threads 1 -pix_fmt ${isYuv ? 'yuv420p' : 'rgba'}`,
      '-avioflags direct -f rawvideo pipe:1',
    ),
  ];
}

/** Regroups a stream of bytes into buffers of exactly `length` bytes, one per frame. */
async function* splitIntoFrames(
  chunks: AsyncIterable<Buffer>,
  length: number,
  spares: Buffer[],
): AsyncGenerator<Buffer> {
  let frame: Buffer = Buffer.allocUnsafeSlow(length);
  let filled = 0;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      const copied = chunk.copy(frame, filled, at);
      at += copied;
      filled += copied;
      if (filled < length) continue;
      yield frame;
      frame = spares.pop() ?? Buffer.allocUnsafeSlow(length);
      filled = 0;
    }
  }
}

/** Turns a stream of YUV 4:2:0 bytes into frames of RGBA. */
async function* convertFrames(
  chunks: AsyncIterable<Buffer>,
  size: Size,
  matrix: YuvMatrix,
  spares: Buffer[],
): AsyncGenerator<Buffer> {
  const yuvSpares: Buffer[] = [];
  for await (const yuv of splitIntoFrames(chunks, yuvLengthOf(size), yuvSpares)) {
    const rgba = spares.pop() ?? Buffer.allocUnsafeSlow(size.width * size.height * 4);
    fromYuv(yuv, matrix, wrapPixels(size, rgba));
    yuvSpares.push(yuv);
    yield rgba;
  }
}

export async function* decodeFrames(
  path: string,
  video: VideoInfo,
  signal?: AbortSignal,
  view: VideoView = {},
): AsyncGenerator<OwnedFrame> {
  const durations = video.durations.slice(view.skip);
  const size = view.size ?? displaySize(video.stream);
  const matrix = pipedMatrixOf(video.stream, view);
  const args = decoderArgs(path, video, view, matrix !== undefined);
  const ffmpeg = await startProcess('ffmpeg', args, path, signal);
  try {
    const spares: Buffer[] = [];
    const { stdout } = ffmpeg.child;
    const rawFrames = matrix
      ? convertFrames(stdout, size, matrix, spares)
      : splitIntoFrames(stdout, size.width * size.height * 4, spares);
    let index = 0;
    // The stream's buffer keeps the decoder busy while the caller works on a frame.
    for await (const bytes of Readable.from(rawFrames, { highWaterMark: 2 })) {
      const duration = durations[Math.min(index++, durations.length - 1)];
      // A buffer that was transferred to a worker thread has no bytes left.
      const recycle = (): void => void (bytes.length > 0 && spares.push(bytes));
      yield { pixels: wrapPixels(size, bytes), duration, recycle };
    }
    checkReadResult(path, await ffmpeg.waitForExit());
    if (index === 0) throw truncatedError(path);
  } finally {
    await ffmpeg.stop();
  }
}

export async function openVideo(path: string, signal?: AbortSignal): Promise<FrameSource> {
  const video = await probeVideo(path, signal);
  const { stream, hasAudio, durations } = video;
  checkFrameCount(path, durations.length);
  return {
    kind: 'video',
    ...displaySize(stream),
    frameCount: durations.length,
    duration: durations.reduce((sum, each) => sum + each),
    hasAudio,
    async *frames() {
      for await (const { pixels, duration } of decodeFrames(path, video, signal))
        yield { pixels, duration };
    },
  };
}
