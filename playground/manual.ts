// Renders the README and docs/ inside the site, so that the site needs no other origin.
import { marked } from 'marked';
import { el } from './dom.js';

const PAGES = import.meta.glob<string>(['../README.md', '../CHANGELOG.md', '../docs/*.md'], {
  query: '?raw',
  import: 'default',
});
const PICTURES = import.meta.glob<string>('../docs/pictures/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Resolves a link in the file `from` to a path from the repository's root and a heading's slug. */
function resolveLink(address: string, from: string): { path: string; heading: string } {
  const { pathname, hash } = new URL(address, `file:///${from}`);
  return { path: pathname.slice(1), heading: hash.slice(1) };
}

function slugOf({ textContent }: Element): string {
  return (textContent ?? '')
    .toLowerCase()
    .replace(/[^\w\- ]/g, '')
    .replaceAll(' ', '-');
}

export async function showManual(article: HTMLElement, address: string): Promise<void> {
  const { path, heading } = resolveLink(address || 'README.md', '');
  const load = PAGES[`../${path}`];
  if (!load) throw new Error(`The manual has no page “${path}”.`);
  // A template does not load its images, so their URLs can be rewritten first. `innerHTML` is safe
  // here because the Markdown is the project's own.
  const { content } = el('template', { innerHTML: await marked.parse(await load()) });
  for (const image of content.querySelectorAll('img')) {
    image.src = PICTURES[`../${resolveLink(image.getAttribute('src') ?? '', path).path}`];
  }
  for (const link of content.querySelectorAll('a:not([href^="http"])')) {
    const target = resolveLink(link.getAttribute('href') ?? '', path);
    const href = `#manual/${target.path}${target.heading && `#${target.heading}`}`;
    if (`../${target.path}` in PAGES) link.setAttribute('href', href);
    else link.replaceWith(...link.childNodes);
  }
  article.replaceChildren(content);
  [...article.querySelectorAll('h2, h3')]
    .find((each) => slugOf(each) === heading)
    ?.scrollIntoView();
}
