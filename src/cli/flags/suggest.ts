import { distance } from 'fastest-levenshtein';

/** A sentence that offers the nearest choice, with a space before it; or nothing if none is near. */
export function didYouMean(typed: string, choices: readonly string[]): string {
  const distances = choices.map((choice) => distance(typed.toLowerCase(), choice.toLowerCase()));
  const least = Math.min(...distances);
  return least <= Math.max(1, typed.length / 2.5)
    ? ` Did you mean ${choices[distances.indexOf(least)]}?`
    : '';
}
