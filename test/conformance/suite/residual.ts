import { expect, it } from 'vitest';
import { isBlank, over, RESAMPLED, ROUNDING } from '../limits.js';

/** Moves two sprites under a camera that may scroll, and stamps the same on the CPU. */
async function smear({ options = {}, scroll = 0, zoom = 1, far = 0, ticks = 14, ...rest }) {
  const { stampAlpha = 1, grows, ...settings } = rest;
  const scene = await openScene(settings);
  const density = scene.residualDensity;
  // At 1.5, every third pixel's centre is on the edge of a texel, and a GPU may take either.
  const nudge = zoom * scene.resolution === 1.5 ? 0.125 : 0;
  const [inWorld, inView] = density === 1 ? [0, nudge] : [nudge, 0];
  const sprites = [0, 1].map(() => scene.addSprite(art.flag));
  scene.addResidual(sprites, options).stampAlpha = stampAlpha;
  const surface = new cpu.ResidualSurface(options);
  // The transform truncates, and this makes it round.
  const faint = new cpu.ColorTransform(1, 1, 1, (stampAlpha * 255 + 1) / 256);
  const bitmap = bitmapOf(art.flag);
  const scaled = (scale) => matrixOf({ scaleX: scale, scaleY: scale });
  for (let tick = 0; tick < ticks; tick++) {
    if (grows && tick === 10) scene.resize(261, 101);
    scene.look({ x: far + scroll * tick + inView, y: inView - far, zoom });
    surface.step();
    for (const [i, sprite] of sprites.entries()) {
      const [x, y] = [(6 + scroll / 2) * tick, i ? 54 - 2 * tick : 4];
      sprite.placeCorner(far + x + inWorld, y + inWorld - far);
      surface.stamp(bitmap, chain(sprite.matrix, scaled(density)), faint);
    }
    scene.tick();
  }
  for (const sprite of sprites) sprite.show(false);
  const draw = (target) =>
    cpu.drawResidual(target, surface, chain(scaled(1 / density), scene.view));
  return [await scene.shoot(), onCpu(scene.size, draw, scene.background)];
}

export function residual({ run, close, compare, hasClock, hasGpu }) {
  const long = { count: 30 };
  it.each([
    ['the defaults', ROUNDING, {}],
    ['one frame, far from the origin', ROUNDING, { ticks: 1, far: 5000 }],
    ['fadeTo and alpha', ROUNDING, { options: { count: 20, fadeTo: 0xff2040, alpha: 0.7 } }],
    ['faint fog', ROUNDING, { options: { fog: true, ...long }, stampAlpha: 64 / 255 }],
    ['fainter fog', RESAMPLED, { options: { fog: true, count: 100 }, stampAlpha: 16 / 255 }],
    ['scroll', ROUNDING, { scroll: 6, far: -5000 }],
    ['scroll and zoom', ROUNDING, { scroll: 6, zoom: 2 }],
    ['a zoom of 1.5', RESAMPLED, { options: long, scroll: 2, zoom: 1.5 }],
    ['smoothing', RESAMPLED, { options: { smoothing: true }, scroll: 2, zoom: 1.3 }],
    ['a resize on the way', ROUNDING, { grows: true }],
    ['resolution 1.5', RESAMPLED, { resolution: 1.5 }],
    ['resolution 2', ROUNDING, { resolution: 2 }],
    ['white behind it', ROUNDING, { background: 0xffffff }],
    ['add', ROUNDING, { options: { blendMode: 'add' }, background: 0x203040 }],
    ['multiply', RESAMPLED, { options: { ...long, blendMode: 'multiply' }, background: 0xe0d0c0 }],
  ])('matches the CPU with %s', (label, limits, scene) =>
    compare(`residual-${label}`, over(scene.background, limits), smear, scene),
  );

  it.each([
    ['as they are', ROUNDING, {}],
    ['turned into fog on the way', ROUNDING, { turns: true }],
    ['smoothed across the edges of tiles', RESAMPLED, { smoothing: true, zoom: 1.3 }],
  ])('keeps stamps that were out of view, or were made there, %s', async (label, limits, scene) => {
    const pairs = await run(async ({ turns, smoothing = false, zoom = 1 }) => {
      const scene = await openScene();
      const homes = [
        [0, 0],
        [3060, -510],
        [-90_000, 70_000],
      ];
      const sprites = homes.map(() => scene.addSprite(art.flag));
      const layer = scene.addResidual(sprites, { count: 40, smoothing });
      const surface = new cpu.ResidualSurface({ count: 40, smoothing });
      for (let tick = 0; tick < 8; tick++) {
        if (turns && tick === 5) {
          layer.set({ fog: true });
          surface.model.set({ fog: true });
          surface.tiles.reconfigure(256);
        }
        scene.look({ x: 1000 * tick });
        surface.step();
        for (const [i, [x, y]] of homes.entries()) {
          sprites[i].placeCorner(x - 40 + 9 * tick, y - 24 + 4 * tick);
          surface.stamp(bitmapOf(art.flag), sprites[i].matrix);
        }
        scene.tick();
      }
      for (const sprite of sprites) sprite.show(false);
      const pairs = [];
      for (const [x, y] of homes) {
        scene.look({ x: x - 50, y: y - 30, zoom });
        pairs.push([
          await scene.shoot(),
          onCpu(scene.size, (target) => cpu.drawResidual(target, surface, scene.view)),
        ]);
      }
      return pairs;
    }, scene);
    for (const [i, pair] of pairs.entries())
      await close(`residual-far-${label}-${i}`, pair, limits);
  });

  if (hasGpu) {
    it('drops the tiles that were stamped longest ago, past maxMemory', async () => {
      const kept = await run(async () => {
        const scene = await openScene({ width: 8, height: 8 });
        const dot = scene.addSprite(art.dot);
        scene.addResidual([dot], { fog: true, maxMemory: 1 });
        for (const step of [0, 1, 2, 0, 3, 4]) {
          dot.place({ x: 4 + 1000 * step, y: 4 });
          scene.tick();
        }
        dot.show(false);
        const kept = [];
        for (let step = 0; step < 5; step++) {
          scene.look({ x: 1000 * step });
          kept.push(shown(await scene.shoot()));
        }
        return kept;
      });
      expect(kept).toEqual([16, 0, 16, 16, 16]);
    });
  }

  it('shows exactly count ghosts, from the first frame on, and none after clear', async () => {
    const counts = await run(async () => {
      const scene = await openScene();
      const dot = scene.addSprite(art.dot);
      const layer = scene.addResidual([dot], { count: 5 });
      const counts = [];
      for (let tick = 1; tick <= 10; tick++) {
        if (tick === 9) layer.clear();
        dot.place({ x: 8 * tick, y: 10 });
        scene.tick();
        counts.push(shown(await scene.shoot()) / 16 - 1);
      }
      return counts;
    });
    expect(counts).toEqual([0, 1, 2, 3, 4, 5, 5, 5, 0, 1]);
  });

  // A stage's step is its own tick, whatever the rate.
  const rates = hasGpu ? [30, 60, 240] : [60];
  it.each(
    rates
      .flatMap((rate) => [
        [1, rate],
        [11, rate],
      ])
      .concat([[100, rates[0]]]),
  )('with a count of %i at %i Hz, lasts its time and then is exactly zero', async (count, rate) => {
    const { last, after, wasEmpty, held } = await run(
      async ([count, rate]) => {
        const scene = await openScene({ width: 8, height: 8, rate });
        const dot = scene.addSprite(art.dot).place({ x: 2, y: 2 });
        const layer = scene.addResidual([dot], { count, maxMemory: 1 });
        scene.tick();
        dot.show(false);
        scene.tick(Math.ceil(((count + 1) * rate) / 60) - 1);
        const last = await scene.shoot();
        scene.tick();
        const [after, wasEmpty] = [await scene.shoot(), layer.isEmpty];
        // This shows what the layer really holds, since an empty one is not drawn at all.
        dot.show(true).place({ x: 40 });
        scene.tick(4);
        return { last, after, wasEmpty, held: await scene.shoot() };
      },
      [count, rate],
    );
    expect([last, after, held].map(isBlank)).toEqual([false, true, true]);
    if (hasClock) expect(wasEmpty).toBe(true);
  });

  if (!hasClock) return;

  it('holds still at timeScale 0, and can be stepped by hand', async () => {
    const counts = await run(async () => {
      const scene = await openScene();
      const dot = scene.addSprite(art.dot).place({ x: 10, y: 10 });
      const layer = scene.addResidual([dot], { count: 2 });
      const after = async (ticks) => {
        scene.tick(ticks);
        return shown(await scene.shoot());
      };
      scene.tick();
      layer.timeScale = 0;
      dot.place({ x: 20 });
      const held = await after(9);
      layer.step();
      scene.tick();
      dot.place({ x: 30 });
      const stepped = await after(1);
      layer.clear();
      return [held, stepped, await after(1)];
    });
    expect(counts).toEqual([32, 48, 16]);
  });

  it('stamps at most 80 times a second, however finely it is advanced', async () => {
    const ghosts = await run(async () => {
      const scene = await openScene();
      const dot = scene.addSprite(art.dot);
      const layer = scene.addResidual([dot], { count: 255 });
      for (let tick = 0; tick < 24; tick++) {
        dot.place({ x: 2 + 5 * tick, y: 10 });
        layer.advance(1 / 240);
      }
      dot.show(false);
      return shown(await scene.shoot()) / 16;
    });
    expect(ghosts).toBe(8);
  });

  it('stamps an object without its parents, in its own hue, even on a hidden layer', async () => {
    const pixel = await run(async () => {
      const scene = await openScene({ width: 12, height: 4 });
      const [source, other] = [2, 10].map((x) => scene.addSprite(art.dot).place({ x, y: 2 }));
      const layer = scene.addResidual([source], { fog: true, count: 1 });
      scene.nest(other, 30, 20);
      other.object.alpha = 0.01;
      Object.assign(layer, { emitting: false, visible: false }).stamp(other.object);
      layer.visible = true;
      scene.tick(3);
      return [...(await scene.shoot()).data.slice(40, 44)];
    });
    expect(pixel).toEqual([255, 160, 40, 255]);
  });

  it('stamps any object at stampAlpha, keeps a faint hue, and drains without emitting', async () => {
    const [faint, thick, isEmpty] = await run(async () => {
      const scene = await openScene({ width: 12, height: 4 });
      const [source, other] = [2, 10].map((x) => scene.addSprite(art.dot).place({ x, y: 2 }));
      const layer = scene.addResidual([source], { fog: true, count: 1 });
      Object.assign(layer, { emitting: false, stampAlpha: 0.02 }).stamp(other.object);
      other.show(false);
      source.place({ x: 6 });
      const row = async () => {
        const { data } = await scene.shoot();
        return [0, 10].map((x) => [...data.slice(4 * x, 4 * x + 4)]);
      };
      const faint = await row();
      source.place({ x: 2 });
      scene.tick(2);
      source.show(false);
      const thick = await row();
      layer.set({ fog: false });
      scene.tick(2);
      return [faint, thick, layer.isEmpty];
    });
    expect(faint[1][3]).toBe(5);
    expect(thick).toEqual([
      [0, 0, 0, 0],
      [255, 160, 40, 255],
    ]);
    expect(isEmpty).toBe(true);
  });
}
