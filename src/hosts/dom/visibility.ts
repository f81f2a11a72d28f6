// Shows and hides elements in ways that can be undone, and that play no CSS transition.
import {
  isLaidOut,
  type StyledElement,
  selfAndAncestors,
  skipTransitions,
} from '../page/geometry.js';
import { createPausedAnimation } from './mask.js';

type Undo = () => void;

const DIALOGS =
  'dialog,[popover],[aria-modal],[role=dialog],[role=alertdialog],[role=alert],[role=status]';
/** The properties that hide an element, with their hiding values. */
const HIDING = { display: /^none$/, visibility: /^(hidden|collapse)$/, opacity: /^0$/ };

/** For each element that `hideUntilClosed` has hidden, the function that shows it again. */
const releases = new WeakMap<Element, Undo>();

const hides = (element: Element, name: string): boolean =>
  HIDING[name as keyof typeof HIDING].test(getComputedStyle(element).getPropertyValue(name));

/** Calls `change`, and returns a function that reverts what it did to the element's visibility. */
function applyUndoable(element: StyledElement, change: () => void): Undo {
  const { style, classList } = element;
  const read = (name: string): string[] => [
    style.getPropertyValue(name),
    style.getPropertyPriority(name),
  ];
  const before = Object.keys(HIDING).map((name) => [name, ...read(name)]);
  const [wasHidden, classes] = [element.hasAttribute('hidden'), [...classList]];
  change();
  skipTransitions(element);
  // Whatever the page itself changes from now on is left as it is.
  const after = before.map(([name]) => `${read(name)}`);
  const removed = classes.filter((name) => !classList.contains(name));
  const hasToggledHidden = wasHidden !== element.hasAttribute('hidden');
  return () => {
    before.forEach(([name, value, priority], index) => {
      if (`${read(name)}` === after[index]) style.setProperty(name, value, priority);
    });
    if (removed.length > 0) classList.add(...removed);
    if (hasToggledHidden) element.toggleAttribute('hidden', wasHidden);
    skipTransitions(element);
  };
}

/** Tells from a hidden element's other properties whether it is meant to be a grid or a flexbox. */
function guessDisplay(element: Element): string | undefined {
  const { gridTemplateColumns, flexFlow, gap, alignItems, justifyContent } =
    getComputedStyle(element);
  if (gridTemplateColumns !== 'none') return 'grid';
  const isFlex =
    flexFlow !== 'row nowrap' ||
    [gap, alignItems, justifyContent].some((value) => value !== 'normal');
  return isFlex ? 'flex' : undefined;
}

/**
 * Overrules a style sheet that hides an element through the property `name`. The value to use is
 * the one that the element has without the class or attribute that hides it. A class that does
 * nothing else, such as Bootstrap's `d-none`, is removed, so that the page can add it again.
 */
function overrule(element: StyledElement, name: string): void {
  const { style, classList } = element;
  const computed = getComputedStyle(element);
  const valueNow = (): string | undefined => {
    skipTransitions(element);
    return hides(element, name) ? undefined : computed.getPropertyValue(name);
  };
  const describe = (): string =>
    [...computed].map((each) => computed.getPropertyValue(each)).join();
  const guess = name === 'display' ? guessDisplay(element) : undefined;
  const force = (found: string): void => {
    // The rule that hides the element may also be the one that sets it up as a row or a grid.
    const value = guess && !/flex|grid/.test(found) ? guess : found;
    style.setProperty(name, value);
    if (!valueNow()) style.setProperty(name, value, 'important');
  };
  for (const className of [...classList]) {
    const classes = classList.value;
    classList.remove(className);
    const value = valueNow();
    const without = value && describe();
    classList.value = classes;
    if (!value) continue;
    force(value);
    if (describe() !== without) return;
    style.removeProperty(name);
    classList.remove(className);
    return;
  }
  for (const attribute of [...element.attributes].filter((each) =>
    /^(id$|data-|aria-|.-cloak)/.test(each.name),
  )) {
    element.removeAttributeNode(attribute);
    const value = valueNow();
    element.setAttributeNode(attribute);
    if (!value) continue;
    force(value);
    return;
  }
  force({ display: 'revert', visibility: 'visible' }[name] ?? '1');
}

/** Makes an element visible, however it was hidden. Returns a function that undoes the change. */
export function reveal(element: StyledElement): Undo {
  const wasDissolved = releases.has(element);
  const wasLaidOut = isLaidOut(element);
  releases.get(element)?.();
  const opens = element.matches('dialog:not([open],[popover]),[popover]:not(:is(:popover-open))');
  const dialog = element as HTMLDialogElement;
  if (opens) dialog[dialog.popover ? 'showPopover' : 'show']?.();
  const undo = applyUndoable(element, () => {
    element.removeAttribute('hidden');
    for (const [name, hiding] of Object.entries(HIDING)) {
      if (hiding.test(element.style.getPropertyValue(name))) element.style.removeProperty(name);
      skipTransitions(element);
      // An element with an entrance animation also starts transparent, but will appear by itself.
      const appears =
        name === 'opacity' && element.getAnimations().some((each) => each.playState === 'running');
      if (hides(element, name) && !appears) overrule(element, name);
    }
  });
  // An entrance animation would be captured at its start, when there is nothing to see.
  for (const animation of element.getAnimations({ subtree: true })) {
    const hasEnd = Number.isFinite(animation.effect?.getComputedTiming().endTime);
    if (animation instanceof CSSAnimation && hasEnd) animation.finish();
  }
  return () => {
    undo();
    if (opens) dialog[dialog.popover ? 'hidePopover' : 'close']?.();
    if (wasDissolved) hideUntilClosed(element, wasLaidOut ? hideKeepingSpace : hideFromLayout);
  };
}

/** Sets an inline style, as `!important` only if the page's own rule is. */
function hideWith(
  { style }: StyledElement,
  name: string,
  value: string,
  isHidden: () => boolean,
): void {
  for (const priority of ['', 'important'])
    if (!isHidden()) style.setProperty(name, value, priority);
}

/**
 * Collapsed borders belong to the table, and other engines keep them around a hidden row. WebKit
 * draws them only for visible cells, so there the cells stay visible, in a row that is transparent
 * and inert. Returns a function that undoes this.
 */
function keepTableBorders(element: StyledElement): Undo | undefined {
  const { display, borderCollapse } = getComputedStyle(element);
  const isRows = /^table-(row|.*-group)$/.test(display) && borderCollapse === 'collapse';
  if (!isRows || !navigator.vendor.startsWith('Apple')) return undefined;
  const wasInert = element.hasAttribute('inert');
  element.toggleAttribute('inert', true);
  const animations = [...element.querySelectorAll('td,th')].map((cell) =>
    createPausedAnimation(cell, [{ visibility: 'visible' }, { visibility: 'visible' }]),
  );
  return () => {
    element.toggleAttribute('inert', wasInert);
    for (const animation of animations) animation.cancel();
  };
}

export function hideKeepingSpace(element: StyledElement): Undo {
  const undoBorders = keepTableBorders(element);
  const undo = applyUndoable(element, () => {
    const isHidden = (each: Element): boolean => {
      if (each === element) skipTransitions(element);
      return hides(each, 'visibility');
    };
    hideWith(element, 'visibility', 'hidden', () => isHidden(element));
    // A descendant with `visibility: visible` of its own would still show.
    const parts = [
      ...element.querySelectorAll('*'),
      ...(element.shadowRoot?.querySelectorAll('*') ?? []),
    ];
    if (parts.some((part) => !isHidden(part) && isLaidOut(part))) element.style.opacity = '0';
  });
  return () => {
    undoBorders?.();
    undo();
  };
}

/** Hides an element so that it takes no space. */
export function hideFromLayout(element: StyledElement): Undo {
  return applyUndoable(element, () => {
    element.setAttribute('hidden', '');
    // A `display` rule in the page's CSS overrides the `hidden` attribute.
    hideWith(element, 'display', 'none', () => hides(element, 'display'));
  });
}

/**
 * Hides an element until the page closes it by its own means, so that a dialog or a toast shows when
 * it is opened again. The same goes for the dialog around an element that is most of its content.
 */
export function hideUntilClosed(
  element: StyledElement,
  hide: (element: StyledElement) => Undo,
): void {
  releases.get(element)?.();
  const lengthOf = (each: Element): number => each.textContent?.replace(/\s/g, '').length ?? 0;
  const owners = selfAndAncestors(element).filter(
    (each) =>
      each === element || (each.matches(DIALOGS) && 2 * lengthOf(element) >= lengthOf(each)),
  );
  const isClosed = (): boolean =>
    owners.some((owner) => Object.keys(HIDING).some((name) => hides(owner, name)));
  if (owners.some((owner) => hides(owner, 'display'))) return;
  let undo = hide(element);
  const hiddenStyle = (): string =>
    `${Object.keys(HIDING).map((name) => element.style.getPropertyValue(name))}`;
  const ownStyle = hiddenStyle();
  const listening = new AbortController();
  const release = (): void => {
    releases.delete(element);
    observer.disconnect();
    listening.abort();
    undo();
  };
  const observer = new MutationObserver((records) => {
    // A dialog that is closed and opened in one task is never seen to be closed.
    const hasReopened = records.some(({ attributeName, oldValue }) =>
      attributeName === 'open'
        ? oldValue === null
        : attributeName === 'hidden' && oldValue !== null,
    );
    // If the page has written one of these inline styles itself, it has taken them over.
    if (hasReopened || hiddenStyle() !== ownStyle) return release();
    undo();
    if (isClosed()) release();
    else undo = hide(element);
    observer.takeRecords();
  });
  for (const owner of owners) {
    observer.observe(owner, { attributes: true, attributeOldValue: true });
    const onToggle = (event: Event): unknown =>
      (event as ToggleEvent).newState === 'open' && release();
    owner.addEventListener('beforetoggle', onToggle, { signal: listening.signal });
  }
  releases.set(element, release);
}
