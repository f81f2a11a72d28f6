// Runs one frame through a scene's chain, on any thread.
import { BitmapData, type Pixels } from '../../index.js';
import { Canvas } from './canvas.js';
import type { Base, Step, StepDescriptor } from './scene.js';

export type Rgba = Uint8ClampedArray<ArrayBuffer>;

/** What a worker thread needs in order to build the same chain. */
export interface ChainDescriptor {
  base: Base;
  steps: StepDescriptor[];
}

export interface PaintTask {
  seconds: number;
  pixels?: Pixels;
  /** Whether `pixels` may be transferred to a worker thread instead of being copied. */
  ownsPixels?: boolean;
  /** The buffer of a frame that has already been written. Reusing it saves garbage collection. */
  reusableBuffer?: Rgba;
}

/** Returns a function that draws the base. Its bitmap is valid until the next call. */
function createBasePainter(base: Base): (pixels?: Pixels) => BitmapData {
  const canvas = new Canvas(base.size, base.background);
  const still = base.still && BitmapData.fromPixels(base.still);
  let moving: BitmapData | undefined;
  return (pixels) => {
    moving?.dispose();
    moving = pixels && BitmapData.fromPixels(pixels);
    if (moving && base.isCovered) return moving;
    const footage = moving ?? still;
    const picture = canvas.clear();
    if (footage) picture.draw(footage, canvas.centringMatrix(footage));
    return picture;
  };
}

export function createPainter(base: Base, steps: readonly Step[]): (task: PaintTask) => Rgba {
  const paintBase = createBasePainter(base);
  return ({ seconds, pixels, reusableBuffer }) => {
    const picture = steps.reduce((below, step) => step.apply(below, seconds), paintBase(pixels));
    const { width, height } = picture;
    const data = reusableBuffer ?? new Uint8ClampedArray(width * height * 4);
    return picture.toPixels({ width, height, data }).data;
  };
}
