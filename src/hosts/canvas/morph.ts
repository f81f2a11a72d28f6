import { type Affine, createAffine } from '../../core/math/affine.js';
import { Point } from '../../core/math/point.js';
import type { Rectangle } from '../../core/math/rectangle.js';
import { refuse } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { type Resolved, SMOOTHING } from '../../core/options/spec.js';
import { MOTION_OPTIONS, reducesMotion } from '../../core/playback/reduced-motion.js';
import { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import type { Morph } from '../../effects/morph/model.js';
import type { MorphOptions } from '../../effects/morph/options.js';
import { BitmapPainter } from '../stage/bitmap-painter.js';
import { TRANSITION_OPTIONS, Transition } from '../stage/effects/transition.js';
import { morphAtScale, roomFor } from './fit.js';
import { everyFrame } from './frames.js';
import { type Drawable, type ImageSource, toDrawable } from './load.js';
import { contextOf, present, setNaturalSize } from './show.js';

/** The options of `Morph`, with lengths in the images' own pixels, and these. */
export interface ShowMorphOptions extends MorphOptions {
  /** Seconds from one image to the next, 2 by default. */
  duration?: number;
  /** Smooths the images when they are resized. It is on by default; turn it off for pixel art. */
  smoothing?: boolean;
  /** Cross-fades for a visitor who prefers reduced motion. It is on by default. */
  respectReducedMotion?: boolean;
}

const SHOW_MORPH_OPTIONS = {
  ...TRANSITION_OPTIONS,
  smoothing: { ...SMOOTHING, default: true },
  ...MOTION_OPTIONS,
} as const;

type Settings = Resolved<ShowMorphOptions, typeof SHOW_MORPH_OPTIONS>;

/** Past this the morph is built smaller than the canvas, and the browser enlarges it. */
const MAX_SIDE = 4096;

/** What depends on the canvas's size. */
interface Layout {
  readonly morph: Morph;
  readonly painter: BitmapPainter;
  readonly whole: Rectangle;
  readonly offset: Affine;
}

class CanvasTransition extends Transition {
  readonly #canvas: HTMLCanvasElement;
  readonly #images: readonly Drawable[];
  readonly #given: MorphOptions;
  readonly #settings: Settings;
  readonly #room: Rectangle;
  readonly #onResize = (): void => this.refresh();
  readonly #observer = new ResizeObserver(this.#onResize);
  readonly #localPointer = new Point();
  #layout: Layout | undefined;
  #stopFrames: (() => void) | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    images: Drawable[],
    given: MorphOptions,
    settings: Settings,
  ) {
    super(settings.duration * (images.length - 1));
    this.#canvas = canvas;
    this.#images = images;
    this.#given = given;
    this.#settings = settings;
    this.#room = roomFor(images, given);
    setNaturalSize(canvas, this.#room.width, this.#room.height);
    this.#paint();
    this.#observer.observe(canvas);
    // The page's zoom changes the pixel ratio, but not the canvas's size in CSS pixels.
    addEventListener('resize', this.#onResize);
  }

  /** The canvas keeps its last picture. */
  override dispose(): void {
    super.dispose();
    this.#stopFrames?.();
    this.#observer.disconnect();
    removeEventListener('resize', this.#onResize);
    this.#release();
  }

  /** Asks for animation frames only while there is something new to show. */
  refresh(): void {
    this.#stopFrames ??= everyFrame((seconds) => {
      this.advance(seconds);
      if (!this.playing) {
        this.#stopFrames?.();
        this.#stopFrames = undefined;
      }
      this.#paint();
    });
  }

  #paint(): void {
    const { morph, painter, whole, offset } = this.#currentLayout();
    const density = whole.width / (this.#canvas.clientWidth || whole.width);
    this.#localPointer.x = (this.pointer?.x ?? 0) * density - offset.tx;
    this.#localPointer.y = (this.pointer?.y ?? 0) * density - offset.ty;
    morph.pointer = this.pointer && this.#localPointer;
    painter.target.fillRect(whole, 0);
    const fades = reducesMotion(this.#settings.respectReducedMotion);
    this.draw(painter, morph, offset, 1, fades);
    present(this.#canvas, painter.target, 1);
  }

  #currentLayout(): Layout {
    const room = this.#room;
    const cssWidth = this.#canvas.clientWidth || room.width;
    const cssHeight = this.#canvas.clientHeight || room.height;
    const density = Math.min(devicePixelRatio, MAX_SIDE / Math.max(cssWidth, cssHeight));
    const width = Math.max(1, Math.round(cssWidth * density));
    const height = Math.max(1, Math.round(cssHeight * density));
    if (this.#layout?.whole.width === width && this.#layout.whole.height === height) {
      return this.#layout;
    }
    const scale = Math.min(width / room.width, height / room.height);
    const morph = morphAtScale(this.#images, this.#given, scale, this.#settings.smoothing);
    const offset = createAffine();
    offset.tx = Math.round(width / 2 - (room.x + room.width / 2) * scale);
    offset.ty = Math.round(height / 2 - (room.y + room.height / 2) * scale);
    this.#release();
    const painter = new BitmapPainter(new BitmapData(width, height));
    this.#layout = { morph, painter, whole: painter.target.rect, offset };
    return this.#layout;
  }

  #release(): void {
    this.#layout?.painter.dispose();
    this.#layout?.painter.target.dispose();
    this.#layout = undefined;
  }
}

/** A canvas has one morph at a time. */
const showing = new WeakMap<HTMLCanvasElement, Transition>();

/**
 * Loads images, shows the first on a canvas, and resolves to a morph to the second, or through a
 * list. The canvas is large enough for the burst, unless the page's CSS sizes it.
 */
export async function showMorph(
  canvas: HTMLCanvasElement,
  from: ImageSource,
  to: ImageSource | readonly ImageSource[],
  options: ShowMorphOptions = {},
): Promise<Transition> {
  contextOf(canvas);
  const settings = resolveOptions('showMorph', SHOW_MORPH_OPTIONS, options);
  const sources: ImageSource[] = [from, ...[to].flat()];
  if (sources.length < 2) refuse('to', 'an image, or a list of at least one', to, true);
  const given = { ...options };
  const images = await Promise.all(sources.map(async (source) => toDrawable(source)));
  showing.get(canvas)?.dispose();
  const transition = new CanvasTransition(canvas, images, given, settings);
  showing.set(canvas, transition);
  return transition;
}
