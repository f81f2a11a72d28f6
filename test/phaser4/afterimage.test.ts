import { expect, it } from 'vitest';
import { expectCloseToCpu } from '../support/gpu.js';
import { describeWith } from '../support/programs.js';
import { usePhaser } from './support.js';

describeWith('chromium', 'addAfterimage in Phaser', () => {
  const run = usePhaser();

  it.each([
    ['defaults', {}, {}],
    ['ramp', { ramp: [0x40e0ff, 0xff40c0], falloff: 2, offset: { x: 2, y: -3 } }, {}],
    ['silhouette', { silhouette: true, tint: 0x00ffff, spacing: 9 }, {}],
    ['add', { blendMode: 'add' }, {}],
    ['screen', { blendMode: 'screen' }, {}],
    ['multiply', { blendMode: 'multiply' }, { background: 0xc0b090 }],
    ['zoom-1.5', {}, { zoom: 1.5 }],
    ['zoom-2', {}, { zoom: 2 }],
    ['144-hz', {}, { rate: 144 }],
    ['unsmoothed', { smoothing: false }, { zoom: 2, antialias: true }],
    ['smoothed', { smoothing: true }, { zoom: 2 }],
    ['shrinking', { endScale: 0.4 }, {}],
  ])('draws what the CPU draws: %s', async (name, options, setting) => {
    const [gpu, expected] = await run(
      async ([options, { zoom = 1, rate = 60, antialias = false, background }]) => {
        const { scene, camera, frame } = await start({ antialias });
        // The quarter keeps pixel centres off the boundaries between texels.
        camera
          .setOrigin(0)
          .setZoom(zoom)
          .setScroll(zoom === 1.5 ? 4.25 : 4, zoom === 1.5 ? 2.25 : 2);
        if (background) camera.setBackgroundColor(background);
        const sprite = scene.add.sprite(0, 0, 'flag').setOrigin(0);
        fx.addAfterimage(sprite, options);
        const model = new cpu.Afterimage(options);
        const art = bitmapOf('flag');
        for (let tick = 1; tick <= rate / 2; tick++) {
          sprite.setPosition((tick * 80) / rate, 4 + (tick * 20) / rate);
          model.record(tick / rate, art, at(sprite.x, sprite.y), { x: 0, y: 0 });
          frame(1 / rate);
        }
        sprite.setVisible(false);
        const picture = frame(0);
        const draw = (target) => cpu.drawAfterimage(target, model, 0.5, viewOf(camera));
        return [picture, onCpu(picture, draw, background && 0xff000000 + background)];
      },
      [options, setting],
    );
    const background = setting.background && [0xc0, 0xb0, 0x90, 255];
    await expectCloseToCpu(`phaser-ghosts-${name}`, gpu, expected, {
      mean: 1,
      within: 4,
      background,
    });
  });

  it.each([
    ['trim', { frame: 'trimmed' }],
    ['trim and flips', { frame: 'trimmed', flip: true, origin: [0.2, 0.9] }],
    ['a rotated atlas frame', { frame: 'rotated', flip: true }],
    ['a custom pivot', { frame: 'pivoted', flip: true, rotation: 0.4 }],
    ['a crop', { frame: 'trimmed', flip: true, crop: true }],
    ['a tint', { frame: 'trimmed', tint: 0xff8040 }],
    ['uneven, mirrored parents', { frame: 'trimmed', rotation: 0.7, parents: true }],
    ['a filtered parent', { frame: 'trimmed', rotation: 0.7, parents: true, filtered: true }],
    ['scroll factors, scroll and zoom', { frame: 'trimmed', parents: true, scroll: true }],
    ['smooth pixel art', { frame: 'trimmed', rotation: 0.7, parents: true, smoothPixelArt: true }],
    ['rounded pixels', { frame: 'trimmed', round: true }],
  ])('covers the sprite exactly under %s', async (name, setting) => {
    const [ghost, live] = await run(async (setting) => {
      const { scene, camera, frame } = await start({
        antialias: true,
        smoothPixelArt: setting.smoothPixelArt,
      });
      const cut = { frame: { x: 3, y: 5, w: 18, h: 12 }, sourceSize: { w: 30, h: 24 } };
      const trimmed = { ...cut, trimmed: true, spriteSourceSize: { x: 9, y: 2, w: 18, h: 12 } };
      const frames = {
        trimmed,
        rotated: { ...trimmed, rotated: true },
        pivoted: { ...trimmed, pivot: { x: 0.25, y: 0.75 } },
      };
      scene.textures.addAtlasJSONHash('packed', canvasOf(pixelsOf('atlas')), { frames });
      const sprite = scene.add.sprite(44.3, 30.6, 'packed', setting.frame);
      sprite.setFlip(setting.flip ?? false, setting.flip ?? false).setRotation(setting.rotation);
      if (setting.origin) sprite.setOrigin(...setting.origin);
      if (setting.crop) sprite.setCrop(11, 4, 12, 8);
      if (setting.tint) sprite.setTint(setting.tint);
      if (setting.round) camera.setRoundPixels(true);
      if (setting.parents) {
        const inner = scene.add.container(4, -2, [sprite.setPosition(3, 2)]).setScale(1.6, 0.8);
        scene.add.container(50, 30, [inner]).setRotation(0.3).setScale(-1, 1.2);
        if (setting.filtered) inner.enableFilters().filters.internal.addColorMatrix();
        if (setting.scroll) inner.setScrollFactor(0.5, 1);
      }
      if (setting.scroll) {
        sprite.setScrollFactor(0.5, 0.25);
        camera.setViewport(6, 4, 84, 56).setZoom(1.5).setRotation(0.2).setScroll(20, -12);
      }
      const live = frame();
      const trail = fx.addAfterimage(sprite, { alpha: 1, falloff: 0, interval: 1 });
      if (setting.scroll) camera.setScroll(-5, 9);
      frame(1);
      if (setting.scroll) camera.setScroll(20, -12);
      trail.emitting = false;
      sprite.setTexture('dot').clearTint().setCrop().setFlip(false, false).setPosition(900, 900);
      return [frame(), live];
    }, setting);
    // Phaser places its own sprites in single precision.
    await expectCloseToCpu(`phaser-cover-${name}`, ghost, live, {
      mean: 0.05,
      within: 1,
      outliers: 0,
    });
  });

  it('covers a text drawn at twice the resolution', async () => {
    const [ghost, live] = await run(async () => {
      const { scene, frame } = await start({ antialias: true });
      const text = scene.add.text(40, 30, 'Go', { resolution: 2 }).setOrigin(0.5).setScale(2);
      fx.addAfterimage(text, { alpha: 1, falloff: 0, interval: 1 });
      const live = frame();
      frame(1);
      text.setVisible(false);
      return [frame(), live];
    });
    await expectCloseToCpu('phaser-cover-text', ghost, live, {
      mean: 0.05,
      within: 1,
      outliers: 0,
    });
  });

  it('keeps just behind its sprite, until it is given a depth', async () => {
    const orders = await run(async () => {
      const { scene, step } = await start();
      const [back, sprite, front] = ['back', 'sprite', 'front'].map((name) =>
        scene.add.image(0, 0, 'dot').setName(name),
      );
      const trail = fx.addAfterimage(sprite).setName('trail');
      const orders = [];
      const note = (parent) => {
        step();
        orders.push(parent.list.map(({ name }) => name).join(' '));
      };
      note(scene.children);
      sprite.setDepth(5);
      note(scene.children);
      const container = scene.add.container(0, 0, [back, sprite, front]).setName('container');
      note(container);
      const layer = scene.add.layer().setName('layer');
      container.removeAll();
      layer.add([back, sprite]);
      note(layer);
      trail.setDepth(9);
      note(layer);
      return orders;
    });
    expect(orders).toEqual([
      'back trail sprite front',
      'back front trail sprite',
      'back trail sprite front',
      'back trail sprite',
      'back sprite trail',
    ]);
  });

  it('drains to nothing, and leaves no ghost along a cut or a hidden move', async () => {
    const counts = await run(async () => {
      const { scene, frame } = await start();
      const sprite = scene.add.image(10, 10, 'dot');
      const trail = fx.addAfterimage(sprite, { interval: 0.01, count: 40 });
      frame(0.05);
      frame(0.05);
      sprite.x = 40;
      trail.cut();
      const cut = shown(frame(0.05));
      sprite.setVisible(false);
      frame(0.05);
      sprite.setPosition(70, 40).setVisible(true);
      const moved = shown(frame(0.05));
      sprite.setVisible(false);
      const draining = shown(frame(0.01));
      return {
        cut,
        moved,
        draining,
        drained: shown(frame(0.41)),
        ghosts: trail.afterimage.countAt(trail.time),
      };
    });
    expect(counts).toMatchObject({ cut: 32, drained: 0, ghosts: 0 });
    expect(counts.moved).toBe(48);
    expect(counts.draining).toBe(48);
  });

  it('takes a model, shares a draw call with its sprite, and hides from the cameras that it does', async () => {
    const found = await run(async () => {
      const { game, scene, camera, frame } = await start();
      const sprite = scene.add.image(10, 10, 'dot');
      const model = new cpu.Afterimage({ count: 3 });
      const trail = fx.addAfterimage(sprite, model);
      const calls = countCalls(game.renderer.gl, ['drawElements']);
      for (let tick = 0; tick < 8; tick++) {
        sprite.x += 6;
        frame(0.05);
      }
      const found = {
        draws: calls.drawElements,
        ghosts: model.countAt(trail.time),
        shown: shown(frame(0)),
      };
      camera.ignore(sprite);
      return { ...found, ignored: shown(frame(0)) };
    });
    expect(found).toEqual({ draws: 8, ghosts: 4, shown: 64, ignored: 0 });
  });
});
