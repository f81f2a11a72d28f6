// The values of <blitfx-morph>'s `trigger` attribute, which start or scrub it with no script.
import { clamp } from '../../core/math/scalar.js';
import { selfAndAncestors } from '../page/geometry.js';

export interface TriggerTarget {
  /** Plays on to the last slide. */
  start(): void;
  /** Returns to the first slide. */
  stop(): void;
  seek(progress: number): void;
}

/** A scrolled tag plays while its centre rises between these two shares of the view's height. */
const [SCROLL_START, SCROLL_END] = [0.8, 0.2];

function watchHover(tag: Element, target: TriggerTarget, signal: AbortSignal): void {
  // A logo in a link or a button responds to all of that, and to the keyboard's focus on it.
  const area = tag.closest('a,button') ?? tag;
  let [hasPointer, hasFocus] = [false, false];
  const update = ({ type, target: source }: Event): void => {
    const wasOn = hasPointer || hasFocus;
    if (type.startsWith('pointer')) hasPointer = type === 'pointerenter';
    else hasFocus = type === 'focusin' && (source as Element).matches(':focus-visible');
    if (wasOn !== (hasPointer || hasFocus)) target[wasOn ? 'stop' : 'start']();
  };
  for (const type of ['pointerenter', 'pointerleave', 'focusin', 'focusout'])
    area.addEventListener(type, update, { signal });
}

function watchVisible(tag: Element, target: TriggerTarget, signal: AbortSignal): void {
  // A tag that is much taller than the viewport never has half of itself in view.
  const isSeen = ({ intersectionRatio, intersectionRect }: IntersectionObserverEntry): boolean =>
    intersectionRatio >= 0.5 || intersectionRect.height > innerHeight / 3;
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(isSeen)) return;
      observer.disconnect();
      target.start();
    },
    { threshold: [0.05, 0.1, 0.25, 0.5] },
  );
  observer.observe(tag);
  signal.addEventListener('abort', () => observer.disconnect());
}

/** Returns how far a tag has been scrolled through its nearest scroll container, from 0 to 1. */
function scrollProgressOf(tag: Element): number {
  const { body, documentElement, scrollingElement } = tag.ownerDocument;
  const chain = selfAndAncestors(tag);
  const scrolls = (each: Element): boolean =>
    each !== tag &&
    each !== documentElement &&
    each.scrollHeight > each.clientHeight + 1 &&
    /auto|scroll/.test(getComputedStyle(each).overflowY) &&
    // The overflow of <body> applies to the viewport, unless <html> has its own.
    (each !== body || getComputedStyle(documentElement).overflowY !== 'visible');
  const inner = chain.find(scrolls);
  const { scrollTop, scrollHeight, clientHeight } = inner ?? scrollingElement ?? documentElement;
  const maxScroll = scrollHeight - clientHeight;
  const viewTop = (inner?.getBoundingClientRect().top ?? 0) - scrollTop;
  const pinned = chain
    .slice(0, inner && chain.indexOf(inner))
    .find((each) => /sticky|fixed/.test(getComputedStyle(each).position));
  // A pinned tag does not move, so it plays while the box that pins it scrolls past.
  const { top, bottom } = (pinned?.parentElement ?? tag).getBoundingClientRect();
  const centre = (top + bottom) / 2 - viewTop;
  const range = pinned
    ? [top - viewTop, bottom - viewTop - clientHeight]
    : [centre - SCROLL_START * clientHeight, centre - SCROLL_END * clientHeight];
  // A tag near the top or the bottom of the page must still be able to reach both of its ends.
  const shortest = SCROLL_END * clientHeight;
  const start = Math.max(0, Math.min(range[0], maxScroll - shortest));
  const end = Math.min(maxScroll, Math.max(range[1], start + shortest));
  // The scroll position may stop a fraction of a pixel short of its maximum.
  return end > start + 1 ? clamp((scrollTop - start) / (end - start - 1), 0, 1) : 0;
}

function watchScroll(tag: Element, target: TriggerTarget, signal: AbortSignal): void {
  const update = (): void => target.seek(scrollProgressOf(tag));
  const view = tag.ownerDocument.defaultView ?? window;
  for (const type of ['scroll', 'resize'])
    view.addEventListener(type, update, { capture: true, signal });
  // Scroll events do not leave a shadow root.
  tag.getRootNode().addEventListener('scroll', update, { capture: true, signal });
  // The observer reports once at the start, and again when content that loads lengthens the page.
  const observer = new ResizeObserver(() => setTimeout(() => signal.aborted || update()));
  observer.observe(tag.ownerDocument.documentElement);
  signal.addEventListener('abort', () => observer.disconnect());
}

const WATCHERS = { hover: watchHover, visible: watchVisible, scroll: watchScroll };

/** Drives `target` by a trigger, until the returned function is called. */
export function watchTrigger(
  tag: Element,
  trigger: keyof typeof WATCHERS,
  target: TriggerTarget,
): () => void {
  const controller = new AbortController();
  WATCHERS[trigger](tag, target, controller.signal);
  return () => controller.abort();
}
