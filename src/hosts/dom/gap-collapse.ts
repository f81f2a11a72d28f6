// Animates the layout around an element that is being removed, so that its neighbours do not jump.
import type { StyledElement } from '../page/geometry.js';
import { createPausedAnimation } from './mask.js';

const AXES = {
  vertical: { size: 'height', sizeSuffix: 'Height', start: 'Top', end: 'Bottom', edge: 'top' },
  horizontal: { size: 'width', sizeSuffix: 'Width', start: 'Left', end: 'Right', edge: 'left' },
} as const;

const SLIDE_TIMING = { duration: 250, easing: 'ease-in-out', composite: 'add' } as const;

/** Returns the names of the CSS properties for the axis along which an element's siblings flow. */
function flowAxisOf(element: Element): (typeof AXES)[keyof typeof AXES] {
  const { display, flexDirection } = getComputedStyle(element.parentElement ?? element);
  const isRow = display.includes('flex')
    ? flexDirection.startsWith('row')
    : getComputedStyle(element).display.startsWith('inline');
  return isRow ? AXES.horizontal : AXES.vertical;
}

/** Calls `measure` while an element has `display: none`, and returns the result. */
function measureWithout<Result>({ style }: StyledElement, measure: () => Result): Result {
  const [value, priority] = [style.display, style.getPropertyPriority('display')];
  style.setProperty('display', 'none', 'important');
  const result = measure();
  style.setProperty('display', value, priority);
  return result;
}

/** A table row is as tall as the content of its cells, so every descendant must shrink too. */
function collapseTableRow(row: Element): Animation[] {
  const collapsed = {
    height: 0,
    minHeight: 0,
    paddingBlock: 0,
    marginBlock: 0,
    borderBlockWidth: 0,
    fontSize: 0,
    lineHeight: 0,
  };
  const parts = [row, ...row.querySelectorAll('*')];
  const initialStyles = parts.map((part) => {
    const { height, fontSize, lineHeight } = getComputedStyle(part);
    return { height, fontSize, lineHeight };
  });
  return parts.map((part, index) =>
    createPausedAnimation(part, [initialStyles[index] as Keyframe, collapsed]),
  );
}

/** Shrinks the space that an element takes in the layout, by as much as `progress` says. */
export class GapCollapse {
  readonly #animations: Animation[];

  constructor(element: StyledElement) {
    const style = getComputedStyle(element);
    if (style.display === 'table-row') {
      this.#animations = collapseTableRow(element);
      return;
    }
    const { size, sizeSuffix, start, end, edge } = flowAxisOf(element);
    const margin = `margin${end}` as const;
    const lengths = [
      size,
      `padding${start}`,
      `padding${end}`,
      `border${start}Width`,
      `border${end}Width`,
      `margin${start}`,
      margin,
    ] as const;
    // The size on the other axis is pinned. Otherwise text would wrap again and move the
    // neighbours.
    const pinned = {
      width: style.width,
      height: style.height,
      [`min${sizeSuffix}`]: 0,
      flex: 'none',
      overflow: 'clip',
    };
    const expanded = {
      ...pinned,
      ...Object.fromEntries(lengths.map((name) => [name, style[name]])),
    };
    const collapsed = { ...pinned, ...Object.fromEntries(lengths.map((name) => [name, '0px'])) };
    const [parent, next] = [element.parentElement ?? element, element.nextElementSibling];
    // Measures where the next sibling starts or, if there is none, the size of the parent.
    const measureFollowingEdge = (): number => {
      const box = parent.getBoundingClientRect();
      return next ? next.getBoundingClientRect()[edge] - box[edge] : box[size];
    };
    const targetEdge = measureWithout(element, measureFollowingEdge);
    const animation = createPausedAnimation(element, [expanded, collapsed]);
    // A parent's `gap`, or collapsing margins, can leave some space even at a size of zero. Measure
    // that remainder at the end of the animation, and cancel it with a negative margin.
    animation.currentTime = 1;
    let correction = 0;
    for (
      let attempt = 0, remainder = measureFollowingEdge() - targetEdge;
      attempt < 2 && Math.abs(remainder) > 0.1;
      attempt++
    ) {
      correction += remainder;
      (animation.effect as KeyframeEffect).setKeyframes([
        expanded,
        { ...collapsed, [margin]: `${-correction}px` },
      ]);
      remainder = measureFollowingEdge() - targetEdge;
    }
    animation.currentTime = 0;
    this.#animations = [animation];
  }

  /** At 0 the element has its original size, and at 1 it takes no space. */
  set progress(progress: number) {
    for (const animation of this.#animations) animation.currentTime = progress;
  }

  cancel(): void {
    for (const animation of this.#animations) animation.cancel();
  }
}

/**
 * Calls `remove`. Each sibling that moves as a result, as in a grid, then slides from its old
 * position to its new one.
 */
export function removeAndSlideSiblings(element: Element, remove: () => void): void {
  const siblings = [...(element.parentElement?.children ?? [])].filter((each) => each !== element);
  const before = siblings.map((each) => each.getBoundingClientRect());
  const parent = element.parentElement ?? element;
  const { height, display } = getComputedStyle(parent);
  remove();
  // A grid keeps a row until the row is empty and then shrinks at once, so its height is animated.
  const newHeight = getComputedStyle(parent).height;
  const hasShrunk =
    display.endsWith('grid') && Number.parseFloat(height) - Number.parseFloat(newHeight) >= 1;
  const after = siblings.map((each) => each.getBoundingClientRect());
  siblings.forEach((sibling, index) => {
    const [x, y] = [before[index].x - after[index].x, before[index].y - after[index].y];
    if (Math.hypot(x, y) >= 1)
      sibling.animate({ translate: [`${x}px ${y}px`, '0px 0px'] }, SLIDE_TIMING);
  });
  if (hasShrunk)
    parent.animate({ height: [height, newHeight], alignContent: ['start', 'start'] }, SLIDE_TIMING);
}
