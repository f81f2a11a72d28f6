import { expect, it } from 'vitest';
import { over, ROUNDING } from '../limits.js';

const BACKGROUND = 0x3060a0;

/** Gives the page `addFlareGroup`: a flag, half under an opaque picture in a blend mode. */
function defineFlareGroup() {
  globalThis.addFlareGroup = (scene, ...modes) => {
    const flag = scene.addSprite(art.flag);
    flag.place({ x: 20, y: 20 });
    const flares = modes.map((mode, index) => {
      const flare = scene.addSprite(art.screen);
      flare.place({ x: 40 + 40 * index, y: 30, scaleX: 0.25, scaleY: 0.25 });
      scene.blend(flare, mode);
      return flare;
    });
    const group = scene.addGroup([flag, ...flares]);
    group.place({ x: 0, y: 0 });
    return group;
  };
}

const LIGHTS = [['add'], ['screen'], ['screen', 'add']];

export function blending({ run, compare }) {
  it.each(LIGHTS.map((modes) => [modes]))('starts dust as the engine draws: %j', async (modes) => {
    await run(defineFlareGroup);
    await compare(
      `blended-dust-${modes}`,
      over(BACKGROUND, ROUNDING),
      async ([modes, background]) => {
        const scene = await openScene({ background });
        const group = addFlareGroup(scene, ...modes);
        const expected = await scene.shoot();
        scene.dust('dissolve', group);
        return [await scene.shoot(), expected];
      },
      [modes, BACKGROUND],
    );
  });

  it.each(LIGHTS.map((modes) => [modes]))('leaves a ghost as it draws: %j', async (modes) => {
    await run(defineFlareGroup);
    await compare(
      `blended-ghost-${modes}`,
      over(BACKGROUND, ROUNDING),
      async ([modes, background]) => {
        const scene = await openScene({ background });
        const group = addFlareGroup(scene, ...modes);
        const expected = await scene.shoot();
        scene.addAfterimage(group, { interval: 1 / 60, alpha: 1, falloff: 0 });
        scene.tick();
        group.place({ x: 500, y: 0 });
        return [await scene.shoot(), expected];
      },
      [modes, BACKGROUND],
    );
  });

  it.each([
    ['addAfterimage', 'itself'],
    ['addResidual', 'itself'],
    ['addResidual', 'a child'],
  ])('leaves no black square in %s, for an object that adds: %s', async (...args) => {
    await run(defineFlareGroup);
    const { darker, lighter } = await run(async ([method, how]) => {
      const scene = await openScene({ background: 0x808080 });
      let object = scene.addSprite(art.screen);
      object.place({ x: 20, y: 20, scaleX: 0.25, scaleY: 0.25 });
      scene.blend(object, 'add');
      if (how === 'a child') object = scene.addGroup([object]);
      if (method === 'addResidual') scene.addResidual([object], {});
      else scene.addAfterimage(object, { interval: 1 / 60 });
      scene.tick();
      await scene.shoot();
      object.place({ x: 500, y: 0 });
      // A flattened colour may dim the backdrop's other channels, but never its own brightest.
      const { data } = await scene.shoot();
      const levels = Array.from({ length: data.length / 4 }, (_, at) =>
        Math.max(...data.slice(4 * at, 4 * at + 3)),
      );
      return {
        darker: levels.filter((level) => level < 126).length,
        lighter: levels.filter((level) => level > 140).length,
      };
    }, args);
    expect([darker, lighter > 100]).toEqual([0, true]);
  });

  it('keeps the brightness of what a part multiplies', async () => {
    await run(defineFlareGroup);
    const [actual, expected] = await run(async () => {
      const scene = await openScene({ background: 0x808080 });
      const group = addFlareGroup(scene, 'multiply');
      const expected = await scene.shoot();
      scene.dust('dissolve', group);
      return [await scene.shoot(), expected].map(({ data }) => [...data]);
    });
    const errors = actual.map((level, at) => Math.abs(level - expected[at]));
    const darkening = expected.map((level, at) => (at % 4 < 3 ? Math.abs(level - 128) : 0));
    const sum = (levels) => levels.reduce((total, level) => total + level);
    // A black square, or nothing at all, would be about as far off as the part is from the grey.
    expect(sum(errors)).toBeLessThan(0.35 * sum(darkening));
  });
}
