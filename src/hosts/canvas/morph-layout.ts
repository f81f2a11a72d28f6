// Sizes a canvas for a morph, and builds the morph at the size at which the screen shows it. So a
// logo is sharp on a high-density display, and a photograph gets no more particles than the screen
// has pixels to show them with.

import type { Pixels } from '../../core/math/pixels.js';
import { Rectangle } from '../../core/math/rectangle.js';
import { pickOptions } from '../../core/options/given.js';
import type { MorphImages } from '../../effects/morph/controller.js';
import { morphBounds } from '../../effects/morph/model/bounds.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { nextTask } from '../../effects/morph/model/steps.js';
import {
  MORPH_OPTIONS,
  type MorphOptions,
  scaleMorphOptions,
} from '../../effects/morph/options.js';
import { type Drawable, rasterize } from './load.js';
import { setNaturalSize } from './natural-size.js';

/** The longest side, in pixels, of the small morph that estimates how far the particles travel. */
const ESTIMATE_SIDE = 96;
/** Leaves space for the few particles that travel further than any in the small morph. */
const BOUNDS_SAFETY_FACTOR = 1.05;
/**
 * If a canvas covers more device pixels than this on a side, the morph is built smaller and the
 * browser enlarges it.
 */
const MAX_SIDE = 4096;

/** A morph that was built for a canvas, and its placement on that canvas. */
export interface MorphLayout extends MorphImages {
  readonly morph: Morph;
  /** The area that the particles cover, in the images' own pixels, centred on the first image. */
  readonly bounds: Rectangle;
  /** The size of the canvas's backing store, in pixels. */
  readonly width: number;
  readonly height: number;
  /** The number of canvas pixels per image pixel. */
  readonly density: number;
}

type Options = MorphOptions & { readonly smoothing?: boolean };

/**
 * A layout is computed by a generator, so that the same code can run synchronously or be spread
 * over several tasks. The generator yields undefined after each image, as a chance to pause. When
 * it needs a morph, it yields the morph's arguments, and the runner passes the built morph back.
 */
type LayoutSteps<Result> = Generator<
  [Pixels, Pixels[], MorphOptions] | undefined,
  Result,
  Morph | undefined
>;

function* buildMorphAtScale(
  images: readonly Drawable[],
  scale: number,
  options: Options,
): LayoutSteps<Morph> {
  const scaleSide = (length: number): number => Math.max(1, Math.round(length * scale));
  const pixels: Pixels[] = [];
  for (const image of images) {
    pixels.push(
      rasterize(image, scaleSide(image.width), scaleSide(image.height), options.smoothing),
    );
    yield;
  }
  const scaled = scaleMorphOptions(pickOptions(options, Object.keys(MORPH_OPTIONS)), scale);
  return (yield [pixels[0], pixels.slice(1), scaled]) as Morph;
}

/** Estimates `MorphLayout.bounds` by building the morph at a small scale. */
function* estimateBounds(images: readonly Drawable[], options: Options): LayoutSteps<Rectangle> {
  const longest = Math.max(...images.flatMap(({ width, height }) => [width, height]));
  const scale = Math.min(1, ESTIMATE_SIDE / longest);
  const estimate = morphBounds(
    yield* buildMorphAtScale(images, scale, { ...options, smoothing: true }),
  );
  const extentAlong = (axis: 'x' | 'y', side: 'width' | 'height'): [number, number] => {
    const middle = (options.fromAt?.[axis] ?? 0) + images[0][side] / 2;
    const furthest = Math.max(
      middle - estimate[axis] / scale,
      (estimate[axis] + estimate[side]) / scale - middle,
    );
    const margin = Math.max(0, Math.ceil(furthest * BOUNDS_SAFETY_FACTOR - images[0][side] / 2));
    return [(options.fromAt?.[axis] ?? 0) - margin, images[0][side] + 2 * margin];
  };
  const [x, width] = extentAlong('x', 'width');
  const [y, height] = extentAlong('y', 'height');
  return new Rectangle(x, y, width, height);
}

/** Returns the width and height in pixels that a canvas needs for its size on the screen. */
export function measureCanvas(canvas: HTMLCanvasElement, bounds: Rectangle): [number, number] {
  const cssWidth = canvas.clientWidth || bounds.width;
  const cssHeight = canvas.clientHeight || bounds.height;
  const density = Math.min(devicePixelRatio, MAX_SIDE / Math.max(cssWidth, cssHeight));
  return [
    Math.max(1, Math.round(cssWidth * density)),
    Math.max(1, Math.round(cssHeight * density)),
  ];
}

/**
 * Gives the canvas a natural size that holds all the particles, and builds the morph at the
 * canvas's scale. Pass `bounds` if they are already known, to skip estimating them.
 */
export function* layoutSteps(
  getCanvas: () => HTMLCanvasElement,
  images: readonly Drawable[],
  options: Options,
  bounds?: Rectangle,
): LayoutSteps<MorphLayout> {
  bounds ??= yield* estimateBounds(images, options);
  const canvas = getCanvas();
  setNaturalSize(canvas, bounds.width, bounds.height);
  const [width, height] = measureCanvas(canvas, bounds);
  const density = Math.min(width / bounds.width, height / bounds.height);
  const morph = yield* buildMorphAtScale(images, density, options);
  return { images: [], morph, bounds, width, height, density };
}

export function runLayoutSync(steps: LayoutSteps<MorphLayout>): MorphLayout {
  let step = steps.next();
  while (!step.done) step = steps.next(step.value && new Morph(...step.value));
  return step.value;
}

/** Runs each step in a task of its own, so that the page stays responsive. */
export async function runLayoutAsync(
  steps: LayoutSteps<MorphLayout>,
  signal: AbortSignal,
): Promise<MorphLayout> {
  for (let morph: Morph | undefined; ; ) {
    await nextTask();
    signal.throwIfAborted();
    const step = steps.next(morph);
    if (step.done) return step.value;
    if (!step.value) continue;
    const [from, to, options] = step.value;
    morph = await Morph.create(from, to, { ...options, signal });
  }
}
