import { expect, it } from 'vitest';
import { expectCloseToCpu } from '../support/gpu.js';
import { describeWith } from '../support/programs.js';
import { usePhaser } from './support.js';

describeWith('chromium', 'addResidual in Phaser', () => {
  const run = usePhaser();

  it.each([
    ['defaults', {}, {}],
    ['fade-to', { count: 30, fadeTo: 0xff2040, alpha: 0.8 }, {}],
    ['add', { count: 30, blendMode: 'add' }, { background: 0x203040 }],
    ['fog', { count: 100, fog: true }, { stampAlpha: 16 / 255 }],
    ['zoom-1.5', { count: 30 }, { zoom: 1.5 }],
    ['zoom-2', { count: 30, smoothing: true }, { zoom: 2 }],
    ['container', { count: 30 }, { contained: true }],
    ['parallax', { count: 30 }, { parallax: true }],
    ['resize', { count: 30 }, { resize: true }],
  ])('draws what the CPU draws as the camera scrolls: %s', async (name, options, setting) => {
    const [gpu, expected] = await run(
      async ([options, { zoom = 1, background, stampAlpha = 1, ...setting }]) => {
        const { game, scene, camera, frame } = await start();
        camera.setOrigin(0).setZoom(zoom);
        if (background) camera.setBackgroundColor(background);
        const sprite = scene.add.image(0, 0, 'flag').setOrigin(0);
        const source = setting.contained ? scene.add.container(0, 0, [sprite]) : sprite;
        if (setting.contained) scene.add.container(-7, 3, [source.setPosition(7, -3)]);
        if (setting.parallax) sprite.setScrollFactor(0.5);
        fx.addResidual(source, options).stampAlpha = stampAlpha;
        const surface = new cpu.ResidualSurface(options);
        // The transform truncates, and this makes it round.
        const faint = new cpu.ColorTransform(1, 1, 1, (stampAlpha * 255 + 1) / 256);
        const art = bitmapOf('flag');
        for (let tick = 0; tick < 12; tick++) {
          if (setting.resize && tick === 6) game.scale.resize(171, 83);
          sprite.setPosition(5000 + tick * 4, tick * 2 - 3000);
          const scale = setting.parallax ? 2 : 1;
          const nudge = zoom === 1.5 ? 0.25 : 0;
          camera.setScroll((4990 + tick) * scale + nudge, (-3012 + tick) * scale + nudge);
          surface.step();
          surface.stamp(art, at(sprite.x, sprite.y), faint);
          frame();
        }
        sprite.setVisible(false);
        const picture = frame(0);
        const view = setting.parallax
          ? at(-camera.scrollX / 2, -camera.scrollY / 2)
          : viewOf(camera);
        const draw = (target) => cpu.drawResidual(target, surface, view);
        return [picture, onCpu(picture, draw, background && 0xff000000 + background)];
      },
      [options, setting],
    );
    const background = setting.background && [0x20, 0x30, 0x40, 255];
    await expectCloseToCpu(`phaser-residual-${name}`, gpu, expected, {
      mean: 1,
      within: 4,
      background,
    });
  });

  it('shows exactly count ghosts, from the first frame on', async () => {
    const counts = await run(async () => {
      const { scene, frame } = await start();
      const sprite = scene.add.image(0, 10, 'dot');
      fx.addResidual(sprite, { count: 5 });
      return Array.from({ length: 8 }, () => {
        sprite.x += 8;
        return shown(frame()) / 16 - 1;
      });
    });
    expect(counts).toEqual([0, 1, 2, 3, 4, 5, 5, 5]);
  });

  it.each([30, 60, 240])('fades to exactly zero on time at %i Hz', async (rate) => {
    const [before, after] = await run(async (rate) => {
      const { scene, step, frame } = await start({ width: 16, height: 16 });
      const sprite = scene.add.image(8, 8, 'dot');
      fx.addResidual(sprite, { count: 11 });
      step(1 / rate);
      sprite.setVisible(false);
      for (let tick = 2; tick < rate / 5; tick++) step(1 / rate);
      return [shown(frame(1 / rate)), shown(frame(1 / rate))];
    }, rate);
    expect([before, after]).toEqual([16, 0]);
  });

  it('trails a group, a layer and a shape for two cameras far apart', async () => {
    const found = await run(async () => {
      const { scene, camera, frame } = await start();
      camera.setSize(48, 64);
      const far = scene.cameras.add(48, 0, 48, 64).setScroll(9000, 0);
      const group = scene.add.group();
      const layer = scene.add.layer();
      const trails = [group, layer].map((source) => fx.addResidual(source, { count: 3 }));
      const movers = [group.create(0, 10, 'dot'), scene.add.rectangle(9000, 30, 4, 4, 0xff00ff)];
      layer.add(movers[1]);
      let picture;
      for (let tick = 0; tick < 5; tick++) {
        for (const mover of movers) mover.x += 8;
        picture = frame();
      }
      scene.cameras.remove(far);
      const alone = shown(frame(0));
      group.destroy(true);
      const draining = shown(frame());
      frame(1);
      return {
        both: shown(picture),
        alone,
        draining,
        destroyed: trails.map((trail) => trail.isDestroyed),
      };
    });
    expect(found).toEqual({ both: 128, alone: 64, draining: 48, destroyed: [true, false] });
  });

  it.each(['graphics', 'text', 'emitter', 'filtered', 'trailed'])(
    'stamps what Phaser draws of: %s',
    async (kind) => {
      const [stamp, live] = await run(async (kind) => {
        const { scene, camera, frame } = await start();
        camera.setScroll(300, 200);
        const make = {
          graphics: () => scene.add.graphics().fillStyle(0x40ff80).fillRect(320, 210, 30, 20),
          text: () => scene.add.text(320, 210, 'Go'),
          emitter: () => scene.add.particles(330, 220, 'flag', { emitting: false, lifespan: 1e9 }),
          filtered: () => scene.add.container(330, 220, [scene.add.image(0, 0, 'flag')]),
          trailed: () => scene.add.container(330, 220, [scene.add.image(0, 0, 'flag')]),
        };
        const object = make[kind]();
        object.explode?.(1);
        if (kind === 'filtered')
          object.enableFilters().filters.internal.addColorMatrix().colorMatrix.negative();
        const live = frame();
        if (kind === 'trailed')
          fx.addAfterimage(object.first, { interval: 0.01, offset: { x: 9, y: 9 } });
        frame(0.1);
        fx.addResidual(object);
        frame();
        object.setVisible(false);
        return [frame(0), live];
      }, kind);
      await expectCloseToCpu(`phaser-stamp-${kind}`, stamp, live, {
        mean: 0.1,
        within: 1,
        outliers: 0,
      });
    },
  );

  it('stamps a faded layer as it does a faded container', async () => {
    const [layer, container] = await run(async () => {
      const { scene, frame } = await start();
      return ['layer', 'container'].map((kind) => {
        const holder = scene.add[kind]().setAlpha(0.5);
        const image = scene.add.image(20, 30, 'flag').setAlpha(1, 0.5, 1, 0.5);
        holder.add([image, scene.add.rectangle(60, 30, 8, 8, 0xff0000)]);
        const residual = fx.addResidual(holder, { count: 30 });
        frame();
        image.x += 15;
        const picture = frame();
        residual.destroy();
        holder.destroy();
        return [...picture.data];
      });
    });
    expect(container.some(Boolean)).toBe(true);
    expect(layer).toEqual(container);
  });

  it('holds still at timeScale 0, and can be stepped by hand', async () => {
    const counts = await run(async () => {
      const { scene, frame } = await start();
      const sprite = scene.add.image(10, 10, 'dot');
      const layer = fx.addResidual(sprite, { count: 2 });
      frame();
      layer.timeScale = 0;
      sprite.x = 20;
      const held = shown(frame(5));
      layer.step();
      frame();
      sprite.x = 30;
      const stepped = shown(frame());
      layer.clear();
      return [held, stepped, shown(frame())];
    });
    expect(counts).toEqual([32, 48, 16]);
  });
});
