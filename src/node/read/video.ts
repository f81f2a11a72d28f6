import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { truncated } from '../error.js';
import { flags, inputArgs, launch } from '../ffmpeg.js';
import type { Size, TimedFrame } from '../frame.js';
import { checkFrameCount, checkFrameSize } from '../limits.js';
import { pixelsOver } from '../raster.js';
import type { Source } from './source.js';
import { checkOutcome, probeVideo, ratio, type Stream, type Video } from './video-probe.js';

/** ffmpeg's own decoders for these drop the alpha plane. */
const ALPHA_DECODERS: Record<string, string> = { vp8: 'libvpx', vp9: 'libvpx-vp9' };
const HDR_TRANSFERS = ['smpte2084', 'arib-std-b67'];
const WIDE_PRIMARIES = ['bt2020', 'smpte431', 'smpte432'];

/** The size as played: with square pixels, and upright. */
function displaySize(stream: Stream): Size {
  const width = Math.round(stream.width * (ratio(stream.sample_aspect_ratio) || 1));
  const { height } = stream;
  const isSideways = stream.side_data_list?.some(
    ({ rotation = 0 }) => Math.abs(rotation) % 180 === 90,
  );
  return isSideways ? { width: height, height: width } : { width, height };
}

function wideToSrgb(
  { width, height, color_primaries, color_space }: Stream,
  isHdr: boolean,
): string[] {
  return [
    // zscale refuses halved chroma on an odd side, and guesses no missing tag.
    width % 2 || height % 2 ? 'format=yuv444p16le' : [],
    color_primaries ? [] : 'setparams=color_primaries=bt2020',
    color_space ? [] : 'setparams=colorspace=bt2020nc',
    // 203 nits is the white of graphics in HDR video (ITU-R BT.2408).
    'zscale=t=linear:npl=203,format=gbrpf32le,zscale=p=bt709',
    isHdr ? 'tonemap=mobius:desat=0' : [],
    'zscale=t=bt709,format=gbrp',
  ].flat();
}

function filtersFor(stream: Stream): string {
  const { width, height } = displaySize(stream);
  const { color_space, color_transfer = '', color_primaries = '' } = stream;
  const scale = `scale=${width}:${height}`;
  const isHdr = HDR_TRANSFERS.includes(color_transfer);
  if (isHdr || (WIDE_PRIMARIES.includes(color_primaries) && color_transfer && color_space)) {
    return [...wideToSrgb(stream, isHdr), scale].join();
  }
  // Players take untagged high definition for BT.709, where ffmpeg would assume BT.601.
  return !color_space && stream.height >= 720 ? `${scale}:in_color_matrix=bt709` : scale;
}

function decoderArgs(path: string, stream: Stream): string[] {
  const hasAlpha = Object.entries(stream.tags ?? {}).some(
    ([name, value]) => /^alpha_mode$/i.test(name) && value === '1',
  );
  const decoder = hasAlpha && ALPHA_DECODERS[stream.codec_name ?? ''];
  return [
    ...flags('-v error -nostdin -xerror'),
    ...(decoder ? ['-c:v', decoder] : []),
    ...inputArgs(path),
    ...flags(`-map 0:${stream.index} -vf ${filtersFor(stream)} -fps_mode passthrough`),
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

let lastProbed: { version: string; video: Video } | undefined;

/** `readFrames` mostly follows `probeFrames`, and ffprobe takes 0.1 s or more each time. */
async function probeOnce(path: string, signal?: AbortSignal): Promise<Video> {
  const { dev, ino, size, mtimeNs, ctimeNs } = await stat(path, { bigint: true });
  const version = [path, dev, ino, size, mtimeNs, ctimeNs].join();
  if (lastProbed?.version === version) return lastProbed.video;
  const admit = (stream: Stream): void => checkFrameSize(path, displaySize(stream));
  const video = await probeVideo(path, admit, signal);
  lastProbed = { version, video };
  return video;
}

export async function openVideo(path: string, signal?: AbortSignal): Promise<Source> {
  const video = await probeOnce(path, signal);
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
