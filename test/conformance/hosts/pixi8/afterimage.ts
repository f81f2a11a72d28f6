import { expect, it } from 'vitest';
import { EXACT, isBlank, RESAMPLED, ROUNDING } from '../../limits.js';

/** One opaque ghost beside PixiJS's own picture of the sprite, in the same world. */
async function standIn({ sprite = {}, parent = {}, camera = {}, atlas, smooth, straight }) {
  const bytes = straight && { resource: art.banner.data, alphaMode: 'no-premultiply-alpha' };
  const { source } = textureOf(art.banner, { scaleMode: smooth ? 'linear' : 'nearest', ...bytes });
  const rectangles = ['frame', 'orig', 'trim'].map((name) => [
    name,
    atlas?.[name] && new PIXI.Rectangle(...atlas[name]),
  ]);
  const texture = new PIXI.Texture({
    source,
    rotate: atlas?.rotate,
    ...Object.fromEntries(rectangles),
  });
  const world = app.stage.addChild(new PIXI.Container());
  const carrier = world.addChild(new PIXI.Container(parent));
  const hero = carrier.addChild(new PIXI.Sprite({ texture, x: 50, y: 30, ...sprite }));
  const trail = fx.addAfterimage(app, hero, { alpha: 1, falloff: 0 }, world);
  trail.advance(0);
  Object.assign(world, camera);
  trail.visible = false;
  const real = await shoot();
  trail.visible = true;
  hero.texture = PIXI.Texture.EMPTY;
  carrier.x += 500;
  return [await shoot(), real];
}

const TRIMMED = { frame: [4, 2, 30, 20], orig: [0, 0, 44, 40], trim: [9, 13, 30, 20] };
const TURNED = { frame: [4, 2, 20, 30], orig: [0, 0, 44, 40], trim: [9, 13, 30, 20], rotate: 2 };

export function afterimage({ run, compare }) {
  it.each(['mask', 'filter'])(
    "shows a tinted sprite's %s in the ghosts that are born while it has one",
    (kind) =>
      compare(
        `ghost-${kind}`,
        { ...ROUNDING, within: 2 },
        async (kind) => {
          const addSprite = (x) =>
            app.stage.addChild(
              new PIXI.Sprite({ texture: textureOf(art.flag), tint: 0xff8040, x, y: 20 }),
            );
          const addEffect = (sprite) => {
            if (kind === 'filter') sprite.filters = new PIXI.AlphaFilter({ alpha: 0.5 });
            else sprite.mask = app.stage.addChild(new PIXI.Graphics().rect(62, 22, 12, 9).fill());
          };
          const [hero, twin] = [addSprite(10), addSprite(60)];
          addEffect(twin);
          const real = await shoot();
          twin.visible = false;
          const trail = fx.addAfterimage(app, hero, { alpha: 1, falloff: 0, interval: 1 });
          trail.advance(0);
          hero.x = 60;
          addEffect(hero);
          trail.advance(1);
          hero.visible = false;
          return [await shoot(), real];
        },
        kind,
      ),
  );

  it.each([
    ['trim', EXACT, { atlas: TRIMMED, sprite: { anchor: 0.5 } }],
    ['a rotated atlas frame', EXACT, { atlas: TURNED, sprite: { anchor: 0.25 } }],
    ['a flip', EXACT, { atlas: TURNED, sprite: { anchor: 0.5, scale: { x: -1, y: 1 } } }],
    ['a pivot', EXACT, { atlas: TRIMMED, sprite: { pivot: { x: 7, y: 21 }, angle: 90 } }],
    ['an origin', EXACT, { atlas: TRIMMED, sprite: { origin: { x: 13, y: 15 }, angle: 90 } }],
    [
      'a skewing parent',
      RESAMPLED,
      {
        atlas: TURNED,
        sprite: { rotation: 0.5, anchor: 0.5 },
        parent: { x: 130, scale: { x: -1.5, y: 1.1 } },
      },
    ],
    ['scroll and zoom', EXACT, { atlas: TRIMMED, camera: { x: -140, y: -110, scale: 3 } }],
    [
      'a camera that is a render group',
      EXACT,
      { camera: { isRenderGroup: true, x: -80, y: -50, scale: 2 } },
    ],
    ['a world far from the origin', EXACT, { parent: { x: 4e6 }, camera: { x: -4e6 } }],
    ['rounded pixels', EXACT, { sprite: { x: 40.5, y: 20.5, roundPixels: true }, smooth: true }],
    [
      'tint and alpha',
      { ...ROUNDING, within: 2 },
      { sprite: { tint: 0x80ff40, alpha: 0.8 }, camera: { alpha: 0.7, tint: 0xffc0ff } },
    ],
    ['straight alpha', { ...ROUNDING, within: 1 }, { straight: true }],
  ])('covers its sprite under %s', (label, limits, scene) =>
    compare(`cover-${label}`, limits, standIn, scene),
  );

  it('rounds the ghosts of a rounded sprite that has a filter', async () => {
    const isRounded = await run(() => {
      const hero = new PIXI.Sprite({ texture: textureOf(art.flag), roundPixels: true });
      hero.filters = new PIXI.AlphaFilter();
      return fx.addAfterimage(app, app.stage.addChild(hero)).roundPixels;
    });
    expect(isRounded).toBe(true);
  });

  it('fills a red sprite with solid cyan', async () => {
    const { data } = await run(async () => {
      const red = textureOf({ width: 1, height: 1, data: Uint8ClampedArray.of(255, 0, 0, 255) });
      const hero = app.stage.addChild(new PIXI.Sprite({ texture: red, tint: 0xff0000 }));
      fx.addAfterimage(app, hero, { silhouette: true, tint: 0x00ffff, alpha: 1 }).advance(0);
      hero.x = 50;
      return shoot();
    });
    expect([...data.slice(0, 8)]).toEqual([0, 255, 255, 255, 0, 0, 0, 0]);
  });

  it("freezes an AnimatedSprite's frames, from textures of different sizes, given a model", () =>
    compare('animated', ROUNDING, async () => {
      const frames = [art.flag, art.speckle, art.ring];
      const hero = app.stage.addChild(
        new PIXI.AnimatedSprite(
          frames.map((frame) => textureOf(frame)),
          false,
        ),
      );
      const options = { count: 5, interval: 0.1, alpha: 0.9 };
      const model = new cpu.Afterimage(options);
      const trail = fx.addAfterimage(app, hero, new cpu.Afterimage(options));
      for (let step = 1; step <= 6; step++) {
        hero.gotoAndStop(step % 3);
        hero.position.set(16 * step, 5 * step);
        trail.advance(0.1);
        model.record(step / 10, cpu.BitmapData.fromPixels(frames[step % 3]), hero.localTransform, {
          x: 0,
          y: 0,
        });
      }
      hero.visible = false;
      trail.time = 0.65;
      return [
        await shoot(),
        onCpu(app.canvas, (target) => cpu.drawAfterimage(target, model, 0.65)),
      ];
    }));

  it('is not cropped by a filter on its parent', () =>
    compare('filtered', { ...ROUNDING, within: 2 }, async () => {
      const world = app.stage.addChild(new PIXI.Container({ x: 9, y: 7 }));
      const hero = world.addChild(new PIXI.Sprite(textureOf(art.flag)));
      fx.addAfterimage(app, hero);
      for (; hero.x < 80; hero.x += 4) tick();
      const plain = await shoot();
      world.filters = new PIXI.AlphaFilter();
      return [await shoot(), plain];
    }));

  it('stays just behind its sprite as that is sorted, and adds nothing to bounds when empty', async () => {
    const found = await run(() => {
      const [hero, tree] = ['hero', 'tree'].map((label) =>
        app.stage.addChild(new PIXI.Sprite({ label, texture: PIXI.Texture.WHITE })),
      );
      fx.addAfterimage(app, hero);
      app.stage.rotation = Math.PI / 2;
      const { width } = app.stage.getBounds();
      const order = () => app.stage.children.map(({ label }) => label).join();
      const before = order();
      tree.zIndex = 1;
      hero.zIndex = 2;
      tick();
      return [width, before, order()];
    });
    expect(found).toEqual([1, 'AfterimageTrail,hero,tree', 'tree,AfterimageTrail,hero']);
  });

  it('outlives a texture that the game destroys', async () => {
    const pictures = await run(async () => {
      const hero = app.stage.addChild(new PIXI.Sprite(textureOf(art.flag)));
      fx.addAfterimage(app, hero, { count: 3 });
      tick(10);
      const { texture } = hero;
      Object.assign(hero, { texture: PIXI.Texture.WHITE, visible: false });
      const before = await shoot();
      // On WebGPU, PixiJS's own batcher warns if a source that it has drawn is destroyed.
      texture.destroy(app.renderer.name === 'webgl');
      return [before, await shoot()];
    });
    expect(pictures.map(isBlank)).toEqual([false, true]);
  });
}
