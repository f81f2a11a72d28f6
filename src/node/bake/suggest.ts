import { distance } from 'fastest-levenshtein';

/**
 * Returns " Did you mean …?" for the closest choice, with a leading space so that it can follow
 * another sentence. Returns an empty string if no choice is close.
 */
export function didYouMean(typed: string, choices: readonly string[]): string {
  const distances = choices.map((choice) => distance(typed.toLowerCase(), choice.toLowerCase()));
  const minDistance = Math.min(...distances);
  return minDistance <= Math.max(1, typed.length / 2.5)
    ? ` Did you mean ${choices[distances.indexOf(minDistance)]}?`
    : '';
}
