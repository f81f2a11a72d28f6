/// <reference lib="esnext.disposable" preserve="true" />

import { DISPOSE } from '../../core/dispose.js';
import { throwInvalid } from '../../core/options/check.js';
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
import { CanvasOverlay } from './canvas-overlay.js';
import { CrtRenderer } from './crt.js';
import { ImageTexture, imageHeightOf, imageWidthOf } from './texture.js';

/** The options of a `CrtOverlay`. */
export interface CrtOverlayOptions extends MotionOptions {
  /**
   * Reads the source at every frame. Turn it off to call `capture` yourself. It is on by default.
   */
  autoCapture?: boolean;
}

const OVERLAY_OPTIONS = {
  autoCapture: { type: 'boolean', default: true },
  ...MOTION_OPTIONS,
} as const;

type Source = HTMLCanvasElement | HTMLVideoElement;

/**
 * Shows any canvas or video with the CRT effect, on a separate canvas that stays exactly over the
 * source. Clicks and keys still reach the source. To find the point of the source that appears
 * under a click, pass the click's `offsetX` and `offsetY` to `toSource`, with the source's bounding
 * rectangle. While the source is off screen, the overlay draws nothing and uncovers the source.
 */
export class CrtOverlay extends withControls(
  withControls(class {}, CRT_LOOK_CONTROLS),
  CLOCK_CONTROLS,
) {
  /** The canvas that shows the picture. */
  readonly canvas: HTMLCanvasElement;
  /** The renderer that draws the picture. Use it to change `resolution`. */
  readonly renderer: CrtRenderer;
  /**
   * A time in seconds to freeze the effect at. While it is null, the effect follows the page's
   * clock.
   */
  time: number | null = null;
  /** @internal */
  readonly controller: CrtController;
  readonly #source: Source;
  readonly #gl: WebGL2RenderingContext;
  readonly #cover: CanvasOverlay;
  readonly #observer = new ResizeObserver(() => this.#render());
  readonly #unwatch: () => void;
  #isOnScreen = true;
  #autoCaptures: boolean;
  #renderedAt = performance.now();
  #texture: ImageTexture | undefined;
  #frameRequest = 0;
  #isDisposed = false;

  constructor(source: Source, crt: Crt = new Crt(), options: CrtOverlayOptions = {}) {
    super();
    if (source?.localName !== 'canvas' && source?.localName !== 'video') {
      throwInvalid('source', 'a <canvas> or <video> element', source);
    }
    const { autoCapture, ...motion } = resolveOptions('CrtOverlay', OVERLAY_OPTIONS, options);
    this.canvas = document.createElement('canvas');
    const gl = this.canvas.getContext('webgl2', { antialias: false, depth: false });
    if (!gl) throw new Error('A CrtOverlay needs WebGL2, which this browser does not offer.');
    this.renderer = new CrtRenderer(gl, crt, motion);
    this.controller = this.renderer.controller;
    this.#source = source;
    this.#gl = gl;
    this.#cover = new CanvasOverlay(this.canvas, source);
    this.#autoCaptures = autoCapture;
    this.#unwatch = watchOnScreen(source, (isOnScreen) => this.#setOnScreen(isOnScreen));
    this.#render(true);
    this.#scheduleFrame();
  }

  /** Every option, with the preset and the defaults filled in. */
  override get options(): CrtLook['options'] & { readonly autoCapture: boolean } {
    return Object.freeze({ ...this.controller.options, autoCapture: this.#autoCaptures });
  }

  /**
   * Merges options into those given so far, or replaces them all with those of a model. If an
   * option is invalid, this throws and changes nothing.
   */
  override set(options: (LiveCrtOptions & CrtOverlayOptions) | Crt): this {
    if (options instanceof Crt) return super.set(options);
    const before: CrtOverlayOptions = { autoCapture: this.#autoCaptures };
    const { autoCapture, ...crtOptions } = mergeOptions('CrtOverlay', before, options);
    const checked = resolveOptions('CrtOverlay', OVERLAY_OPTIONS, { autoCapture });
    super.set(crtOptions);
    this.#autoCaptures = checked.autoCapture;
    return this;
  }

  /**
   * Starts a glitch that tears the picture and splits its colours, and then eases out. It does
   * nothing when the visitor prefers reduced motion.
   */
  burst(options?: BurstOptions): this {
    this.controller.burst(options);
    return this;
  }

  /**
   * Advances the effect by exactly this many seconds, ignoring `timeScale`. If `time` is set, it
   * advances too.
   */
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
    if (imageWidthOf(this.#source) * imageHeightOf(this.#source) === 0) return;
    if (this.#texture) this.#texture.update();
    else this.#texture = new ImageTexture(this.#gl, this.#source);
  }

  /** Removes the canvas, and shows the source as it was. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    this.#unwatch();
    this.#stopFrames();
    this.#cover.remove();
    this.#texture?.dispose();
    this.renderer.dispose();
    // Browsers limit the number of contexts on a page, and drop the oldest, which is likely to be
    // the game's. Releasing this context now avoids that.
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** Disposes of the overlay at the end of a `using` block. */
  [DISPOSE](): void {
    this.dispose();
  }

  #stopFrames(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#observer.disconnect();
  }

  /** While the source is off screen, the overlay requests no frames and uncovers the source. */
  #setOnScreen(isOnScreen: boolean): void {
    if (isOnScreen === this.#isOnScreen || this.#isDisposed) return;
    this.#isOnScreen = isOnScreen;
    this.#stopFrames();
    if (isOnScreen) this.#scheduleFrame();
    else this.#render();
  }

  /**
   * Schedules a draw for this frame by observing the source anew. A ResizeObserver reports a new
   * observation after all of the frame's animation callbacks, and before the browser paints. By
   * then the game has drawn, whichever callback was requested first, and its drawing buffer has not
   * been cleared yet.
   */
  readonly #scheduleFrame = (): void => {
    this.#frameRequest = requestAnimationFrame(this.#scheduleFrame);
    this.#observer.disconnect();
    this.#observer.observe(this.#source);
    // A ResizeObserver never reports a source that has no size, so draw directly.
    if (this.#source.clientWidth * this.#source.clientHeight === 0) this.#render();
  };

  #render(shouldCapture = this.#autoCaptures): void {
    const now = performance.now();
    this.controller.tick((now - this.#renderedAt) / 1000);
    this.#renderedAt = now;
    try {
      const canCover = this.#cover.updatePlacement(this.#isOnScreen) && !this.#gl.isContextLost();
      if (shouldCapture && canCover) this.capture();
      const texture = canCover ? this.#texture : undefined;
      this.#cover.visible = texture !== undefined;
      if (!texture) return;
      this.#cover.resizeBuffer(texture.width, texture.height);
      this.renderer.draw(texture, this.time ?? this.controller.time);
    } catch (error) {
      // After an error, showing the plain source is better than showing a frozen picture.
      this.dispose();
      throw error;
    }
  }
}
