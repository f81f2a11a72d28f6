import type { Pixels, Size } from 'blitfx';
import {
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { evenSize } from '../../src/bake/fit.js';
import { toYuv, yuvLengthOf } from '../../src/bake/yuv.js';
import { notify } from '../dom.js';
import { meanFpsOf, videoBitrate } from './bitrate.js';
import {
  drawFrames,
  type EncodedFile,
  type ExportJob,
  type FrameTime,
  frameTimesOf,
} from './export-job.js';
import { addSound } from './sound.js';

const BT709 = { matrix: 'bt709', primaries: 'bt709', transfer: 'bt709', fullRange: false } as const;
const KEY_FRAME_SECONDS = 4;
const NO_SOUND_NOTICE =
  'This browser cannot convert the sound, so the video was saved without it. The command line keeps it.';

/** Collects the file in a blob, which the browser can keep on disk however long the video is. */
function createBlobTarget(): { target: StreamTarget; getBlob(): Blob } {
  let blob = new Blob();
  function write({ data, position }: StreamTargetChunk): void {
    const gap = new Uint8Array(Math.max(0, position - blob.size));
    blob = new Blob([blob.slice(0, position), gap, data, blob.slice(position + data.length)]);
  }
  const target = new StreamTarget(new WritableStream({ write }), { chunked: true });
  return { target, getBlob: () => blob };
}

/** Moves the frame's alpha into a plane of `size`, and leaves the frame opaque. */
function extractAlpha({ width, height, data }: Pixels, size: Size, plane: Uint8Array): void {
  for (let y = 0, at = 3; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      plane[y * size.width + x] = data[at];
      data[at] = 255;
    }
  }
}

/**
 * The frame is converted here to the limited range that players and video sites expect. Given RGB,
 * Chromium writes full range, which many of them show with the wrong contrast.
 */
function toSample(
  frame: FrameTime & { pixels: Pixels },
  size: Size,
  hasAlpha: boolean,
): VideoSample {
  const colorLength = yuvLengthOf(size);
  const planes = new Uint8Array(colorLength + (hasAlpha ? size.width * size.height : 0));
  if (hasAlpha) extractAlpha(frame.pixels, size, planes.subarray(colorLength));
  toYuv(frame.pixels, size, planes);
  return new VideoSample(planes, {
    format: hasAlpha ? 'I420A' : 'I420',
    colorSpace: BT709,
    codedWidth: size.width,
    codedHeight: size.height,
    timestamp: frame.seconds,
    duration: frame.duration,
  });
}

/**
 * Returns the frame rate to declare, or `undefined` if the frames are uneven. The muxer moves every
 * frame onto the grid of a declared rate.
 */
function steadyRateOf(times: readonly FrameTime[], meanFps: number): number | undefined {
  const rates = [Math.round(meanFps), (Math.round(meanFps) * 1000) / 1001, meanFps];
  return rates.find((fps) =>
    times.every(({ seconds }, index) => Math.abs(seconds - index / fps) < 0.002),
  );
}

async function chooseCodec(size: Size, quality: Quality, hasAlpha: boolean): Promise<VideoCodec> {
  const codecs: VideoCodec[] = hasAlpha ? ['vp9', 'vp8'] : ['avc', 'vp9', 'vp8'];
  const codec = await getFirstEncodableVideoCodec(codecs, { ...size, quality });
  if (codec) return codec;
  const advice = isSecureContext
    ? 'Try a smaller size, or another browser.'
    : 'Open the page over HTTPS or on localhost.';
  throw new Error(
    `This browser cannot encode a video of ${size.width}×${size.height} here. ${advice}`,
  );
}

/**
 * Encodes an MP4 if the browser can encode H.264, and otherwise a WebM. A transparent video is
 * always a WebM, because only that format holds alpha.
 */
export async function encodeVideo(job: ExportJob): Promise<EncodedFile> {
  const { scene } = job;
  const hasAlpha = scene.backdrop === 'clear';
  const size = evenSize(scene.size.width, scene.size.height);
  const quality = new Quality({ bitrate: videoBitrate(scene) });
  const codec = await chooseCodec(size, quality, hasAlpha);
  const isMp4 = codec === 'avc';
  const format = isMp4 ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat();
  const { target, getBlob } = createBlobTarget();
  const output = new Output({ format, target });
  const times = frameTimesOf(scene);
  const source = new VideoSampleSource({
    codec,
    quality,
    alpha: hasAlpha ? 'keep' : 'discard',
    keyFrameInterval: KEY_FRAME_SECONDS,
  });
  output.addVideoTrack(source, {
    frameRate: steadyRateOf(times, meanFpsOf(scene)),
    maximumPacketCount: times.length,
  });
  const footage = scene.footage?.soundStart === undefined ? undefined : scene.footage;
  const sound =
    footage &&
    (await addSound(output, footage, scene.seconds, isMp4 ? ['aac', 'opus'] : ['opus', 'vorbis']));
  await output.start();
  try {
    let wasResting = false;
    for await (const frame of drawFrames(job, times)) {
      const isResting = scene.isResting?.(frame.seconds) ?? false;
      const sample = toSample(frame, size, hasAlpha);
      // A rest starts with a key frame, or it would keep artefacts from the moving particles.
      await source
        .add(sample, isResting && !wasResting ? { keyFrame: true } : undefined)
        .finally(() => sample.close());
      wasResting = isResting;
      // The sound is written in step with the picture, so that the muxer holds neither back.
      if (sound?.state !== 'done') await sound?.execute({ until: frame.seconds });
    }
    source.close();
    if (sound?.state !== 'done') await sound?.execute();
  } catch (error) {
    await sound?.cancel();
    await output.cancel();
    throw error;
  }
  await output.finalize();
  if (footage && !sound) notify(NO_SOUND_NOTICE, 'export');
  return {
    blob: new Blob([getBlob()], { type: format.mimeType }),
    extension: format.fileExtension,
  };
}
