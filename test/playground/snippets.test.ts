// Every kind of snippet is run as it stands, and must put its effect on the screen or in a file.
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { HOSTS } from '../../playground/snippets/index.js';
import { MAIN, squareAt, useCli } from '../cli/run.js';
import { useChromium } from '../support/browser.js';
import { paint } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { pngOf } from './support.js';

const square = (side, color) => paint(side, side, () => [...color, 255]);
const PICTURES = {
  'sprite.png': square(16, [110, 135, 110]),
  'picture.png': paint(32, 24, (x) => (x < 16 ? [0, 0, 0, 255] : [255, 255, 255, 255])),
  'from.png': square(24, [255, 0, 0]),
  'to.png': square(24, [0, 255, 0]),
};
const STAGE = { width: 960, height: 540 };

// Only the effect, with these options, can put green in the picture.
const RECIPES = {
  afterimage: {
    options: {
      count: 30,
      alpha: 1,
      ramp: [0x00ff00, 0x00c000],
      silhouette: true,
      offset: { x: -2, y: 20 },
    },
    size: STAGE,
  },
  // The ghosts must outlast a slow frame.
  residual: { options: { count: 40, fadeTo: 0x00ff00, smoothing: true }, size: STAGE },
  crt: {
    options: { offsetX: [3, -3, 3], maskType: 'slot', mask: 0, glow: 0 },
    size: { width: 96, height: 72 },
    zoom: 3,
  },
  morph: {
    options: { scatter: 4, windAngle: -12, shape: 'wind', colorBlend: 'early' },
    size: STAGE,
  },
};
const EFFECTS = Object.keys(RECIPES);
const snippet = (host, effect, options = RECIPES[effect].options) =>
  HOSTS[host]({ ...RECIPES[effect], effect, options });

function countGreen({ data }) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 1] > Math.max(data[at], data[at + 2]) + 40) count++;
  }
  return count;
}

const FOLDER = 'test-results/snippets';
const ENTRIES = {
  blitfx: 'dist/index.js',
  ...Object.fromEntries(
    ['canvas', 'stage', 'pixi8', 'phaser4'].map((name) => [
      `blitfx/${name}`,
      `dist/hosts/${name}/index.js`,
    ]),
  ),
};
const IMPORTS = {
  ...Object.fromEntries(Object.keys(ENTRIES).map((name) => [name, `./${name}.js`])),
  'pixi.js': '/node_modules/pixi.js/dist/pixi.min.mjs',
  phaser: '/node_modules/phaser/dist/phaser.esm.min.js',
};

/** The page, its pictures, and the package in a few files, as its hundreds take a second to load. */
async function writeSite() {
  await build({
    entryPoints: ENTRIES,
    outdir: FOLDER,
    bundle: true,
    splitting: true,
    format: 'esm',
    packages: 'external',
  });
  const importMap = `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;
  await writeFile(
    `${FOLDER}/index.html`,
    `<!doctype html>${importMap}<style>canvas { opacity: 0 }</style><body>`,
  );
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
  const waiting = [];
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  let reads = 0;
  globalThis.nextFrame = () => {
    // Phaser counts each of its first frames as 1/60 s, however long it took.
    for (let frame = 0; frame <= reads >> 2; frame++)
      for (const callback of waiting.splice(0)) callback(performance.now());
    reads++;
    const canvas = document.querySelector('canvas');
    if (!canvas?.width) return { data: [] };
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
      willReadFrequently: true,
    });
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height);
  };
}

describeWith('chromium', "the playground's code", () => {
  const open = useChromium();
  const errors = [];
  let page;
  beforeAll(async () => {
    await writeSite();
    page = await open(`/${FOLDER}/index.html`);
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(keepFrames);
  });

  async function expectGreenFrom(code) {
    await page.reload();
    await page.addScriptTag({ type: 'module', content: code });
    const isGreen = () => errors.length > 0 || page.evaluate(`(${countGreen})(nextFrame()) > 30`);
    await expect.poll(isGreen, { timeout: 60_000, interval: 100 }).toBe(true);
    expect(errors.splice(0)).toEqual([]);
  }

  describe.each(['Canvas', 'PixiJS', 'Phaser'])('for %s', (host) => {
    it.each(EFFECTS)('shows the %s', (effect) => expectGreenFrom(snippet(host, effect)));

    it('thickens fog from faint stamps', async () => {
      const code = snippet(host, 'residual', { count: 2, fog: true });
      await expectGreenFrom(code.replace('sprite.png', 'to.png'));
    });
  });
});

describe("the playground's command lines", () => {
  const cli = useCli();
  beforeAll(async () => {
    for (const [name, pixels] of Object.entries(PICTURES)) await cli.save(name, [pixels]);
    await cli.save(
      'animation.gif',
      [0, 6, 12, 18, 24, 30].map((left) => squareAt(left)),
      0.1,
    );
  });

  async function bake(effect, line) {
    const script = `npx() { shift; "$NODE" "$MAIN" "$@"; }\n${line}`;
    const env = { ...process.env, NODE: process.execPath, MAIN };
    await promisify(execFile)('sh', ['-c', script], { cwd: cli.folder, env });
    return cli.read(`${effect}.webp`);
  }

  it.each(EFFECTS)('bake the %s', async (effect) => {
    // The command counts ghosts in frames of its input, which has only six.
    const options = { ...RECIPES[effect].options, ...(effect === 'residual' && { count: 6 }) };
    const frames = await bake(effect, snippet('CLI', effect, options));
    expect(Math.max(...frames.map(countGreen))).toBeGreaterThan(10);
  });

  it("override the command's own defaults", () => {
    expect(snippet('CLI', 'afterimage', {})).toContain('--no-silhouette');
    expect(snippet('CLI', 'afterimage', { silhouette: true })).toContain('--tint ffffff');
    expect(snippet('CLI', 'residual', {})).toContain('--alpha 1');
  });
});
