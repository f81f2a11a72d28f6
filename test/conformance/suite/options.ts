// `options` and `set`, on every live effect.
import { expect, it } from 'vitest';
import { EXACT, over, RESAMPLED, ROUNDING } from '../limits.js';

export function options({ run, close, compare, hasClock }) {
  it.each([
    ['colour', { silhouette: true, ramp: [0xff4000, 0x2000ff] }],
    ['fade', { alpha: 1, falloff: 3 }],
    ['blend mode', { blendMode: 'add' }],
    ['count, down', { count: 3 }],
    ['count, up', { count: 40 }],
  ])("changes a trail's %s, and keeps its ghosts", (label, changes) =>
    compare(
      `set-trail-${label}`,
      over(0x304050, ROUNDING),
      async (changes) => {
        const scene = await openScene({ rate: 20, background: 0x304050 });
        const hero = scene.addSprite(art.flag);
        const trail = scene.addAfterimage(hero, { tint: 0x80ffc0 });
        const model = new cpu.Afterimage({ tint: 0x80ffc0, ...changes });
        // A longer trail then fills, past what the first could hold.
        for (let tick = 1; tick <= (changes.count > 8 ? 14 : 6); tick++) {
          hero.place({ x: 8 * tick + 4, y: 30 });
          scene.tick();
          model.record(tick / 20, bitmapOf(art.flag), hero.matrix);
          if (tick === 6) trail.set(changes);
        }
        hero.show(false);
        const seconds = changes.count > 8 ? 0.7 : 0.3;
        const draw = (target) => cpu.drawAfterimage(target, model, seconds);
        return [await scene.shoot(), onCpu(scene.size, draw, scene.background)];
      },
      changes,
    ),
  );

  it("changes a residual layer's look, and keeps its smear", () =>
    compare('set-residual', over(0x304050, ROUNDING), async () => {
      const scene = await openScene({ background: 0x304050 });
      const hero = scene.addSprite(art.flag);
      const layer = scene.addResidual([hero], { count: 20 });
      const changes = { fadeTo: 0xff2040, alpha: 0.7, blendMode: 'add' };
      const surface = new cpu.ResidualSurface({ count: 20, ...changes });
      for (let tick = 1; tick <= 9; tick++) {
        hero.place({ x: 12 * tick, y: 30 });
        scene.tick();
        surface.step();
        surface.stamp(bitmapOf(art.flag), hero.matrix);
      }
      hero.show(false);
      layer.set(changes);
      const draw = (target) => cpu.drawResidual(target, surface);
      return [await scene.shoot(), onCpu(scene.size, draw, scene.background)];
    }));

  it("lets a CRT's new preset decide all that was not given, and keeps its time", async () => {
    const { pair, before, reopened } = await run(async () => {
      const scene = await openScene({ rate: 10 });
      scene.addSprite(art.screen).placeCorner(0, 0);
      const effect = scene.addCrt({ offsetX: [3, 0, -3] });
      const before = effect.options;
      scene.tick(3);
      effect.set({ preset: 'classic' });
      const model = new cpu.Crt({ preset: 'classic', offsetX: [3, 0, -3] });
      const draw = (target) => cpu.drawCrt(target, bitmapOf(art.screen), model, 0.3);
      const pair = [await scene.shoot(), onCpu(scene.size, draw)];
      return { pair, before, reopened: effect.set({ offsetX: undefined }).options };
    });
    await close('set-crt', pair, ROUNDING);
    expect(before).toMatchObject({ preset: 'arcade', offsetX: [3, 0, -3] });
    expect(reopened).toMatchObject({ preset: 'classic', offsetX: [0, 0, 0], curvature: 0 });
  });

  it.each([
    ['flight', { easing: 'back', fade: 0.5, stagger: 0.1 }],
    ['particles', { particleSize: 3, shape: 'swirl', scatter: 12 }],
  ])("changes a morph's %s, and keeps its progress", (label, changes) =>
    compare(
      `set-morph-${label}`,
      RESAMPLED,
      async (changes) => {
        const scene = await openScene();
        const effect = scene.addMorph([art.banner, art.ring], { seed: 7 }, { x: 40, y: 22 });
        scene.seek(effect, 0.4);
        await scene.shoot();
        effect.set(changes);
        const model = new cpu.Morph(art.banner, art.ring, { seed: 7, ...changes });
        const draw = (target) => cpu.drawMorph(target, model, 0.4, at(40, 22));
        return [await scene.shoot(), onCpu(scene.size, draw)];
      },
      changes,
    ),
  );

  it('refuses a bad value or name, and then has changed nothing', async () => {
    const { errors, before, after, pictures } = await run(async () => {
      const scene = await openScene();
      const { trail, layer, morph, crt, effects, move } = addEverything(scene);
      move();
      const before = effects.map((effect) => effect.options);
      const pictures = [await scene.shoot()];
      const errors = [
        () => trail.set({ tint: 0xff0000, count: 0 }),
        () => layer.set({ alpha: 0.2, fadeTo: 'red' }),
        () => morph.set({ particleSize: 4, stagger: 2 }),
        () => crt.set({ preset: 'glitch', noise: -1 }),
        ...effects.map((effect) => () => effect.set({ colour: 1 })),
        ...effects.map((effect) => () => effect.set(null)),
      ].map(refusal);
      // What was refused is not left among the options given.
      const after = effects.map((effect) => effect.set({}).options);
      return { errors, before, after, pictures: [...pictures, await scene.shoot()] };
    });
    const expected = [
      ...['count', 'fadeTo', 'stagger', 'noise'].map((name) => `option "${name}" must be`),
      ...Array(4).fill('no option "colour"'),
      ...Array(4).fill('options must be an object'),
    ];
    expect(errors).toEqual(expected.map((text) => expect.stringContaining(text)));
    expect(after).toEqual(before);
    await close('set-refused', pictures, EXACT);
  });

  it('returns the effect, freezes its options, and throws once it has ended', async () => {
    const found = await run(async () => {
      const scene = await openScene();
      return addEverything(scene).effects.map((effect) => {
        const live = [effect.set({}) === effect, Object.isFrozen(effect.options)];
        scene.remove(effect);
        return [...live, refusal(() => effect.set({}))];
      });
    });
    const ended = expect.stringMatching(/has been (destroyed|disposed)/);
    expect(found).toEqual(Array(4).fill([true, true, ended]));
  });

  if (!hasClock) return;

  it('gives each of two trails its own ghosts, though they were given one model', async () => {
    const pictures = await run(async () => {
      const model = new cpu.Afterimage({ count: 4 });
      const pictures = [];
      for (const look of [model, { count: 4 }]) {
        const scene = await openScene({ rate: 20 });
        const heroes = [art.flag, art.dot].map((pixels) => scene.addSprite(pixels));
        const trails = heroes.map((hero) => scene.addAfterimage(hero, look));
        trails[0].set({ tint: 0xff0000 });
        for (let tick = 1; tick <= 6; tick++) {
          for (const [i, hero] of heroes.entries()) hero.place({ x: 14 * tick, y: 20 + 40 * i });
          scene.tick();
        }
        pictures.push(await scene.shoot());
        scene.clearOut();
      }
      return pictures;
    });
    await close('shared-model', pictures, EXACT);
  });

  it("leaves a trail's smoothing to its sprite again when that is reopened", async () => {
    const smoothing = await run(async () => {
      const scene = await openScene({ smooth: true });
      const trail = scene.addAfterimage(scene.addSprite(art.dot), { smoothing: false });
      return [trail.options.smoothing, trail.set({ smoothing: undefined }).options.smoothing];
    });
    expect(smoothing).toEqual([false, true]);
  });

  it('keeps a play going, at the pace of a new duration', async () => {
    const found = await run(async () => {
      const scene = await openScene({ rate: 10 });
      const effect = scene.addMorph([art.flag, art.speckle], { duration: 1 });
      const arrival = effect.play();
      scene.tick(2);
      effect.set({ duration: 0.5, shape: 'wind' });
      scene.tick(2);
      const progress = effect.progress.toFixed(6);
      scene.tick(2);
      return [progress, effect.options.duration, await arrival];
    });
    expect(found).toEqual(['0.600000', 0.5, true]);
  });
}
