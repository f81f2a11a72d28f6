import { Readable } from 'node:stream';
import { truncatedError } from '../error.js';
import { inputArgs, splitFlags, startProcess } from '../ffmpeg.js';
import type { TimedFrame } from '../frame.js';
import { checkFrameCount } from '../limits.js';
import { wrapPixels } from '../raster.js';
import type { FrameSource } from './source.js';
import { srgbFilterChain } from './video-color.js';
import {
  checkReadResult,
  displaySize,
  probeVideo,
  type StreamInfo,
  type VideoInfo,
} from './video-probe.js';

/** Decoders for video with alpha. ffmpeg's built-in VP8 and VP9 decoders drop the alpha plane. */
const ALPHA_DECODERS: Record<string, string> = { vp8: 'libvpx', vp9: 'libvpx-vp9' };

function decoderArgs(path: string, stream: StreamInfo): string[] {
  const hasAlpha = Object.entries(stream.tags ?? {}).some(
    ([name, value]) => /^alpha_mode$/i.test(name) && value === '1',
  );
  const { width, height } = displaySize(stream);
  const decoder = hasAlpha && ALPHA_DECODERS[stream.codec_name ?? ''];
  return [
    ...splitFlags('-v error -nostdin -xerror'),
    ...(decoder ? ['-c:v', decoder] : []),
    ...inputArgs(path),
    ...splitFlags(
      `-map 0:${stream.index} -vf ${srgbFilterChain(stream, `scale=${width}:${height}`)} -fps_mode passthrough`,
    ),
    ...splitFlags(
      `-enc_time_base ${stream.time_base} -threads 1 -pix_fmt rgba -avioflags direct -f rawvideo pipe:1`,
    ),
  ];
}

/** Regroups a stream of bytes into buffers of exactly `length` bytes, one per frame. */
async function* splitIntoFrames(
  chunks: AsyncIterable<Buffer>,
  length: number,
): AsyncGenerator<Buffer> {
  let frame = Buffer.allocUnsafeSlow(length);
  let filled = 0;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      const copied = chunk.copy(frame, filled, at);
      at += copied;
      filled += copied;
      if (filled < length) continue;
      yield frame;
      frame = Buffer.allocUnsafeSlow(length);
      filled = 0;
    }
  }
}

async function* decodeFrames(
  path: string,
  { stream, durations }: VideoInfo,
  signal?: AbortSignal,
): AsyncGenerator<TimedFrame> {
  const size = displaySize(stream);
  const ffmpeg = await startProcess('ffmpeg', decoderArgs(path, stream), path, signal);
  try {
    const rawFrames = splitIntoFrames(ffmpeg.child.stdout, size.width * size.height * 4);
    let index = 0;
    // The stream's buffer keeps the decoder busy while the caller works on a frame.
    for await (const bytes of Readable.from(rawFrames, { highWaterMark: 2 })) {
      const duration = durations[Math.min(index++, durations.length - 1)];
      yield { pixels: wrapPixels(size, bytes), duration };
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
    frames: () => decodeFrames(path, video, signal),
  };
}
