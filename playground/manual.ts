// Renders the README and docs/ inside the site, so that the site needs no other origin.
import { marked } from 'marked';
import { el } from './dom.js';
import { createInstall } from './install.js';

const PAGES = import.meta.glob<string>(['../README.md', '../CHANGELOG.md', '../docs/*.md'], {
  query: '?raw',
  import: 'default',
});
const PICTURES = import.meta.glob<string>('../docs/pictures/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

const FIRST_PAGE = 'README.md';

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

/** Renders a Markdown file, with its links and pictures pointing into the site. */
async function render(path: string): Promise<DocumentFragment> {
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
  // The README says how to install from a clone. A visitor installs from the site instead.
  content.querySelector('#from-a-clone')?.replaceWith(createInstall());
  return content;
}

/** Lists every page, in the groups of the table under the README's heading "Manual". */
async function createContents(currentPath: string): Promise<HTMLElement> {
  const headings = [...(await render(FIRST_PAGE)).querySelectorAll('h2')];
  const table = headings.find((heading) => slugOf(heading) === 'manual')?.nextElementSibling;
  const groups = [...(table as HTMLTableElement).tBodies[0].rows].flatMap(({ cells }) => [
    el('b', {}, cells[0].textContent ?? ''),
    ...cells[1].querySelectorAll('a'),
  ]);
  const list = el(
    'nav',
    { ariaLabel: 'Manual' },
    el('a', { href: `#manual/${FIRST_PAGE}` }, 'Install and start'),
    el('a', { href: './api/index.html' }, 'API reference'),
    ...groups,
  );
  list.querySelector(`[href="#manual/${currentPath}"]`)?.setAttribute('aria-current', 'page');
  const contents = el('details', { className: 'contents' }, el('summary', {}, 'Contents'), list);
  // The list folds away on a narrow screen. manual.css has the same width.
  const wide = matchMedia('(width >= 900px)');
  wide.onchange = () => contents.toggleAttribute('open', wide.matches);
  contents.open = wide.matches;
  return contents;
}

export async function showManual(container: HTMLElement, address: string): Promise<void> {
  const { path, heading } = resolveLink(address || FIRST_PAGE, '');
  container.replaceChildren(await createContents(path));
  const page = el('div', { className: 'text' }, await render(path));
  container.append(page);
  [...page.querySelectorAll('h2, h3')].find((each) => slugOf(each) === heading)?.scrollIntoView();
}
