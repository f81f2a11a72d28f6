import { DEMOS } from './demos/index.js';
import { clearNotices, el, notify } from './dom.js';
import { createHome } from './home/page.js';
import { EFFECT_NAMES, readLink } from './settings/link.js';
import { createStudio } from './studio/page.js';

const main = document.querySelector('main') as HTMLElement;
const links = EFFECT_NAMES.map((name) => el('a', { href: `#${name}` }, DEMOS[name].title));
let leaving = new AbortController();

function showPage(): void {
  leaving.abort();
  leaving = new AbortController();
  clearNotices();
  const { effect, settings, problems } = readLink(location.hash);
  for (const problem of problems) notify(problem);
  for (const [i, link] of links.entries()) {
    link.ariaCurrent = EFFECT_NAMES[i] === effect ? 'page' : null;
  }
  document.title = effect ? `${DEMOS[effect].title} · blitfx` : 'blitfx: real-time bitmap effects';
  const { signal } = leaving;
  main.replaceChildren(effect ? createStudio(effect, settings, signal) : createHome(signal));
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
