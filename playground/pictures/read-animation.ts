import type { Pixels, Size } from 'blitfx';
import { rasterize } from '../art/paint.js';
import { type Clip, createClip } from './clip.js';
import { budgetedFrameSize } from './frame-budget.js';

/**
 * Returns a frame's duration in seconds. Browsers show a frame of 10 ms or less for 100 ms, so this
 * does the same. `duration` is in microseconds.
 */
function frameDuration({ duration }: VideoFrame): number {
  return duration && duration > 10_000 ? duration / 1e6 : 0.1;
}

/** Decodes every frame of a GIF, APNG, WebP or AVIF. Returns `undefined` for a still. */
export async function readAnimation(file: File, bounds: Size): Promise<Clip | undefined> {
  const type = file.type.replace('apng', 'png');
  if (!/gif|png|webp|avif/.test(type)) return undefined;
  // Safari has no ImageDecoder, so there the caller falls back to the first frame.
  if (!(await globalThis.ImageDecoder?.isTypeSupported(type))) return undefined;
  const decoder = new ImageDecoder({ type, data: await file.arrayBuffer() });
  try {
    // Failures are ignored, because a file with the wrong extension can still be used as a still.
    await Promise.allSettled([decoder.tracks.ready, decoder.completed]);
    const count = decoder.tracks.selectedTrack?.frameCount ?? 0;
    if (count < 2) return undefined;
    const [frames, endTimes]: [Pixels[], number[]] = [[], []];
    for (let frameIndex = 0; frameIndex < count; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const fullSize = { width: image.displayWidth, height: image.displayHeight };
      const { width, height } = budgetedFrameSize(fullSize, count, bounds);
      frames.push(
        rasterize(width, height, (context) => {
          context.imageSmoothingQuality = 'high';
          context.drawImage(image, 0, 0, width, height);
        }),
      );
      endTimes.push((endTimes.at(-1) ?? 0) + frameDuration(image));
      image.close();
    }
    return createClip(frames, endTimes);
  } finally {
    decoder.close();
  }
}
