import { show } from 'blitfx/canvas';
import { Clock } from '../clock.js';
import { el, group } from '../dom.js';
import { type Action, Game } from './game.js';

const ROWS = 228;
const FEWEST_COLUMNS = 190;
/** Beyond this the browser does the enlarging, which keeps a dense screen as cheap as any. */
const MOST_ZOOM = 4;

const CONTROLS: Record<Action, { face: string; hint?: string; codes: string[] }> = {
  left: { face: '←', codes: ['ArrowLeft', 'KeyA'] },
  right: { face: '→', codes: ['ArrowRight', 'KeyD'] },
  jump: { face: 'Jump', hint: '↑', codes: ['ArrowUp', 'KeyW', 'Space'] },
  dash: { face: 'Dash', hint: 'X', codes: ['KeyX'] },
};
const ACTIONS = Object.keys(CONTROLS) as Action[];

interface Pad {
  press(action: Action): void;
  release(action: Action): void;
}

function padButton(action: Action, pad: Pad): HTMLButtonElement {
  const { face, hint } = CONTROLS[action];
  const element = el('button', { type: 'button', ariaLabel: action }, face);
  if (hint) element.append(el('kbd', {}, hint));
  element.onpointerdown = ({ pointerId }) => {
    element.setPointerCapture(pointerId);
    pad.press(action);
  };
  element.onkeydown = ({ key, repeat }) => {
    if (!repeat && (key === 'Enter' || key === ' ')) pad.press(action);
  };
  for (const type of ['lostpointercapture', 'keyup', 'blur']) {
    element.addEventListener(type, () => pad.release(action));
  }
  element.oncontextmenu = (event) => event.preventDefault();
  return element;
}

function listenToKeys(pad: Pad, isInView: () => boolean, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const action = ACTIONS.find((name) => CONTROLS[name].codes.includes(event.code));
    if (action && event.type === 'keyup') pad.release(action);
    const isForButton = event.code === 'Space' && event.target instanceof HTMLButtonElement;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!action || event.type === 'keyup' || isForButton || isShortcut || !isInView()) return;
    event.preventDefault();
    if (!event.repeat) pad.press(action);
  };
  addEventListener('keydown', onKey, { signal });
  addEventListener('keyup', onKey, { signal });
  addEventListener('blur', () => ACTIONS.forEach(pad.release), { signal });
}

/** A game whose pixels are a whole number of the screen's, so that scanlines do not shimmer. */
function gameToCover(box: HTMLElement, canvas: HTMLCanvasElement): Game {
  const [width, height] = [box.clientWidth * devicePixelRatio, box.clientHeight * devicePixelRatio];
  const block = Math.max(
    2,
    Math.min(Math.round(height / ROWS), Math.floor(width / FEWEST_COLUMNS)),
  );
  const [columns, rows] = [Math.ceil(width / block), Math.ceil(height / block)];
  canvas.style.width = `${(columns * block) / devicePixelRatio}px`;
  return new Game(columns, rows, block > MOST_ZOOM ? 3 : block);
}

function sizeOf({ clientWidth, clientHeight }: HTMLElement): string {
  return `${clientWidth}×${clientHeight}`;
}

export function createHero(signal: AbortSignal): HTMLElement {
  const canvas = el('canvas', {
    role: 'img',
    ariaLabel: 'A fox dashes along a lake at dusk, trailing ghosts. Arrow keys move it; X dashes.',
  });
  const hero = el('section', { className: 'hero' }, canvas);
  let game: Game | undefined;
  let builtFor = '';
  let isInView = true;
  let shownTick = -1;
  const clock = new Clock((seconds) => {
    if (!isInView) return;
    if (!game) [game, builtFor] = [gameToCover(hero, canvas), sizeOf(hero)];
    game.stage.advance(seconds);
    if (game.stage.ticks === shownTick) return;
    shownTick = game.stage.ticks;
    game.stage.render();
    show(canvas, game.screen);
  }, signal);
  const pad: Pad = {
    press(action) {
      clock.setPlaying(true);
      game?.press(action);
    },
    release: (action) => game?.release(action),
  };
  const discard = (): void => {
    game?.dispose();
    [game, shownTick] = [undefined, -1];
    clock.requestFrame();
  };
  const observers = [
    new ResizeObserver(() => sizeOf(hero) === builtFor || discard()),
    new IntersectionObserver((entries) => {
      isInView = entries[entries.length - 1].isIntersecting;
      clock.requestFrame();
    }),
  ];
  for (const observer of observers) observer.observe(hero);
  signal.addEventListener('abort', () => {
    for (const observer of observers) observer.disconnect();
    discard();
  });
  listenToKeys(pad, () => isInView, signal);
  hero.append(
    group('pad', 'Move the fox', ...ACTIONS.map((name) => padButton(name, pad))),
    clock.button,
  );
  return hero;
}
