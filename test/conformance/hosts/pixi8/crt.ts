import { it } from 'vitest';
import { RESAMPLED } from '../../limits.js';

export function crt({ compare }) {
  it.each(['another filter after it', 'a scrolled stage'])('matches the CPU with %s', (label) =>
    compare(
      `crt-${label}`,
      RESAMPLED,
      async (isChained) => {
        const x = isChained ? 0 : 50;
        app.stage.addChild(new PIXI.Sprite({ texture: textureOf(art.screen), x }));
        app.stage.x = -x;
        const filter = Object.assign(fx.addCrt(app), { time: 0.3 });
        if (isChained) app.stage.filters = [filter, new PIXI.AlphaFilter()];
        const draw = (target) => cpu.drawCrt(target, bitmapOf(art.screen), filter.crt, 0.3);
        return [await shoot(), onCpu(app.canvas, draw)];
      },
      label.includes('filter'),
    ),
  );

  it('serves two containers of different sizes at once, given a model', () =>
    compare('crt-shared', RESAMPLED, async () => {
      const crt = new cpu.Crt({ preset: 'glitch', intensity: 0.8 });
      const filters = new fx.CrtFilter(app, crt);
      const places = [
        [art.banner, 5, 9],
        [art.ring, 70, 30],
      ];
      for (const [pixels, x, y] of places)
        app.stage.addChild(new PIXI.Sprite({ texture: textureOf(pixels), x, y, filters }));
      const actual = await shoot();
      filters.destroy();
      return [
        actual,
        onCpu(app.canvas, (target) => {
          for (const [pixels, x, y] of places) {
            const bitmap = cpu.BitmapData.fromPixels(pixels);
            cpu.drawCrt(bitmap, bitmap, crt, 0);
            target.draw(bitmap, new cpu.Matrix(1, 0, 0, 1, x, y));
          }
        }),
      ];
    }));
}
