// Afterimages of an engine's own objects, and what a game does with them.
import { expect, it } from 'vitest';
import { isBlank, RESAMPLED, ROUNDING } from '../limits.js';

export function objects({ run, compare }) {
  it.each([
    ['the defaults', ROUNDING, {}],
    ['silhouettes', ROUNDING, { options: { silhouette: true, ramp: [0x40e0ff, 0xff40c0] } }],
    ['a flip', ROUNDING, { scaleX: -1 }],
    ['scroll and zoom', ROUNDING, { camera: { x: 20, y: 14, zoom: 2 } }],
    ['shrinking about its origin', { ...RESAMPLED, outliers: 30 }, { options: { endScale: 0.5 } }],
  ])(
    "fades a container's ghosts, each as one picture of how it was, with %s",
    (label, limits, scene) =>
      compare(
        `group-${label}`,
        limits,
        async ({ options, camera, scaleX = 1 }) => {
          const scene = await openScene({ rate: 20 });
          scene.look(camera);
          const [body, weapon] = [art.flag, art.dot].map((pixels) => scene.addSprite(pixels));
          const hero = scene.addGroup([body, weapon]);
          scene.addAfterimage(hero, { count: 4, ...options });
          const model = new cpu.Afterimage({ count: 4, ...options });
          // Longer than the trail, so that pictures are used again.
          for (let tick = 1; tick <= 9; tick++) {
            weapon.place({ x: 2 * tick - 4, y: tick - 12 });
            hero.place({ x: 11 * tick, y: 34, scaleX });
            scene.tick();
            const picture = new cpu.BitmapData(64, 64, true, 0);
            for (const part of [body, weapon])
              picture.draw(bitmapOf(part.pixels), chain(part.matrix, at(32, 32)));
            model.record(tick / 20, picture, chain(at(-32, -32), matrixOf(hero.pose)));
          }
          hero.show(false);
          return [
            await scene.shoot(),
            onCpu(scene.size, (target) => cpu.drawAfterimage(target, model, 0.45, scene.view)),
          ];
        },
        scene,
      ),
  );

  it.each([12, 60])('leaves the ghosts of a dash, and no others, at %i Hz', async (rate) => {
    const found = await run(async (rate) => {
      const scene = await openScene({ rate });
      const dot = scene.addSprite(art.dot);
      const trail = scene.addAfterimage(dot, { emitting: false, count: 40 });
      let ticks = 0;
      const after = async (seconds) => {
        for (let tick = 0; tick < seconds * rate; tick++) {
          dot.place({ x: 4 + (120 * ++ticks) / rate, y: 10 });
          scene.tick();
        }
        return [shown(await scene.shoot()) / 16 - 1, trail.emitting];
      };
      return [await after(0.25), trail.emitFor(0.2) === trail && trail.emitting, await after(0.5)];
    }, rate);
    expect(found).toEqual([[0, false], true, [4, false]]);
  });

  it.each(['sprite', 'container'])(
    'lets the ghosts of a destroyed %s drain, and then holds nothing',
    async (kind) => {
      const { counts, before, after, last } = await run(async (kind) => {
        const scene = await openScene({ rate: 20 });
        const live = async () => {
          const dot = scene.addSprite(art.dot);
          const hero = kind === 'sprite' ? dot : scene.addGroup([dot]);
          scene.addAfterimage(hero, { count: 2 });
          for (let tick = 1; tick <= 4; tick++) {
            hero.place({ x: 10 * tick, y: 10 });
            scene.tick();
          }
          scene.destroy(hero);
          const counts = [];
          for (let tick = 0; tick < 4; tick++) {
            counts.push(shown(await scene.shoot()) / 16);
            scene.tick();
          }
          return counts;
        };
        await live();
        const before = scene.countHeld();
        return {
          before,
          counts: await live(),
          last: await scene.shoot(),
          after: scene.countHeld(),
        };
      }, kind);
      expect(counts).toEqual([3, 2, 1, 0]);
      expect(isBlank(last)).toBe(true);
      expect(after).toEqual(before);
    },
  );
}
