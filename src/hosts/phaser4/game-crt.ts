// Phaser's filters apply to one camera. To cover a whole game, this redirects the renderer into an
// offscreen target while the covered scenes draw, and then draws that target to the canvas through
// the CRT. The redirection must be undone before an excluded scene draws, and before the frame
// ends. If the browser stretches the canvas, the canvas gets a buffer of the display's size. Then
// the excluded scenes are captured too, because they have to be stretched to that buffer.
import type { Size } from '../../core/math/size.js';
import { withControls } from '../../core/playback/controls.js';
import { CRT_CONTROLS, type CrtController } from '../../effects/crt/controller.js';
import { DisplayBuffer } from '../../effects/crt/display-buffer.js';
import { renderCrt } from '../../effects/crt/gpu.js';
import { measureCanvasStretch } from '../../effects/crt/stretch.js';
import { withBlend } from './blend.js';
import { createCanvasSubstitute } from './canvas-substitute.js';
import { devices, type PhaserDevice, type PhaserOffscreen, targetOf } from './device.js';
import { type DrawingContext, type GlTexture, Phaser, type Renderer } from './engine.js';
import { redirectDrawing, scaleSnapshotRequest } from './internals.js';
import { addPointerMapping } from './pointer.js';
import { drawQuad, FULL_UVS } from './quads.js';

/**
 * A CRT on a whole game, created by `addCrt`. It runs on the game's clock, lasts across scenes, and
 * covers the game's `backgroundColor` too. Scenes keep their order, so a scene listed in `except`
 * is drawn undistorted above or below the CRT, and receives clicks as usual.
 */
export class GameCrt extends withControls(class {}, CRT_CONTROLS) {
  /**
   * The number of canvas pixels per pixel of length in the options. Raise it if the game's canvas
   * is sized for a high-DPI display.
   */
  resolution = 1;
  /** Set this to false to show the game without the CRT. */
  active = true;
  /** @internal */
  readonly controller: CrtController;
  readonly #renderer: Renderer;
  readonly #device: PhaserDevice;
  readonly #except: readonly string[];
  readonly #removePointerMapping: () => void;
  readonly #displayBuffer: DisplayBuffer;
  /** The size of the canvas's buffer in this frame, if that is not the game's size. */
  #displaySize: Size | undefined;
  #offscreen: PhaserOffscreen | undefined;
  /** The canvas's drawing context, saved while drawing is redirected into `#offscreen`. */
  #canvasContext: DrawingContext | undefined;
  /**
   * True until the frame's first camera draws. It is undefined between frames, because a scene that
   * is rendered then is not being shown on screen, and must not be redirected.
   */
  #isCanvasEmpty: boolean | undefined;
  #includesBackground = false;
  /** Whether the scenes that are being captured go through the CRT. */
  #isCaptureCovered = false;

  /** @internal */
  constructor(renderer: Renderer, controller: CrtController, except: readonly string[]) {
    super();
    this.controller = controller;
    this.#renderer = renderer;
    this.#device = devices.acquire(renderer);
    this.#except = except;
    this.#displayBuffer = new DisplayBuffer(renderer.canvas, this.#device.maxSide);
    this.#removePointerMapping = addPointerMapping(renderer.game, ({ scene }, point) =>
      this.#covers(scene) ? this.toSource(point, renderer) : point,
    );
    this.#toggleListeners('on');
  }

  /** Removes the CRT from the game and frees its resources. Destroying the game does this too. */
  destroy(): void {
    if (this.controller.hasEnded) return;
    this.#flushCapture();
    this.controller.end('destroyed');
    this.#toggleListeners('off');
    this.#removePointerMapping();
    this.#displayBuffer.release();
    this.#offscreen?.dispose();
    devices.release(this.#renderer);
  }

  #toggleListeners(method: 'on' | 'off'): void {
    const { PRE_RENDER, RENDER, POST_RENDER } = Phaser.Renderer.Events;
    const { POST_STEP, DESTROY } = Phaser.Core.Events;
    const { events } = this.#renderer.game;
    events[method](POST_STEP, this.#tick, this);
    events[method](DESTROY, this.destroy, this);
    this.#renderer[method](PRE_RENDER, this.#beginFrame, this);
    this.#renderer[method](RENDER, this.#beforeCamera, this);
    this.#renderer[method](POST_RENDER, this.#endFrame, this);
  }

  #covers({ sys }: Phaser.Scene): boolean {
    return this.active && !this.#except.includes(sys.settings.key);
  }

  #tick(_time: number, milliseconds: number): void {
    this.controller.tick(milliseconds / 1000);
  }

  #beginFrame(): void {
    this.#isCanvasEmpty = true;
    if (!this.active) this.#displayBuffer.release();
    this.#displaySize = this.active ? this.#displayBuffer.fit() : undefined;
  }

  /**
   * Consecutive covered scenes are captured together and drawn through the CRT once, so the
   * excluded scenes keep their place in the drawing order.
   */
  #beforeCamera(scene: Phaser.Scene): void {
    if (this.#isCanvasEmpty === undefined) return;
    const isCovered = this.#covers(scene);
    if (isCovered !== this.#isCaptureCovered) this.#flushCapture();
    if (!this.#canvasContext && (isCovered || this.#displaySize)) this.#beginCapture(isCovered);
    this.#isCanvasEmpty = false;
  }

  #endFrame(): void {
    // If no scene drew, as happens during a scene change, the CRT still shows the background.
    if (this.#isCanvasEmpty && this.active) this.#beginCapture(true);
    this.#flushCapture();
    this.#isCanvasEmpty = undefined;
    if (this.#displaySize) scaleSnapshotRequest(this.#renderer, this.#displaySize);
  }

  #beginCapture(isCovered: boolean): void {
    this.#isCaptureCovered = isCovered;
    const canvas = this.#renderer.baseDrawingContext;
    if (this.#offscreen?.width !== canvas.width || this.#offscreen.height !== canvas.height) {
      this.#offscreen?.dispose();
      this.#offscreen = createCanvasSubstitute(this.#device, canvas);
    }
    const { context } = this.#offscreen;
    this.#includesBackground = !!this.#isCanvasEmpty;
    const background = this.#includesBackground ? canvas.state.colorClearValue : undefined;
    const [red, green, blue, alpha] = (background ?? [0, 0, 0, 0]) as number[];
    context.setClearColor(red, green, blue, alpha);
    this.#device.clear(this.#offscreen);
    this.#canvasContext = redirectDrawing(this.#renderer, context);
  }

  #flushCapture(): void {
    const [canvas, offscreen] = [this.#canvasContext, this.#offscreen];
    if (!(canvas && offscreen)) return;
    const [controller, displaySize] = [this.controller, this.#displaySize];
    redirectDrawing(this.#renderer, canvas);
    this.#canvasContext = undefined;
    const output = withBlend(canvas, this.#includesBackground ? 'replace' : 'normal');
    if (displaySize) output.resize(displaySize.width, displaySize.height);
    if (this.#isCaptureCovered) {
      controller.stretch = displaySize ? undefined : measureCanvasStretch(this.#renderer.canvas);
      const frame = controller.frameFor(offscreen, output, this.resolution);
      renderCrt(this.#device, frame, offscreen, targetOf(output));
    } else {
      const stretch = { a: output.width, b: 0, c: 0, d: output.height, tx: 0, ty: 0 };
      drawQuad(output, offscreen.context.texture as GlTexture, FULL_UVS, stretch);
      this.#renderer.renderNodes.finishBatch();
    }
  }
}
