// The tags and functions for web pages, used as any page would use them.
import 'blitfx/elements';
import { titleScreen } from '../art/backdrops.js';
import { drawFoxFace } from '../art/emblems.js';
import { toCanvas } from '../art/paint.js';
import { button, el } from '../dom.js';
import { createExhibit } from './exhibit.js';

const WORDS = ['games', 'logos', 'pages'];

/** The changing word of the headline, and the button that stops it. */
export function createWords(): [HTMLElement, HTMLElement] {
  const words = el('blitfx-morph', {}, ...WORDS.map((word) => el('em', {}, word)));
  words.setAttribute('hold', '2.5');
  words.toggleAttribute('pointer');
  const setStill = (isStill: boolean): void => {
    toggle.textContent = words.toggleAttribute('manual', isStill) ? 'Play words' : 'Pause words';
  };
  const toggle = button('', () => setStill(!words.hasAttribute('manual')), 'quiet');
  setStill(matchMedia('(prefers-reduced-motion: reduce)').matches);
  return [words, toggle];
}

export function createTube(): HTMLElement {
  const picture = el('img', {
    src: toCanvas(titleScreen()(1.95)).toDataURL(),
    alt: 'A title screen',
  });
  const tube = el('blitfx-crt', {}, picture);
  tube.setAttribute('preset', 'vhs');
  const tune = (preset: string) => ({
    code: `<blitfx-crt preset="${preset}"><img src="title.png"></blitfx-crt>`,
    run: () => tube.setAttribute('preset', preset),
  });
  return createExhibit('Any image or video, in one tag', tube, {
    VHS: tune('vhs'),
    Composite: tune('composite'),
    Arcade: tune('arcade'),
    Burst: { code: "document.querySelector('blitfx-crt').burst();", run: () => tube.burst() },
  });
}

export function createDust(): HTMLElement {
  const face = el('img', { src: toCanvas(drawFoxFace(144)).toDataURL(), width: 72, alt: '' });
  const note = el(
    'div',
    { className: 'note' },
    face,
    el('p', {}, el('b', {}, 'Plain HTML'), 'A box, a picture and some text.'),
  );
  const move = (name: 'dissolve' | 'assemble', preset: 'dust' | 'embers') => ({
    code: `await ${name}(element, { preset: '${preset}' });`,
    run: async () => (await import('blitfx/dom'))[name](note, { preset }),
  });
  const again = (preset: 'dust' | 'embers') => ({
    ...move('dissolve', preset),
    run() {
      note.style.visibility = '';
      return move('dissolve', preset).run();
    },
  });
  return createExhibit('Any element, in one call', note, {
    Dissolve: again('dust'),
    Burn: again('embers'),
    Assemble: move('assemble', 'dust'),
  });
}
