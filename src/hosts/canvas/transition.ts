import { createAffine, setAffine } from '../../core/math/affine.js';
import { SMOOTHING } from '../../core/options/spec.js';
import { BitmapData } from '../../cpu/bitmap/bitmap-data.js';
import { MorphController } from '../../effects/morph/controller.js';
import { type LiveMorphOptions, PLAY_OPTIONS } from '../../effects/morph/controls.js';
import { drawMorph } from '../../effects/morph/cpu/draw.js';
import { MORPH_OPTIONS } from '../../effects/morph/options.js';
import { CpuTransition } from '../stage/transition.js';
import { type Layout, layOutAtOnce, layOutInTurns, measure, planLayout } from './fit.js';
import { everyFrame, everyMoment, watchScrolledAway } from './frames.js';
import type { Drawable } from './load.js';
import { mixIn, present } from './show.js';

/** The options of `Morph`, with lengths in the images' own pixels, and these. */
export interface ShowMorphOptions extends LiveMorphOptions {
  /** Smooths the images when they are resized. It is on by default; turn it off for pixel art. */
  smoothing?: boolean;
}

/** @internal */
export const SHOW_MORPH_OPTIONS = {
  ...MORPH_OPTIONS,
  ...PLAY_OPTIONS,
  smoothing: { ...SMOOTHING, default: true },
} as const;

const toCanvas = createAffine();
const fromPointer = createAffine();

/** @internal */
export class CanvasTransition extends CpuTransition {
  declare readonly options: Readonly<Required<ShowMorphOptions>>;
  readonly controller: MorphController;
  readonly #canvas: HTMLCanvasElement;
  readonly #images: readonly Drawable[];
  readonly #observer = new ResizeObserver(() => this.#refresh());
  readonly #unwatch: () => void;
  #given!: ShowMorphOptions;
  #layout!: Layout;
  /** Built ahead, for the controller's next read. */
  #ready: Layout | undefined;
  #rebuild: AbortController | undefined;
  #bitmap: BitmapData | undefined;
  #isStale = false;
  #isAway = false;
  #stopClock: (() => void) | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    images: Drawable[],
    options: ShowMorphOptions,
    layout: Layout,
  ) {
    super();
    this.#canvas = canvas;
    this.#images = images;
    this.#ready = layout;
    this.controller = new MorphController('Transition', (given) => this.#read(given), options, {
      specs: SHOW_MORPH_OPTIONS,
      ownsImages: true,
      rereads: true,
      onChange: this.#refresh,
    });
    this.#show();
    this.#observer.observe(canvas);
    // The page's zoom changes the pixel ratio, but not the canvas's size in CSS pixels.
    addEventListener('resize', this.#refresh);
    this.#unwatch = watchScrolledAway(canvas, (isAway) => {
      if (isAway === this.#isAway) return;
      this.#isAway = isAway;
      this.#stop();
      this.#refresh();
    });
  }

  /** The canvas keeps its last picture. */
  dispose(): void {
    this.controller.end('disposed');
    this.#stop();
    this.#rebuild?.abort();
    this.#unwatch();
    this.#observer.disconnect();
    removeEventListener('resize', this.#refresh);
    this.#bitmap?.dispose();
    this.#bitmap = undefined;
  }

  #stop(): void {
    this.#stopClock?.();
    this.#stopClock = undefined;
  }

  /** Runs the clock only while there may be something new. Out of sight a play goes on, undrawn. */
  readonly #refresh = (): void => {
    this.#isStale = true;
    this.#stopClock ??= (this.#isAway ? everyMoment : everyFrame)((seconds) => {
      try {
        this.controller.tick(seconds);
      } catch (error) {
        // A listener that throws must not stop the frames.
        reportError(error);
      }
      if (!this.playing) this.#stop();
      // A listener may have disposed of it.
      if (this.#isStale && !this.controller.hasEnded && !(this.#isAway && this.playing))
        this.#show();
    });
  };

  #show(): void {
    const canvas = this.#canvas;
    const { room, width, height, density } = this.#layout;
    if (!this.#isAway) this.#followSize();
    if (this.#bitmap?.width !== width || this.#bitmap.height !== height) {
      this.#bitmap?.dispose();
      this.#bitmap = new BitmapData(width, height);
    }
    const bitmap = this.#bitmap;
    toCanvas.tx = Math.round(width / 2 - (room.x + room.width / 2) * density);
    toCanvas.ty = Math.round(height / 2 - (room.y + room.height / 2) * density);
    const ratio = width / (canvas.clientWidth || width);
    setAffine(fromPointer, ratio, 0, 0, ratio, -toCanvas.tx, -toCanvas.ty);
    let isFirst = true;
    this.controller.drawFrame((morph, progress, share) => {
      bitmap.fillRect(bitmap.rect, 0);
      drawMorph(bitmap, morph, progress, toCanvas);
      // Mixed, and not laid over, so that the page never shows through where both are opaque.
      if (isFirst) present(canvas, bitmap, 1);
      else mixIn(canvas, bitmap, share);
      isFirst = false;
    }, fromPointer);
    this.#isStale = false;
  }

  /** The browser stretches the old morph until one of the new size is ready. */
  #followSize(): void {
    const { room, width, height } = this.#layout;
    const wanted = measure(this.#canvas, room);
    if (this.#rebuild || (wanted[0] === width && wanted[1] === height)) return;
    this.#rebuild = new AbortController();
    const { signal } = this.#rebuild;
    layOutInTurns(
      planLayout(() => this.#canvas, this.#images, this.#given, room),
      signal,
    ).then(
      (layout) => {
        if (signal.aborted) return;
        this.#ready = layout;
        this.controller.reload();
        this.#refresh();
      },
      (error) => signal.aborted || reportError(error),
    );
  }

  /** Only `set` comes without a layout built ahead, since it must take effect at once. */
  #read(given: ShowMorphOptions): Layout {
    this.#layout = this.#ready ?? layOutAtOnce(planLayout(() => this.#canvas, this.#images, given));
    this.#given = given;
    this.#rebuild?.abort();
    this.#ready = this.#rebuild = undefined;
    return this.#layout;
  }
}
