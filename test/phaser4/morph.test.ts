import { expect, it } from 'vitest';
import { expectCloseToCpu } from '../support/gpu.js';
import { expectSameBytes } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { usePhaser } from './support.js';

describeWith('chromium', 'addMorph in Phaser', () => {
  const run = usePhaser();

  it.each([
    ['pixels', {}, {}],
    ['blocks', { particleSize: 3, shape: 'swirl' }, {}],
    ['chain', { particleSize: 2 }, { to: ['ring', 'atlas'] }],
    ['zoom-1.5', {}, { zoom: 1.5 }],
    ['zoom-2', { particleSize: 2 }, { zoom: 2 }],
    ['turned-in-a-container', {}, { contained: true }],
    ['under-a-camera-filter', {}, { filtered: true }],
    ['after-a-resize', {}, { resize: true }],
    ['world-pointer', { pointerRadius: 14 }, { pointer: 'world', zoom: 2 }],
    ['mouse', { pointerRadius: 14 }, { pointer: 'mouse', zoom: 2 }],
  ])('draws what the CPU draws: %s', async (name, options, setting) => {
    const pairs = await run(
      async ([options, { to = ['ring'], zoom = 1, ...setting }]) => {
        const { game, scene, camera, frame } = await start();
        camera.setZoom(zoom).setScroll(100, -50);
        const object = fx.addMorph(scene, 150, -20, 'flag', to, options);
        const morph = new cpu.Morph(pixelsOf('flag'), to.map(pixelsOf), options);
        if (setting.contained)
          scene.add
            .container(150, -20, [object.setPosition(0).setRotation(0.5)])
            .setScale(1.7, 1.1);
        if (setting.filtered) camera.setPosition(0, 0).filters.internal.addColorMatrix();
        if (setting.pointer) {
          morph.pointer = { x: 6, y: 11 };
          object.pointer =
            setting.pointer === 'world' ? { x: 146, y: -17 } : scene.input.activePointer;
          scene.input.activePointer.position.set(44, 34);
        }
        return [0.15, 0.45, 0.8].map((progress, index) => {
          if (setting.resize && index === 1) game.scale.resize(121, 75);
          object.progress = progress;
          const picture = frame();
          const { a, b, c, d, tx, ty } = object.getWorldTransformMatrix();
          const matrix = at(-10, -8);
          matrix.concat(new cpu.Matrix(a, b, c, d, tx, ty));
          matrix.concat(viewOf(camera));
          return [
            picture,
            onCpu(picture, (target) => cpu.drawMorph(target, morph, progress, matrix)),
          ];
        });
      },
      [options, setting],
    );
    for (const [index, [gpu, expected]] of pairs.entries()) {
      await expectCloseToCpu(`phaser-morph-${name}-${index}`, gpu, expected, {
        mean: 1,
        within: 4,
      });
    }
  });

  it('is at each end the Image that Phaser draws: trimmed, flipped, tinted and drawn textures too', async () => {
    const pairs = await run(async () => {
      const { scene, frame } = await start();
      const trimmed = scene.textures
        .get('atlas')
        .add('cut', 0, 3, 5, 18, 12)
        .setTrim(30, 24, 9, 2, 18, 12);
      const drawn = scene.textures
        .addDynamicTexture('drawn', 40, 30)
        .stamp('ring', null, 15, 12)
        .render();
      const pairs = [];
      for (const [from, to] of [
        ['flag', 'ring'],
        [trimmed, drawn],
      ]) {
        const dress = (object) =>
          from === trimmed ? object.setFlipX(true).setTint(0xff00ff).setScale(2) : object;
        for (const [progress, image] of [from, to].entries()) {
          const objects = [
            () => Object.assign(fx.addMorph(scene, 48, 32, from, to), { progress }),
            () => scene.add.image(48, 32, image.texture ?? image, image.name),
          ];
          pairs.push(
            objects.map((add) => {
              const object = dress(add());
              const picture = frame();
              object.destroy();
              return picture;
            }),
          );
        }
      }
      return pairs;
    });
    for (const [morph, image] of pairs) {
      expect(image.data.some(Boolean)).toBe(true);
      expectSameBytes(morph.data, image.data, 96);
    }
  });

  it('takes a tint mode as an Image does', async () => {
    const pairs = await run(async () => {
      const { scene, frame } = await start();
      const { FILL, ADD } = Phaser.TintModes;
      return [
        [FILL, 0xffffff],
        [ADD, 0x4000ff],
      ].map(([mode, tint]) =>
        [
          () => fx.addMorph(scene, 48, 32, 'flag', 'ring'),
          () => scene.add.image(48, 32, 'flag'),
        ].map((add) => {
          const object = add().setTint(tint).setTintMode(mode);
          const picture = frame();
          object.destroy();
          return picture;
        }),
      );
    });
    for (const [morph, image] of pairs) expectSameBytes(morph.data, image.data, 96);
  });

  it('plays, reverses, reports its arrival and settles when destroyed', async () => {
    const log = await run(async () => {
      const { scene, step } = await start();
      const morph = new cpu.Morph(pixelsOf('flag'), [pixelsOf('ring'), pixelsOf('dot')]);
      const object = fx.addMorph(scene, 0, 0, morph, { duration: 0.5 });
      const log = [];
      object.on('complete', (progress) => log.push(`complete ${progress}`));
      const played = object.play();
      step(0.25);
      log.push(object.progress);
      step(1);
      log.push(await played);
      const reversed = object.reverse();
      step(0.5);
      log.push(object.progress);
      object.destroy();
      return [...log, await reversed, await object.play()];
    });
    expect(log).toEqual([0.25, 'complete 1', true, 0.5, false, false]);
  });

  it('cross-fades under reduced motion, unless told not to', async () => {
    await run.page.emulateMedia({ reducedMotion: 'reduce' });
    const [fading, expected, bursting, burst] = await run(async () => {
      const { scene, frame } = await start();
      const morph = new cpu.Morph(pixelsOf('flag'), pixelsOf('ring'));
      const object = Object.assign(fx.addMorph(scene, 38, 24, morph), {
        progress: 0.25,
        pointer: { x: 48, y: 32 },
      });
      const fading = frame();
      const expected = onCpu(fading, (target) => {
        target.draw(bitmapOf('flag'), at(38, 24));
        target.draw(bitmapOf('ring'), at(35, 21), new cpu.ColorTransform(1, 1, 1, 0.5));
      });
      Object.assign(object, { respectReducedMotion: false, pointer: null });
      return [
        fading,
        expected,
        frame(),
        onCpu(fading, (target) => cpu.drawMorph(target, morph, 0.25, at(38, 24))),
      ];
    });
    await expectCloseToCpu('phaser-morph-reduced', fading, expected, { mean: 1, within: 4 });
    await expectCloseToCpu('phaser-morph-unreduced', bursting, burst, { mean: 1, within: 4 });
  });

  it.each([
    ['faded', { alpha: 0.6 }],
    ['added', { blendMode: 1 }],
  ])('does not pile up repeated particles when %s', async (name, look) => {
    const [morph, image] = await run(async (look) => {
      const { scene, camera, frame } = await start();
      camera.setViewport(8, 4, 80, 56).setBackgroundColor(0x102030);
      const object = Object.assign(fx.addMorph(scene, 40, 20, 'flag', 'poster'), look);
      const morph = frame();
      object.destroy();
      Object.assign(scene.add.image(40, 20, 'flag'), look);
      return [morph, frame()];
    }, look);
    await expectCloseToCpu(`phaser-morph-${name}`, morph, image, {
      mean: 0.1,
      within: 1,
      outliers: 0,
    });
  });

  it('draws a million particles in one call, and uploads nothing but uniforms', async () => {
    const { count, calls, gpu, expected } = await run(async () => {
      const { game, scene, frame } = await start();
      const data = new Uint8ClampedArray(4e6).map((_, at) => (at % 4 === 3 ? 255 : at % 251));
      const image = { width: 1000, height: 1000, data };
      const morph = new cpu.Morph(image, pixelsOf('poster'), { pairing: 'random' });
      const object = fx.addMorph(scene, -850, -900, morph);
      const calls = countCalls(game.renderer.gl, [
        'bufferData',
        'bufferSubData',
        'texImage2D',
        'texSubImage2D',
        'drawArraysInstanced',
      ]);
      object.play();
      const gpu = frame(0.1);
      const expected = onCpu(gpu, (target) => cpu.drawMorph(target, morph, 0.05, at(-850, -900)));
      return { count: morph.count, calls, gpu, expected };
    });
    expect(count).toBe(1e6);
    expect(calls).toEqual({
      bufferData: 0,
      bufferSubData: 0,
      texImage2D: 0,
      texSubImage2D: 0,
      drawArraysInstanced: 1,
    });
    await expectCloseToCpu('phaser-morph-million', gpu, expected, { mean: 1, within: 4 });
  });
});
