/// <reference lib="esnext.disposable" preserve="true" />

import { refuse } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { MOTION_OPTIONS, type MotionOptions } from '../../core/playback/reduced-motion.js';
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
  autoCapture: { type: 'boolean', default: true, meaning: 'Reads the source at every frame.' },
  ...MOTION_OPTIONS,
} as const;

type Source = HTMLCanvasElement | HTMLVideoElement;

/**
 * Shows any canvas or video on a CRT, on a canvas of its own that keeps itself exactly over the
 * source. Clicks and keys still reach the source.
 */
export class CrtOverlay {
  /** The canvas that shows the picture. */
  readonly canvas: HTMLCanvasElement;
  /** Has the `crt`, `intensity` and `resolution` to change. */
  readonly renderer: CrtRenderer;
  /** Seconds to hold the effect at. While it is null, the effect follows the page's clock. */
  time: number | null = null;
  readonly #source: Source;
  readonly #gl: WebGL2RenderingContext;
  readonly #cover: Cover;
  readonly #autoCaptures: boolean;
  readonly #observer = new ResizeObserver(() => this.#paint());
  readonly #start = performance.now();
  #picture: ImageTexture | undefined;
  #request = 0;
  #isDisposed = false;

  constructor(source: Source, crt: Crt = new Crt(), options: CrtOverlayOptions = {}) {
    if (source?.localName !== 'canvas' && source?.localName !== 'video') {
      refuse('source', 'a <canvas> or <video> element', source);
    }
    const { autoCapture, ...motion } = resolveOptions('CrtOverlay', OVERLAY_OPTIONS, options);
    this.canvas = document.createElement('canvas');
    const gl = this.canvas.getContext('webgl2', { antialias: false, depth: false });
    if (!gl) throw new Error('A CrtOverlay needs WebGL2, which this browser does not offer.');
    this.renderer = new CrtRenderer(gl, crt, motion);
    this.#source = source;
    this.#gl = gl;
    this.#cover = new Cover(this.canvas, source);
    this.#autoCaptures = autoCapture;
    this.#paint(true);
    this.#schedule();
  }

  /**
   * Reads the source as it is now. A WebGL canvas can be read only in the frame in which it was
   * drawn, so if yours skips frames, turn `autoCapture` off and call this after each of its draws.
   */
  capture(): void {
    if (this.#isDisposed) throw new Error('This CrtOverlay has been disposed. Make a new one.');
    if (widthOf(this.#source) * heightOf(this.#source) === 0) return;
    if (this.#picture) this.#picture.update();
    else this.#picture = new ImageTexture(this.#gl, this.#source);
  }

  /** Removes the canvas, and shows the source as it was. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    cancelAnimationFrame(this.#request);
    this.#observer.disconnect();
    this.#cover.remove();
    this.#picture?.dispose();
    this.renderer.dispose();
    // A page may have only so many contexts, and the browser would drop the oldest: the game's.
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** Disposes of it at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.dispose();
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
    try {
      const canCover = this.#cover.follow() && !this.#gl.isContextLost();
      if (captures && canCover) this.capture();
      const picture = canCover ? this.#picture : undefined;
      this.#cover.shows = picture !== undefined;
      if (!picture) return;
      this.#cover.fit(picture.width, picture.height);
      this.renderer.draw(picture, this.time ?? (performance.now() - this.#start) / 1000);
    } catch (error) {
      // Better the bare source than a picture that has frozen.
      this.dispose();
      throw error;
    }
  }
}
