// The banner at the top of the home page: the game's canvas, its buttons and its keyboard input.
import { show } from 'blitfx/canvas';
import { Clock } from '../clock.js';
import { el, group } from '../dom.js';
import { type Action, Game } from './game.js';

/** The height to aim for, in game pixels. */
const TARGET_ROWS = 228;
const MIN_COLUMNS = 190;
/**
 * Above this zoom, the CRT draws at 3× and the browser scales the canvas the rest of the way, so
 * that a high-density display costs no more to draw.
 */
const MAX_ZOOM = 4;

const CONTROLS: Record<Action, { label: string; hint?: string; codes: string[] }> = {
  left: { label: '←', codes: ['ArrowLeft', 'KeyA'] },
  right: { label: '→', codes: ['ArrowRight', 'KeyD'] },
  jump: { label: 'Jump', hint: '↑', codes: ['ArrowUp', 'KeyW', 'Space'] },
  dash: { label: 'Dash', hint: 'X', codes: ['KeyX'] },
};
const ACTIONS = Object.keys(CONTROLS) as Action[];

interface GameInput {
  press(action: Action): void;
  release(action: Action): void;
}

function actionButton(action: Action, input: GameInput): HTMLButtonElement {
  const { label, hint } = CONTROLS[action];
  const element = el('button', { type: 'button', ariaLabel: action }, label);
  if (hint) element.append(el('kbd', {}, hint));
  element.onpointerdown = ({ pointerId }) => {
    element.setPointerCapture(pointerId);
    input.press(action);
  };
  element.onkeydown = ({ key, repeat }) => {
    if (!repeat && (key === 'Enter' || key === ' ')) input.press(action);
  };
  for (const type of ['lostpointercapture', 'keyup', 'blur']) {
    element.addEventListener(type, () => input.release(action));
  }
  element.oncontextmenu = (event) => event.preventDefault();
  return element;
}

function listenToKeys(input: GameInput, isInView: () => boolean, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const action = ACTIONS.find((name) => CONTROLS[name].codes.includes(event.code));
    if (action && event.type === 'keyup') input.release(action);
    const isForButton = event.code === 'Space' && event.target instanceof HTMLButtonElement;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!action || event.type === 'keyup' || isForButton || isShortcut || !isInView()) return;
    event.preventDefault();
    if (!event.repeat) input.press(action);
  };
  addEventListener('keydown', onKey, { signal });
  addEventListener('keyup', onKey, { signal });
  addEventListener('blur', () => ACTIONS.forEach(input.release), { signal });
}

/**
 * Creates a game that covers `box`. Each game pixel is a whole number of device pixels wide, so
 * that the scanlines show no moiré.
 */
function createGameToCover(box: HTMLElement, canvas: HTMLCanvasElement): Game {
  const [width, height] = [box.clientWidth * devicePixelRatio, box.clientHeight * devicePixelRatio];
  const pixelSize = Math.max(
    2,
    Math.min(Math.round(height / TARGET_ROWS), Math.floor(width / MIN_COLUMNS)),
  );
  const [columns, rows] = [Math.ceil(width / pixelSize), Math.ceil(height / pixelSize)];
  canvas.style.width = `${(columns * pixelSize) / devicePixelRatio}px`;
  return new Game(columns, rows, pixelSize > MAX_ZOOM ? 3 : pixelSize);
}

function sizeKey({ clientWidth, clientHeight }: HTMLElement): string {
  return `${clientWidth}×${clientHeight}`;
}

export function createHero(signal: AbortSignal): HTMLElement {
  const canvas = el('canvas', {
    role: 'img',
    ariaLabel: 'A fox dashes along a lake at dusk, trailing ghosts. Arrow keys move it; X dashes.',
  });
  const hero = el('section', { className: 'hero' }, canvas);
  let game: Game | undefined;
  let builtSizeKey = '';
  let isInView = true;
  let shownTick = -1;
  const clock = new Clock((seconds) => {
    if (!isInView) return;
    if (!game) [game, builtSizeKey] = [createGameToCover(hero, canvas), sizeKey(hero)];
    game.stage.advance(seconds);
    if (game.stage.ticks === shownTick) return;
    shownTick = game.stage.ticks;
    game.stage.render();
    show(canvas, game.screen);
  }, signal);
  const input: GameInput = {
    press(action) {
      clock.setPlaying(true);
      game?.press(action);
    },
    release: (action) => game?.release(action),
  };
  const discardGame = (): void => {
    game?.dispose();
    [game, shownTick] = [undefined, -1];
    clock.requestFrame();
  };
  const observers = [
    new ResizeObserver(() => sizeKey(hero) === builtSizeKey || discardGame()),
    new IntersectionObserver((entries) => {
      isInView = entries[entries.length - 1].isIntersecting;
      clock.requestFrame();
    }),
  ];
  for (const observer of observers) observer.observe(hero);
  signal.addEventListener('abort', () => {
    for (const observer of observers) observer.disconnect();
    discardGame();
  });
  listenToKeys(input, () => isInView, signal);
  hero.append(
    group('pad', 'Move the fox', ...ACTIONS.map((name) => actionButton(name, input))),
    clock.button,
  );
  return hero;
}
