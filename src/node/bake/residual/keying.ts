// Keying for the `residual` command. Opaque footage has no alpha to say which pixels should leave a
// trail, so a key derives the alpha from brightness or from motion.
import type { Pixels } from '../../../index.js';

/** Copies `frame` into `out`, and lowers the alpha wherever there should be no trail. */
export type Keyer = (frame: Pixels, out: Pixels) => void;

/** A key fades from transparent to opaque over this many 8-bit levels, to soften its edge. */
const SOFTNESS = 24;
const BACKGROUND_SAMPLES = 9;

function createKeyer(
  threshold: number,
  strength: (data: Uint8ClampedArray, offset: number) => number,
): Keyer {
  return ({ data }, out) => {
    out.data.set(data);
    for (let offset = 0; offset < data.length; offset += 4) {
      const fraction = (strength(data, offset) - threshold * 255) / SOFTNESS;
      if (fraction < 1) out.data[offset + 3] *= fraction;
    }
  };
}

/** Keeps the pixels whose brightest channel exceeds `threshold`, which is from 0 to 1. */
export function createLightKeyer(threshold: number): Keyer {
  return createKeyer(threshold, (data, offset) =>
    Math.max(data[offset], data[offset + 1], data[offset + 2]),
  );
}

/**
 * Estimates the static background that a fixed camera sees, as the per-channel median of frames
 * sampled evenly across the clip.
 */
async function estimateBackground(
  frames: AsyncIterable<Pixels>,
  frameCount: number,
): Promise<Uint8ClampedArray> {
  const samples: Uint8ClampedArray[] = [];
  let index = 0;
  for await (const { data } of frames) {
    if (++index > ((samples.length + 0.5) * frameCount) / BACKGROUND_SAMPLES) samples.push(data);
  }
  const sorted = new Uint8Array(samples.length);
  return samples[0].map((_, offset) => {
    // On nine values, this insertion sort is several times quicker than sort().
    for (let count = 0; count < samples.length; count++) {
      let slot = count;
      for (; slot > 0 && sorted[slot - 1] > samples[count][offset]; slot--)
        sorted[slot] = sorted[slot - 1];
      sorted[slot] = samples[count][offset];
    }
    return sorted[sorted.length >> 1];
  });
}

/** Keeps the pixels that differ from the static background by more than `threshold`. */
export async function createMotionKeyer(
  threshold: number,
  frames: AsyncIterable<Pixels>,
  frameCount: number,
): Promise<Keyer> {
  const background = await estimateBackground(frames, frameCount);
  return createKeyer(threshold, (data, offset) =>
    Math.max(
      Math.abs(data[offset] - background[offset]),
      Math.abs(data[offset + 1] - background[offset + 1]),
      Math.abs(data[offset + 2] - background[offset + 2]),
    ),
  );
}
