// Showing and hiding an element, in ways that can be undone and that set off no CSS transition.

export type Styled = HTMLElement | SVGElement;

export function takesRoom(element: Element): boolean {
  return element.getClientRects().length > 0;
}

/** Under `transition: all`, a hidden element would linger, and each level of children again. */
function skipTransitions(element: Element): void {
  for (let rounds = 32; rounds > 0; rounds--) {
    const running = element
      .getAnimations({ subtree: true })
      .filter((each) =>
        /^(visibility|opacity|display)$/.test((each as CSSTransition).transitionProperty),
      );
    if (running.length === 0) return;
    for (const transition of running) transition.finish();
  }
}

/** Makes a change, and returns the way to undo it. */
function change(element: Styled, apply: () => void): () => void {
  const { display, visibility, opacity } = element.style;
  const wasHidden = element.hasAttribute('hidden');
  apply();
  skipTransitions(element);
  return () => {
    Object.assign(element.style, { display, visibility, opacity });
    element.toggleAttribute('hidden', wasHidden);
    skipTransitions(element);
  };
}

export function reveal(element: Styled): () => void {
  return change(element, () => {
    const { style } = element;
    element.removeAttribute('hidden');
    if (style.display === 'none') style.display = '';
    if (style.visibility === 'hidden') style.visibility = '';
    skipTransitions(element);
    const { visibility, opacity } = getComputedStyle(element);
    if (visibility !== 'visible') style.visibility = 'visible';
    // An entrance that the page animates starts clear too, and needs no help.
    if (opacity === '0' && element.getAnimations().length === 0) style.opacity = '1';
  });
}

/** It keeps its room. */
export function conceal(element: Styled): void {
  change(element, () => {
    element.style.visibility = 'hidden';
  });
}

/** It gives up its room. */
export function withdraw(element: Styled): () => void {
  return change(element, () => {
    element.setAttribute('hidden', '');
    // A page's own `display` beats the attribute.
    if (takesRoom(element)) element.style.display = 'none';
  });
}

/** An animation that only moves when it is told to. It leaves no trace in the `style` attribute. */
export function scrub(element: Element, keyframes: Keyframe[]): Animation {
  const animation = element.animate(keyframes, { duration: 1, fill: 'both' });
  animation.pause();
  return animation;
}

/** Dims an element, which can still be measured and captured. */
export class Veil {
  /** The element's own. */
  readonly opacity: string;
  readonly #animation: Animation;

  constructor(
    readonly element: Styled,
    share: number,
  ) {
    this.opacity = getComputedStyle(element).opacity;
    this.#animation = scrub(element, [{ opacity: 0 }, { opacity: this.opacity }]);
    this.share = share;
  }

  /** How much of the element shows. */
  set share(share: number) {
    this.#animation.currentTime = share;
  }

  lift(): void {
    this.#animation.cancel();
  }
}
