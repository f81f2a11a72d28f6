// Picks out what should leave a trail in footage that has no alpha to say so.
import type { Pixels } from '../index.js';

/** Writes into `out` the frame, with its alpha lowered wherever it should leave no trail. */
export type Key = (frame: Pixels, out: Pixels) => void;

/** Levels over which a key goes from nothing to solid, so that its edge is soft. */
const SOFTNESS = 24;
const SCENERY_SAMPLES = 9;

function keyBy(threshold: number, strength: (data: Uint8ClampedArray, at: number) => number): Key {
  return ({ data }, out) => {
    out.data.set(data);
    for (let at = 0; at < data.length; at += 4) {
      const share = (strength(data, at) - threshold * 255) / SOFTNESS;
      if (share < 1) out.data[at + 3] *= share;
    }
  };
}

export function lightKey(threshold: number): Key {
  return keyBy(threshold, (data, at) => Math.max(data[at], data[at + 1], data[at + 2]));
}

/** What a still camera sees when nothing passes: the median of frames from across the clip. */
async function findScenery(
  frames: AsyncIterable<Pixels>,
  frameCount: number,
): Promise<Uint8ClampedArray> {
  const samples: Uint8ClampedArray[] = [];
  let index = 0;
  for await (const { data } of frames) {
    if (++index > ((samples.length + 0.5) * frameCount) / SCENERY_SAMPLES) samples.push(data);
  }
  const sorted = new Uint8Array(samples.length);
  return samples[0].map((_, at) => {
    // An insertion sort: on nine values it is several times quicker than sort().
    for (let count = 0; count < samples.length; count++) {
      let place = count;
      for (; place > 0 && sorted[place - 1] > samples[count][at]; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = samples[count][at];
    }
    return sorted[sorted.length >> 1];
  });
}

export async function motionKey(
  threshold: number,
  frames: AsyncIterable<Pixels>,
  frameCount: number,
): Promise<Key> {
  const scenery = await findScenery(frames, frameCount);
  return keyBy(threshold, (data, at) =>
    Math.max(
      Math.abs(data[at] - scenery[at]),
      Math.abs(data[at + 1] - scenery[at + 1]),
      Math.abs(data[at + 2] - scenery[at + 2]),
    ),
  );
}
