import { expect, it } from 'vitest';

export function afterimage({ run, close }) {
  it.each([
    ['trim', { frame: 'trimmed' }],
    ['trim and flips', { frame: 'trimmed', flip: true, origin: [0.2, 0.9] }],
    ['a rotated atlas frame', { frame: 'rotated', flip: true }],
    ['a custom pivot', { frame: 'pivoted', flip: true, rotation: 0.4 }],
    ['a crop', { frame: 'trimmed', flip: true, crop: true }],
    ['a tint', { frame: 'trimmed', tint: 0xff8040 }],
    ['uneven, mirrored parents', { frame: 'trimmed', rotation: 0.7, parents: true }],
    ['a filtered parent', { frame: 'trimmed', rotation: 0.7, parents: true, filtered: true }],
    ['a filter of its own', { frame: 'trimmed', tint: 0xff8040, negative: true }],
    ['scroll factors, scroll and zoom', { frame: 'trimmed', parents: true, scroll: true }],
    ['smooth pixel art', { frame: 'trimmed', rotation: 0.7, parents: true, smoothPixelArt: true }],
    ['rounded pixels', { frame: 'trimmed', round: true }],
  ])('covers the sprite exactly under %s', async (name, setting) => {
    const [ghost, live] = await run(async (setting) => {
      const { scene, camera, frame } = await startGame({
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
      scene.textures.addAtlasJSONHash('packed', canvasOf(art.noise), { frames });
      const sprite = scene.add.sprite(44.3, 30.6, 'packed', setting.frame);
      sprite.setFlip(setting.flip ?? false, setting.flip ?? false).setRotation(setting.rotation);
      if (setting.origin) sprite.setOrigin(...setting.origin);
      if (setting.crop) sprite.setCrop(11, 4, 12, 8);
      if (setting.tint) sprite.setTint(setting.tint);
      if (setting.negative) {
        sprite.setPosition(44, 30).enableFilters();
        sprite.filters.internal.addColorMatrix().colorMatrix.negative();
      }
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
    await close(`cover-${name}`, [ghost, live], {
      mean: 0.05,
      within: 1,
      outliers: 0,
    });
  });

  it('covers a text drawn at twice the resolution', async () => {
    const [ghost, live] = await run(async () => {
      const { scene, frame } = await startGame({ antialias: true });
      const text = scene.add.text(40, 30, 'Go', { resolution: 2 }).setOrigin(0.5).setScale(2);
      fx.addAfterimage(text, { alpha: 1, falloff: 0, interval: 1 });
      const live = frame();
      frame(1);
      text.setVisible(false);
      return [frame(), live];
    });
    await close('cover-text', [ghost, live], {
      mean: 0.05,
      within: 1,
      outliers: 0,
    });
  });

  it('keeps just behind its sprite, until it is given a depth', async () => {
    const orders = await run(async () => {
      const { scene, step } = await startGame();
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

  it('takes a model, shares a draw call with its sprite, and hides from the cameras that it does', async () => {
    const found = await run(async () => {
      const { scene, camera, frame } = await startGame();
      const sprite = scene.add.image(10, 10, 'dot');
      const model = new cpu.Afterimage({ count: 3 });
      const trail = fx.addAfterimage(sprite, model);
      meters.traffic.draws = 0;
      for (let tick = 0; tick < 8; tick++) {
        sprite.x += 6;
        frame(0.05);
      }
      const found = {
        draws: meters.traffic.draws,
        ghosts: model.countAt(trail.time),
        shown: shown(frame(0)),
      };
      camera.ignore(sprite);
      return { ...found, ignored: shown(frame(0)) };
    });
    expect(found).toEqual({ draws: 8, ghosts: 4, shown: 64, ignored: 0 });
  });
}
