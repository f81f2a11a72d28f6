// The entry point and router. The URL's hash selects the home page, an effect's page or the manual.
import { DEMOS } from './demos/index.js';
import { clearNotices, el, notify } from './dom.js';
import { createHome } from './home/page.js';
import { EFFECT_NAMES, readLink } from './settings/link.js';
import { createStudio } from './studio/page.js';

const main = document.querySelector('main') as HTMLElement;
const links = [
  ...EFFECT_NAMES.map((name) => el('a', { href: `#${name}` }, DEMOS[name].title)),
  el('a', { href: '#manual' }, 'Manual'),
];
/** Aborted when the visitor leaves the current page, which tells that page to clean up. */
let pageLifetime = new AbortController();

function createManual(address: string): HTMLElement {
  const article = el('article', { className: 'manual' });
  import('./manual.js').then(({ showManual }) => showManual(article, address));
  return article;
}

function createPage(signal: AbortSignal): { title: string; name?: string; page: HTMLElement } {
  const manual = location.hash.match(/^#manual(?:\/(.*))?$/);
  if (manual) return { title: 'Manual · blitfx', name: 'manual', page: createManual(manual[1]) };
  const { effect, settings, problems } = readLink(location.hash);
  for (const problem of problems) notify(problem);
  if (!effect) return { title: 'blitfx: real-time bitmap effects', page: createHome(signal) };
  const page = createStudio(effect, settings, signal);
  return { title: `${DEMOS[effect].title} · blitfx`, name: effect, page };
}

function showPage(): void {
  pageLifetime.abort();
  pageLifetime = new AbortController();
  clearNotices();
  const { title, name, page } = createPage(pageLifetime.signal);
  for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? 'page' : null;
  document.title = title;
  main.replaceChildren(page);
}

document.querySelector('nav')?.append(...links);
addEventListener('error', ({ error }) => error && notify(error));
addEventListener('unhandledrejection', ({ reason }) => notify(reason));
addEventListener('hashchange', () => {
  showPage();
  main.focus();
  scrollTo(0, 0);
});
showPage();
