import { expect, it } from 'vitest';
import { isBlank, RESAMPLED } from '../../limits.js';

/** Runs in the page: a flag that flies, turns and flips, from an atlas on the GPU. */
function drawGhosts({ options, view = [], argb, spin = 0, far = 0, zoom = 1 }) {
  const screens = new Screens(128 * zoom, 80 * zoom);
  const atlas = new fx.ImageTexture(screens.gl, art.atlas);
  const frames = [
    [bitmapOf(art.flag), { texture: atlas, x: 9, y: 5, width: 24, height: 18 }],
    [bitmapOf(art.speckle), new fx.ImageTexture(screens.gl, art.speckle)],
  ];
  const trails = [new cpu.Afterimage(options), new cpu.Afterimage(options)];
  for (let tick = 0; tick <= 30; tick++) {
    const flip = tick > 20 ? -1 : 1;
    const matrix = pose(far + tick * 3.5, 30 + 20 * Math.sin(tick / 5), flip, 1, tick * spin);
    for (const side of [0, 1]) trails[side].record(tick / 60, frames[+(tick === 12)][side], matrix);
  }
  const camera = pose(...view);
  camera.translate(-far, 0);
  camera.scale(zoom, zoom);
  screens.clear(argb);
  cpu.drawAfterimage(screens.bitmap, trails[0], 0.5, camera);
  new fx.AfterimageRenderer(screens.gl, trails[1]).draw(0.5, camera);
  return { pair: screens.both(), background: screens.background };
}

/** Runs in the page: two stamps a tick, under a camera that may move. */
function drawSmear({ options, argb, ticks = 24, every = 1, pan = 0, grow = 0, turn = 0, ...rest }) {
  const { zoom = 1, far = 0, colors, spin = 0 } = rest;
  const screens = new Screens(128 * zoom, 80 * zoom);
  const sides = [
    [new cpu.ResidualSurface(options), bitmapOf(art.flag)],
    [new fx.ResidualRenderer(screens.gl, options), new fx.ImageTexture(screens.gl, art.flag)],
  ];
  let camera;
  for (let tick = 1; tick <= ticks; tick++) {
    for (const [surface, source] of sides) {
      surface.step();
      const transform = colors && new cpu.ColorTransform(...colors);
      surface.stamp(source, pose(far + tick * 4, 28 + 24 * Math.sin(tick / 4)), transform);
      surface.stamp(source, pose(far + 110 - tick * 3, 40, 1, 1, tick * spin), transform);
    }
    camera = pose(-far - tick * pan, tick * pan * 0.3, 1 + tick * grow, undefined, tick * turn);
    camera.scale(zoom, zoom);
    if (tick % every === 0) sides[1][0].draw(camera);
  }
  screens.clear(argb);
  cpu.drawResidual(screens.bitmap, sides[0][0], camera);
  sides[1][0].draw(camera);
  return { pair: screens.both(), background: screens.background };
}

export function trails({ run, close }) {
  const matches = async (label, draw, scene) => {
    const { pair, background } = await run(draw, scene);
    await close(label, pair, { ...RESAMPLED, background });
  };

  it.each([
    ['plain', { options: {} }],
    [
      'silhouettes',
      { options: { silhouette: true, ramp: [0x40e0ff, 0xff40c0], endScale: 1.5 }, spin: 0.07 },
    ],
    ['smoothed', { options: { smoothing: true }, spin: 0.07, view: [9.3, -4.6, 1.2, 0.9, 0.1] }],
    ['screened', { options: { blendMode: 'screen' }, argb: 0x80603040 }],
    ['multiplied', { options: { blendMode: 'multiply' }, argb: 0x80e0d0c0 }],
    ['far away', { options: {}, far: 2 ** 30 }],
    ['enlarged', { options: {}, zoom: 2, spin: 0.07 }],
  ])('ghosts from an atlas match the CPU: %s', (name, scene) =>
    matches(`ghosts-${name}`, drawGhosts, scene),
  );

  const long = { count: 30 };
  it.each([
    ['many ticks to a frame', { options: long, every: 100, far: -5000 }],
    ['scrolled by fractions', { options: long, pan: 1.3, argb: 0xffffffff }],
    ['zoomed out', { options: long, grow: -0.025 }],
    ['turned and smoothed', { options: { ...long, smoothing: true }, turn: 0.01, spin: 0.1 }],
    ['recoloured', { options: { ...long, fadeTo: 0xff2040, alpha: 0.8, blendMode: 'add' } }],
    ['transformed', { options: long, colors: [0.5, 1.2, 0, 0.7, 40, -20, 200, 0] }],
    ['1% fog', { options: { count: 60, fog: true }, colors: [1, 1, 1, 0.01] }],
    ['far away', { options: long, far: 2 ** 40, pan: 1 }],
    ['at ties between texels', { options: long, zoom: 1.5, pan: 1 }],
    ['enlarged', { options: long, zoom: 2, pan: 0.75 }],
  ])('the residual surface matches the CPU: %s', (name, scene) =>
    matches(`smear-${name}`, drawSmear, scene),
  );

  it('draws a thousand ghosts of one texture in one call', async () => {
    const draws = await run(() => {
      const { gl } = new Screens(32, 32);
      const dot = { texture: new fx.ImageTexture(gl, art.flag), width: 1, height: 1 };
      const ghosts = new fx.AfterimageRenderer(gl, new cpu.Afterimage({ count: 1024 }));
      const draws = [];
      watch(gl, /^draw/, (_, args) => draws.push(args[4]));
      for (const seconds of [0, 100]) ghosts.trail.record(seconds, dot, pose(seconds / 4));
      ghosts.draw(100);
      return draws;
    });
    expect(draws).toEqual([1025]);
  });

  it.each([
    [1, 1],
    [8, 1],
    [100, 1],
    [8, 0.25],
  ])('shows a stamp for %i steps of %f, and then exactly nothing', async (count, steps) => {
    const { last, gone, draws } = await run(
      ([count, steps]) => {
        const screens = new Screens(24, 18);
        const surface = new fx.ResidualRenderer(screens.gl, { count });
        const flag = new fx.ImageTexture(screens.gl, art.flag);
        const after = (ticks, stampsElsewhere) => {
          for (let tick = 0; tick < ticks / steps; tick++) {
            surface.step(steps);
            // Keeps the passes running, so that it is the pixels that must reach zero.
            if (stampsElsewhere) surface.stamp(flag, pose(60, 0));
            screens.clear();
            surface.draw();
          }
          return screens.read();
        };
        surface.stamp(flag);
        const result = { last: after(count, true), gone: after(1, true), draws: 0 };
        after(count + 1, false);
        watch(screens.gl, /^draw/, () => result.draws++);
        after(2, false);
        return result;
      },
      [count, steps],
    );
    expect([...last.data.slice(3, 4)]).toEqual([expect.closeTo(255 / (count + 1), -0.4)]);
    expect(isBlank(gone)).toBe(true);
    expect(draws).toBe(0);
  });
}
