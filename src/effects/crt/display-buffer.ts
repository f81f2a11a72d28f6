// A small canvas that the browser stretches has too few pixels for scanlines. So a host that draws
// the whole canvas through a CRT gives it a drawing buffer with one pixel for each of the display's.
// Nothing else may notice: games lay themselves out by the canvas's `width` and `height`, engines
// map pointers by them, and the page may size the canvas by them.
import type { Size } from '../../core/math/size.js';

const SIDES = ['width', 'height'] as const;

/** The size of the canvas's picture in display pixels, or undefined if that is unknown. */
function measureOnDisplay(canvas: HTMLCanvasElement): Size | undefined {
  if (!canvas.isConnected) return undefined;
  const style = getComputedStyle(canvas);
  // With any other fit, the picture does not fill the element.
  if (style.objectFit !== 'fill') return undefined;
  const box = canvas.getBoundingClientRect();
  // The browser snaps each edge of the picture to a display pixel.
  const edge = (side: 'left' | 'right' | 'top' | 'bottom', inwards: number): number => {
    const inset = [`border-${side}-width`, `padding-${side}`].reduce(
      (sum, name) => sum + Number.parseFloat(style.getPropertyValue(name)),
      0,
    );
    return Math.round((box[side] + inwards * inset) * devicePixelRatio);
  };
  const width = edge('right', -1) - edge('left', 1);
  const height = edge('bottom', -1) - edge('top', 1);
  return width > 0 && height > 0 ? { width, height } : undefined;
}

export class DisplayBuffer {
  readonly #canvas: HTMLCanvasElement;
  readonly #maxSide: number;
  /** The canvas's size as the engine set it. It is present only while the buffer differs. */
  #nominal: { width: number; height: number } | undefined;
  /** The inline styles that were there before `#holdLayout` replaced them. */
  readonly #savedStyles = new Map<string, string>();

  constructor(canvas: Size, maxSide: number) {
    this.#canvas = canvas as HTMLCanvasElement;
    this.#maxSide = maxSide;
  }

  /**
   * Call this before drawing a frame. It returns the size of the buffer, or undefined if the canvas
   * is not stretched and so has its own. `adjust` may choose another size than the display's.
   */
  fit(adjust = (shown: Size): Size => shown): Size | undefined {
    const canvas = this.#canvas;
    const shown = measureOnDisplay(canvas);
    const size = shown && adjust(shown);
    const isStretched = size && SIDES.some((side) => size[side] !== canvas[side]);
    if (!isStretched || Math.max(size.width, size.height) > this.#maxSide) {
      this.release();
      return undefined;
    }
    if (!this.#nominal) this.#hideBuffer();
    for (const side of SIDES) {
      // Setting a side clears the canvas, even if the value is the same.
      if (canvas.getAttribute(side) !== `${size[side]}`) canvas.setAttribute(side, `${size[side]}`);
    }
    return size;
  }

  /** Gives the canvas its own size and styles again. */
  release(): void {
    const [canvas, nominal] = [this.#canvas, this.#nominal];
    if (!nominal) return;
    this.#nominal = undefined;
    for (const side of SIDES) Reflect.deleteProperty(canvas, side);
    Object.assign(canvas, nominal);
    for (const [name, value] of this.#savedStyles) canvas.style.setProperty(name, value);
    this.#savedStyles.clear();
  }

  /** Makes the canvas's `width` and `height` properties stand for its nominal size. */
  #hideBuffer(): void {
    const canvas = this.#canvas;
    const nominal = { width: canvas.width, height: canvas.height };
    this.#nominal = nominal;
    const ownsRatio = getComputedStyle(canvas).aspectRatio.startsWith('auto');
    for (const side of SIDES) {
      Object.defineProperty(canvas, side, {
        configurable: true,
        get: () => nominal[side],
        set: (length: number) => {
          nominal[side] = Math.floor(length);
          this.#holdLayout(nominal, ownsRatio);
        },
      });
    }
    this.#holdLayout(nominal, ownsRatio);
  }

  /** Makes the page lay the canvas out as if its buffer had the nominal size. */
  #holdLayout({ width, height }: Size, ownsRatio: boolean): void {
    const { style } = this.#canvas;
    const styles = {
      contain: 'size',
      'contain-intrinsic-size': `${width}px ${height}px`,
      ...(ownsRatio && { 'aspect-ratio': `auto ${width} / ${height}` }),
    };
    for (const [name, value] of Object.entries(styles)) {
      if (!this.#savedStyles.has(name)) this.#savedStyles.set(name, style.getPropertyValue(name));
      style.setProperty(name, value);
    }
  }
}
