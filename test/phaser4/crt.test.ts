import { expect, it } from 'vitest';
import { expectCloseToCpu } from '../support/gpu.js';
import { expectSameBytes, largestDifference } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { usePhaser } from './support.js';

describeWith('chromium', 'addCrt in Phaser', () => {
  const run = usePhaser();

  it.each([
    ['arcade', {}, {}],
    ['classic', { preset: 'classic' }, {}],
    ['smooth-game', {}, { antialias: true }],
    ['translucent', { preset: 'classic', offsetX: [2, 0, -2] }, { key: 'flag', zoom: 3 }],
    ['zoom-1.5', {}, { zoom: 1.5 }],
    ['zoom-2', {}, { zoom: 2 }],
    ['power-of-two', {}, { size: [64, 64] }],
    ['odd-size', {}, { size: [91, 53] }],
  ])(
    'draws what the CPU draws, on the first frame and after a resize: %s',
    async (name, options, setting) => {
      const [gpu, expected] = await run(
        async ([options, { key = 'poster', zoom = 1, antialias = false, size }]) => {
          const { game, scene, camera, frame } = await start({ antialias });
          scene.add.image(0, 0, key).setOrigin(0);
          camera.setOrigin(0).setZoom(zoom);
          const filter = fx.addCrt(camera, options);
          if (size) {
            frame(0);
            game.scale.resize(...size);
          }
          const picture = frame(0.3);
          camera.filters.internal.remove(filter);
          const source = storedBitmap(frame());
          return [
            picture,
            onCpu(picture, (target) => cpu.drawCrt(target, source, new cpu.Crt(options), 0.3)),
          ];
        },
        [options, setting],
      );
      await expectCloseToCpu(`phaser-crt-${name}`, gpu, expected, { mean: 1, within: 4 });
    },
  );

  it('filters one camera, centred on it, and leaves a second untouched', async () => {
    const { plain, filtered, expected } = await run(async () => {
      const { scene, camera, frame } = await start({ height: 128 });
      scene.add.image(0, 0, 'poster').setOrigin(0);
      camera.setSize(96, 64);
      const lower = scene.cameras.add(0, 64, 96, 64);
      const plain = frame();
      const crt = new cpu.Crt({ seed: 4 });
      fx.addCrt(lower, crt);
      const draw = (target) => cpu.drawCrt(target, bitmapOf('poster'), crt, 0.1);
      return { plain, filtered: frame(0.1), expected: onCpu(lower, draw) };
    });
    const half = 96 * 64 * 4;
    expectSameBytes(filtered.data.subarray(0, half), plain.data.subarray(0, half), 96);
    const lower = { ...expected, data: filtered.data.subarray(half) };
    await expectCloseToCpu('phaser-crt-second-camera', lower, expected, { mean: 1, within: 4 });
  });

  it('filters a game object, with room for its fringes', async () => {
    const [gpu, expected] = await run(async () => {
      const { scene, frame } = await start({ width: 32, height: 24 });
      const image = scene.add.image(4, 2, 'flag').setOrigin(0);
      const source = storedBitmap(frame());
      const crt = new cpu.Crt({ preset: 'classic', offsetX: [3, 0, -3], offsetY: [1, 0, -1] });
      fx.addCrt(image, crt).setPaddingOverride(-4, -2, 8, 6);
      return [frame(0.2), onCpu(source, (target) => cpu.drawCrt(target, source, crt, 0.2))];
    });
    await expectCloseToCpu('phaser-crt-object', gpu, expected, { mean: 1, within: 4 });
  });

  it('is the plain picture at intensity 0, and scales its lengths by resolution', async () => {
    const pictures = await run(async () => {
      const { scene, camera, frame } = await start();
      scene.add.image(0, 0, 'poster').setOrigin(0);
      const plain = frame();
      const filter = fx.addCrt(camera);
      filter.intensity = 0;
      const off = frame();
      const shifted = (shift, resolution) => {
        const crt = new cpu.Crt({ preset: 'classic', offsetX: [shift, 0, -shift] });
        Object.assign(filter, { crt, resolution, intensity: 1, time: 1 });
        return frame(0).data;
      };
      return {
        plain,
        off,
        wide: shifted(6, 1),
        dense: [shifted(4, 1.5), shifted(3, 2)],
        narrow: shifted(3, 1),
      };
    });
    expectSameBytes(pictures.off.data, pictures.plain.data, 96);
    for (const dense of pictures.dense) expectSameBytes(dense, pictures.wide, 96);
    expect(largestDifference(pictures.narrow, pictures.wide)).toBeGreaterThan(100);
  });

  it('holds still under reduced motion, unless told not to', async () => {
    await run.page.emulateMedia({ reducedMotion: 'reduce' });
    const [still, moving] = await run(async () => {
      const { scene, camera, frame } = await start();
      scene.add.image(0, 0, 'poster').setOrigin(0);
      return [true, false].map((respectReducedMotion) => {
        camera.filters.internal.clear();
        fx.addCrt(camera, { preset: 'classic', respectReducedMotion });
        return [frame(0.1).data, frame(0.2).data];
      });
    });
    expect(largestDifference(...still)).toBe(0);
    expect(largestDifference(...moving)).toBeGreaterThan(10);
  });
});
