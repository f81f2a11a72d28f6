import type { DrawFrame, Footage } from './footage.js';

/**
 * Returns a frame's duration in seconds. Browsers show a frame of 10 ms or less for 100 ms, so this
 * does the same. `duration` is in microseconds.
 */
function frameDuration({ duration }: VideoFrame): number {
  return duration && duration > 10_000 ? duration / 1e6 : 0.1;
}

async function* decodeImages(file: File, type: string, first: number): AsyncGenerator<VideoFrame> {
  const decoder = new ImageDecoder({ type, data: await file.arrayBuffer() });
  try {
    // A file that fails this early is left for the reader of stills to use or to refuse.
    await Promise.allSettled([decoder.tracks.ready, decoder.completed]);
    const count = decoder.tracks.selectedTrack?.frameCount ?? 0;
    for (let frameIndex = first; count > 1 && frameIndex < count; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      try {
        yield image;
      } finally {
        image.close();
      }
    }
  } catch (cause) {
    throw new Error('It is damaged: some of its frames cannot be decoded.', { cause });
  } finally {
    decoder.close();
  }
}

/** Opens a GIF, APNG, WebP or AVIF of a known MIME type. Returns `undefined` for a still. */
export async function openAnimation(file: File, type: string): Promise<Footage | undefined> {
  // Safari has no ImageDecoder, so there the caller falls back to the first frame.
  if (!(await globalThis.ImageDecoder?.isTypeSupported(type))) return undefined;
  const endTimes: number[] = [];
  let size = { width: 0, height: 0 };
  for await (const image of decodeImages(file, type, 0)) {
    size = { width: image.displayWidth, height: image.displayHeight };
    endTimes.push((endTimes.at(-1) ?? 0) + frameDuration(image));
  }
  if (endTimes.length === 0) return undefined;
  async function* decode(firstIndex: number): AsyncGenerator<DrawFrame> {
    for await (const image of decodeImages(file, type, firstIndex))
      yield (context, { x, y, width, height }) => context.drawImage(image, x, y, width, height);
  }
  return { kind: 'animation', file, ...size, endTimes, decode };
}
