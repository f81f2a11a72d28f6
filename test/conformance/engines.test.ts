// What needs a page of its own: an engine that is too old, and a display that stretches the canvas.
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { openHost } from './harness.js';

/** What these versions export of the names that blitfx reads as it loads. */
const OLD_ENGINES = {
  phaser: `export const VERSION = '3.90.0', GameObjects = { Extern: class {} }, Renderer = { WebGL: {} };`,
  'pixi.js': `export const VERSION = '7.4.3', UPDATE_PRIORITY = {};
    ${['Buffer', 'Container', 'Filter', 'Geometry', 'Matrix', 'Rectangle', 'RenderTexture', 'Shader', 'Sprite', 'State', 'Texture', 'UniformGroup'].map((name) => `export class ${name} {}`).join('')}`,
};

/** The range of a column's brightness, once single lines are averaged away. */
function beatOf(rows, period) {
  const reach = Math.ceil(3 * period);
  const means = rows.slice(reach, -reach).map((_, at) => {
    let [sum, total] = [0, 0];
    for (let step = -reach; step <= reach; step++) {
      const weight = Math.exp(-((step / period) ** 2));
      sum += weight * rows[at + reach + step];
      total += weight;
    }
    return sum / total;
  });
  return Math.max(...means) - Math.min(...means);
}

describeWith('chromium', 'an engine', () => {
  const open = useChromium([], { isJoined: true });

  it.each([
    ['phaser4', 'Phaser 4.2 or later, but this is 3.90.0'],
    ['pixi8', 'PixiJS 8.14 or later, but this is 7.4.3'],
  ])(
    'that is too old lets blitfx/%s load, and is named at the first call',
    async (host, message) => {
      const page = await open();
      const imports = Object.fromEntries(
        Object.entries(OLD_ENGINES).map(([name, code]) => [
          name,
          `data:text/javascript,${encodeURIComponent(code)}`,
        ]),
      );
      await page.addScriptTag({ type: 'importmap', content: JSON.stringify({ imports }) });
      const errors = await page.evaluate(async (host) => {
        const calls = Object.entries(await load(`/dist/hosts/${host}/index.js`));
        return Promise.all(
          calls
            .map(async ([name, call]) => (/^[A-Z]/.test(name) ? new call() : call()))
            .map((result) => result.catch(String)),
        );
      }, host);
      await page.close();
      expect(new Set(errors)).toEqual(new Set([`Error: blitfx needs ${message}.`]));
    },
  );

  it('whose canvas is stretched keeps lines that come through clean, and loses those that would beat', async () => {
    const page = await openHost(open, 'phaser4', { viewport: { width: 100, height: 1000 } });
    await page.evaluate(async () => {
      globalThis.host = await startGame({
        width: 16,
        height: 240,
        backgroundColor: 0x808080,
        transparent: false,
      });
      fx.addCrt(host.game, { ...BULGE, scanlines: undefined, curvature: 0, bar: 0, flicker: 0 });
      pin(host.game.canvas);
    });
    const look = async (scale, imageRendering) => {
      const height = Math.round(240 * scale);
      await page.evaluate(
        (style) => {
          Object.assign(host.game.canvas.style, style);
          host.step(0);
        },
        { height: `${height}px`, width: '16px', imageRendering },
      );
      const png = await page.screenshot({ clip: { x: 8, y: 0, width: 1, height } });
      const rows = [...(await sharp(png).extractChannel(1).raw().toBuffer())];
      return { lines: Math.max(...rows) - Math.min(...rows), beat: beatOf(rows, 3 * scale) };
    };
    for (const [scale, rendering] of [
      [1, 'auto'],
      [2, 'pixelated'],
      [1.8, 'auto'],
      [2.35, 'auto'],
    ]) {
      const { lines, beat } = await look(scale, rendering);
      expect([scale, lines > 25, beat < 1.5]).toEqual([scale, true, true]);
    }
    for (const [scale, rendering] of [
      [0.7, 'auto'],
      [1.3, 'auto'],
      [1.3, 'pixelated'],
      [2.3, 'pixelated'],
      [3.7, 'pixelated'],
    ]) {
      expect([scale, rendering, (await look(scale, rendering)).beat < 1.5]).toEqual([
        scale,
        rendering,
        true,
      ]);
    }
    await page.close();
  });
});
