import { Readable } from 'node:stream';
import { truncated } from '../error.js';
import { flags, inputArgs, launch } from '../ffmpeg.js';
import type { TimedFrame } from '../frame.js';
import { checkFrameCount } from '../limits.js';
import { pixelsOver } from '../raster.js';
import type { Source } from './source.js';
import { toSrgb } from './video-color.js';
import { checkOutcome, displaySize, probeVideo, type Stream, type Video } from './video-probe.js';

/** ffmpeg's own decoders for these drop the alpha plane. */
const ALPHA_DECODERS: Record<string, string> = { vp8: 'libvpx', vp9: 'libvpx-vp9' };

function decoderArgs(path: string, stream: Stream): string[] {
  const hasAlpha = Object.entries(stream.tags ?? {}).some(
    ([name, value]) => /^alpha_mode$/i.test(name) && value === '1',
  );
  const { width, height } = displaySize(stream);
  const decoder = hasAlpha && ALPHA_DECODERS[stream.codec_name ?? ''];
  return [
    ...flags('-v error -nostdin -xerror'),
    ...(decoder ? ['-c:v', decoder] : []),
    ...inputArgs(path),
    ...flags(
      `-map 0:${stream.index} -vf ${toSrgb(stream, `scale=${width}:${height}`)} -fps_mode passthrough`,
    ),
    ...flags(
      `-enc_time_base ${stream.time_base} -threads 1 -pix_fmt rgba -avioflags direct -f rawvideo pipe:1`,
    ),
  ];
}

async function* inPieces(chunks: AsyncIterable<Buffer>, length: number): AsyncGenerator<Buffer> {
  let piece = Buffer.allocUnsafeSlow(length);
  let filled = 0;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      const copied = chunk.copy(piece, filled, at);
      at += copied;
      filled += copied;
      if (filled < length) continue;
      yield piece;
      piece = Buffer.allocUnsafeSlow(length);
      filled = 0;
    }
  }
}

async function* decode(
  path: string,
  { stream, durations }: Video,
  signal?: AbortSignal,
): AsyncGenerator<TimedFrame> {
  const size = displaySize(stream);
  const ffmpeg = await launch('ffmpeg', decoderArgs(path, stream), path, signal);
  try {
    const pieces = inPieces(ffmpeg.child.stdout, size.width * size.height * 4);
    let index = 0;
    // The stream's buffer keeps the decoder busy while the caller works on a frame.
    for await (const bytes of Readable.from(pieces, { highWaterMark: 2 })) {
      const duration = durations[Math.min(index++, durations.length - 1)];
      yield { pixels: pixelsOver(size, bytes), duration };
    }
    checkOutcome(path, await ffmpeg.outcome());
    if (index === 0) throw truncated(path);
  } finally {
    await ffmpeg.stop();
  }
}

export async function openVideo(path: string, signal?: AbortSignal): Promise<Source> {
  const video = await probeVideo(path, signal);
  const { stream, hasAudio, durations } = video;
  checkFrameCount(path, durations.length);
  return {
    kind: 'video',
    ...displaySize(stream),
    frameCount: durations.length,
    duration: durations.reduce((sum, each) => sum + each),
    hasAudio,
    frames: () => decode(path, video, signal),
  };
}
