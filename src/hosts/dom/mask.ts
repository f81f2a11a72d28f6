// Fades and cuts a real element with paused animations, which, unlike inline styles, leave no trace
// in its `style` attribute and start no CSS transition.
import type { Visibility } from '../page/element-morph.js';
import { boxesOf, findTextClipElement, isElement, withCaption } from '../page/geometry.js';

/** Creates a paused animation, which the caller seeks by setting `currentTime` from 0 to 1. */
export function createPausedAnimation(element: Element, keyframes: Keyframe[]): Animation {
  const animation = element.animate(keyframes, { duration: 1, fill: 'both' });
  animation.pause();
  return animation;
}

export class ElementMask {
  readonly #boxes: { element: Element; opacity: number; animation: Animation }[];
  /**
   * Opacity has no effect on text that an ancestor paints with `background-clip: text`, or on bare
   * text under `display: contents`. Such text is hidden by an animation of `visibility`.
   */
  readonly #textAnimation: Animation | undefined;
  #visibility: Visibility = { opacity: 1 };
  #blocksPointer = false;

  /** The element must be laid out. */
  constructor(element: Element) {
    const nodes = boxesOf(element);
    this.#boxes = nodes
      .filter(isElement)
      .flatMap(withCaption)
      .map((box) => ({
        element: box,
        opacity: +getComputedStyle(box).opacity,
        animation: createPausedAnimation(box, []),
      }));
    if (!nodes.every(isElement) || (findTextClipElement(element) ?? element) !== element)
      this.#textAnimation = createPausedAnimation(element, []);
  }

  apply(visibility: Visibility, blocksPointer = this.#blocksPointer): void {
    this.#visibility = visibility;
    this.#blocksPointer = blocksPointer;
    const hold = (animation: Animation | undefined, style: Keyframe): void =>
      (animation?.effect as KeyframeEffect | undefined)?.setKeyframes([style, style]);
    for (const { element, opacity, animation } of this.#boxes) {
      const clipPath = visibility.clipPaths?.get(element);
      hold(animation, {
        ...(visibility.opacity < 1 && { opacity: opacity * visibility.opacity }),
        ...(clipPath && { clipPath }),
        ...(blocksPointer && { pointerEvents: 'none' }),
      });
    }
    hold(this.#textAnimation, visibility.opacity < 0.5 ? { visibility: 'hidden' } : {});
  }

  /** Calls `measure` while the element looks as it would without the mask. */
  lift(measure: () => void): void {
    const visibility = this.#visibility;
    this.apply({ opacity: 1 });
    try {
      measure();
    } finally {
      this.apply(visibility);
    }
  }

  remove(): void {
    for (const { animation } of this.#boxes) animation.cancel();
    this.#textAnimation?.cancel();
  }
}
