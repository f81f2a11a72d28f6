// Closes the gap that an element is about to leave.
import { type Styled, scrub } from './presence.js';

const AXES = {
  down: { size: 'height', Size: 'Height', start: 'Top', end: 'Bottom', edge: 'top' },
  across: { size: 'width', Size: 'Width', start: 'Left', end: 'Right', edge: 'left' },
} as const;

const SLIDE = { duration: 250, easing: 'ease-in-out', composite: 'add' } as const;

function axisOf(element: Element): (typeof AXES)[keyof typeof AXES] {
  const { display, flexDirection } = getComputedStyle(element.parentElement ?? element);
  const isRow = display.includes('flex')
    ? flexDirection.startsWith('row')
    : getComputedStyle(element).display.startsWith('inline');
  return isRow ? AXES.across : AXES.down;
}

/** What `measure` finds while an element takes no room. */
function without<Result>({ style }: Styled, measure: () => Result): Result {
  const [value, priority] = [style.display, style.getPropertyPriority('display')];
  style.setProperty('display', 'none', 'important');
  const result = measure();
  style.setProperty('display', value, priority);
  return result;
}

/** A row is as tall as what its cells hold, so all of that must shrink. */
function flattenRow(row: Element): Animation[] {
  const flat = {
    height: 0,
    minHeight: 0,
    paddingBlock: 0,
    marginBlock: 0,
    borderBlockWidth: 0,
    fontSize: 0,
    lineHeight: 0,
  };
  const parts = [row, ...row.querySelectorAll('*')];
  const starts = parts.map((part) => {
    const { height, fontSize, lineHeight } = getComputedStyle(part);
    return { height, fontSize, lineHeight };
  });
  return parts.map((part, index) => scrub(part, [starts[index] as Keyframe, flat]));
}

export class Gap {
  readonly #animations: Animation[];

  constructor(element: Styled) {
    const style = getComputedStyle(element);
    if (style.display === 'table-row') {
      this.#animations = flattenRow(element);
      return;
    }
    const { size, Size, start, end, edge } = axisOf(element);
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
    // Its other side is held, or text that wraps anew would push its neighbours about.
    const held = {
      width: style.width,
      height: style.height,
      [`min${Size}`]: 0,
      flex: 'none',
      overflow: 'clip',
    };
    const open = { ...held, ...Object.fromEntries(lengths.map((name) => [name, style[name]])) };
    const shut = { ...held, ...Object.fromEntries(lengths.map((name) => [name, '0px'])) };
    const [parent, next] = [element.parentElement ?? element, element.nextElementSibling];
    const follower = (): number => {
      const box = parent.getBoundingClientRect();
      return next ? next.getBoundingClientRect()[edge] - box[edge] : box[size];
    };
    const goal = without(element, follower);
    const animation = scrub(element, [open, shut]);
    // A parent's `gap`, or margins that collapse, leave a rest. A margin below zero takes it up.
    animation.currentTime = 1;
    let taken = 0;
    for (let round = 0, rest = follower() - goal; round < 2 && Math.abs(rest) > 0.1; round++) {
      taken += rest;
      (animation.effect as KeyframeEffect).setKeyframes([
        open,
        { ...shut, [margin]: `${-taken}px` },
      ]);
      rest = follower() - goal;
    }
    animation.currentTime = 0;
    this.#animations = [animation];
  }

  /** From 0, as it was, to 1. */
  set closed(share: number) {
    for (const animation of this.#animations) animation.currentTime = share;
  }

  reopen(): void {
    for (const animation of this.#animations) animation.cancel();
  }
}

/** Calls `remove`, and has each sibling that it moves, as in a grid, slide to its new place. */
export function slideSiblings(element: Element, remove: () => void): void {
  const siblings = [...(element.parentElement?.children ?? [])].filter((each) => each !== element);
  const before = siblings.map((each) => each.getBoundingClientRect());
  remove();
  const after = siblings.map((each) => each.getBoundingClientRect());
  siblings.forEach((sibling, index) => {
    const [x, y] = [before[index].x - after[index].x, before[index].y - after[index].y];
    if (Math.hypot(x, y) >= 1) sibling.animate({ translate: [`${x}px ${y}px`, '0px 0px'] }, SLIDE);
  });
}
