import { beforeAll, expect, it } from 'vitest';

/** Defines `addEffects`, which puts one of each effect in a new world. */
function defineScene() {
  const [flag, speckle] = [textureOf(art.flag), textureOf(art.speckle)];
  globalThis.addEffects = (host = app) => {
    const world = host.stage.addChild(new PIXI.Container());
    const hero = world.addChild(new PIXI.Sprite(flag));
    const spark = world.addChild(new PIXI.Sprite({ texture: speckle, y: 60 }));
    const morph = world.addChild(new fx.MorphView(host, flag, speckle, { particleSize: 2 }));
    Object.assign(morph, { x: 80, y: 30, progress: 0.3 });
    const trail = fx.addAfterimage(host, hero, { interval: 1 / 60 });
    const layer = fx.addResidual(host, spark, { maxMemory: 1 });
    const crt = fx.addCrt(host, { preset: 'classic' }, world);
    return { world, hero, spark, morph, trail, layer, crt };
  };
}

export function lifecycle({ isOldest, run, close }) {
  beforeAll(() => run(defineScene));

  it("follows the ticker's speed", async () => {
    const times = await run(() => {
      const { trail, crt, morph } = addEffects();
      morph.play();
      app.ticker.speed = 0.5;
      tick(2, 0.1);
      return [trail.time, crt.time, (morph.progress - 0.3) * 2].map((x) => x.toFixed(4));
    });
    expect(times).toEqual(Array(3).fill('0.1000'));
  });

  it('frees all when an owner is destroyed, at any resolution', async () => {
    const { baseline, end } = await run(async () => {
      const scene = await openScene();
      const round = (index) => {
        const { world, hero, spark, morph } = addEffects();
        world.filterArea = new PIXI.Rectangle(0, 0, 16, 16);
        app.renderer.resize(16 + (index % 4) * 16, 16, 1 + (index % 2) / 2);
        scene.tick();
        if (index % 3) for (const owner of [hero, spark, morph]) owner.destroy();
        world.destroy({ children: true });
      };
      // PixiJS's own pools and program caches fill first.
      for (let index = 0; index < 12; index++) round(index);
      const baseline = scene.countHeld();
      for (let index = 0; index < 24; index++) round(index);
      return { baseline, end: scene.countHeld() };
    });
    expect(end).toEqual(baseline);
  });

  it('works with antialiasing and a back buffer, and ends with its app', async () => {
    const { plain, fancy, destroyed } = await run(async () => {
      const picture = (host) => {
        const effects = addEffects(host);
        for (let x = 0; x < 40; x += 8) {
          effects.hero.x = effects.spark.x = x;
          for (const name of ['trail', 'layer']) effects[name].advance(1 / 60);
        }
        return effects;
      };
      picture(app);
      const plain = await shoot();
      const antialias = app.renderer.context?.webGLVersion !== 1;
      const other = await createApp({ antialias, useBackBuffer: true });
      const { trail, layer, morph, crt } = picture(other);
      const fancy = await shoot(other);
      other.destroy();
      return {
        plain,
        fancy,
        destroyed: [trail.destroyed, layer.destroyed, morph.destroyed, !crt.enabled],
      };
    });
    await close('antialiased', [fancy, plain], { mean: 0.1, within: 1, outliers: 0 });
    expect(destroyed).toEqual([true, true, true, true]);
  });

  it('can be destroyed after its ticker', async () => {
    const error = await run(() => {
      const ticker = new PIXI.Ticker();
      const { world } = addEffects({ renderer: app.renderer, stage: app.stage, ticker });
      ticker.destroy();
      return refusal(() => world.destroy({ children: true }));
    });
    expect(error).toBe('no error');
  });

  it('refuses bad input clearly, and is left with nothing half made', async () => {
    const { errors, grew } = await run(async (isOldest) => {
      const { hero, trail, morph } = addEffects();
      const { texture } = hero;
      trail.destroy();
      // The oldest PixiJS has no canvas renderer to start.
      const canvasApp = isOldest ? undefined : await createApp({ preference: 'canvas' });
      const size = () => app.ticker.count + hero.parent.children.length;
      const before = size();
      const errors = [
        ...[
          () => fx.addAfterimage(canvasApp, hero),
          () => fx.addResidual(canvasApp, hero),
          () => new fx.CrtFilter(canvasApp),
          () => new fx.MorphView(canvasApp, texture, texture),
        ].filter(() => canvasApp),
        () => fx.addCrt(new PIXI.Application()),
        () => fx.addAfterimage(hero, { count: 3 }),
        () => fx.addAfterimage(app, texture),
        () => fx.addAfterimage(app, new PIXI.Sprite()),
        () => fx.addAfterimage(app, hero, { count: 0 }),
        () => fx.addResidual(app, hero, {}, new PIXI.Container()),
        () => fx.addResidual(app, hero, { ghosts: 3 }),
        () => fx.addCrt(app, { preset: 'sepia' }),
        () => new fx.MorphView(app, 'logo.png', texture),
        () => new fx.MorphView(app, texture, []),
        () =>
          new fx.MorphView(
            app,
            texture,
            new PIXI.Texture({ source: texture.source, orig: new PIXI.Rectangle(0, 0, 20_000, 9) }),
          ),
        () => morph.seek(Number.NaN),
        () => morph.advance(-1),
        () => trail.set({}),
      ].map(refusal);
      return { errors, grew: size() - before };
    }, isOldest);
    const expected = [
      ...Array(isOldest ? 0 : 4).fill(
        /needs WebGL or WebGPU, but PixiJS is using its canvas renderer/,
      ),
      ...Array(2).fill(/TypeError: app must be a live PixiJS Application whose init\(\)/),
      /TypeError: object must be a Container, Sprite, .* but is a Texture\./,
      /Add the object to a parent first/,
      /RangeError: .*"count" must be a whole number from 1 to 1024, but is 0/,
      /world must be an ancestor/,
      /TypeError: ResidualLayer has no option "ghosts"/,
      /RangeError: CrtFilter option "preset" must be one of/,
      /TypeError: from must be a Texture or a Container .* but is "logo.png"/,
      /RangeError: to must be an image, or a list of at least one/,
      /RangeError: .*too large/,
      /RangeError: progress must be a finite number/,
      /RangeError: seconds must be a finite number from 0 up/,
      /This AfterimageTrail has been destroyed/,
    ];
    expect(errors).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    expect(grew).toBe(0);
  });
}
