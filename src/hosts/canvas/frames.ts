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
