import { expect, it } from 'vitest';
import { IS_LONG } from '../../support/long.js';
import { EXACT, isBlank } from '../limits.js';

/** The sizes repeat every 12 rounds, and the counts must come back exactly. */
const ROUNDS = IS_LONG ? 204 : 24;

export function lifecycle({ backend, run, close, hasGpu, hasClock }) {
  it(`leaves nothing behind after ${ROUNDS} rounds of create, resize and remove`, async () => {
    const { baseline, busy, end, last } = await run(async (rounds) => {
      const scene = await openScene({ width: 8, height: 8 });
      // It keeps the shared programs, as compiling them each time would take minutes.
      scene.addCrt({ intensity: 0 });
      let busy;
      const round = async (index) => {
        const { effects, move } = addEverything(scene);
        scene.resize(8 + (index % 4) * 8, 8 + (index % 3));
        move(1);
        busy ??= scene.countHeld();
        for (const effect of effects) scene.remove(effect);
        scene.clearOut();
      };
      // The engine's own pools and program caches fill first.
      for (let index = 0; index < 12; index++) await round(index);
      const baseline = scene.countHeld();
      busy = undefined;
      for (let index = 0; index < rounds; index++) await round(index);
      return { baseline, busy, end: scene.countHeld(), last: await scene.shoot() };
    }, ROUNDS);
    for (const kind of hasGpu ? ['Buffer', 'Texture'] : ['bytes'])
      expect(busy[kind]).toBeGreaterThan(baseline[kind]);
    expect(end).toEqual(baseline);
    expect(isBlank(last)).toBe(true);
  });

  it('refuses bad options by name, and is left with nothing half made', async () => {
    const { errors, before, after } = await run(async () => {
      const scene = await openScene();
      const { hero } = addEverything(scene);
      const refuseAll = () =>
        [
          () => scene.addAfterimage(hero, { count: 0 }),
          () => scene.addResidual([hero], { ghosts: 3 }),
          () => scene.addCrt({ preset: 'sepia' }),
          () => scene.addMorph([art.flag, art.dot], { stagger: 2 }),
        ].map(refusal);
      const count = () => ({ ...scene.countHeld(), children: 0 });
      refuseAll();
      const before = count();
      return { before, errors: refuseAll(), after: count() };
    });
    const expected = [
      /RangeError: .*"count" must be a whole number from 1 to 1024, but is 0/,
      /TypeError: Residual\w* has no option "ghosts"/,
      /RangeError: Crt\w* option "preset" must be one of/,
      /RangeError: .*"stagger"/,
    ];
    expect(errors).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    expect(after).toEqual(before);
  });

  if (!hasGpu) return;

  it('comes back unaided after a lost context, with the smear restarted', async () => {
    const { before, after, wasEmpty, stale, smeared } = await run(async (hasClock) => {
      const scene = await openScene({ isFresh: true });
      const { trail, layer, morph, crt, hero, spark, move } = addEverything(scene);
      move();
      // A host with no scene of its own cannot keep the textures that its ghosts show.
      if (!hasClock) scene.remove(trail);
      layer.clear();
      const before = await scene.shoot();
      const doomed = addEverything(scene);
      for (const sprite of [doomed.hero, doomed.spark]) sprite.show(false);
      const removeDoomed = () => {
        for (const effect of doomed.effects.splice(0)) scene.remove(effect);
      };
      await scene.loseContext(removeDoomed);
      removeDoomed();
      const after = await scene.shoot();
      for (const effect of [trail, morph, crt]) scene.remove(effect);
      move();
      await scene.loseContext();
      for (const sprite of [hero, spark]) sprite.show(false);
      const [wasEmpty, stale] = [layer.isEmpty, shown(await scene.shoot())];
      spark.show(true);
      move(2);
      spark.show(false);
      return { before, after, wasEmpty, stale, smeared: shown(await scene.shoot()) };
    }, hasClock);
    await close('restored', [after, before], EXACT);
    expect([stale, smeared]).toEqual([0, 32]);
    if (hasClock) expect(wasEmpty).toBe(true);
  });

  // PixiJS asks for a new WebGPU device at once, so only WebGL can be kept lost.
  if (backend === 'webgpu') return;

  it('appears after a lost context during which it was first drawn', async () => {
    const pictures = await run(async () => {
      const pictures = [];
      for (const isLate of [true, false]) {
        const scene = await openScene({ isFresh: true });
        const { trail, layer, move } = addEverything(scene);
        if (isLate) await scene.loseContext(() => move(2));
        else move(2);
        (trail.trail ?? trail).clear();
        layer.clear();
        // A whole period of the fade, so that both layers round it alike.
        move(9);
        pictures.push(await scene.shoot());
      }
      return pictures;
    });
    await close('born-lost', pictures, EXACT);
  });
}
