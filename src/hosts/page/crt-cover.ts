// Runs a CRT on a canvas that covers an element. `CrtOverlay` and `<blitfx-crt>` both run through
// this class, and differ only in where their pictures come from and what draws them.
import type { Size } from '../../core/math/size.js';
import type { CrtController } from '../../effects/crt/controller.js';
import { CanvasCover } from './canvas-cover.js';
import { afterFrame, everyFrame, everyInterval } from './frames.js';

export interface CrtPainter {
  /** Reads the current picture and returns its size, or undefined if there is none to show. */
  read(): Size | undefined;
  /** Returns the longest side that `draw` can fill. */
  maxSide(): number;
  /** Draws the picture that was last read on the canvas. */
  draw(): void;
  /** Called after an error, when the element has been uncovered for good. */
  fail(error: unknown): void;
}

/**
 * Returns `switching`, the promise of `powerOff` or `powerOn`. It must settle even if nothing is on
 * screen, so a timer advances the controller whenever `getCover` has no running cover to do that.
 */
export function keepSwitching(
  switching: Promise<boolean>,
  controller: CrtController,
  getCover: () => CrtCover | undefined,
): Promise<boolean> {
  const stop = everyInterval((seconds) => getCover()?.isOnScreen || controller.tick(seconds));
  return switching.finally(stop);
}

export class CrtCover {
  readonly #cover: CanvasCover;
  readonly #controller: CrtController;
  readonly #painter: CrtPainter;
  #stopFrames: (() => void) | undefined;

  /** Pass `slot` if the element is shown through one, and the canvas belongs in the shadow root. */
  constructor(
    canvas: HTMLCanvasElement,
    element: HTMLElement,
    controller: CrtController,
    painter: CrtPainter,
    slot?: HTMLSlotElement,
  ) {
    this.#cover = new CanvasCover(canvas, element, slot);
    this.#controller = controller;
    this.#painter = painter;
    this.isOnScreen = true;
  }

  /** While the element is off screen, it is uncovered and no frames are requested. */
  get isOnScreen(): boolean {
    return !!this.#stopFrames;
  }

  set isOnScreen(isOnScreen: boolean) {
    if (isOnScreen) {
      this.#stopFrames ??= everyFrame((seconds) => {
        this.#controller.tick(seconds);
        // By then a game has drawn, whichever callback was requested first.
        afterFrame(() => this.#stopFrames && this.render());
      });
      return;
    }
    this.#stopFrames?.();
    this.#stopFrames = undefined;
    this.#cover.visible = this.#cover.updatePlacement(false);
  }

  render(): void {
    const [cover, painter] = [this.#cover, this.#painter];
    try {
      const size = cover.updatePlacement(true) && painter.read();
      cover.visible = !!size;
      if (!size) return;
      cover.resizeBuffer(size.width, size.height, painter.maxSide());
      painter.draw();
    } catch (error) {
      // Showing the element without the effect is better than showing a frozen picture.
      this.remove();
      painter.fail(error);
    }
  }

  remove(): void {
    this.isOnScreen = false;
    this.#cover.remove();
  }
}
