import { DEMOS } from '../demos/index.js';
import { el } from '../dom.js';
import { createInstall } from '../install.js';
import { listenForFiles } from '../pictures/drop.js';
import { readPicture, sniffType } from '../pictures/read.js';
import { EFFECT_NAMES } from '../settings/link.js';
import { historyOf } from '../studio/history.js';
import { createCard } from './cards.js';
import { createCrtExhibit, createDissolveExhibit, createHeadlineWords } from './elements.js';
import { createGameExhibit } from './game-exhibit.js';
import { createHero } from './hero.js';

const INTRODUCTION =
  'blitfx is a JavaScript library of real-time trails, a CRT and a pixel morph, for HTML, React, ' +
  'canvas, PixiJS, Phaser and three.js. It also makes GIFs and videos, here or from the ' +
  'command line.';

export function createHome(signal: AbortSignal): HTMLElement {
  listenForFiles(async ([file]) => {
    const effect = (await sniffType(file).catch(() => '')) === 'video' ? 'crt' : 'morph';
    historyOf(effect).recordFile(0, await readPicture(file, DEMOS[effect].slots[0]));
    location.hash = effect;
  }, signal);
  const [words, pauseWords] = createHeadlineWords();
  return el(
    'div',
    { className: 'home' },
    createHero(signal),
    el(
      'div',
      { className: 'pitch' },
      el('h1', {}, 'Bitmap effects for ', words),
      el('p', {}, INTRODUCTION),
      el(
        'div',
        { className: 'ways' },
        el('a', { href: '#morph', className: 'way first' }, 'Try your logo'),
        el('a', { href: '#manual', className: 'way' }, 'Install and manual'),
        pauseWords,
      ),
    ),
    el('h2', {}, 'Tune one, try it on your own image, and take the code'),
    el('div', { className: 'cards' }, ...EFFECT_NAMES.map((effect) => createCard(effect, signal))),
    el(
      'div',
      { className: 'exhibits' },
      createCrtExhibit(),
      createDissolveExhibit(),
      createGameExhibit(signal),
    ),
    el('h2', {}, 'Get it'),
    createInstall(),
  );
}
