import { watchOnScreen } from '../../core/playback/on-screen.js';

/**
 * A longer gap between frames, as after the tab was hidden, counts as this long, so that an
 * animation does not rush to catch up.
 */
const MAX_FRAME_SECONDS = 0.25;

/**
 * Calls `onFrame` at each animation frame with the seconds since the previous frame, until
 * `onFrame` throws or the returned function is called.
 */
export function everyFrame(onFrame: (seconds: number) => void): () => void {
  let previous: number | undefined;
  let isRunning = true;
  const frame = (now: number): void => {
    if (!isRunning) return;
    onFrame(Math.min(Math.max(0, now - (previous ?? now)) / 1000, MAX_FRAME_SECONDS));
    previous = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  return () => {
    isRunning = false;
  };
}

/**
 * Reports whether a canvas is scrolled out of view, until the returned function is called. A canvas
 * that is not laid out never counts as scrolled away, because a program may be reading it as a
 * texture or a stream.
 */
export function watchScrolledAway(
  canvas: HTMLCanvasElement,
  onChange: (isScrolledAway: boolean) => void,
): () => void {
  return watchOnScreen(canvas, (isOnScreen) => onChange(!isOnScreen && canvas.clientWidth > 0));
}

/**
 * Works like `everyFrame`, but on a timer that fires only four times a second. It keeps time for an
 * animation that is out of view.
 */
export function everyInterval(onTick: (seconds: number) => void): () => void {
  const timer = setInterval(onTick, 1000 * MAX_FRAME_SECONDS, MAX_FRAME_SECONDS);
  return () => clearInterval(timer);
}

/**
 * Calls `callback` once, after the next frame's animation callbacks and before the browser paints,
 * which is when a `ResizeObserver` reports a new observation. By then the page has moved its
 * elements and drawn its WebGL canvases, and their drawing buffers have not been cleared yet.
 */
export function afterFrame(callback: () => void): void {
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    callback();
  });
  observer.observe(document.documentElement);
}

/**
 * Whether no animation frame will come until the caller's work has finished. That is so in a hidden
 * tab, and in the callback of `startViewTransition`, which runs before the view transition's own
 * animations exist.
 */
export function areFramesSuspended(): boolean {
  const isOfViewTransition = ({ effect }: Animation): boolean =>
    !!(effect as KeyframeEffect).pseudoElement?.startsWith('::view-transition');
  return (
    document.hidden ||
    // Inside `:is`, a selector that the browser does not know matches nothing instead of throwing.
    (document.documentElement.matches(':is(:active-view-transition)') &&
      !document.getAnimations().some(isOfViewTransition))
  );
}

/** Resolves when `work` settles, or after `ms` if that is sooner. */
export function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    const finish = (): void => resolve(clearTimeout(timer));
    work.then(finish, finish);
  });
}
