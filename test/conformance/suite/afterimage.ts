import { expect, it } from 'vitest';
import { EXACT, isBlank, over, RESAMPLED, ROUNDING } from '../limits.js';

/** Runs a sprite across the world for half a second, and the same poses through the CPU. */
async function dash({ options = {}, turn = 0, camera, flips, ...settings }) {
  const scene = await openScene(settings);
  scene.look(camera);
  const hero = scene.addSprite(art.flag);
  scene.addAfterimage(hero, options);
  const model = new cpu.Afterimage({ smoothing: scene.smooth, ...options });
  const bitmap = bitmapOf(art.flag);
  for (let tick = 1; tick <= scene.rate / 2; tick++) {
    const frame = (60 * tick) / scene.rate;
    const scaleX = flips && frame > 20 ? -1 : 1;
    hero.place({ x: 12 + 3 * frame, y: 20 + frame, rotation: turn * frame, scaleX });
    scene.tick();
    model.record(frame / 60, bitmap, hero.matrix);
  }
  hero.show(false);
  const draw = (target) => cpu.drawAfterimage(target, model, 0.5, scene.view);
  return [await scene.shoot(), onCpu(scene.size, draw, scene.background)];
}

export function afterimage({ run, close, compare, hasClock, sumsAlpha }) {
  const ramp = [0x40e0ff, 0xff40c0];
  const few = { count: 4, interval: 0.1 };
  it.each([
    ['the defaults', ROUNDING, {}],
    ['a ramp of silhouettes', ROUNDING, { options: { silhouette: true, ramp } }],
    ['a ramp that falls off', ROUNDING, { options: { ramp, falloff: 2, offset: { x: 2, y: -3 } } }],
    [
      'spacing, tint and offset',
      RESAMPLED,
      { options: { spacing: 13, tint: 0x80ffc0, offset: { x: 2, y: 9 } } },
    ],
    [
      'spaced silhouettes',
      RESAMPLED,
      { options: { silhouette: true, tint: 0x00ffff, spacing: 9 } },
    ],
    ['a flip on the way', ROUNDING, { flips: true }],
    ['shrinking', RESAMPLED, { options: { endScale: 0.4 } }],
    // Small ghosts are mostly edge: 2% of the 775 pixels.
    [
      'turning and shrinking',
      { ...RESAMPLED, outliers: 15 },
      { options: { endScale: 0.4, ...few }, turn: 0.07 },
    ],
    ['smoothing', RESAMPLED, { options: { smoothing: true, ...few }, turn: 0.07 }],
    [
      'smoothing at a zoom',
      RESAMPLED,
      { options: { smoothing: true }, camera: { x: 35, y: 15, zoom: 2 } },
    ],
    [
      'no smoothing in a smooth game',
      ROUNDING,
      { options: { smoothing: false }, smooth: true, camera: { x: 35, y: 15, zoom: 2 } },
    ],
    ['scroll and zoom', ROUNDING, { camera: { x: 35, y: 15, zoom: 2 } }],
    // The fraction keeps pixel centres off the boundaries between texels.
    ['a zoom of 1.5', RESAMPLED, { camera: { x: 24.25, y: 12.25, zoom: 1.5 } }],
    ['resolution 1.5', RESAMPLED, { resolution: 1.5, camera: { x: -0.2, y: -0.2 } }],
    ['resolution 2', ROUNDING, { resolution: 2 }],
    ['144 ticks a second', ROUNDING, { rate: 144 }],
    ['white behind it', ROUNDING, { background: 0xffffff }],
    ...(sumsAlpha ? [] : [['add, on nothing', RESAMPLED, { options: { blendMode: 'add' } }]]),
    ['screen, on nothing', RESAMPLED, { options: { blendMode: 'screen' } }],
    ...['add', 'screen', 'multiply'].map((blendMode) => [
      blendMode,
      ROUNDING,
      { options: { blendMode }, background: 0x6080a0 },
    ]),
  ])('matches the CPU with %s', (label, limits, scene) =>
    compare(`trail-${label}`, over(scene.background, limits), dash, scene),
  );

  it('freezes frames of different sizes, given a model', () =>
    compare('trail-frames', ROUNDING, async () => {
      const scene = await openScene({ rate: 10 });
      const frames = [art.flag, art.speckle, art.ring];
      const options = { count: 5, interval: 0.1, alpha: 0.9 };
      const model = new cpu.Afterimage(options);
      const hero = scene.addSprite(art.flag);
      scene.addAfterimage(hero, new cpu.Afterimage(options));
      for (let step = 1; step <= 6; step++) {
        hero.setPicture(frames[step % 3]).place({ x: 16 * step, y: 20 + 5 * step });
        scene.tick();
        model.record(step / 10, bitmapOf(hero.pixels), hero.matrix);
      }
      hero.show(false);
      const draw = (target) => cpu.drawAfterimage(target, model, 0.6);
      return [await scene.shoot(), onCpu(scene.size, draw)];
    }));

  if (!hasClock) return;

  it.each(['stops emitting', 'is hidden'])('drains to nothing when its sprite %s', async (way) => {
    const { pictures, ghosts } = await run(async (way) => {
      const scene = await openScene();
      const hero = scene.addSprite(art.flag).place({ x: 20, y: 20 });
      const trail = scene.addAfterimage(hero, { count: 3 });
      scene.tick(10);
      if (way === 'is hidden') hero.show(false);
      else {
        trail.emitting = false;
        hero.place({ x: 500 });
      }
      scene.tick(2);
      const pictures = [await scene.shoot()];
      scene.tick(10);
      pictures.push(await scene.shoot());
      return { pictures, ghosts: trail.afterimage.countAt(trail.time) };
    }, way);
    expect([...pictures.map(isBlank), ghosts]).toEqual([false, true, 0]);
  });

  it('leaves no ghost along a cut or a hidden move, and none after clear', async () => {
    const counts = await run(async () => {
      const scene = await openScene({ rate: 20 });
      const dot = scene.addSprite(art.dot).place({ x: 10, y: 10 });
      const trail = scene.addAfterimage(dot, { interval: 0.01, count: 40 });
      const next = async () => {
        scene.tick();
        return shown(await scene.shoot());
      };
      scene.tick(2);
      dot.place({ x: 40 });
      trail.cut();
      const cut = await next();
      dot.show(false).place({ x: 55 });
      scene.tick();
      dot.place({ x: 70, y: 40 }).show(true);
      const moved = await next();
      dot.show(false);
      const draining = await next();
      trail.clear();
      return { cut, moved, draining, cleared: await next() };
    });
    expect(counts).toEqual({ cut: 32, moved: 48, draining: 48, cleared: 0 });
  });

  it('ages its ghosts when its time is set ahead, and holds them while its model is paused', async () => {
    const [ahead, expected, before, paused] = await run(async () => {
      const scene = await openScene({ rate: 10 });
      const hero = scene.addSprite(art.flag).place({ x: 30, y: 30 });
      const trail = scene.addAfterimage(hero, { interval: 0.1 });
      const model = new cpu.Afterimage({ interval: 0.1 });
      scene.tick();
      model.record(0.1, bitmapOf(art.flag), hero.matrix);
      hero.show(false);
      const before = await scene.shoot();
      trail.afterimage.paused = true;
      scene.tick(20);
      const paused = await scene.shoot();
      trail.afterimage.paused = false;
      scene.tick();
      trail.time += 0.35;
      const draw = (target) => cpu.drawAfterimage(target, model, 0.45);
      return [await scene.shoot(), onCpu(scene.size, draw), before, paused];
    });
    await close('trail-ahead', [ahead, expected], ROUNDING);
    await close('trail-paused', [paused, before], EXACT);
  });
}
