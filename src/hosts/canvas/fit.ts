// A morph on a canvas is built at the size that the screen shows it, so that a logo is sharp on a
// dense display and a photograph costs no more particles than there are pixels to see them with.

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

/** The longest side of the rough morph that shows how far particles go. */
const ROUGH_SIDE = 96;
/** For the few particles that go further than any of the rough morph's. */
const MARGIN = 1.05;
/** Past this the morph is built smaller than the canvas, and the browser enlarges it. */
const MAX_SIDE = 4096;

/** A canvas's morph, and how it lies on the canvas. */
export interface Layout extends MorphImages {
  readonly morph: Morph;
  /** The whole flight, in the images' own pixels, with the first image in the middle. */
  readonly room: Rectangle;
  /** The canvas's pixels. */
  readonly width: number;
  readonly height: number;
  readonly density: number;
}

type Options = MorphOptions & { readonly smoothing?: boolean };

/** A layout pauses after each image, and names the morphs that it needs, to be run at once or in turns. */
type Plan<Result> = Generator<
  [Pixels, Pixels[], MorphOptions] | undefined,
  Result,
  Morph | undefined
>;

function* morphAt(images: readonly Drawable[], scale: number, options: Options): Plan<Morph> {
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  const read: Pixels[] = [];
  for (const image of images) {
    read.push(rasterize(image, side(image.width), side(image.height), options.smoothing));
    yield;
  }
  const scaled = scaleMorphOptions(pickOptions(options, Object.keys(MORPH_OPTIONS)), scale);
  return (yield [read[0], read.slice(1), scaled]) as Morph;
}

function* roomFor(images: readonly Drawable[], options: Options): Plan<Rectangle> {
  const longest = Math.max(...images.flatMap(({ width, height }) => [width, height]));
  const scale = Math.min(1, ROUGH_SIDE / longest);
  const bounds = morphBounds(yield* morphAt(images, scale, { ...options, smoothing: true }));
  const reach = (axis: 'x' | 'y', side: 'width' | 'height'): [number, number] => {
    const middle = (options.fromAt?.[axis] ?? 0) + images[0][side] / 2;
    const furthest = Math.max(
      middle - bounds[axis] / scale,
      (bounds[axis] + bounds[side]) / scale - middle,
    );
    const margin = Math.max(0, Math.ceil(furthest * MARGIN - images[0][side] / 2));
    return [(options.fromAt?.[axis] ?? 0) - margin, images[0][side] + 2 * margin];
  };
  const [x, width] = reach('x', 'width');
  const [y, height] = reach('y', 'height');
  return new Rectangle(x, y, width, height);
}

/** The canvas's size on the screen, in the pixels to draw. */
export function measure(canvas: HTMLCanvasElement, room: Rectangle): [number, number] {
  const cssWidth = canvas.clientWidth || room.width;
  const cssHeight = canvas.clientHeight || room.height;
  const density = Math.min(devicePixelRatio, MAX_SIDE / Math.max(cssWidth, cssHeight));
  return [
    Math.max(1, Math.round(cssWidth * density)),
    Math.max(1, Math.round(cssHeight * density)),
  ];
}

/** Sizes the canvas for the flight that the options give, unless `room` is known, and builds at its scale. */
export function* planLayout(
  canvasNow: () => HTMLCanvasElement,
  images: readonly Drawable[],
  options: Options,
  room?: Rectangle,
): Plan<Layout> {
  room ??= yield* roomFor(images, options);
  const canvas = canvasNow();
  setNaturalSize(canvas, room.width, room.height);
  const [width, height] = measure(canvas, room);
  const density = Math.min(width / room.width, height / room.height);
  const morph = yield* morphAt(images, density, options);
  return { images: [], morph, room, width, height, density };
}

export function layOutAtOnce(plan: Plan<Layout>): Layout {
  let step = plan.next();
  while (!step.done) step = plan.next(step.value && new Morph(...step.value));
  return step.value;
}

export async function layOutInTurns(plan: Plan<Layout>, signal: AbortSignal): Promise<Layout> {
  for (let morph: Morph | undefined; ; ) {
    await nextTask();
    signal.throwIfAborted();
    const step = plan.next(morph);
    if (step.done) return step.value;
    if (!step.value) continue;
    const [from, to, options] = step.value;
    morph = await Morph.create(from, to, { ...options, signal });
  }
}
