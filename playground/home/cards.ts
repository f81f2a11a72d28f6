import { Clock } from '../clock.js';
import { DEMOS } from '../demos/index.js';
import { el } from '../dom.js';
import type { EffectName } from '../settings/options.js';
import { Projector } from '../studio/projector.js';

/** Three times the title screen, which is the least at which each row has its own scanline. */
const CARD = { size: { width: 960, height: 540 }, backdrop: 'scene', clips: [] } as const;

/** A still of the effect, drawn when it scrolls into view, which moves under the pointer. */
export function createCard(effect: EffectName, signal: AbortSignal): HTMLElement {
  const { title, summary, presets, createScene } = DEMOS[effect];
  const projector = new Projector('cpu');
  const caption = el('div', {}, el('h3', {}, title), el('p', {}, summary));
  const card = el('a', { className: 'card', href: `#${effect}` }, projector.canvas, caption);
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    const scene = createScene(Object.values(presets)[0], CARD);
    let seconds = scene.poster;
    projector.load(scene);
    const clock = new Clock((elapsed) => {
      seconds += elapsed;
      projector.show(seconds);
    }, signal);
    const mayMove = clock.isPlaying;
    clock.setPlaying(false);
    card.onpointerenter = card.onfocus = () => clock.setPlaying(mayMove);
    card.onpointerleave = card.onblur = () => clock.setPlaying(false);
  });
  observer.observe(card);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    projector.dispose();
  });
  return card;
}
