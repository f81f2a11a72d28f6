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
