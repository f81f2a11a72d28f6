import { DEMOS } from '../demos/index.js';
import { el } from '../dom.js';
import { EFFECT_NAMES } from '../settings/link.js';
import { choosePicture, listenForFiles } from '../studio/pictures.js';
import { createCard } from './cards.js';
import { createHero } from './hero.js';

const PITCH =
  'Trails, a CRT and a pixel morph for canvas, WebGL, PixiJS, Phaser and the command line. ' +
  'The scene above uses them all, with no GPU.';

export function createHome(signal: AbortSignal): HTMLElement {
  listenForFiles(async ([file]) => {
    await choosePicture(DEMOS.crt.slots[0], file);
    location.hash = 'crt';
  }, signal);
  return el(
    'div',
    { className: 'home' },
    createHero(signal),
    el(
      'div',
      { className: 'pitch' },
      el('h1', {}, 'Bitmap effects, ', el('em', {}, 'in real time')),
      el('p', {}, PITCH),
    ),
    el('h2', {}, 'Tune one, try it on your own image, and take the code'),
    el('div', { className: 'cards' }, ...EFFECT_NAMES.map((effect) => createCard(effect, signal))),
  );
}
