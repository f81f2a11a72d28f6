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
import { paint } from '../art/paint.js';
import type { Encoded, Film } from './film.js';

const FPS = 60;
/** Noise in alpha shows as a box around the art, so a clear video is coded more finely. */
const QUANTIZER = { opaque: 14, clear: 2 };
/**
 * For an encoder that only takes a rate. A cloud of particles is close to noise, and an encoder
 * that overspends on it takes the debt out of the rest that follows.
 */
const BITS_A_PIXEL = 1.5;

/** An MP4 where the browser can encode H.264, and otherwise a WebM, which alone holds alpha. */
export async function encodeVideo({ scene, canvas, frames }: Film): Promise<Encoded> {
  const isClear = scene.backdrop === 'clear';
  // H.264 needs even sides.
  const [width, height] = [canvas.width, canvas.height].map((side) => side + (side % 2));
  const bitrate = Math.min(Math.round(BITS_A_PIXEL * width * height * FPS), 100e6);
  const quality = new Quality({ quantizer: QUANTIZER[isClear ? 'clear' : 'opaque'], bitrate });
  const codec = await getFirstEncodableVideoCodec(
    isClear ? ['vp9', 'vp8'] : ['avc', 'vp9', 'vp8'],
    {
      width,
      height,
      quality,
    },
  );
  if (!codec) {
    const cure = isSecureContext
      ? 'Try a smaller size, or another browser.'
      : 'Open the page over HTTPS or on localhost.';
    throw new Error(`This browser cannot encode a video of ${width}×${height} here. ${cure}`);
  }
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new VideoSampleSource({ codec, quality, alpha: isClear ? 'keep' : 'discard' });
  output.addVideoTrack(source, { frameRate: FPS });
  await output.start();
  try {
    let wasResting = false;
    for await (const seconds of frames(FPS)) {
      const isResting = scene.isResting?.(seconds) ?? false;
      // As bytes, since a canvas would hand over premultiplied colour, which darkens soft edges.
      const { data } = paint(width, height, (pen) => {
        // The last row and column are repeated to fill an odd side.
        if (!isClear && (width > canvas.width || height > canvas.height))
          pen.drawImage(canvas, 0, 0, width, height);
        pen.drawImage(canvas, 0, 0);
      });
      const sample = new VideoSample(data, {
        format: isClear ? 'RGBA' : 'RGBX',
        codedWidth: width,
        codedHeight: height,
        timestamp: seconds,
        duration: 1 / FPS,
      });
      // A rest is coded afresh, or it would keep what the flight left behind.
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
