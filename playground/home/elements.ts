// The home page's examples of `blitfx/elements` and `blitfx/dom`, used as any page would use them.
import 'blitfx/elements';
import { titleScreen } from '../art/backdrops.js';
import { drawFoxFace } from '../art/emblems.js';
import { toCanvas } from '../art/paint.js';
import { button, el } from '../dom.js';
import { createExhibit, type ExhibitAction } from './exhibit.js';

const WORDS = ['games', 'logos', 'pages'];

/** Creates the headline's morphing word, and the button that pauses it. */
export function createHeadlineWords(): [HTMLElement, HTMLElement] {
  const words = el('blitfx-morph', {}, ...WORDS.map((word) => el('em', {}, word)));
  words.setAttribute('hold', '2.5');
  words.toggleAttribute('pointer');
  const setPaused = (isPaused: boolean): void => {
    toggle.textContent = words.toggleAttribute('manual', isPaused) ? 'Play words' : 'Pause words';
  };
  const toggle = button('', () => setPaused(!words.hasAttribute('manual')), 'quiet');
  setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches);
  return [words, toggle];
}

/** The moment of the animated title screen that the CRT exhibit shows. */
const STILL_AT_SECONDS = 1.95;

export function createCrtExhibit(): HTMLElement {
  const picture = el('img', {
    src: toCanvas(titleScreen()(STILL_AT_SECONDS)).toDataURL(),
    alt: 'A title screen',
  });
  const crt = el('blitfx-crt', {}, picture);
  function lookAction(attributes: Record<string, string>): ExhibitAction {
    const text = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
    return {
      code: `<blitfx-crt${text.join('')}><img src="title.png"></blitfx-crt>`,
      run() {
        for (const name of ['preset', 'phosphor', 'bezel']) {
          if (name in attributes) crt.setAttribute(name, attributes[name]);
          else crt.removeAttribute(name);
        }
      },
    };
  }
  const cabinet = lookAction({ bezel: '1' });
  cabinet.run();
  return createExhibit('Any image or video, in one tag', crt, {
    Cabinet: cabinet,
    VHS: lookAction({ preset: 'vhs' }),
    Terminal: lookAction({ preset: 'terminal', phosphor: 'amber', bezel: '1' }),
    Power: {
      code: 'await crt.powerOff(); await crt.powerOn();',
      async run() {
        await crt.powerOff();
        await crt.powerOn();
      },
    },
  });
}

export function createDissolveExhibit(): HTMLElement {
  const face = el('img', { src: toCanvas(drawFoxFace(144)).toDataURL(), width: 72, alt: '' });
  const note = el(
    'div',
    { className: 'note' },
    face,
    el('p', {}, el('b', {}, 'Plain HTML'), 'A box, a picture and some text.'),
  );
  const transitionAction = (name: 'dissolve' | 'assemble', preset: 'dust' | 'embers') => ({
    code: `await ${name}(element, { preset: '${preset}' });`,
    run: async () => (await import('blitfx/dom'))[name](note, { preset }),
  });
  const dissolveAction = (preset: 'dust' | 'embers') => ({
    ...transitionAction('dissolve', preset),
    run() {
      // An earlier dissolve may have hidden the note, and a hidden element has nothing to dissolve.
      note.style.visibility = '';
      return transitionAction('dissolve', preset).run();
    },
  });
  return createExhibit('Any element, in one call', note, {
    Dissolve: dissolveAction('dust'),
    Burn: dissolveAction('embers'),
    Assemble: transitionAction('assemble', 'dust'),
  });
}
