const YIELD_INTERVAL_MS = 50;

/**
 * Returns a function for a long loop to await, so that the page can repaint and handle clicks. It
 * yields by posting a message, because browsers throttle timers in a hidden tab.
 */
export function createPacer(): () => Promise<void> {
  let yieldedAt = performance.now();
  return async () => {
    if (performance.now() - yieldedAt < YIELD_INTERVAL_MS) return;
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    port1.close();
    yieldedAt = performance.now();
  };
}
