const cleanups = new Set<() => void>();

function runCleanups(): void {
  for (const cleanup of [...cleanups].reverse()) cleanup();
}

/**
 * Runs `cleanup` if the process exits, and returns a function that cancels the registration.
 * Cleanups run newest first. They share one listener, because Node warns about an eleventh.
 */
export function atExit(cleanup: () => void): () => void {
  if (cleanups.size === 0) process.on('exit', runCleanups);
  cleanups.add(cleanup);
  return () => {
    cleanups.delete(cleanup);
    if (cleanups.size === 0) process.off('exit', runCleanups);
  };
}
