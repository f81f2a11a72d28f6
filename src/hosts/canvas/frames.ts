import { watchOnScreen } from '../../core/playback/on-screen.js';

/** A longer gap, as when the tab was hidden, counts as this long, so that there is no rush to catch up. */
const LONGEST_FRAME = 0.25;

/**
 * Calls `onFrame` at each animation frame with the seconds since the last, until it throws or the
 * returned function is called.
 */
export function everyFrame(onFrame: (seconds: number) => void): () => void {
  let previous: number | undefined;
  let isRunning = true;
  const frame = (now: number): void => {
    if (!isRunning) return;
    onFrame(Math.min(Math.max(0, now - (previous ?? now)) / 1000, LONGEST_FRAME));
    previous = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  return () => {
    isRunning = false;
  };
}

/**
 * Reports whether a canvas has been scrolled out of sight. One that is not laid out has not, since a
 * program may be reading it as a texture or a stream.
 */
export function watchScrolledAway(
  canvas: HTMLCanvasElement,
  report: (isAway: boolean) => void,
): () => void {
  return watchOnScreen(canvas, (isOnScreen) => report(!isOnScreen && canvas.clientWidth > 0));
}

/** As `everyFrame`, but only a few times a second, for a clock that nobody sees. */
export function everyMoment(onMoment: (seconds: number) => void): () => void {
  const timer = setInterval(onMoment, 1000 * LONGEST_FRAME, LONGEST_FRAME);
  return () => clearInterval(timer);
}
