import { expect, it } from 'vitest';
import { EXACT, ROUNDING } from '../../limits.js';

export function residual({ run, compare }) {
  it('stamps a tinted sprite once over, and keeps the hue of a faint one', async () => {
    const { data } = await run(async () => {
      const dot = app.stage.addChild(
        new PIXI.Sprite({ texture: PIXI.Texture.WHITE, tint: 0x804020 }),
      );
      const layer = fx.addResidual(app, dot, { fog: true, count: 1 });
      layer.advance(1 / 60);
      layer.stamp(
        new PIXI.Sprite({ texture: PIXI.Texture.WHITE, x: 1, tint: 0xc86432, alpha: 0.01 }),
      );
      dot.visible = false;
      layer.advance(1);
      return shoot();
    });
    expect([...data.slice(0, 12)]).toEqual([128, 64, 32, 255, 200, 100, 50, 255, 0, 0, 0, 0]);
  });

  it.each([false, true])('leaves its source as it was, with isRenderGroup %s', (isRenderGroup) =>
    compare(
      `untouched-${isRenderGroup}`,
      EXACT,
      async (isRenderGroup) => {
        addBackdrop(0x304050);
        const world = app.stage.addChild(new PIXI.Container({ x: 7, tint: 0xffc0c0, alpha: 0.9 }));
        const crowd = world.addChild(
          new PIXI.Container({ isRenderGroup, y: 5, blendMode: 'add', alpha: 0.5, tint: 0xc0ffc0 }),
        );
        const sprite = crowd.addChild(new PIXI.Sprite(textureOf(art.banner)));
        const before = await shoot();
        crowd
          .on('added', () => console.error('added'))
          .on('removed', () => console.error('removed'));
        const layer = fx.addResidual(app, crowd);
        for (const x of [30, 60, 0]) {
          sprite.x = x;
          tick();
        }
        if (layer.isEmpty || crowd.isRenderGroup !== isRenderGroup)
          throw new Error('Not as it should be');
        layer.visible = false;
        crowd.removeAllListeners();
        return [await shoot(), before];
      },
      isRenderGroup,
    ),
  );

  it('stamps what PixiJS draws: shapes, particles, masks, filters and render groups', () =>
    compare('contents', { ...ROUNDING, within: 2 }, async () => {
      const crowd = app.stage.addChild(new PIXI.Container({ x: 6, y: 3 }));
      const add = (options) =>
        crowd.addChild(new PIXI.Sprite({ texture: textureOf(art.flag), ...options }));
      add({ mask: crowd.addChild(new PIXI.Graphics().rect(2, 2, 12, 9).fill()) });
      add({ x: 30, filters: new PIXI.AlphaFilter({ alpha: 0.5 }) });
      crowd.addChild(new PIXI.Container({ isRenderGroup: true, x: 60 })).addChild(add());
      crowd.addChild(new PIXI.Graphics().rect(5, 40, 30, 9).fill(0x40c0ff));
      crowd
        .addChild(new PIXI.ParticleContainer())
        .addParticle(new PIXI.Particle({ texture: textureOf(art.speckle), x: 60, y: 40 }));
      const real = await shoot();
      fx.addResidual(app, crowd);
      tick();
      crowd.visible = false;
      return [await shoot(), real];
    }));

  it("stamps a container at that container's alpha", async () => {
    const { data } = await run(() => {
      const crowd = app.stage.addChild(new PIXI.Container({ alpha: 0.25 }));
      crowd.addChild(new PIXI.Sprite(PIXI.Texture.WHITE));
      fx.addResidual(app, crowd).advance(1 / 60);
      crowd.visible = false;
      return shoot();
    });
    expect([...data.slice(0, 4)]).toEqual([64, 64, 64, 64]);
  });
}
