import { Clock } from '../clock.js';
import { DEMOS } from '../demos/index.js';
import { el } from '../dom.js';
import type { EffectName } from '../settings/options.js';
import { PreviewCanvas } from '../studio/preview-canvas.js';

/**
 * The size is three times that of the title screen, which is the smallest whole scale at which each
 * row of the CRT's picture gets its own scanline.
 */
const CARD_SETUP = { size: { width: 960, height: 540 }, backdrop: 'scene', clips: [] } as const;

/**
 * Creates a card that links to an effect's page. The card draws a still when it scrolls into view,
 * and animates while it is hovered or focused.
 */
export function createCard(effect: EffectName, signal: AbortSignal): HTMLElement {
  const { title, summary, presets, createScene } = DEMOS[effect];
  const preview = new PreviewCanvas('cpu');
  const caption = el('div', {}, el('h3', {}, title), el('p', {}, summary));
  const card = el('a', { className: 'card', href: `#${effect}` }, preview.canvas, caption);
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    const scene = createScene(Object.values(presets)[0], CARD_SETUP);
    let seconds = scene.posterTime;
    preview.load(scene);
    const clock = new Clock((elapsed) => {
      seconds += elapsed;
      preview.show(seconds);
    }, signal);
    const mayAnimate = clock.isPlaying;
    clock.setPlaying(false);
    card.onpointerenter = card.onfocus = () => clock.setPlaying(mayAnimate);
    card.onpointerleave = card.onblur = () => clock.setPlaying(false);
  });
  observer.observe(card);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    preview.dispose();
  });
  return card;
}
