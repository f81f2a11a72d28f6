import { BitmapData, Crt, drawCrt } from 'blitfx';
import { addMorph, addResidual, Container, Sprite, Stage } from 'blitfx/stage';
import { drawFoxFace, drawLotus, drawTitle, drawWisp } from '../art/emblems.js';
import { addLandscape } from '../art/landscape.js';
import { chance, once, wrap } from '../art/paint.js';
import { Runner } from './runner.js';

export type Action = 'left' | 'right' | 'jump' | 'dash';

/** Left alone for this many ticks, the fox plays by itself. */
const PATIENCE = 480;
const ROUTINE_TICKS = 200;
const ROUTINE: Record<number, 'jump' | 'dash'> = { 20: 'jump', 40: 'dash', 130: 'dash' };
const TITLE_TICKS = 480;
/** Just past the gate, where a leap shows against open sky. */
const START = 190;
const WISP_GAP = 56;

const art = once(() => ({
  title: BitmapData.fromPixels(drawTitle()),
  emblems: [drawFoxFace(68), drawLotus(72)].map((pixels) => BitmapData.fromPixels(pixels)),
  wisp: BitmapData.fromPixels(drawWisp('#ffe27a', 4)),
}));

/** Adds the title, and returns a function that bursts it into an emblem and back. */
function addTitle(stage: Stage, y: number): () => void {
  const layer = stage.addLayer('title', { parallax: 0 });
  const centred = (bitmap: BitmapData): Sprite =>
    new Sprite(bitmap, { x: (stage.width - bitmap.width) >> 1, y: y - (bitmap.height >> 1) });
  const { title, emblems } = art();
  const word = layer.add(centred(title));
  const looks = [{ shape: 'burst' }, { shape: 'swirl' }] as const;
  let [turn, isBusy] = [0, false];
  return async () => {
    if (isBusy) return;
    isBusy = true;
    const emblem = layer.add(centred(emblems[turn % 2]));
    const morph = addMorph(word, emblem, { ...looks[turn++ % 2], scatter: 64, duration: 1.9 });
    if (await morph.play()) await morph.reverse();
    morph.dispose();
    emblem.dispose();
    isBusy = false;
  };
}

/** Fireflies that drift by for ever, and shy away from the fox. */
function addFireflies(stage: Stage, fox: Sprite, ground: number): void {
  const swarm = stage.addLayer('fireflies').add(new Container());
  const count = Math.ceil(stage.width / WISP_GAP) + 2;
  const flies = Array.from({ length: count }, () => swarm.add(new Sprite(art().wisp)));
  addResidual(swarm, { count: 36, fadeTo: 0xff4080, blendMode: 'add', alpha: 0.55 });
  stage.onTick(() => {
    const left = stage.camera.scrollX - WISP_GAP;
    for (const [i, fly] of flies.entries()) {
      const angle = stage.time * (1.2 + chance(i)) + i * 2;
      fly.x = left + wrap(i * WISP_GAP + 18 * Math.sin(angle) - left, count * WISP_GAP);
      const fright = 26 * Math.exp(-(((fly.x - fox.x) / 44) ** 2));
      fly.y = ground - 16 - 44 * chance(i, 1) + 9 * Math.cos(angle * 1.4) - fright;
    }
  });
}

/** The opening scene. Its stage is small, and the CRT on its camera does the enlarging. */
export class Game {
  readonly stage: Stage;
  readonly screen: BitmapData;
  readonly #runner: Runner;
  readonly #burst: () => void;
  readonly #landscape: ReturnType<typeof addLandscape>;
  readonly #held = new Set<Action>();
  #lastInput = -PATIENCE;

  constructor(width: number, height: number, zoom: number) {
    const stage = new Stage({ width, height, background: 0x0b0930 });
    this.stage = stage;
    this.screen = new BitmapData(width * zoom, height * zoom, false);
    this.#landscape = addLandscape(stage);
    const { ground } = this.#landscape;
    this.#burst = addTitle(stage, Math.max(40, Math.round(ground * 0.28)));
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
    this.#runner.sprite.x = START;
    stage.camera.scrollX = START - width / 2;
    // The first frame, which is all that a paused visitor sees, is in the middle of a dash.
    stage.advance(0.95);
  }

  press(action: Action): void {
    this.#held.add(action);
    this.#lastInput = this.stage.ticks;
    if (action === 'jump' || action === 'dash') this.#runner[action]();
    if (action === 'dash') this.#burst();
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
    if (this.#held.size > 0) this.#lastInput = ticks;
    const isAlone = ticks - this.#lastInput >= PATIENCE;
    const cue = ROUTINE[ticks % ROUTINE_TICKS];
    if (isAlone && cue) this.#runner[cue]();
    if (isAlone && ticks % TITLE_TICKS === 170) this.#burst();
    this.#runner.move(isAlone ? 1 : +this.#held.has('right') - +this.#held.has('left'), step);
    const wanted = this.#runner.sprite.x - width / 2;
    // A narrow screen needs a quicker camera to keep a dash in view.
    camera.scrollX += (wanted - camera.scrollX) * Math.max(3, 1500 / width) * step;
    this.#landscape.follow();
  }
}
