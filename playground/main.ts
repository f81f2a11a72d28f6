// The entry point and router. The URL's hash selects the home page, an effect's page or the manual.
import { DEMOS } from './demos/index.js';
import { clearNotices, el, notify } from './dom.js';
import { createHome } from './home/page.js';
import { currentEntry, rememberScrolling } from './navigation.js';
import { EFFECT_NAMES, readLink } from './settings/link.js';
import { historyOf } from './studio/history.js';
import { createStudio } from './studio/page.js';

const main = document.querySelector('main') as HTMLElement;
const links = [
  ...EFFECT_NAMES.map((name) => el('a', { href: `#${name}` }, DEMOS[name].title)),
  el('a', { href: '#manual' }, 'Manual'),
];
/** Aborted when the visitor leaves the current page, which tells that page to clean up. */
let pageLifetime = new AbortController();

interface Page {
  title: string;
  /** The name of the page's link in the header. */
  name?: string;
  element: HTMLElement;
  /** Resolves when the page has its full height, if that takes time. */
  ready?: Promise<void>;
}

let shownName: string | undefined;

function createManual(address: string): Page {
  const element = el('article', { className: 'manual' });
  async function load(): Promise<void> {
    await (await import('./manual.js')).showManual(element, address);
    await Promise.allSettled([...element.querySelectorAll('img')].map((image) => image.decode()));
  }
  return { title: 'Manual · blitfx', name: 'manual', element, ready: load() };
}

function createPage(signal: AbortSignal): Page {
  const manual = location.hash.match(/^#manual(?:\/(.*))?$/);
  if (manual) return createManual(manual[1]);
  const { effect, settings, problems } = readLink(location.hash);
  for (const problem of problems) notify(problem);
  if (!effect) return { title: 'blitfx: real-time bitmap effects', element: createHome(signal) };
  // Back may return to an effect's page as it was before a later visit changed its settings. The
  // newer settings then stay. Between two links to one effect, Back opens the earlier link.
  const { editedAt = Number.POSITIVE_INFINITY } = currentEntry();
  const isOutdated = effect !== shownName && editedAt < historyOf(effect).editedAt;
  const element = createStudio(effect, isOutdated ? undefined : settings, signal);
  return { title: `${DEMOS[effect].title} · blitfx`, name: effect, element };
}

async function showPage(): Promise<void> {
  pageLifetime.abort();
  pageLifetime = new AbortController();
  const [{ signal }, { scrollY }] = [pageLifetime, currentEntry()];
  clearNotices();
  const { title, name, element, ready } = createPage(signal);
  for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? 'page' : null;
  [document.title, shownName] = [title, name];
  main.replaceChildren(element);
  scrollTo(0, 0);
  await ready;
  if (scrollY !== undefined && !signal.aborted) scrollTo(0, scrollY);
}

for (const link of links.slice(0, EFFECT_NAMES.length)) {
  // Following the link of the page on show would leave a copy of its settings for Back to find.
  link.addEventListener('click', (event) => {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (link.ariaCurrent && !opensElsewhere) event.preventDefault();
  });
}
document.querySelector('nav')?.append(...links);
addEventListener('error', ({ error }) => error && notify(error));
addEventListener('unhandledrejection', ({ reason }) => notify(reason));
addEventListener('hashchange', () => {
  showPage();
  main.focus({ preventScroll: true });
});
rememberScrolling();
showPage();
