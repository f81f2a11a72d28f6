import { createAffine, setAffine } from '../../core/math/affine.js';
import type { Rectangle } from '../../core/math/rectangle.js';
import { refuse } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { SMOOTHING } from '../../core/options/spec.js';
import { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import { MorphController, type MorphImages } from '../../effects/morph/controller.js';
import { type LiveMorphOptions, PLAY_OPTIONS } from '../../effects/morph/controls.js';
import { MORPH_OPTIONS } from '../../effects/morph/options.js';
import { BitmapPainter } from '../stage/bitmap-painter.js';
import { CpuTransition, type Transition } from '../stage/effects/transition.js';
import { rasterizeAll, roomFor } from './fit.js';
import { everyFrame } from './frames.js';
import { type Drawable, type ImageSource, toDrawable } from './load.js';
import { setNaturalSize } from './natural-size.js';
import { contextOf, present } from './show.js';

/** The options of `Morph`, with lengths in the images' own pixels, and these. */
export interface ShowMorphOptions extends LiveMorphOptions {
  /** Smooths the images when they are resized. It is on by default; turn it off for pixel art. */
  smoothing?: boolean;
}

const SHOW_MORPH_OPTIONS = {
  ...MORPH_OPTIONS,
  ...PLAY_OPTIONS,
  smoothing: { ...SMOOTHING, default: true },
} as const;

/** Past this the morph is built smaller than the canvas, and the browser enlarges it. */
const MAX_SIDE = 4096;

const fromPointer = createAffine();

class CanvasTransition extends CpuTransition {
  declare readonly options: Readonly<Required<ShowMorphOptions>>;
  readonly controller: MorphController;
  readonly #canvas: HTMLCanvasElement;
  readonly #images: readonly Drawable[];
  readonly #observer = new ResizeObserver(() => this.#refresh());
  /** From the model to the canvas's pixels. */
  readonly #offset = createAffine();
  #room!: Rectangle;
  #painter: BitmapPainter | undefined;
  #isStale = false;
  #stopFrames: (() => void) | undefined;

  constructor(canvas: HTMLCanvasElement, images: Drawable[], options: ShowMorphOptions) {
    super();
    this.#canvas = canvas;
    this.#images = images;
    this.controller = new MorphController('Transition', (given) => this.#layOut(given), options, {
      specs: SHOW_MORPH_OPTIONS,
      ownsImages: true,
      rereads: true,
      onChange: this.#refresh,
    });
    this.#show();
    this.#observer.observe(canvas);
    // The page's zoom changes the pixel ratio, but not the canvas's size in CSS pixels.
    addEventListener('resize', this.#refresh);
  }

  /** The canvas keeps its last picture. */
  dispose(): void {
    this.controller.end('disposed');
    this.#stopFrames?.();
    this.#observer.disconnect();
    removeEventListener('resize', this.#refresh);
    this.#release();
  }

  /** Asks for animation frames only while there may be something new to show. */
  readonly #refresh = (): void => {
    this.#isStale = true;
    this.#stopFrames ??= everyFrame((seconds) => {
      try {
        this.controller.tick(seconds);
      } catch (error) {
        // A listener that throws must not stop the frames.
        reportError(error);
      }
      if (!this.playing) {
        this.#stopFrames?.();
        this.#stopFrames = undefined;
      }
      // A listener may have disposed of it.
      if (this.#isStale && !this.controller.hasEnded) this.#show();
    });
  };

  #show(): void {
    const [width, height] = this.#measure();
    const hasSize = this.#painter?.target.width === width && this.#painter.target.height === height;
    if (!hasSize) this.controller.reload();
    const painter = this.#painter as BitmapPainter;
    const offset = this.#offset;
    const density = width / (this.#canvas.clientWidth || width);
    setAffine(fromPointer, density, 0, 0, density, -offset.tx, -offset.ty);
    painter.target.fillRect(painter.target.rect, 0);
    this.paint(painter, offset, fromPointer, 1);
    present(this.#canvas, painter.target, 1);
    this.#isStale = false;
  }

  /** The canvas's size on the screen, in the pixels to draw. */
  #measure(): [number, number] {
    const cssWidth = this.#canvas.clientWidth || this.#room.width;
    const cssHeight = this.#canvas.clientHeight || this.#room.height;
    const density = Math.min(devicePixelRatio, MAX_SIDE / Math.max(cssWidth, cssHeight));
    return [
      Math.max(1, Math.round(cssWidth * density)),
      Math.max(1, Math.round(cssHeight * density)),
    ];
  }

  /** Sizes the canvas for the flight that the options give, and reads the images at its scale. */
  #layOut(options: ShowMorphOptions): MorphImages {
    const room = roomFor(this.#images, options);
    this.#room = room;
    setNaturalSize(this.#canvas, room.width, room.height);
    const [width, height] = this.#measure();
    const density = Math.min(width / room.width, height / room.height);
    const images = rasterizeAll(this.#images, density, options.smoothing ?? true);
    this.#offset.tx = Math.round(width / 2 - (room.x + room.width / 2) * density);
    this.#offset.ty = Math.round(height / 2 - (room.y + room.height / 2) * density);
    this.#release();
    this.#painter = new BitmapPainter(new BitmapData(width, height));
    return { images, density };
  }

  #release(): void {
    this.#painter?.dispose();
    this.#painter?.target.dispose();
    this.#painter = undefined;
  }
}

/** A canvas has one morph at a time. */
const showing = new WeakMap<HTMLCanvasElement, CanvasTransition>();

/**
 * Loads images, shows the first on a canvas, and resolves to a morph to the second, or through a
 * list. The canvas is large enough for the burst, unless the page's CSS sizes it.
 */
export async function showMorph(
  canvas: HTMLCanvasElement,
  from: ImageSource,
  to: ImageSource | readonly ImageSource[],
  options: ShowMorphOptions = {},
): Promise<Transition<ShowMorphOptions>> {
  contextOf(canvas);
  resolveOptions('showMorph', SHOW_MORPH_OPTIONS, options);
  const sources: ImageSource[] = [from, ...[to].flat()];
  if (sources.length < 2) refuse('to', 'an image, or a list of at least one', to, true);
  const given = { ...options };
  const images = await Promise.all(sources.map(async (source) => toDrawable(source)));
  showing.get(canvas)?.dispose();
  const transition = new CanvasTransition(canvas, images, given);
  showing.set(canvas, transition);
  return transition;
}
