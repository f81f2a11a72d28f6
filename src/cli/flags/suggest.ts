function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, i) => i);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (from[i] === to[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[to.length];
}

/** A sentence that offers the nearest choice, with a space before it; or nothing if none is near. */
export function didYouMean(typed: string, choices: readonly string[]): string {
  const distances = choices.map((choice) =>
    editDistance(typed.toLowerCase(), choice.toLowerCase()),
  );
  const least = Math.min(...distances);
  return least <= Math.max(1, typed.length / 2.5)
    ? ` Did you mean ${choices[distances.indexOf(least)]}?`
    : '';
}
