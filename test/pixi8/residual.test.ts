import { expect, it } from 'vitest';
import { EXACT, isBlank, onEachRenderer, RESAMPLED, ROUNDING } from './support.js';

/** Moves two sprites in a container on the ticker, and stamps the same on the CPU. */
async function smear({
  options = {},
  scroll = 0,
  zoom = 1,
  resolution = 1,
  alpha = 1,
  background = 0,
  grows,
}) {
  app.renderer.resize(128, 80, resolution);
  if (background) addBackdrop(background);
  // At 1.5, every third pixel's centre is on the edge of a texel, and a GPU may take either.
  const nudge = resolution === 1.5 ? 0.125 : 0;
  const world = app.stage.addChild(new PIXI.Container({ scale: zoom }));
  const crowd = world.addChild(new PIXI.Container({ x: nudge, y: 4 + nudge, alpha }));
  const sprites = [0, 1].map(() => crowd.addChild(new PIXI.Sprite(textureOf(art.flag))));
  fx.addResidual(app, crowd, options);
  const surface = new cpu.ResidualSurface(options);
  const bitmap = cpu.BitmapData.fromPixels(art.flag);
  const fading = new cpu.ColorTransform(1, 1, 1, alpha);
  for (let frame = 0; frame < 14; frame++) {
    if (grows && frame === 10) app.renderer.resize(260, 100);
    world.x = -scroll * frame * zoom;
    surface.step();
    for (const [i, sprite] of sprites.entries()) {
      sprite.position.set((6 + scroll / 2) * frame, i ? 50 - 2 * frame : 0);
      surface.stamp(
        bitmap,
        new cpu.Matrix(
          resolution,
          0,
          0,
          resolution,
          (sprite.x + crowd.x) * resolution,
          (sprite.y + crowd.y) * resolution,
        ),
        fading,
      );
    }
    tick();
  }
  crowd.visible = false;
  const view = viewOf(world).append(new PIXI.Matrix().scale(1 / resolution, 1 / resolution));
  return [
    await shoot(),
    onCpu(
      (target) => cpu.drawResidual(target, surface, view),
      background && 0xff000000 + background,
    ),
  ];
}

onEachRenderer('a PixiJS residual layer', ({ run, compare }) => {
  it.each([
    ['the defaults', ROUNDING, {}],
    ['fadeTo and alpha', ROUNDING, { options: { count: 20, fadeTo: 0xff2040, alpha: 0.7 } }],
    ['faint fog', ROUNDING, { options: { fog: true, count: 30 }, alpha: 0.25 }],
    ['scroll', ROUNDING, { scroll: 6 }],
    ['scroll and zoom', ROUNDING, { scroll: 6, zoom: 2 }],
    ['smoothing', RESAMPLED, { options: { smoothing: true }, scroll: 2, zoom: 1.3 }],
    ['a resize on the way', ROUNDING, { grows: true }],
    ['resolution 1.5', RESAMPLED, { resolution: 1.5 }],
    ['resolution 2', ROUNDING, { resolution: 2 }],
    [
      'white behind it',
      { ...ROUNDING, background: [255, 255, 255, 255] },
      { background: 0xffffff },
    ],
    [
      'add',
      { ...ROUNDING, background: [32, 48, 64, 255] },
      { options: { blendMode: 'add' }, background: 0x203040 },
    ],
  ])('matches the CPU with %s', (label, limits, scene) =>
    compare(`residual-${label}`, limits, smear, scene),
  );

  it.each([
    [8, 60],
    [100, 30],
    [11, 240],
  ])(
    'with a count of %i at %i Hz, lasts its time and then is exactly zero',
    async (count, rate) => {
      const [last, after, wasEmpty, afterNewStamp] = await run(
        async ([count, rate]) => {
          const dot = app.stage.addChild(new PIXI.Sprite(PIXI.Texture.WHITE));
          const layer = fx.addResidual(app, dot, { count });
          layer.advance(1 / rate);
          dot.visible = false;
          for (let i = 1; i < Math.ceil(((count + 1) * rate) / 60); i++) layer.advance(1 / rate);
          const last = await shoot();
          layer.advance(1 / rate);
          const found = [last, await shoot(), layer.isEmpty];
          // This shows what the targets really hold, since an empty layer is not drawn at all.
          layer.stamp(new PIXI.Container());
          return [...found, await shoot()];
        },
        [count, rate],
      );
      expect([isBlank(last), isBlank(after), wasEmpty, isBlank(afterNewStamp)]).toEqual([
        false,
        true,
        true,
        true,
      ]);
    },
  );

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
});
