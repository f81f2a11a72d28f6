// The small playable game at the top of the home page, which shows all four effects on one stage.
import { BitmapData, Crt, drawCrt } from 'blitfx';
import { addMorph, addResidual, Container, Sprite, Stage } from 'blitfx/stage';
import { drawFoxFace, drawLotus, drawSpark, drawTitle } from '../art/emblems.js';
import { addLandscape } from '../art/landscape.js';
import { hashRandom, lazy, wrap } from '../art/paint.js';
import { Runner } from './runner.js';

export type Action = 'left' | 'right' | 'jump' | 'dash';

/** After this many ticks without input, the fox plays by itself. */
const IDLE_TICKS = 480;
const AUTOPLAY_CYCLE_TICKS = 200;
/** The moves that the fox makes by itself, keyed by the tick within each autoplay cycle. */
const AUTOPLAY_MOVES: Record<number, 'jump' | 'dash'> = { 20: 'jump', 40: 'dash', 130: 'dash' };
const TITLE_MORPH_INTERVAL_TICKS = 480;
/** The fox starts just past the gate, where its leap shows against open sky. */
const START_X = 190;
const FIREFLY_SPACING = 56;

const art = lazy(() => ({
  title: BitmapData.fromPixels(drawTitle()),
  emblems: [drawFoxFace(68), drawLotus(72)].map((pixels) => BitmapData.fromPixels(pixels)),
  firefly: BitmapData.fromPixels(drawSpark('#ffe27a', 4)),
}));

/** Adds the title, and returns a function that morphs the title into an emblem and back. */
function addTitle(stage: Stage, y: number): () => void {
  const layer = stage.addLayer('title', { parallax: 0 });
  const centred = (bitmap: BitmapData): Sprite =>
    new Sprite(bitmap, { x: (stage.width - bitmap.width) >> 1, y: y - (bitmap.height >> 1) });
  const { title, emblems } = art();
  const word = layer.add(centred(title));
  const morphOptions = [{ shape: 'flow' }, { shape: 'swirl' }] as const;
  let [playCount, isBusy] = [0, false];
  return async () => {
    if (isBusy) return;
    isBusy = true;
    const emblem = layer.add(centred(emblems[playCount % 2]));
    const morph = addMorph(word, emblem, {
      ...morphOptions[playCount++ % 2],
      scatter: 64,
      duration: 1.9,
    });
    if (await morph.play()) await morph.reverse();
    morph.dispose();
    emblem.dispose();
    isBusy = false;
  };
}

/** Adds fireflies that wrap around as the camera scrolls, and rise to avoid the fox. */
function addFireflies(stage: Stage, fox: Sprite, ground: number): void {
  const swarm = stage.addLayer('fireflies').add(new Container());
  const count = Math.ceil(stage.width / FIREFLY_SPACING) + 2;
  const flies = Array.from({ length: count }, () => swarm.add(new Sprite(art().firefly)));
  addResidual(swarm, { count: 36, fadeTo: 0xff4080, blendMode: 'add', alpha: 0.55 });
  stage.onTick(() => {
    const left = stage.camera.scrollX - FIREFLY_SPACING;
    for (const [i, fly] of flies.entries()) {
      const angle = stage.time * (1.2 + hashRandom(i)) + i * 2;
      fly.x =
        left + wrap(i * FIREFLY_SPACING + 18 * Math.sin(angle) - left, count * FIREFLY_SPACING);
      const avoidance = 26 * Math.exp(-(((fly.x - fox.x) / 44) ** 2));
      fly.y = ground - 16 - 44 * hashRandom(i, 1) + 9 * Math.cos(angle * 1.4) - avoidance;
    }
  });
}

/** The game renders to a low-resolution stage, which the camera's CRT enlarges into `screen`. */
export class Game {
  readonly stage: Stage;
  readonly screen: BitmapData;
  readonly #runner: Runner;
  readonly #morphTitle: () => void;
  readonly #landscape: ReturnType<typeof addLandscape>;
  readonly #held = new Set<Action>();
  #lastInputTick = -IDLE_TICKS;

  constructor(width: number, height: number, zoom: number) {
    const stage = new Stage({ width, height, background: 0x0b0930 });
    this.stage = stage;
    this.screen = new BitmapData(width * zoom, height * zoom, false);
    this.#landscape = addLandscape(stage);
    const { ground } = this.#landscape;
    this.#morphTitle = addTitle(stage, Math.max(40, Math.round(ground * 0.28)));
    this.#runner = new Runner(stage.addLayer('players'), ground);
    stage.onTick((step) => this.#tick(step));
    addFireflies(stage, this.#runner.sprite, ground);
    const crt = new Crt({
      curvature: 0,
      scanlines: 0.36,
      vignette: 0.4,
      glow: 0.45,
      brightness: 0.12,
    });
    stage.camera.effects.push((picture, seconds) => drawCrt(this.screen, picture, crt, seconds));
    this.#runner.sprite.x = START_X;
    stage.camera.scrollX = START_X - width / 2;
    // Skip ahead to the middle of a dash, because a paused visitor sees only the first frame.
    stage.advance(0.95);
  }

  press(action: Action): void {
    this.#held.add(action);
    this.#lastInputTick = this.stage.ticks;
    if (action === 'jump' || action === 'dash') this.#runner[action]();
    if (action === 'dash') this.#morphTitle();
  }

  release(action: Action): void {
    this.#held.delete(action);
  }

  dispose(): void {
    this.stage.dispose();
    this.screen.dispose();
    this.#landscape.dispose();
  }

  #tick(step: number): void {
    const { ticks, camera, width } = this.stage;
    if (this.#held.size > 0) this.#lastInputTick = ticks;
    const isIdle = ticks - this.#lastInputTick >= IDLE_TICKS;
    const autoMove = AUTOPLAY_MOVES[ticks % AUTOPLAY_CYCLE_TICKS];
    if (isIdle && autoMove) this.#runner[autoMove]();
    if (isIdle && ticks % TITLE_MORPH_INTERVAL_TICKS === 170) this.#morphTitle();
    this.#runner.move(isIdle ? 1 : +this.#held.has('right') - +this.#held.has('left'), step);
    const targetScrollX = this.#runner.sprite.x - width / 2;
    // A narrow screen needs a quicker camera to keep a dash in view.
    camera.scrollX += (targetScrollX - camera.scrollX) * Math.max(3, 1500 / width) * step;
    this.#landscape.followCamera();
  }
}
