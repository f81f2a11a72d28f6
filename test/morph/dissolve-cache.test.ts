import { expect, it } from 'vitest';
import { cached } from '../../src/effects/morph/dissolve/cache.js';

it('keeps what was used last, within 16 MB, and nothing that has no key or is too large', () => {
  const made = [];
  const ask = (key, megabytes = 6) =>
    cached(
      key,
      () => made.push(key),
      () => megabytes * 2 ** 20,
    );
  for (const key of ['a', 'b', 'a', 'c', 'a', 'b', undefined, undefined]) ask(key);
  for (let times = 0; times < 2; times++) ask('vast', 17);
  ask('a');
  expect(made).toEqual(['a', 'b', 'c', 'b', undefined, undefined, 'vast', 'vast']);
});
