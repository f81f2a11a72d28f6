// Shows and hides elements in ways that can be undone, and that play no CSS transition.
import { findTextClipElement } from '../page/geometry.js';

export type StyledElement = HTMLElement | SVGElement;

export function isLaidOut(element: Element): boolean {
  return element.getClientRects().length > 0;
}

/**
 * Finishes the CSS transitions that showing or hiding an element has started. Under `transition:
 * all` a hidden element would linger. Each level of descendants then starts a transition of its
 * own, which is why this repeats.
 */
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

/** Calls `apply`, and returns a function that restores the element's earlier visibility. */
function applyUndoable(element: StyledElement, apply: () => void): () => void {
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

/** Makes an element visible, however it was hidden. Returns a function that undoes the change. */
export function reveal(element: StyledElement): () => void {
  return applyUndoable(element, () => {
    const { style } = element;
    element.removeAttribute('hidden');
    if (style.display === 'none') style.display = '';
    if (style.visibility === 'hidden') style.visibility = '';
    skipTransitions(element);
    const { display, visibility, opacity } = getComputedStyle(element);
    // If the element is still hidden, a style sheet hides it, and an inline style must override
    // that.
    if (display === 'none') style.display = 'revert';
    if (visibility !== 'visible') style.visibility = 'visible';
    // An element with an entrance animation also starts transparent, but will appear by itself.
    if (opacity === '0' && element.getAnimations().length === 0) style.opacity = '1';
  });
}

/**
 * Skips to the end of the finite CSS animations on an element and its descendants. Otherwise an
 * entrance animation would be captured at its start, when there is nothing to see.
 */
export function finishEntranceAnimations(element: Element): void {
  for (const animation of element.getAnimations({ subtree: true })) {
    const hasEnd = Number.isFinite(animation.effect?.getComputedTiming().endTime);
    if (animation instanceof CSSAnimation && hasEnd) animation.finish();
  }
}

/**
 * Finds an ancestor with `background-clip: text`. The ancestor paints this element's text, so the
 * element's own opacity has no effect on that text.
 */
export function findTextClipAncestor(element: Element): Element | undefined {
  const found = findTextClipElement(element);
  return found === element ? undefined : found;
}

export function hideKeepingSpace(element: StyledElement): void {
  applyUndoable(element, () => {
    element.style.visibility = 'hidden';
  });
}

/** Hides an element so that it takes no space. Returns a function that undoes the change. */
export function hideFromLayout(element: StyledElement): () => void {
  return applyUndoable(element, () => {
    element.setAttribute('hidden', '');
    // A `display` rule in the page's CSS overrides the `hidden` attribute.
    if (isLaidOut(element)) element.style.display = 'none';
  });
}

/**
 * Creates a paused animation, which the caller seeks by setting `currentTime` from 0 to 1. Unlike
 * an inline style, an animation leaves no trace in the `style` attribute.
 */
export function createPausedAnimation(element: Element, keyframes: Keyframe[]): Animation {
  const animation = element.animate(keyframes, { duration: 1, fill: 'both' });
  animation.pause();
  return animation;
}

/**
 * Overrides an element's opacity until `restore` is called. Meanwhile the element takes no clicks,
 * but can still be measured and captured.
 */
export class OpacityOverride {
  /** The element's computed opacity before the override. */
  readonly opacity: string;
  readonly #animation: Animation;

  constructor(
    readonly element: StyledElement,
    opacityScale: number,
  ) {
    this.opacity = getComputedStyle(element).opacity;
    const [hiddenStyle, visibleStyle] = findTextClipAncestor(element)
      ? [{ visibility: 'hidden' }, { visibility: 'visible' }]
      : [];
    this.#animation = createPausedAnimation(element, [
      { opacity: 0, pointerEvents: 'none', ...hiddenStyle },
      { opacity: this.opacity, pointerEvents: 'none', ...visibleStyle },
    ]);
    this.opacityScale = opacityScale;
  }

  /** Multiplies the element's own opacity: 0 is transparent, and 1 is unchanged. */
  set opacityScale(opacityScale: number) {
    this.#animation.currentTime = opacityScale;
  }

  restore(): void {
    this.#animation.cancel();
  }
}
