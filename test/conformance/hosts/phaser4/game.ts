// What a game does with the effects, within one scene.
import { expect, it } from 'vitest';
import { EXACT, ROUNDING } from '../../limits.js';

const KINDS = [
  'graphics',
  'text',
  'bitmap text',
  'line',
  'star',
  'rope',
  'emitter',
  'layer',
  'filtered',
];

/** Gives the page `addKind`, which adds an object of each of those kinds at (330, 230). */
function defineKinds() {
  globalThis.addKind = (scene, kind) => {
    const { add } = scene;
    const font = {
      image: 'banner',
      width: 12,
      height: 12,
      chars: 'ABCD',
      charsPerRow: 4,
      offset: { x: 0, y: 0 },
    };
    scene.cache.bitmapFont.add('font', Phaser.GameObjects.RetroFont.Parse(scene, font));
    const object = {
      graphics: () =>
        add
          .graphics({ x: 330, y: 230 })
          .fillStyle(0x40ff80)
          .fillRect(-20, -9, 9, 9)
          .translateCanvas(30, 0)
          .scaleCanvas(2, 2)
          .lineStyle(2, 0xff8000)
          .strokeRect(0, 0, 8, 6)
          .fillTriangle(0, -12, 8, -12, 0, -4),
      text: () => add.text(330, 230, 'Go'),
      'bitmap text': () => add.bitmapText(330, 230, 'font', 'BAD').setOrigin(0.5),
      line: () => add.line(330, 230, -20, -10, 20, -10, 0xffffff).setLineWidth(2).setOrigin(0),
      star: () => add.star(330, 230, 4, 6, 16, 0xffe040),
      rope: () => add.rope(330, 230, 'flag', null, 3),
      emitter: () => add.particles(330, 230, 'flag', { emitting: false, lifespan: 1e9 }),
      layer: () => add.layer([add.image(330, 230, 'flag')]),
      filtered: () => add.container(330, 230, [add.image(0, 0, 'flag')]).enableFilters(),
    }[kind]();
    object.explode?.(1);
    if (kind === 'filtered') object.filters.internal.addColorMatrix().colorMatrix.negative();
    return object;
  };
}

export function game({ run, close, compare }) {
  it.each(KINDS)('leaves a ghost of, and dissolves: %s', async (kind) => {
    await run(defineKinds);
    const [live, ghost, dust] = await run(async (kind) => {
      const { scene, frame } = await openScene();
      scene.cameras.main.setScroll(280, 200);
      const object = addKind(scene, kind);
      const live = frame();
      const trail = fx.addAfterimage(object, { alpha: 1, falloff: 0 });
      trail.advance(0.05);
      object.setVisible(false).setText?.('DAB');
      const ghost = frame(0);
      trail.destroy();
      object.setText?.(kind === 'text' ? 'Go' : 'BAD');
      fx.dissolve(object);
      object.destroy();
      return [live, ghost, frame(0)];
    }, kind);
    await close(`ghost-of-${kind}`, [ghost, live], ROUNDING);
    await close(`dust-of-${kind}`, [dust, live], ROUNDING);
  });

  it.each(['tinted', 'filled', 'cropped and flipped', 'fixed in a container'])(
    'dissolves a sprite that is %s',
    (way) =>
      compare(
        `dissolve-${way}`,
        ROUNDING,
        async (way) => {
          const { scene, frame } = await openScene();
          scene.cameras.main.setScroll(10, 6);
          const sprite = scene.add.sprite(50, 40, 'flag').setDepth(3);
          scene.add.image(46, 40, 'dot').setDepth(2);
          scene.add.image(52, 36, 'dot').setDepth(4);
          if (way === 'tinted' || way === 'filled') sprite.setTint(0x80ffc0);
          if (way === 'filled') sprite.setTintMode(Phaser.TintModes.FILL);
          if (way.includes('cropped')) sprite.setCrop(2, 3, 14, 10).setFlip(true, true);
          if (way.includes('fixed'))
            scene.add.container(-40, -30, [sprite.setScrollFactor(0)]).setScale(2);
          const whole = frame();
          fx.dissolve(sprite);
          return [frame(0), whole];
        },
        way,
      ),
  );

  it.each(['canvas', 'dynamic'])('does not dissolve a stale picture of a %s texture', (kind) =>
    compare(
      `dissolve-${kind}`,
      EXACT,
      async (kind) => {
        const { scene, frame } = await openScene();
        const texture =
          kind === 'canvas'
            ? scene.textures.createCanvas(kind, 8, 8)
            : scene.textures.addDynamicTexture(kind, 8, 8);
        const sprite = scene.add.image(20, 20, kind);
        await fx.dissolve(sprite, { duration: 0 });
        if (kind === 'canvas') texture.drawFrame('flag');
        else texture.fill(0xff8000).render();
        sprite.setVisible(true);
        const whole = frame();
        fx.dissolve(sprite);
        return [frame(0), whole];
      },
      kind,
    ),
  );

  it('morphs between two game objects where they stand, far out in a zoomed world', async () => {
    const pairs = await run(async () => {
      const { scene, frame } = await openScene({ camera: { x: 90_000, y: 0, zoom: 2 } });
      const from = scene.add.image(16, 14, 'flag').setFlipX(true);
      scene.add.container(90_000, 0, [from]);
      const to = scene.add.container(90_044, 28, [scene.add.rectangle(0, 0, 20, 10, 0x40c0ff)]);
      const morph = fx.addMorph(from, to);
      return [from, to].map((object, progress) => {
        const actual = morph.seek(progress) && frame(0);
        for (const each of [morph, object]) each.visible = !each.visible;
        const expected = frame(0);
        for (const each of [morph, object]) each.visible = !each.visible;
        return [actual, expected];
      });
    });
    for (const [i, pair] of pairs.entries()) await close(`morph-objects-${i}`, pair, EXACT);
  });

  it('shows two cameras one smear, but for what one of them ignores', async () => {
    const counts = await run(async () => {
      const { scene, frame } = await openScene();
      scene.cameras.main.setSize(64, 80);
      const dots = [10, 30].map((y) => scene.add.image(0, y, 'dot'));
      fx.addResidual(dots, { count: 30 });
      const late = scene.cameras.add(64, 0, 64, 80).setScroll(5000, 0).ignore(dots[1]);
      for (let tick = 0; tick < 5; tick++) {
        for (const dot of dots) dot.x += 8;
        frame();
      }
      const apart = shown(frame(0));
      late.setScroll(0, 0);
      return [apart / 16, shown(frame(0)) / 16];
    });
    expect(counts).toEqual([10, 15]);
  });
}
