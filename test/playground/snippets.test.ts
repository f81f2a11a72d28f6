// Every kind of snippet is run as it stands, and must put its effect on the screen.
// site/commands.ts runs the command lines.
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { BitmapData, Crt, drawCrt } from 'blitfx';
import { build, transform } from 'esbuild';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { HOSTS, hostsOf, writeSnippet } from '../../playground/snippets/index.js';
import { useChromium } from '../support/browser.js';
import { paint } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { countLines, decode, LEAN, meanError, pixelOf, pngOf } from './support.js';

const square = (side, color) => paint(side, side, () => [...color, 255]);
const PICTURES = {
  'sprite.png': square(16, [110, 135, 110]),
  'picture.png': paint(32, 24, (x) => (x < 16 ? [0, 0, 0, 255] : [160, 160, 160, 255])),
  'from.png': square(24, [255, 0, 0]),
  'to.png': square(24, [0, 255, 0]),
};
const STAGE = { size: { width: 128, height: 96 }, background: 0x0f0a2c };
const BAKE = { size: STAGE.size, flags: {} };
const GRAINS = { scatter: 4, windAngle: -12, shape: 'wind', colorBlend: 'early' };

// Only the effect, with these options, can put green in the picture.
const CONFIGS = {
  afterimage: {
    ...STAGE,
    options: {
      count: 30,
      alpha: 1,
      ramp: [0x00ff00, 0x00c000],
      silhouette: true,
      offset: { x: -2, y: 20 },
    },
  },
  // The ghosts must outlast a slow frame.
  residual: { ...STAGE, options: { count: 40, fadeTo: 0x00ff00, smoothing: true } },
  crt: {
    options: {
      offsetX: [3, -3, 3],
      maskType: 'slot',
      mask: 0,
      glow: 0,
      pitch: 2,
      curvature: 0,
      vignette: 0,
      bar: 0,
      // An engine hands over pixels that it has enlarged already, which round off differently.
      roundness: 0,
      swayX: [0, 0, 0],
    },
    size: { width: 96, height: 72 },
    background: 0,
    zoom: 3,
  },
  morph: { ...STAGE, options: GRAINS },
};
const EFFECTS = Object.keys(CONFIGS);
const snippet = (host, effect, options = CONFIGS[effect].options, more = {}) =>
  writeSnippet(host, { ...CONFIGS[effect], effect, options, bake: BAKE, ...more });

function countGreen({ data }) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 1] > Math.max(data[at], data[at + 2]) + 40) count++;
  }
  return count;
}

/** Every host draws the same tube as the page does, with the scanlines that were asked for. */
function expectTheTube(picture) {
  expect(picture).toMatchObject(CONFIGS.crt.size);
  expect(countLines(picture, 80)).toBeCloseTo(24 / CONFIGS.crt.options.pitch, -0.5);
  const screen = new BitmapData(picture.width, picture.height, false);
  drawCrt(screen, BitmapData.fromPixels(PICTURES['picture.png']), new Crt(CONFIGS.crt.options), 0);
  expect(meanError(picture, screen.toPixels())).toBeLessThan(1);
}

const FOLDER = 'test-results/snippets';
const ENTRIES = {
  blitfx: 'dist/index.js',
  ...Object.fromEntries(
    ['canvas', 'stage', 'pixi8', 'phaser4', 'three', 'elements', 'dom'].map((name) => [
      `blitfx/${name}`,
      `dist/hosts/${name}/index.js`,
    ]),
  ),
  react: `${FOLDER}/react-source.js`,
};
const ENGINES = {
  'pixi.js': '/node_modules/pixi.js/dist/pixi.min.mjs',
  phaser: '/node_modules/phaser/dist/phaser.esm.min.js',
  three: '/node_modules/three/build/three.module.js',
  'three/addons/': '/node_modules/three/examples/jsm/',
};

/** The page, its pictures, and the package in a few files, as its hundreds take a second to load. */
async function writeSite() {
  await mkdir(FOLDER, { recursive: true });
  await writeFile(
    ENTRIES.react,
    `export { createElement, useEffect, useRef } from 'react';
    export { createRoot } from 'react-dom/client';`,
  );
  await build({
    entryPoints: ENTRIES,
    outdir: FOLDER,
    bundle: true,
    splitting: true,
    format: 'esm',
    external: ['pixi.js', 'phaser', 'three'],
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  const own = Object.fromEntries(Object.keys(ENTRIES).map((name) => [name, `./${name}.js`]));
  const importMap = JSON.stringify({ imports: { ...own, ...ENGINES } });
  await writeFile(
    `${FOLDER}/index.html`,
    `<!doctype html><script type="importmap">${importMap}</script>
    <style>body { margin: 0 } canvas, blitfx-crt { vertical-align: top }</style><body>`,
  );
  for (const name of ['elements.min.js', 'dom.min.js'])
    await copyFile(`dist/${name}`, `${FOLDER}/${name}`);
  for (const [name, pixels] of Object.entries(PICTURES))
    await writeFile(`${FOLDER}/${name}`, await pngOf(pixels));
}

/** Runs in the page. To spare a software GPU, frames are drawn only when one is to be read. */
function keepFrames() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, {
      ...options,
      preserveDrawingBuffer: true,
      antialias: false,
    });
  };
  // Time too passes only then.
  const [waiting, realFrame] = [new Map(), requestAnimationFrame.bind(globalThis)];
  let [now, requests] = [0, 0];
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.set(++requests, callback) && requests;
  globalThis.cancelAnimationFrame = (request) => waiting.delete(request);
  let isSkipping = false;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
      const draw = prototype[name];
      prototype[name] = function (...values) {
        if (!isSkipping) draw.apply(this, values);
      };
    }
  }
  /** Only the last two are drawn, if the host draws on every frame. */
  globalThis.runFrames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      isSkipping = frame < count - 2 && !globalThis.drawsOnChange;
      now += 100;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    }
    return new Promise(realFrame);
  };
  // An engine takes most of a test to load, so the page is cleared for the next, and not reloaded.
  globalThis.clearPage = () => {
    globalThis.root?.unmount();
    globalThis.root = undefined;
    document.body.replaceChildren();
    waiting.clear();
  };
}

/** A component is mounted as an app would mount it. */
async function mounted(component) {
  const { code } = await transform(component, { loader: 'jsx', jsxFactory: 'createElement' });
  return `import { createElement, createRoot } from 'react';
    ${code}
    globalThis.root = createRoot(document.body.appendChild(document.createElement('div')));
    root.render(createElement(Effect));`;
}

describeWith('chromium', "the playground's code", () => {
  const open = useChromium(LEAN);
  const errors = [];
  let [page, tools] = [];
  beforeAll(async () => {
    await writeSite();
    page = await open('/', { viewport: { width: 128, height: 96 } });
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(keepFrames);
    tools = await page.context().newCDPSession(page);
  });

  async function start(host, code) {
    await page.evaluate(`clearPage(); globalThis.drawsOnChange = ${code.includes('showMorph')}`);
    if (host === 'HTML') {
      await page.evaluate((markup) => {
        document.body.append(document.createRange().createContextualFragment(markup));
      }, code);
    } else {
      const content = host === 'React' ? await mounted(code) : code;
      await page.addScriptTag({ type: 'module', content });
    }
  }

  /** Runs frames until the screen passes a test, and returns it. */
  async function runUntil(passes, frames = 2) {
    let picture;
    const look = async () => {
      await page.evaluate((count) => runFrames(count), frames);
      picture = await decode(
        Buffer.from(
          (await tools.send('Page.captureScreenshot', { optimizeForSpeed: true })).data,
          'base64',
        ),
      );
      return errors.length > 0 || passes(picture);
    };
    await expect.poll(look, { timeout: 20_000, interval: 20 }).toBe(true);
    expect(errors.splice(0)).toEqual([]);
    return picture;
  }
  const isGreen = (picture) => countGreen(picture) > 30;
  const isRed = ({ data }) => data.some((red, at) => at % 4 === 0 && red > data[at + 1] + 100);
  const cropped = ({ data }, { width, height }) =>
    paint(width, height, (x, y) => [...data.subarray((y * 128 + x) * 4).subarray(0, 4)]);

  describe.each(Object.keys(HOSTS).filter((host) => host !== 'CLI'))('for %s', (host) => {
    const effects = EFFECTS.filter((effect) => hostsOf(effect).includes(host));
    // The script files keep a frame loop of their own, which `clearPage` would leave stuck.
    const before = host === 'HTML' ? beforeEach : beforeAll;
    before(() => page.goto(new URL(`/${FOLDER}/index.html`, page.url()).href));

    it.each(effects)('shows the %s', async (effect) => {
      await start(host, snippet(host, effect));
      if (effect === 'morph') await runUntil(isRed);
      const picture = await runUntil(isGreen, effect === 'morph' ? 24 : 2);
      if (effect === 'crt') expectTheTube(cropped(picture, CONFIGS.crt.size));
      else
        expect(pixelOf(picture, 1, 1)).toEqual(
          [0x0f, 0x0a, 0x2c, 255].map((level) => expect.closeTo(level, -0.5)),
        );
    });

    if (effects.includes('residual')) {
      it('thickens fog from faint stamps', async () => {
        const code = snippet(host, 'residual', { count: 2, fog: true });
        await start(host, code.replace('sprite.png', 'to.png'));
        await runUntil(isGreen);
      });
    }

    it.each(['dissolve', 'assemble'])('can %s a picture', async (mode) => {
      const code = snippet(host, 'morph', { preset: 'classic', scatter: 30 }, { mode });
      await start(host, code.replaceAll('from.png', 'to.png'));
      await runUntil((picture) => isGreen(picture) && countGreen(picture) !== 24 * 24);
      await runUntil((picture) => countGreen(picture) === (mode === 'dissolve' ? 0 : 24 * 24), 40);
    });
  });
});

describe("the playground's snippets", () => {
  it.each(Object.keys(HOSTS))('for %s use toAt, or say that they leave it out', (host) => {
    for (const mode of [undefined, 'dissolve']) {
      const code = snippet(host, 'morph', { toAt: { x: 31, y: 7 } }, { mode });
      expect(code).toMatch(/toAt: \{ x: 31|--to-at 31,7|^(\/\/|<!--) This leaves out toAt/);
    }
  });

  it("turn an afterimage's offset to three.js's upward y axis", () => {
    expect(snippet('three.js', 'afterimage')).toContain('offset: { x: -2, y: -20 }');
  });

  it("override the command's own defaults", () => {
    expect(snippet('CLI', 'afterimage', {})).toContain('--no-silhouette');
    expect(snippet('CLI', 'afterimage', { silhouette: true })).toContain('--tint ffffff');
    expect(snippet('CLI', 'residual', {})).toContain('--alpha 1');
  });
});
