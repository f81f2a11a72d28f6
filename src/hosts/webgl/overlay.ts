/// <reference lib="esnext.disposable" preserve="true" />

import { DISPOSE } from '../../core/dispose.js';
import { refuse } from '../../core/options/check.js';
import { mergeOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { CLOCK_CONTROLS } from '../../core/playback/controller.js';
import { withControls } from '../../core/playback/controls.js';
import { watchOnScreen } from '../../core/playback/on-screen.js';
import { MOTION_OPTIONS, type MotionOptions } from '../../core/playback/reduced-motion.js';
import {
  type BurstOptions,
  CRT_LOOK_CONTROLS,
  type CrtController,
  type CrtLook,
  type LiveCrtOptions,
} from '../../effects/crt/controller.js';
import { Crt } from '../../effects/crt/model.js';
import { Cover } from './cover.js';
import { CrtRenderer } from './crt.js';
import { heightOf, ImageTexture, widthOf } from './texture.js';

/** The options of a `CrtOverlay`. */
export interface CrtOverlayOptions extends MotionOptions {
  /** Reads the source at every frame. Turn it off to call `capture` yourself. It is on by default. */
  autoCapture?: boolean;
}

const OVERLAY_OPTIONS = {
  autoCapture: { type: 'boolean', default: true },
  ...MOTION_OPTIONS,
} as const;

type Source = HTMLCanvasElement | HTMLVideoElement;

/**
 * Shows any canvas or video on a CRT, on a canvas of its own that keeps itself exactly over the
 * source. Clicks and keys still reach the source. For the point that shows under a click, pass its
 * `offsetX` and `offsetY` to `toSource`, with the source's bounding rectangle. Off screen it draws
 * nothing, and leaves the source bare.
 */
export class CrtOverlay extends withControls(
  withControls(class {}, CRT_LOOK_CONTROLS),
  CLOCK_CONTROLS,
) {
  /** The canvas that shows the picture. */
  readonly canvas: HTMLCanvasElement;
  /** What draws it, with the `resolution` to change. */
  readonly renderer: CrtRenderer;
  /** Seconds to hold the effect at. While it is null, the effect follows the page's clock. */
  time: number | null = null;
  /** @internal */
  readonly controller: CrtController;
  readonly #source: Source;
  readonly #gl: WebGL2RenderingContext;
  readonly #cover: Cover;
  readonly #observer = new ResizeObserver(() => this.#paint());
  readonly #unwatch: () => void;
  #isOnScreen = true;
  #autoCaptures: boolean;
  #paintedAt = performance.now();
  #picture: ImageTexture | undefined;
  #request = 0;
  #isDisposed = false;

  constructor(source: Source, crt: Crt = new Crt(), options: CrtOverlayOptions = {}) {
    super();
    if (source?.localName !== 'canvas' && source?.localName !== 'video') {
      refuse('source', 'a <canvas> or <video> element', source);
    }
    const { autoCapture, ...motion } = resolveOptions('CrtOverlay', OVERLAY_OPTIONS, options);
    this.canvas = document.createElement('canvas');
    const gl = this.canvas.getContext('webgl2', { antialias: false, depth: false });
    if (!gl) throw new Error('A CrtOverlay needs WebGL2, which this browser does not offer.');
    this.renderer = new CrtRenderer(gl, crt, motion);
    this.controller = this.renderer.controller;
    this.#source = source;
    this.#gl = gl;
    this.#cover = new Cover(this.canvas, source);
    this.#autoCaptures = autoCapture;
    this.#unwatch = watchOnScreen(source, (isOnScreen) => this.#follow(isOnScreen));
    this.#paint(true);
    this.#schedule();
  }

  /** Every option, with the preset and the defaults filled in. */
  override get options(): CrtLook['options'] & { readonly autoCapture: boolean } {
    return Object.freeze({ ...this.controller.options, autoCapture: this.#autoCaptures });
  }

  /** Merges options into those given so far, or takes all of a model's. A bad one changes nothing. */
  override set(options: (LiveCrtOptions & CrtOverlayOptions) | Crt): this {
    if (options instanceof Crt) return super.set(options);
    const before: CrtOverlayOptions = { autoCapture: this.#autoCaptures };
    const { autoCapture, ...look } = mergeOptions('CrtOverlay', before, options);
    const checked = resolveOptions('CrtOverlay', OVERLAY_OPTIONS, { autoCapture });
    super.set(look);
    this.#autoCaptures = checked.autoCapture;
    return this;
  }

  /** Tears and splits the picture now, and eases out. Under reduced motion it does nothing. */
  burst(options?: BurstOptions): this {
    this.controller.burst(options);
    return this;
  }

  /** Moves on by exactly so many seconds, whatever `timeScale` is. A `time` that is held moves too. */
  override advance(seconds: number): void {
    super.advance(seconds);
    if (this.time !== null) this.time += seconds;
  }

  /**
   * Reads the source as it is now. A WebGL canvas can be read only in the frame in which it was
   * drawn, so if yours skips frames, turn `autoCapture` off and call this after each of its draws.
   */
  capture(): void {
    if (this.controller.hasEnded)
      throw new Error('This CrtOverlay has been disposed. Make a new one.');
    if (widthOf(this.#source) * heightOf(this.#source) === 0) return;
    if (this.#picture) this.#picture.update();
    else this.#picture = new ImageTexture(this.#gl, this.#source);
  }

  /** Removes the canvas, and shows the source as it was. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    this.#unwatch();
    this.#sleep();
    this.#cover.remove();
    this.#picture?.dispose();
    this.renderer.dispose();
    // A page may have only so many contexts, and the browser would drop the oldest: the game's.
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** Disposes of it at the end of a `using` block. */
  [DISPOSE](): void {
    this.dispose();
  }

  #sleep(): void {
    cancelAnimationFrame(this.#request);
    this.#observer.disconnect();
  }

  /** Off screen it asks for no frames, and leaves the source bare. */
  #follow(isOnScreen: boolean): void {
    if (isOnScreen === this.#isOnScreen || this.#isDisposed) return;
    this.#isOnScreen = isOnScreen;
    this.#sleep();
    if (isOnScreen) this.#schedule();
    else this.#paint();
  }

  /**
   * A new observation is reported after all of this frame's animation callbacks and before it is
   * painted. So the game has drawn, whichever of us asked first, and its buffer is still whole.
   */
  readonly #schedule = (): void => {
    this.#request = requestAnimationFrame(this.#schedule);
    this.#observer.disconnect();
    this.#observer.observe(this.#source);
    // A source with no size is never reported.
    if (this.#source.clientWidth * this.#source.clientHeight === 0) this.#paint();
  };

  #paint(captures = this.#autoCaptures): void {
    const now = performance.now();
    this.controller.tick((now - this.#paintedAt) / 1000);
    this.#paintedAt = now;
    try {
      const canCover = this.#cover.follow(this.#isOnScreen) && !this.#gl.isContextLost();
      if (captures && canCover) this.capture();
      const picture = canCover ? this.#picture : undefined;
      this.#cover.shows = picture !== undefined;
      if (!picture) return;
      this.#cover.fit(picture.width, picture.height);
      this.renderer.draw(picture, this.time ?? this.controller.time);
    } catch (error) {
      // Better the bare source than a picture that has frozen.
      this.dispose();
      throw error;
    }
  }
}
