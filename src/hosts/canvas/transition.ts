// The transition that `showMorph` returns. It draws a morph on a 2D canvas, with the page's GPU if
// there is one, and rebuilds the morph when the canvas is resized.
import { createAffine, setAffine } from '../../core/math/affine.js';
import { SMOOTHING } from '../../core/options/spec.js';
import { MorphController } from '../../effects/morph/controller.js';
import { type LiveMorphOptions, PLAY_OPTIONS } from '../../effects/morph/controls.js';
import { MORPH_OPTIONS } from '../../effects/morph/options.js';
import { CpuRenderer } from '../page/cpu.js';
import { watchScrolledAway } from '../page/frames.js';
import { pageGpu } from '../page/gpu.js';
import { MorphPlayer } from '../page/player.js';
import { resizeCanvas } from '../page/renderer.js';
import { CpuTransition } from '../stage/transition.js';
import type { Drawable } from './load.js';
import {
  layoutSteps,
  type MorphLayout,
  measureCanvas,
  runLayoutAsync,
  runLayoutSync,
} from './morph-layout.js';
import { requireContext2D } from './show.js';

/**
 * The options of `showMorph`. They include those of `Morph`, with lengths in the images' own
 * pixels.
 */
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

const morphToCanvas = createAffine();
const pointerToMorph = createAffine();
let cpuRenderer: CpuRenderer | undefined;

/** @internal */
export class CanvasTransition extends CpuTransition {
  declare readonly options: Readonly<Required<ShowMorphOptions>>;
  readonly controller: MorphController;
  readonly #canvas: HTMLCanvasElement;
  readonly #images: readonly Drawable[];
  readonly #player = new MorphPlayer({ render: () => this.#draw() });
  readonly #resizeObserver = new ResizeObserver(this.#player.invalidate);
  readonly #unwatch: () => void;
  #given!: ShowMorphOptions;
  #layout!: MorphLayout;
  /** A layout that was built asynchronously, and that the next `#takeLayout` will return. */
  #prebuiltLayout: MorphLayout | undefined;
  #rebuild: AbortController | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    images: Drawable[],
    options: ShowMorphOptions,
    layout: MorphLayout,
  ) {
    super();
    this.#canvas = canvas;
    this.#images = images;
    this.#prebuiltLayout = layout;
    this.controller = new MorphController(
      'Transition',
      (given) => this.#takeLayout(given),
      options,
      {
        specs: SHOW_MORPH_OPTIONS,
        ownsImages: true,
        rereadsImages: true,
        onChange: this.#player.invalidate,
      },
    );
    this.#player.add(this);
    this.#draw();
    this.#resizeObserver.observe(canvas);
    // The page's zoom changes the pixel ratio, but not the canvas's size in CSS pixels.
    addEventListener('resize', this.#player.invalidate);
    this.#unwatch = watchScrolledAway(canvas, (isScrolledAway) => {
      this.#player.isAway = isScrolledAway;
    });
  }

  /** Stops the transition and frees its resources. The canvas keeps its last picture. */
  dispose(): void {
    this.controller.end('disposed');
    this.#player.clear();
    this.#rebuild?.abort();
    this.#unwatch();
    this.#resizeObserver.disconnect();
    removeEventListener('resize', this.#player.invalidate);
  }

  #draw(): void {
    const canvas = this.#canvas;
    const { bounds, width, height, density } = this.#layout;
    if (!this.#player.isAway) this.#rebuildIfResized();
    resizeCanvas(canvas, width, height);
    morphToCanvas.tx = Math.round(width / 2 - (bounds.x + bounds.width / 2) * density);
    morphToCanvas.ty = Math.round(height / 2 - (bounds.y + bounds.height / 2) * density);
    const ratio = width / (canvas.clientWidth || width);
    setAffine(pointerToMorph, ratio, 0, 0, ratio, -morphToCanvas.tx, -morphToCanvas.ty);
    const gpu = pageGpu();
    if (!gpu) cpuRenderer ??= new CpuRenderer();
    const renderer = gpu ?? (cpuRenderer as CpuRenderer);
    this.#player.paint(requireContext2D(canvas), renderer, morphToCanvas, pointerToMorph);
  }

  /**
   * Starts a rebuild if the canvas's size on the screen has changed. Until the new morph is ready,
   * the browser stretches the old one.
   */
  #rebuildIfResized(): void {
    const { bounds, width, height } = this.#layout;
    const wanted = measureCanvas(this.#canvas, bounds);
    if (this.#rebuild || (wanted[0] === width && wanted[1] === height)) return;
    this.#rebuild = new AbortController();
    const { signal } = this.#rebuild;
    runLayoutAsync(
      layoutSteps(() => this.#canvas, this.#images, this.#given, bounds),
      signal,
    ).then(
      (layout) => {
        if (signal.aborted) return;
        this.#prebuiltLayout = layout;
        this.controller.reload();
        this.#player.invalidate();
      },
      (error) => {
        if (signal.aborted) return;
        this.#rebuild = undefined;
        reportError(error);
      },
    );
  }

  /**
   * Gives the controller its morph. Only a call of `set` finds no prebuilt layout, and then one is
   * built synchronously, because `set` must take effect at once.
   */
  #takeLayout(given: ShowMorphOptions): MorphLayout {
    this.#layout =
      this.#prebuiltLayout ?? runLayoutSync(layoutSteps(() => this.#canvas, this.#images, given));
    this.#given = given;
    this.#rebuild?.abort();
    this.#prebuiltLayout = this.#rebuild = undefined;
    return this.#layout;
  }
}
