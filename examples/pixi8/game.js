import {
  addAfterimage,
  addCrt,
  addMorph,
  addResidual,
  assemble,
  dissolve,
  morphScene,
} from 'blitfx/pixi8';
import { Application, Assets, Container, Sprite } from 'pixi.js';
import { keys } from '../common/keys.js';
import { drawComet, drawMine, drawScenery, drawShip, HEIGHT, WIDTH, WORLD_WIDTH } from './art.js';

const SPEED = 360;
const DASH_SPEED = 1100;
const DASH_SECONDS = 0.25;
const START = { x: 200, y: 400 };
const MINE_COLORS = [0xff5040, 0xffb030, 0x70f070];
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export const app = new Application();
await app.init({
  canvas: document.querySelector('canvas'),
  width: WIDTH,
  height: HEIGHT,
  antialias: true,
  preference: location.search === '?webgpu' ? 'webgpu' : 'webgl',
});
const load = (name) => Assets.load(new URL(`../common/${name}.svg`, import.meta.url).href);
const [bolt, planet] = await Promise.all([load('bolt'), load('planet')]);
const mineTexture = app.renderer.generateTexture(drawMine());
export const crt = addCrt(app, { scanlines: 0.35 });

function buildLevel(number) {
  const world = app.stage.addChild(new Container({ children: [drawScenery(number)] }));
  const emblem = world.addChild(addMorph(app, bolt, planet, { shape: 'swirl' }));
  emblem.position.set(WORLD_WIDTH / 2 - 120, 110);

  const comets = world.addChild(
    new Container({ children: [0xffd84a, 0x6ff7e8, 0xff8ad0].map(drawComet) }),
  );
  addResidual(app, comets, { count: 50, fadeTo: 0x6a35f0, blendMode: 'add' });

  const mines = MINE_COLORS.map((tint, i) =>
    world.addChild(
      new Sprite({ texture: mineTexture, tint, anchor: 0.5, x: 420 + 300 * i, y: 400 }),
    ),
  );
  const ship = world.addChild(drawShip());
  ship.position.copyFrom(START);
  const ramp = [0x6ff7ff, 0x8a5cff, 0xff3f9b];
  const trail = addAfterimage(app, ship, { emitting: false, spacing: 36, ramp, silhouette: true });
  return { number, world, emblem, comets, mines, ship, trail, shields: 2, time: 0, dashEnds: 0 };
}

export let level = buildLevel(0);

async function changeLevel() {
  const last = level;
  level = buildLevel(last.number + 1);
  moveComets(level);
  const change = morphScene(app, last.world, level.world);
  last.world.destroy({ children: true });
  await change;
}

async function destroyMine(mine) {
  const { mines } = level;
  mines.splice(mines.indexOf(mine), 1);
  const isLast = mines.length === 0;
  await dissolve(app, mine);
  if (isLast) changeLevel();
}

async function takeHit() {
  const { ship } = level;
  crt.burst();
  ship.x -= 110 * ship.scale.x;
  if (--level.shields > 0) return;
  await dissolve(app, ship, { preset: 'embers' });
  if (ship.destroyed) return;
  ship.position.copyFrom(START);
  level.shields = 2;
  assemble(app, ship);
}

addEventListener('keydown', (event) => {
  if (event.code === 'KeyC') crt.enabled = !crt.enabled;
  if (event.code !== 'Space') return;
  event.preventDefault();
  if (event.repeat) return;
  level.dashEnds = level.time + DASH_SECONDS;
  level.trail.emitFor(DASH_SECONDS);
});

function fly({ ship, mines, time, dashEnds }, seconds) {
  const isDashing = time <= dashEnds;
  if (keys.x) ship.scale.x = keys.x;
  const speed = isDashing ? DASH_SPEED * ship.scale.x : SPEED * keys.x;
  ship.x = clamp(ship.x + speed * seconds, 40, WORLD_WIDTH - 40);
  ship.y = clamp(ship.y + keys.y * SPEED * seconds, 30, HEIGHT - 30);
  ship.rotation += (0.4 * keys.y * ship.scale.x - ship.rotation) * Math.min(1, 10 * seconds);
  ship.getChildByLabel('flame').scale.x = (isDashing ? 1.8 : 1) + 0.3 * Math.sin(40 * time);
  const mine = mines.find(({ x, y }) => Math.hypot(x - ship.x, y - ship.y) < 56);
  if (mine && isDashing) destroyMine(mine);
  else if (mine) takeHit();
}

function moveComets({ comets, emblem, ship, time }) {
  for (const [i, comet] of comets.children.entries()) {
    const angle = 0.9 * time + 2.1 * i;
    comet.x = WORLD_WIDTH / 2 + 300 * Math.cos(angle);
    comet.y = 220 + 130 * Math.sin(angle + 0.8 * (i - 1));
    const isCaught = Math.hypot(comet.x - ship.x, comet.y - ship.y) < 36;
    if (isCaught && !emblem.playing) emblem.play(1 - emblem.progress);
  }
}

app.ticker.add(({ deltaMS }) => {
  const { world, ship } = level;
  if (!world.visible) return;
  level.time += deltaMS / 1000;
  if (ship.visible) fly(level, deltaMS / 1000);
  moveComets(level);
  world.x = -Math.round(clamp(ship.x - WIDTH / 2, 0, WORLD_WIDTH - WIDTH));
});
