// A small game that the browser stretches, as pixel art usually is.
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { render, scene } from '../crt/support.js';
import { SOFTWARE_WEBGPU, useChromium } from '../support/browser.js';
import { expectCloseToCpu } from '../support/gpu.js';
import { describeWith } from '../support/programs.js';
import { openHost } from './harness.js';
import { RESAMPLED } from './limits.js';

const ART = scene(96, 60);
const LOOK = { bezel: 1, curvature: 0.6, respectReducedMotion: true };

// Each function starts a game that shows `art.scene`, with a button at (8, 6), and gives `stretched`.
async function startPhaser(look) {
  const parent = document.body.appendChild(document.createElement('div'));
  parent.style.cssText = 'position: fixed; inset: 0';
  const scale = { mode: Phaser.Scale.FIT, parent };
  const { game, scene, step } = await startGame({ height: 60, pixelArt: true, scale });
  scene.add.image(0, 0, 'scene').setOrigin(0);
  const clicks = [];
  const button = scene.add.zone(8, 6, 4, 4).setInteractive();
  button.on('pointerdown', ({ x, y }) => clicks.push({ x, y }));
  const crt = Object.assign(fx.addCrt(game, { ...look, except: ['Hud'] }), { timeScale: 0 });
  const draw = () => {
    game.scale.getParentBounds();
    game.scale.refresh();
    step(0);
    const { gl } = game.renderer;
    return readWebGl(gl, { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight });
  };
  globalThis.stretched = { game, canvas: game.canvas, crt, clicks, draw };
}

async function startPixi({ backend, ...look }) {
  await start(backend);
  app.renderer.resize(96, 60);
  const { canvas } = app;
  pin(canvas);
  Object.assign(canvas.style, { width: '100%', imageRendering: 'pixelated' });
  app.stage.addChild(new PIXI.Sprite(textureOf(art.scene)));
  const clicks = [];
  const hitArea = new PIXI.Rectangle(6, 4, 4, 4);
  const button = app.stage.addChild(new PIXI.Container({ eventMode: 'static', hitArea }));
  button.on('pointerdown', ({ global: { x, y } }) => clicks.push({ x, y }));
  const crt = fx.addCrt(app, look);
  // The canvas's attributes give the size of its buffer.
  const draw = () => {
    app.render();
    const [width, height] = ['width', 'height'].map((side) => +canvas.getAttribute(side));
    return shoot({
      renderer: app.renderer,
      render() {},
      canvas: { width, height, getContext: (type) => canvas.getContext(type) },
    });
  };
  globalThis.stretched = { canvas, crt, clicks, draw };
}

const HOSTS = [
  ['phaser4', 'webgl', 'index'],
  ['phaser4', 'webgl', 'oldest'],
  ['pixi8', 'webgl2', 'index'],
  ['pixi8', 'webgl2', 'oldest'],
  ['pixi8', 'webgpu', 'index'],
];

describeWith('chromium', 'a stretched canvas', () => {
  const open = useChromium(SOFTWARE_WEBGPU, { isJoined: true });

  async function openGame(host, backend, engines, pageOptions) {
    const page = await openHost(open, host, pageOptions, engines);
    await page.evaluate(
      ({ data, ...size }) => {
        art.scene = { ...size, data: Uint8ClampedArray.from(data) };
      },
      { ...ART, data: [...ART.data] },
    );
    if (host === 'pixi8') await page.evaluate(startPixi, { ...LOOK, backend });
    else await page.evaluate(startPhaser, LOOK);
    return page;
  }

  it.each(HOSTS)('has a tube at the display size in %s on %s (%s)', async (host, ...rest) => {
    const viewport = { width: 272, height: 400 };
    const page = await openGame(host, ...rest, { viewport, deviceScaleFactor: 2 });
    const { respectReducedMotion: _, ...look } = LOOK;
    for (const width of [272, 200]) {
      await page.setViewportSize({ ...viewport, width });
      await page.evaluate(async () => void (await stretched.draw()));
      const actual = await page.evaluate(() => stretched.draw());
      const size = [2 * width, (2 * width * 60) / 96];
      expect([actual.width, actual.height]).toEqual(size);
      const expected = { ...actual, data: render(ART, look, 0, ...size).stored };
      await expectCloseToCpu(`stretched-${host}-${rest}-${width}`, actual, expected, RESAMPLED);
    }
    // The bezel and the curve show the button here, and its flat place is on the bezel.
    await page.mouse.click(32, 23);
    await page.mouse.click(17, 12);
    const near = (value) => expect.closeTo(value, -0.5);
    expect(await page.evaluate(() => stretched.clicks)).toEqual([{ x: near(8), y: near(6) }]);
    const sizes = await page.evaluate(async () => {
      const { canvas, crt, draw } = stretched;
      const seenByGame = [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight];
      crt.destroy();
      const { width, height } = await draw();
      return [...seenByGame, width, height, canvas.style.contain];
    });
    expect(sizes).toEqual([96, 60, 200, 125, 96, 60, '']);
    await page.close();
  });

  it('keeps the layout of a canvas that has no CSS size, on a dense display', async () => {
    const page = await openGame('pixi8', 'webgl2', 'index', { deviceScaleFactor: 3 });
    const sizes = await page.evaluate(async () => {
      const { canvas, draw } = stretched;
      canvas.style.width = '';
      const measure = async () => {
        await draw();
        return [(await draw()).width, canvas.clientWidth, canvas.clientHeight];
      };
      const before = await measure();
      app.renderer.resize(50, 70);
      return [before, await measure()];
    });
    expect(sizes).toEqual([
      [288, 96, 60],
      [150, 50, 70],
    ]);
    await page.close();
  });

  it("stretches Phaser's excluded scenes, and takes its snapshots in the game's pixels", async () => {
    const viewport = { width: 480, height: 300 };
    const page = await openGame('phaser4', 'webgl', 'index', { viewport });
    const snapped = await page.evaluate(() => {
      const { game, draw } = stretched;
      const create = function () {
        this.add.rectangle(80, 50, 10, 5, 0x00ff00).setOrigin(0);
      };
      game.scene.add('Hud', { create }, true);
      draw();
      return new Promise((resolve) => {
        game.renderer.snapshotPixel(89, 54, ({ red, green, blue }) => resolve([red, green, blue]));
        draw();
      });
    });
    expect(snapped).toEqual([0, 255, 0]);
    const data = await sharp(await page.screenshot())
      .removeAlpha()
      .raw()
      .toBuffer();
    const isGreen = (x, y) => data.readUIntBE((y * 480 + x) * 3, 3) === 0x00ff00;
    const corners = [isGreen(400, 250), isGreen(449, 274), isGreen(399, 250), isGreen(449, 275)];
    expect(corners).toEqual([true, true, false, false]);
    await page.close();
  });
});
