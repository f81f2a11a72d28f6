// Keeps a canvas exactly over an element, without affecting the page's layout. The canvas is
// positioned absolutely and copies the element's styles, and the element is made transparent while
// the canvas is shown.
import { MAX_CANVAS_PIXELS, resizeCanvas } from './renderer.js';

/** The CSS properties that the canvas copies from the element, so that the two look the same. */
const COPIED_STYLES = [
  'background',
  'border',
  'border-radius',
  'box-shadow',
  'clip-path',
  'filter',
  'mask',
  'mix-blend-mode',
  'object-fit',
  'object-position',
  'overflow',
  'overflow-clip-margin',
  'padding',
  'visibility',
  'z-index',
];

/**
 * A video with controls stays visible, above the canvas. Only its picture is moved out of its box,
 * which leaves the browser's own controls in place.
 */
const ONLY_CONTROLS = {
  objectPosition: '-99999px 0',
  background: 'none',
  boxShadow: 'none',
};

export class CanvasCover {
  readonly #canvas: HTMLCanvasElement;
  readonly #element: HTMLElement;
  readonly #slot: HTMLSlotElement | undefined;
  readonly #computedStyle: CSSStyleDeclaration;
  /** The element's own inline opacity, which is restored when the canvas is hidden. */
  readonly #inlineOpacity: string;
  /** The element's opacity before it was covered, which the canvas takes over. */
  readonly #canvasOpacity: string;
  #onlyControls: Animation | undefined;
  #left = 0;
  #top = 0;

  constructor(canvas: HTMLCanvasElement, element: HTMLElement, slot?: HTMLSlotElement) {
    this.#slot = slot;
    this.#canvas = canvas;
    this.#element = element;
    this.#computedStyle = getComputedStyle(element);
    this.#inlineOpacity = element.style.opacity;
    // If the element is transparent or animating, assume an opacity of 1. It is probably fading in,
    // or another overlay has only just been removed from it.
    this.#canvasOpacity =
      Number(this.#computedStyle.opacity) && !element.getAnimations().length
        ? this.#computedStyle.opacity
        : '1';
    // `all:initial` stops the page's CSS rules for its own canvases from applying to this one.
    canvas.style.cssText =
      'all:initial;box-sizing:border-box;pointer-events:none;left:0;top:0;width:99px;height:99px';
    canvas.setAttribute('aria-hidden', 'true');
  }

  /**
   * Shows the canvas in place of the element, or the element again. The element is made transparent
   * instead of hidden, because a hidden element receives no clicks or focus.
   */
  set visible(shows: boolean) {
    this.#canvas.style.opacity = shows ? this.#canvasOpacity : '0';
    const keepsControls = shows && this.#element.matches('video[controls]');
    const { style } = this.#element;
    const opacity = shows && !keepsControls ? '0' : this.#inlineOpacity;
    // Writing the same value again would still count as a mutation, at every frame.
    if (style.opacity !== opacity) style.opacity = opacity;
    if (keepsControls) {
      // Only a positioned video paints its controls above the canvas that comes before it.
      const position = this.#computedStyle.position.replace('static', 'relative');
      const keyframe = { ...ONLY_CONTROLS, position };
      this.#onlyControls ??= this.#element.animate(keyframe, { fill: 'forwards' });
    } else {
      this.#onlyControls?.cancel();
      this.#onlyControls = undefined;
    }
  }

  /**
   * Moves the canvas over the element and copies the element's styles. Returns false, and hides the
   * canvas, if the element is off screen, has no area, or is itself the full-screen element.
   */
  updatePlacement(isOnScreen: boolean): boolean {
    const element = this.#element;
    const { style } = this.#canvas;
    const canCover =
      isOnScreen &&
      element.clientWidth * element.clientHeight > 0 &&
      !element.matches(':fullscreen');
    style.display = canCover ? 'block' : 'none';
    if (!canCover) return false;
    // The canvas goes before a slot, so that it stays under any caption, and before any controls.
    const sibling = this.#slot ?? element;
    if (this.#canvas.parentNode !== sibling.parentNode)
      sibling[this.#slot || element.localName === 'video' ? 'before' : 'after'](this.#canvas);
    // While a video shows only its controls, its styles are not its own, so the canvas keeps the last.
    for (const name of this.#onlyControls ? [] : COPIED_STYLES)
      style.setProperty(name, this.#computedStyle.getPropertyValue(name));
    style.position = this.#computedStyle.position === 'fixed' ? 'fixed' : 'absolute';
    this.#moveTo(element.getBoundingClientRect());
    return true;
  }

  /**
   * Resizes the canvas's drawing buffer to one pixel for each device pixel that a picture of this
   * size will cover, given the element's `object-fit`. Past `maxSide`, or past what a canvas can
   * hold, the buffer is made smaller and the browser enlarges it.
   */
  resizeBuffer(pictureWidth: number, pictureHeight: number, maxSide: number): void {
    const canvas = this.#canvas;
    const { objectFit, paddingLeft, paddingRight, paddingTop, paddingBottom } = this.#computedStyle;
    const outer = canvas.getBoundingClientRect();
    const insetX = canvas.offsetWidth - canvas.clientWidth + sumLengths(paddingLeft, paddingRight);
    const insetY =
      canvas.offsetHeight - canvas.clientHeight + sumLengths(paddingTop, paddingBottom);
    let scaleX = (outer.width * (1 - insetX / canvas.offsetWidth)) / pictureWidth;
    let scaleY = (outer.height * (1 - insetY / canvas.offsetHeight)) / pictureHeight;
    if (objectFit !== 'fill')
      scaleX = scaleY = (objectFit === 'cover' ? Math.max : Math.min)(scaleX, scaleY);
    // These values of `object-fit` show the canvas at its natural size, so the canvas must have the
    // same size as the picture.
    if (objectFit === 'none' || (objectFit === 'scale-down' && scaleX >= 1))
      scaleX = scaleY = 1 / devicePixelRatio;
    else if (objectFit === 'scale-down') canvas.style.objectFit = 'contain';
    const [width, height] = [pictureWidth * scaleX, pictureHeight * scaleY];
    const density = Math.min(
      devicePixelRatio,
      maxSide / Math.max(width, height),
      Math.sqrt(MAX_CANVAS_PIXELS / (width * height)),
    );
    resizeCanvas(
      canvas,
      Math.max(1, Math.round(width * density)),
      Math.max(1, Math.round(height * density)),
    );
  }

  remove(): void {
    this.#canvas.remove();
    this.visible = false;
  }

  /**
   * Moves and resizes the canvas to cover `wanted`. It measures the canvas and corrects the
   * difference, which works with any containing block, even a scaled one.
   */
  #moveTo(wanted: DOMRect): void {
    const { style } = this.#canvas;
    const actual = this.#canvas.getBoundingClientRect();
    const scaleX = roundScale(actual.width / Number.parseFloat(style.width));
    const scaleY = roundScale(actual.height / Number.parseFloat(style.height));
    if (!(scaleX > 0 && scaleY > 0)) return;
    this.#left += (wanted.left - actual.left) / scaleX;
    this.#top += (wanted.top - actual.top) / scaleY;
    style.left = `${this.#left}px`;
    style.top = `${this.#top}px`;
    style.width = `${wanted.width / scaleX}px`;
    style.height = `${wanted.height / scaleY}px`;
  }
}

function sumLengths(first: string, second: string): number {
  return Number.parseFloat(first) + Number.parseFloat(second);
}

/**
 * Rounds a measured scale. Layout rounds lengths, so a true scale of 1 can measure slightly off,
 * which would make the canvas jitter.
 */
function roundScale(scale: number): number {
  return Math.round(scale * 1024) / 1024;
}
