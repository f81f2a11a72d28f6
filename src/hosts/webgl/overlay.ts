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
import { CrtCover, keepSwitching } from '../page/crt-cover.js';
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
  readonly #cover: CrtCover;
  readonly #unwatch: () => void;
  #autoCaptures: boolean;
  #texture: ImageTexture | undefined;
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
    this.#autoCaptures = autoCapture;
    this.#cover = new CrtCover(this.canvas, source, this.controller, {
      read: () => {
        if (gl.isContextLost()) return undefined;
        if (this.#autoCaptures || !this.#texture) this.capture();
        return this.#texture;
      },
      maxSide: () => gl.getParameter(gl.MAX_TEXTURE_SIZE),
      draw: () =>
        this.renderer.draw(this.#texture as ImageTexture, this.time ?? this.controller.time),
      fail: (error) => {
        this.dispose();
        throw error;
      },
    });
    this.#unwatch = watchOnScreen(source, (isOnScreen) => {
      if (!this.#isDisposed) this.#cover.isOnScreen = isOnScreen;
    });
    this.#cover.render();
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

  /** Switches the CRT off, as `LiveCrt.powerOff` does. */
  powerOff(): Promise<boolean> {
    return keepSwitching(this.controller.powerOff(), this.controller, () => this.#cover);
  }

  /** Switches the CRT on again. */
  powerOn(): Promise<boolean> {
    return keepSwitching(this.controller.powerOn(), this.controller, () => this.#cover);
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
}
