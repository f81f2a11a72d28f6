import { expect, it } from 'vitest';
import { EXACT, ROUNDING } from '../../limits.js';

export function morph({ backend, run, close, compare }) {
  it.each([1, 1.5, 2])('takes the place of two containers at resolution %d', async (resolution) => {
    const pairs = await run(async (resolution) => {
      app.renderer.resize(128, 80, resolution);
      const from = new PIXI.Sprite({
        texture: textureOf(art.banner),
        x: 40,
        y: 30,
        anchor: 0.5,
        scale: { x: -2, y: 2 },
        tint: 0xc0ffc0,
        alpha: 0.8,
      });
      const to = new PIXI.Container({ x: 70, y: 20, visible: false });
      to.addChild(
        new PIXI.Graphics().rect(-10, 4, 30, 8).fill(0x40c0ff),
        new PIXI.Sprite({ texture: textureOf(art.flag), scale: 2 }),
      );
      const group = app.stage.addChild(new PIXI.Container({ x: 4, children: [from, to] }));
      const view = fx.addMorph(app, from, to);
      if (from.visible || group.children[0] !== view)
        throw new Error('It did not take their place.');
      const pairs = [];
      for (const [progress, image] of [from, to].entries()) {
        view.progress = progress;
        const only = (shown) => {
          for (const child of group.children) child.visible = child === shown;
          return shoot();
        };
        pairs.push([await only(view), await only(image)]);
      }
      return pairs;
    }, resolution);
    for (const pair of pairs) await close(`morph-containers-${resolution}`, pair, EXACT);
  });

  it('reads a trimmed, rotated frame of a dense atlas in full detail', () =>
    compare('morph-atlas', EXACT, async () => {
      app.renderer.resize(128, 80, 2);
      const box = (...sides) => new PIXI.Rectangle(...sides);
      const { source } = textureOf(art.banner, { resolution: 2 });
      const texture = new PIXI.Texture({
        source,
        frame: box(2, 1, 10, 15),
        orig: box(0, 0, 22, 20),
        trim: box(4, 6, 15, 10),
        rotate: 2,
      });
      const view = app.stage.addChild(
        new fx.MorphView(app, texture, texture, { fromAt: { x: 9, y: 5 } }),
      );
      const actual = await shoot();
      view.destroy();
      app.stage.addChild(new PIXI.Sprite({ texture, x: 9, y: 5 }));
      return [actual, await shoot()];
    }));

  it.each([
    ['a tint', { tint: 0x80ffc0 }, {}],
    ['alpha', { tint: 0x80ffc0, alpha: 0.7 }, { alpha: 0.8, tint: 0xffffa0 }],
    ['a blend mode', { blendMode: 'add' }, {}],
    ['alpha under a mask and a filter', { alpha: 0.5 }, { isMasked: true }],
  ])('takes %s as a sprite does, though its particles are repeated', (label, own, outer) =>
    compare(
      `morph-${label}`,
      { ...ROUNDING, within: 2, background: [48, 64, 80, 255] },
      async ([own, { isMasked, ...outer }]) => {
        app.renderer.resize(128, 80, 1.5);
        addBackdrop(0x304050);
        const texture = textureOf(art.flag);
        const group = app.stage.addChild(
          new PIXI.Container({ isRenderGroup: true, x: 6, y: 4, scale: 2, ...outer }),
        );
        const inner = group.addChild(new PIXI.Container());
        if (isMasked) {
          inner.mask = group.addChild(new PIXI.Graphics().rect(2, 3, 12, 9).fill());
          group.filters = new PIXI.AlphaFilter({ resolution: 'inherit' });
        }
        const view = inner.addChild(
          Object.assign(new fx.MorphView(app, texture, textureOf(art.banner)), own),
        );
        inner.addChild(new PIXI.Sprite({ texture, x: 8, y: 8 }));
        const actual = await shoot();
        view.destroy();
        inner.addChildAt(new PIXI.Sprite({ texture, ...own }), 0);
        return [actual, await shoot()];
      },
      [own, outer],
    ),
  );

  it.each(['a cached container wider than the screen', 'a filter denser than the screen'])(
    'stays whole when faded in %s',
    (label) =>
      compare(
        `morph-faded-${label}`,
        { ...ROUNDING, within: 1 },
        async (isCached) => {
          const texture = textureOf(art.flag);
          const pictures = [];
          for (const object of [
            new fx.MorphView(app, texture, texture),
            new PIXI.Sprite(texture),
          ]) {
            Object.assign(object, { x: 340, y: 50, alpha: 0.5 });
            // Taller than the screen too, or PixiJS would warn of its own cache at the next resize.
            const children = [new PIXI.Sprite({ texture, y: 150 }), object];
            const group = app.stage.addChild(new PIXI.Container({ x: -250, children }));
            if (isCached) group.cacheAsTexture(true);
            else group.filters = new PIXI.AlphaFilter({ resolution: 2 });
            pictures.push(await shoot());
            group.visible = false;
          }
          return pictures;
        },
        label.includes('cached'),
      ),
  );

  it('shows the whole burst under a filter', () =>
    compare('morph-filtered', EXACT, async () => {
      const view = fx.addMorph(app, new cpu.Morph(art.flag, art.speckle));
      Object.assign(view, { x: 50, y: 30, progress: 0.5 });
      const plain = await shoot();
      view.filters = new PIXI.AlphaFilter();
      return [await shoot(), plain];
    }));

  it('assembles from an empty container', async () => {
    const [start, end, expected] = await run(async () => {
      const to = new PIXI.Sprite({ texture: textureOf(art.flag), x: 30, y: 20 });
      const view = app.stage.addChild(new fx.MorphView(app, new PIXI.Container(), to));
      const start = await shoot();
      view.seek(1);
      const end = await shoot();
      view.destroy();
      app.stage.addChild(to);
      return [start, end, await shoot()];
    });
    expect(Math.max(...start.data)).toBe(0);
    await close('morph-assembly', [end, expected], EXACT);
  });

  if (backend === 'webgl2') {
    it('has bounds that hold every particle throughout, and none without particles', async () => {
      const { rooms, still, pushed, empty } = await run(() => {
        const clear = { width: 2, height: 2, data: new Uint8ClampedArray(16) };
        const edgesOf = ({ left, top, right, bottom }) => [-left, -top, right, bottom];
        const boundsOf = (morph, pointer) => {
          const view = Object.assign(new fx.MorphView(app, morph), { pointer });
          const edges = edgesOf(view.getLocalBounds());
          view.destroy();
          return edges;
        };
        const looks = ['burst', 'swirl', 'wind'].flatMap((shape) =>
          ['smooth', 'back'].flatMap((easing) =>
            [0, 30, 2000].map((scatter) => ({ shape, easing, scatter, toAt: { x: -300, y: 90 } })),
          ),
        );
        const rooms = looks.flatMap((look, seed) =>
          [
            [art.banner, art.ring],
            [art.ring, [art.speckle, clear, art.flag]],
            [clear, art.banner],
          ].map(([from, to]) => {
            const particleSize = 1 + (seed % 4);
            const morph = new cpu.Morph(from, to, { ...look, seed, particleSize });
            const exact = edgesOf(cpu.morphBounds(morph));
            return Math.min(...boundsOf(morph).map((edge, side) => Math.ceil(edge) - exact[side]));
          }),
        );
        const morph = new cpu.Morph(art.screen, art.screen, { scatter: 0, pointerRadius: 7 });
        return {
          rooms,
          still: boundsOf(morph),
          pushed: boundsOf(morph, { x: 0, y: 0 }),
          empty: boundsOf(new cpu.Morph(clear, clear, { easing: 'back' })),
        };
      });
      expect(rooms).toHaveLength(54);
      expect(Math.min(...rooms)).toBeGreaterThanOrEqual(0);
      expect(still).toEqual([-0, -0, 128, 80]);
      expect(pushed).toEqual([7, 7, 135, 87]);
      expect(empty).toEqual([-0, -0, 0, 0]);
    });
  }
}
