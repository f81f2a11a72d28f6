import { addAfterimage, addCrt, addMorph, addResidual } from 'blitfx/pixi8';
import { Application, Assets, Container, Sprite } from 'pixi.js';
import { keys } from '../common/keys.js';
import { drawComet, drawScenery, drawShip, HEIGHT, WIDTH, WORLD_WIDTH } from './art.js';

const SPEED = 520;
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export const app = new Application();
await app.init({
  canvas: document.querySelector('canvas'),
  width: WIDTH,
  height: HEIGHT,
  antialias: true,
  preference: location.search === '?webgpu' ? 'webgpu' : 'webgl',
});
const world = app.stage.addChild(new Container({ children: [drawScenery()] }));

const load = (name) => Assets.load(new URL(`../common/${name}.svg`, import.meta.url).href);
const [bolt, planet] = await Promise.all([load('bolt'), load('planet')]);
export const emblem = world.addChild(addMorph(app, bolt, planet, { shape: 'swirl' }));
emblem.position.set(WORLD_WIDTH / 2 - 120, 110);

export const comets = world.addChild(new Container());
comets.addChild(...[0xffd84a, 0x6ff7e8, 0xff8ad0].map(drawComet));
export const tails = addResidual(app, comets, { count: 50, fadeTo: 0x6a35f0, blendMode: 'add' });

const texture = app.renderer.generateTexture(drawShip());
export const ship = world.addChild(new Sprite({ texture, anchor: 0.5, x: 330, y: 400 }));
const ramp = [0x6ff7ff, 0x8a5cff, 0xff3f9b];
export const trail = addAfterimage(app, ship, {
  spacing: 30,
  ramp,
  silhouette: true,
  endScale: 0.6,
});

export const crt = addCrt(app, { scanlines: 0.35 });

let goal = 0;
function changeEmblem() {
  goal = 1 - goal;
  emblem.play(goal);
}

addEventListener('keydown', (event) => {
  if (event.code === 'KeyC') crt.enabled = !crt.enabled;
  if (event.code !== 'Space') return;
  event.preventDefault();
  if (!event.repeat) changeEmblem();
});

let time = 0;
app.ticker.add(({ deltaMS }) => {
  const seconds = deltaMS / 1000;
  time += seconds;
  ship.x = clamp(ship.x + keys.x * SPEED * seconds, 40, WORLD_WIDTH - 40);
  ship.y = clamp(ship.y + keys.y * SPEED * seconds, 30, HEIGHT - 30);
  if (keys.x) ship.scale.x = keys.x;
  ship.rotation += (0.4 * keys.y * ship.scale.x - ship.rotation) * Math.min(1, 10 * seconds);
  world.x = -Math.round(clamp(ship.x - WIDTH / 2, 0, WORLD_WIDTH - WIDTH));
  emblem.pointer = emblem.toLocal(ship.position, world);

  for (const [i, comet] of comets.children.entries()) {
    const angle = 0.9 * time + 2.1 * i;
    comet.x = WORLD_WIDTH / 2 + 300 * Math.cos(angle);
    comet.y = 220 + 130 * Math.sin(angle + 0.8 * (i - 1));
    const isCaught = Math.hypot(comet.x - ship.x, comet.y - ship.y) < 36;
    if (isCaught && !emblem.playing) changeEmblem();
  }
});
