import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { rasterize } from '../art/paint.js';
import type { EncodedFile, ExportJob } from './export-job.js';

const FPS = 60;
/**
 * Compression noise in the alpha channel shows as a box around the art, so a transparent video gets
 * a finer quantiser.
 */
const QUANTIZER = { opaque: 14, clear: 2 };
/**
 * Sets the bitrate for an encoder that takes no quantiser. The rate is high because a cloud of
 * particles is almost noise, and an encoder that overspends on the cloud lowers the quality of the
 * still frames that follow.
 */
const BITS_PER_PIXEL = 1.5;

/**
 * Encodes an MP4 if the browser can encode H.264, and otherwise a WebM. A transparent video is
 * always a WebM, because only that format holds alpha.
 */
export async function encodeVideo({ scene, canvas, frames }: ExportJob): Promise<EncodedFile> {
  const isTransparent = scene.backdrop === 'clear';
  // H.264 needs an even width and height.
  const [width, height] = [canvas.width, canvas.height].map((side) => side + (side % 2));
  const bitrate = Math.min(Math.round(BITS_PER_PIXEL * width * height * FPS), 100e6);
  const quality = new Quality({
    quantizer: QUANTIZER[isTransparent ? 'clear' : 'opaque'],
    bitrate,
  });
  const codec = await getFirstEncodableVideoCodec(
    isTransparent ? ['vp9', 'vp8'] : ['avc', 'vp9', 'vp8'],
    {
      width,
      height,
      quality,
    },
  );
  if (!codec) {
    const advice = isSecureContext
      ? 'Try a smaller size, or another browser.'
      : 'Open the page over HTTPS or on localhost.';
    throw new Error(`This browser cannot encode a video of ${width}×${height} here. ${advice}`);
  }
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new VideoSampleSource({
    codec,
    quality,
    alpha: isTransparent ? 'keep' : 'discard',
  });
  output.addVideoTrack(source, { frameRate: FPS });
  await output.start();
  try {
    let wasResting = false;
    for await (const seconds of frames(FPS)) {
      const isResting = scene.isResting?.(seconds) ?? false;
      // The frame is passed as bytes, because a canvas would hand over premultiplied colour, which
      // darkens soft edges.
      const { data } = rasterize(width, height, (context) => {
        // If the size was rounded up, a stretched copy underneath fills the extra row or column.
        if (!isTransparent && (width > canvas.width || height > canvas.height))
          context.drawImage(canvas, 0, 0, width, height);
        context.drawImage(canvas, 0, 0);
      });
      const sample = new VideoSample(data, {
        format: isTransparent ? 'RGBA' : 'RGBX',
        codedWidth: width,
        codedHeight: height,
        timestamp: seconds,
        duration: 1 / FPS,
      });
      // A rest starts with a key frame, or it would keep artefacts from the moving particles.
      await source
        .add(sample, isResting && !wasResting ? { keyFrame: true } : undefined)
        .finally(() => sample.close());
      wasResting = isResting;
    }
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  const blob = new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
  return { blob, extension: format.fileExtension };
}
