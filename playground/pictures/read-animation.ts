import type { Pixels, Size } from 'blitfx';
import { paint } from '../art/paint.js';
import { type Clip, clipOf } from './clip.js';
import { sizeToKeep } from './reel.js';

/** Browsers show a frame of a hundredth of a second or less for a tenth. */
function secondsOf({ duration }: VideoFrame): number {
  return duration && duration > 10_000 ? duration / 1e6 : 0.1;
}

/** Every frame of a GIF, APNG, WebP or AVIF, or `undefined` if it is a still. */
export async function readAnimation(file: File, room: Size): Promise<Clip | undefined> {
  const type = file.type.replace('apng', 'png');
  if (!/gif|png|webp|avif/.test(type)) return undefined;
  // Safari has no ImageDecoder, and shows the first frame.
  if (!(await globalThis.ImageDecoder?.isTypeSupported(type))) return undefined;
  const decoder = new ImageDecoder({ type, data: await file.arrayBuffer() });
  try {
    // A file under another format's name is still good as a still.
    await Promise.allSettled([decoder.tracks.ready, decoder.completed]);
    const count = decoder.tracks.selectedTrack?.frameCount ?? 0;
    if (count < 2) return undefined;
    const [frames, ends]: [Pixels[], number[]] = [[], []];
    for (let frameIndex = 0; frameIndex < count; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const whole = { width: image.displayWidth, height: image.displayHeight };
      const { width, height } = sizeToKeep(whole, count, room);
      frames.push(
        paint(width, height, (pen) => {
          pen.imageSmoothingQuality = 'high';
          pen.drawImage(image, 0, 0, width, height);
        }),
      );
      ends.push((ends.at(-1) ?? 0) + secondsOf(image));
      image.close();
    }
    return clipOf(frames, ends);
  } finally {
    decoder.close();
  }
}
