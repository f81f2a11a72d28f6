// Makes a canvas stand exactly where a picture element does, without touching the page's layout.

/** What gives an element its look, apart from the picture. */
const BORROWED = [
  'background',
  'border',
  'border-radius',
  'box-shadow',
  'clip-path',
  'mask',
  'object-fit',
  'object-position',
  'overflow',
  'overflow-clip-margin',
  'padding',
  'visibility',
  'z-index',
];

export class Cover {
  readonly #canvas: HTMLCanvasElement;
  readonly #element: HTMLElement;
  readonly #slot: HTMLSlotElement | undefined;
  readonly #style: CSSStyleDeclaration;
  readonly #opacity: string;
  #left = 0;
  #top = 0;

  constructor(canvas: HTMLCanvasElement, element: HTMLElement, slot?: HTMLSlotElement) {
    this.#slot = slot;
    this.#canvas = canvas;
    this.#element = element;
    this.#style = getComputedStyle(element);
    this.#opacity = element.style.opacity;
    // A page's rules for canvases are meant for its own.
    canvas.style.cssText =
      'all:initial;box-sizing:border-box;pointer-events:none;left:0;top:0;width:99px;height:99px';
    canvas.ariaHidden = 'true';
  }

  /** The element is made clear meanwhile: a hidden one would take no clicks or focus. */
  set shows(shows: boolean) {
    this.#canvas.style.opacity = shows ? '1' : '0';
    this.#element.style.opacity = shows ? '0' : this.#opacity;
  }

  /** Whether the element can be covered: it is in sight, takes up room, and is not alone in full screen. */
  follow(isInSight: boolean): boolean {
    const element = this.#element;
    const { style } = this.#canvas;
    const canCover =
      isInSight &&
      element.clientWidth * element.clientHeight > 0 &&
      !element.matches(':fullscreen');
    style.display = canCover ? 'block' : 'none';
    if (!canCover) return false;
    // An element that is shown through a slot keeps its cover beside that slot.
    const neighbour = this.#slot ?? element;
    if (this.#canvas.parentNode !== neighbour.parentNode) neighbour.after(this.#canvas);
    for (const name of BORROWED) style.setProperty(name, this.#style.getPropertyValue(name));
    style.position = this.#style.position === 'fixed' ? 'fixed' : 'absolute';
    this.#place(element.getBoundingClientRect());
    return true;
  }

  /** Gives the canvas one pixel for each device pixel that a picture of this shape will cover. */
  fit(pictureWidth: number, pictureHeight: number): void {
    const canvas = this.#canvas;
    const { objectFit, paddingLeft, paddingRight, paddingTop, paddingBottom } = this.#style;
    const outer = canvas.getBoundingClientRect();
    const frameX = canvas.offsetWidth - canvas.clientWidth + sum(paddingLeft, paddingRight);
    const frameY = canvas.offsetHeight - canvas.clientHeight + sum(paddingTop, paddingBottom);
    let across = (outer.width * (1 - frameX / canvas.offsetWidth)) / pictureWidth;
    let down = (outer.height * (1 - frameY / canvas.offsetHeight)) / pictureHeight;
    if (objectFit !== 'fill')
      across = down = (objectFit === 'cover' ? Math.max : Math.min)(across, down);
    // These show the canvas at its own size, so it must have the picture's.
    if (objectFit === 'none' || (objectFit === 'scale-down' && across >= 1))
      across = down = 1 / devicePixelRatio;
    else if (objectFit === 'scale-down') canvas.style.objectFit = 'contain';
    const width = Math.max(1, Math.round(pictureWidth * across * devicePixelRatio));
    const height = Math.max(1, Math.round(pictureHeight * down * devicePixelRatio));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  }

  remove(): void {
    this.#canvas.remove();
    this.shows = false;
  }

  /** By measuring, which holds whatever the containing block is and however it is scaled. */
  #place(wanted: DOMRect): void {
    const { style } = this.#canvas;
    const found = this.#canvas.getBoundingClientRect();
    const scaleX = snap(found.width / Number.parseFloat(style.width));
    const scaleY = snap(found.height / Number.parseFloat(style.height));
    if (!(scaleX > 0 && scaleY > 0)) return;
    this.#left += (wanted.left - found.left) / scaleX;
    this.#top += (wanted.top - found.top) / scaleY;
    style.left = `${this.#left}px`;
    style.top = `${this.#top}px`;
    style.width = `${wanted.width / scaleX}px`;
    style.height = `${wanted.height / scaleY}px`;
  }
}

function sum(first: string, second: string): number {
  return Number.parseFloat(first) + Number.parseFloat(second);
}

/** Layout rounds lengths, and a scale that only seems not to be 1 would make the canvas tremble. */
function snap(scale: number): number {
  return Math.round(scale * 1024) / 1024;
}
