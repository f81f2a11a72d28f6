// Loaded only when a video is asked for, since mediabunny is as large as the rest of the site.
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';

const FPS = 60;

/**
 * Calls `draw` for each frame, however long that takes, so the video never stutters. It is an MP4
 * where the browser can encode H.264, and a WebM otherwise.
 */
export async function encodeVideo(
  picture: HTMLCanvasElement,
  seconds: number,
  draw: (seconds: number) => void,
  signal: AbortSignal,
): Promise<{ blob: Blob; extension: string }> {
  // H.264 needs even sides.
  const [width, height] = [picture.width, picture.height].map((side) => side + (side % 2));
  const quality = new Quality('very-high');
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], {
    width,
    height,
    quality,
  });
  if (!codec) {
    const cure = isSecureContext
      ? 'Try another browser.'
      : 'Open the page over HTTPS or on localhost.';
    throw new Error(`This browser cannot encode a video of ${width}×${height} here. ${cure}`);
  }
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const frame = new OffscreenCanvas(width, height);
  const context = frame.getContext('2d', { alpha: false }) as OffscreenCanvasRenderingContext2D;
  const source = new CanvasSource(frame, { codec, quality });
  output.addVideoTrack(source, { frameRate: FPS });
  await output.start();
  try {
    for (let index = 0; index < seconds * FPS; index++) {
      signal.throwIfAborted();
      draw(index / FPS);
      context.drawImage(picture, 0, 0);
      await source.add(index / FPS, 1 / FPS);
    }
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  const blob = new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
  return { blob, extension: format.fileExtension };
}
