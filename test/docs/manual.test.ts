import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { PAGES } from '../../scripts/docs-samples.js';

const read = (path) => readFileSync(path, 'utf8');
const proseOf = (page) => read(page).replace(/```.*?```/gs, '');
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('every link in the manual leads somewhere', () => {
  const broken = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)]
      .filter(([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

it('the pictures are under 3 MB in all', () => {
  const sizes = readdirSync('docs/pictures').map((name) => statSync(`docs/pictures/${name}`).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(3_000_000);
});
