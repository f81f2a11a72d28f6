const chores = new Set<() => void>();

function runChores(): void {
  for (const chore of [...chores].reverse()) chore();
}

/**
 * Has `chore` done if the process exits, newest first, until the result is called. One listener
 * serves all, since Node warns at the eleventh.
 */
export function atExit(chore: () => void): () => void {
  if (chores.size === 0) process.on('exit', runChores);
  chores.add(chore);
  return () => {
    chores.delete(chore);
    if (chores.size === 0) process.off('exit', runChores);
  };
}
