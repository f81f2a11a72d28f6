import { expect, it } from 'vitest';
import { RESAMPLED } from '../../limits.js';
import { KIND_NAMES } from './kinds.js';

export function ghosts({ run, compare }) {
  it('keeps the pose that a ghost was born with, fixed in the world as the camera moves', () =>
    compare('three-ghost-pose', RESAMPLED, () => {
      const { scene, camera, frame } = openWorld(renderer);
      const model = arm().pose(1.2, 1);
      scene.add(model);
      const trail = fx.addAfterimage(model, { alpha: 1, falloff: 0 });
      frame();
      trail.emitting = false;
      model.pose(-1, 0).position.x = 50;
      camera.position.set(5, 3, 7);
      camera.lookAt(0, 0, 0);
      const actual = frame(0.05);
      trail.dispose();
      model.pose(1.2, 1).position.x = 0;
      return [actual, frame()];
    }));

  it.each(KIND_NAMES.filter((kind) => !kind.includes('lamp')))(
    'looks as its object does: %s',
    (kind) =>
      compare(
        `three-ghost-${kind}`,
        RESAMPLED,
        (kind) => {
          const { scene, frame } = openWorld(renderer);
          const model = KINDS[kind]();
          scene.add(model, new THREE.HemisphereLight(0xffffff, 0x4040ff, 2));
          const expected = frame();
          const trail = fx.addAfterimage(model, { alpha: 1, falloff: 0 });
          frame();
          model.visible = false;
          const actual = frame();
          trail.dispose();
          return [actual, expected];
        },
        kind,
      ),
  );

  it('fades as one shape, behind nearer things and its own object', async () => {
    const colors = await run(() => {
      const { scene, frame } = openWorld(renderer);
      const model = new THREE.Group().add(cube(0xff0000, 0, 0, 1), cube(0x00ff00, 0, 0, -1));
      model.add(cube(0x00ff00, 0, 1), cube(0x00ff00, 1));
      model.children[0].material.side = THREE.DoubleSide;
      scene.add(model, cube(0x0000ff, 1, 0, 2));
      const trail = fx.addAfterimage(model, { alpha: 0.5, falloff: 0, tint: 0x80ffff });
      const atRest = frame();
      model.visible = false;
      const picture = frame();
      const restyled = trail.set({ silhouette: true }) && frame();
      trail.dispose();
      return [
        colorAt(atRest, 0, 0),
        colorAt(picture, 0, 0),
        colorAt(picture, 1.2, 0),
        colorAt(restyled, 0, 1),
      ];
    });
    const near = (...levels) => levels.map((level) => expect.closeTo(level, -0.5));
    expect(colors).toEqual([
      [255, 0, 0, 255],
      near(64, 0, 0, 128),
      [0, 0, 255, 255],
      near(64, 128, 128, 128),
    ]);
  });

  it.each([{ interval: 0.025 }, { spacing: 1.2 }])(
    'leaves the same ghosts at any frame rate: %j',
    (options) =>
      compare(
        'three-ghost-rates',
        RESAMPLED,
        (options) =>
          [1, 12].map((frames) => {
            const { scene, frame } = openWorld(renderer);
            const model = cube(0xffffff, -2.4);
            scene.add(model);
            const trail = fx.addAfterimage(model, options);
            let picture = frame();
            for (let step = 1; step <= frames; step++) {
              model.position.x = -2.4 + (4.8 * step) / frames;
              model.rotation.z = step / frames;
              picture = frame(0.1 / frames);
            }
            trail.dispose();
            if (shown(picture) < 1500) throw new Error('Some ghosts are missing.');
            return picture;
          }),
        options,
      ),
  );

  it('costs the same as time goes on, and holds nothing while its object is away', async () => {
    const { before, early, late, away, isBack } = await run(async () => {
      const { scene, frame } = openWorld(renderer);
      const model = arm();
      const count = () => ({ ...meters.countResources(), children: scene.children.length });
      scene.add(model);
      frame();
      const before = { ...count(), children: 0 };
      const trail = fx.addAfterimage(model, { count: 3 });
      const after = (frames) => {
        for (let step = 0; step < frames; step++) frame(0.05);
        return { ...count(), calls: renderer.info.render.calls };
      };
      const [early, late] = [after(8), after(30)];
      scene.remove(model);
      const away = after(6) && count();
      await Promise.resolve();
      scene.add(model);
      const isBack = after(8).calls === early.calls;
      trail.dispose();
      return { before, early, late, away, isBack };
    });
    expect([late, away, isBack]).toEqual([early, before, true]);
  });
}
