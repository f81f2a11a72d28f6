// What a game does with the effects.
import { expect, it } from 'vitest';
import { EXACT, ROUNDING } from '../../limits.js';

export function game({ run, close, compare, click }) {
  it.each(['the stage', 'a container under a flat button'])(
    'takes clicks where things show, with a CRT on %s',
    async (place) => {
      const shows = await run(async (isOnStage) => {
        pin(app.canvas);
        globalThis.clicks = [];
        const world = app.stage.addChild(new PIXI.Container({ filterArea: app.screen }));
        const button = (parent, label, tint, x) =>
          parent
            .addChild(
              new PIXI.Sprite({
                texture: PIXI.Texture.WHITE,
                scale: 4,
                x,
                y: 8,
                tint,
                eventMode: 'static',
              }),
            )
            .on('pointerdown', (event) => clicks.push([label, event.global.clone()]));
        button(world, 'curved', 0xff0000, 10);
        button(app.stage, 'other', 0x00ff00, 114);
        globalThis.crt = fx.addCrt(app, BULGE, isOnStage ? app.stage : world);
        const picture = await shoot();
        return [0, 1].map((channel) => middleOf(picture, channel));
      }, place === 'the stage');
      // Where it lies in the flat picture, nothing shows.
      for (const { x, y } of [...shows, { x: 11, y: 9 }]) await click(Math.round(x), Math.round(y));
      await run(() => crt.destroy());
      await click(12, 10);
      const near = (x, y) => ({ x: expect.closeTo(x, -0.4), y: expect.closeTo(y, -0.4) });
      expect(shows[0].y).toBeGreaterThan(12);
      expect(
        await run(() => {
          app.canvas.remove();
          return clicks;
        }),
      ).toEqual([
        ['curved', near(12, 10)],
        ['other', near(116, 10)],
        ['curved', { x: 12, y: 10 }],
      ]);
    },
  );

  it.each(['the stage', 'a level'])(
    'morphs what is in view of %s, however large, under a CRT',
    async (kind) => {
      const { sizes, pair, end } = await run(async (isStage) => {
        app.renderer.resize(128, 80, 2);
        const level = app.stage.addChild(new PIXI.Container());
        for (const x of [0, 5010, 20_000])
          level.addChild(new PIXI.Sprite({ texture: textureOf(art.banner), x, y: 20 }));
        (isStage ? app.stage : level).x = -5000;
        fx.addCrt(app, { preset: 'classic' }).autoUpdate = false;
        const before = await shoot();
        const view = fx.addMorph(app, isStage ? app.stage : level, textureOf(art.dot), {
          duration: 0.1,
        });
        const pair = [await shoot(), before];
        view.play();
        tick(1, 0.1);
        return { pair, sizes: view.morph.imageSizes[0], end: shown(await shoot()) };
      }, kind === 'the stage');
      await close(`morph-${kind}`, pair, EXACT);
      expect(sizes).toEqual({ width: 256, height: 72 });
      expect(end).toBeGreaterThanOrEqual(64);
      expect(end).toBeLessThan(150);
    },
  );

  it.each(['graphics', 'text', 'mesh', 'particles', 'padded filter'])(
    'leaves a ghost of how it was: %s',
    (kind) =>
      compare(
        `ghost-of-${kind}`,
        ROUNDING,
        async (kind) => {
          const texture = textureOf(art.flag);
          const object = app.stage.addChild(
            {
              graphics: () =>
                new PIXI.Graphics().rect(-8, -4, 20, 12).stroke({ width: 4, color: 0x40ff80 }),
              text: () => new PIXI.Text({ text: 'Go', style: { fill: 0xffffff } }),
              mesh: () => new PIXI.MeshPlane({ texture }),
              particles: () =>
                new PIXI.ParticleContainer({ particles: [new PIXI.Particle({ texture })] }),
              'padded filter': () =>
                new PIXI.Container({
                  children: [new PIXI.Sprite(texture)],
                  filters: [new PIXI.BlurFilter({ strength: 3, quality: 1 })],
                }),
            }[kind](),
          );
          object.position.set(40, 30);
          object.update?.();
          const live = await shoot();
          fx.addAfterimage(app, object, { alpha: 1, falloff: 0 }).advance(0.05);
          Object.assign(object, { text: 'Stop', x: 90, visible: false });
          return [await shoot(), live];
        },
        kind,
      ),
  );

  it.each(['updated', 'drawn in'])(
    'does not dissolve a stale picture of a texture that was %s',
    (way) =>
      compare(
        `dissolve-${way}`,
        EXACT,
        async (isDrawn) => {
          const texture = isDrawn
            ? PIXI.RenderTexture.create({ width: 4, height: 4 })
            : textureOf(art.dot);
          const sprite = app.stage.addChild(new PIXI.Sprite({ texture, x: 20 }));
          await fx.dissolve(app, sprite, { duration: 0 });
          if (isDrawn)
            app.renderer.render({
              container: new PIXI.Sprite(textureOf(art.dot)),
              target: texture,
            });
          else {
            texture.source.resource.fill(255);
            texture.source.update();
          }
          Object.assign(sprite, { visible: true, tint: 0x00ffff });
          const whole = await shoot();
          fx.dissolve(app, sprite);
          return [await shoot(), whole];
        },
        way === 'drawn in',
      ),
  );

  it.each(['multiplies', 'is masked by a sibling'])('dissolves an object that %s', (way) =>
    compare(
      `dissolve-${way}`,
      ROUNDING,
      async (isMasked) => {
        addBackdrop(0x808080);
        const parent = app.stage.addChild(new PIXI.Container({ x: 20, y: 5 }));
        const box = (...sides) =>
          parent.addChild(new PIXI.Graphics().rect(...sides).fill(0xff8080));
        const object = Object.assign(
          box(30, 20, 30, 20),
          isMasked ? { mask: box(40, 0, 9, 30) } : { blendMode: 'multiply' },
        );
        const whole = await shoot();
        fx.dissolve(app, object);
        return [await shoot(), whole];
      },
      way.includes('masked'),
    ),
  );

  it("lets a destroyed object's smear fade, and then ends", async () => {
    const states = await run(() => {
      const dot = app.stage.addChild(new PIXI.Sprite(textureOf(art.dot)));
      const layer = fx.addResidual(app, dot, { count: 2 });
      tick();
      dot.destroy();
      return [2, 1].map((ticks) => tick(ticks) ?? layer.destroyed);
    });
    expect(states).toEqual([false, true]);
  });
}
