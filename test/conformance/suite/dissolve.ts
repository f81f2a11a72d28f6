import { expect, it } from 'vitest';
import { EXACT, isBlank, RESAMPLED, ROUNDING } from '../limits.js';

export function dissolve({ run, close, compare, hasGpu }) {
  // A bitmap gives its straight colours as Flash does, which can cost a faint pixel one level.
  const same = hasGpu ? EXACT : { ...EXACT, mean: 0.01, within: 1 };
  it.each([
    ['a sprite', same, {}],
    ['a flipped, enlarged sprite', same, { pose: { scaleX: -2, scaleY: 2 } }],
    ['a sprite on its side', same, { pose: { rotation: Math.PI / 2, scaleY: -1 } }],
    ['a turned sprite', RESAMPLED, { pose: { rotation: 2, scaleX: 2, scaleY: 2 } }],
    ['a smooth, enlarged sprite', ROUNDING, { pose: { scaleX: 2, scaleY: 2 }, smooth: true }],
    [
      'a faint sprite, scrolled and zoomed',
      ROUNDING,
      { alpha: 0.5, camera: { x: 30, y: 20, zoom: 2 } },
    ],
    [
      'a container',
      ROUNDING,
      { isGroup: true, pose: { scaleX: -1 }, camera: { x: 30, y: 20, zoom: 2 } },
    ],
  ])('starts on %s as it stands, under what is in front of it', (label, limits, scene) =>
    compare(
      `dissolve-${label}`,
      limits,
      async ({ pose, camera, alpha = 1, isGroup, smooth }) => {
        const scene = await openScene({ smooth });
        scene.look(camera);
        const body = scene.addSprite(art.flag);
        const enemy = isGroup
          ? scene.addGroup([body, scene.addSprite(art.dot).place({ x: 16 })])
          : body;
        enemy.place({ x: 60, y: 40, ...pose }).object.alpha = alpha;
        scene.addSprite(art.dot).place({ x: 56, y: 38 });
        const whole = await scene.shoot();
        scene.dust('dissolve', enemy);
        if (enemy.object.visible) throw new Error('It still shows.');
        scene.destroy(enemy);
        return [await scene.shoot(), whole];
      },
      scene,
    ),
  );

  it.each([1, -1])('blows as the dust preset does, the same way at a scale of %i', (scaleX) =>
    compare(
      `dissolve-flight-${scaleX}`,
      RESAMPLED,
      async (scaleX) => {
        const scene = await openScene({ rate: 10 });
        scene.dust('dissolve', scene.addSprite(art.banner).place({ x: 44, y: 50, scaleX }), {
          duration: 1,
        });
        scene.tick(5);
        const upright = new cpu.BitmapData(48, 36, true, 0);
        upright.draw(bitmapOf(art.banner), matrixOf({ scaleX, x: scaleX < 0 ? 48 : 0 }));
        const model = new cpu.Morph(upright.toPixels(), art.clear, { preset: 'dust' });
        return [
          await scene.shoot(),
          onCpu(scene.size, (target) => cpu.drawMorph(target, model, 0.5, at(20, 32))),
        ];
      },
      scaleX,
    ),
  );

  it('assembles on an object that moves meanwhile, and then shows it', async () => {
    const { first, pair, states } = await run(async () => {
      const scene = await openScene({ rate: 10 });
      const hero = scene.addSprite(art.flag).place({ x: 30, y: 30 });
      const done = scene.dust('assemble', hero, { duration: 0.30001 });
      const first = await scene.shoot();
      hero.object.x += 40;
      scene.tick(3);
      const [nearly, wasShown] = [await scene.shoot(), hero.object.visible];
      scene.tick();
      return {
        first,
        states: [wasShown, hero.object.visible, await done],
        pair: [nearly, await scene.shoot()],
      };
    });
    expect([isBlank(first), ...states]).toEqual([true, false, true, true]);
    await close('assembled', pair, ROUNDING);
  });

  it('is interrupted by a later call, refuses bad options unharmed, and leaves nothing behind', async () => {
    const { outcomes, before, after } = await run(async () => {
      const scene = await openScene({ rate: 10 });
      const hero = scene.addSprite(art.flag).place({ x: 30, y: 30 });
      const round = async () => {
        const refused = await scene.dust('dissolve', hero, { toAt: { x: 0, y: 0 } }).catch(String);
        const outcomes = [refused, hero.object.visible];
        for (const order of [
          ['assemble', 'dissolve'],
          ['dissolve', 'assemble'],
        ]) {
          const calls = order.map((direction) => scene.dust(direction, hero, { duration: 0.2 }));
          scene.tick(3);
          outcomes.push(...(await Promise.all(calls)), hero.object.visible);
        }
        await scene.shoot();
        return outcomes;
      };
      await round();
      const before = scene.countHeld();
      return { before, outcomes: await round(), after: scene.countHeld() };
    });
    const refused = expect.stringMatching(/^TypeError: dissolve has no option "toAt"/);
    expect(outcomes).toEqual([refused, true, false, true, false, false, true, true]);
    expect(after).toEqual(before);
  });

  it('dissolves each child in a loop over the children, and assembles one that grows from nothing', async () => {
    const { visits, pairs } = await run(async () => {
      const scene = await openScene({ rate: 10 });
      const { object: crowd } = scene.addGroup(
        [10, 20, 30].map((x) => scene.addSprite(art.flag).place({ x, y: 20 })),
      );
      const whole = await scene.shoot();
      let visits = 0;
      for (const object of crowd.list ?? crowd.children)
        if (++visits < 9) scene.dust('dissolve', { object }, { duration: 0.1 });
      const pairs = [[await scene.shoot(), whole]];
      const hero = scene.addSprite(art.flag).place({ x: 60, y: 50, scaleX: 0, scaleY: 0 });
      scene.dust('assemble', hero, { duration: 0.10001 });
      hero.place({ scaleX: 1, scaleY: 1 }).show(false);
      scene.tick();
      const nearly = await scene.shoot();
      scene.tick();
      return { visits, pairs: [...pairs, [nearly, await scene.shoot()]] };
    });
    expect(visits).toBe(3);
    for (const [i, pair] of pairs.entries()) await close(`dissolve-loop-${i}`, pair, ROUNDING);
  });

  if (!hasGpu) return;

  it('reads and uploads a frame once for 50 tinted, faint copies, and draws each with no further pass', async () => {
    const { readBacks, textures, draws } = await run(async () => {
      const scene = await openScene({ rate: 10 });
      const kill = (index) => {
        const enemy = scene
          .addSprite(art.speckle)
          .place({ x: 10 + 2 * index, y: 40, scaleX: 1 + index / 50 });
        Object.assign(enemy.object, { tint: 0xff0000 + 999 * index, alpha: 0.8 });
        scene.dust('dissolve', enemy);
      };
      kill(0);
      scene.tick();
      const before = meters.countResources().Texture;
      meters.traffic.readBacks = 0;
      for (let index = 1; index < 50; index++) kill(index);
      meters.traffic.draws = 0;
      scene.tick();
      return { ...meters.traffic, textures: meters.countResources().Texture - before };
    });
    // Each has two tables of waves, and the larger copies share a second size of density buffer.
    // The four draws of each are its pixels at rest, its grains, its sparks and the resolve.
    expect({ readBacks, textures, draws }).toEqual({ readBacks: 0, textures: 99, draws: 200 });
  });
}
