// Runs the manual's samples against the built package.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { prepareFolder, runSample, samplesIn } from '../../scripts/docs-samples.js';
import { runIn } from '../cli/in-process.js';
import { useChromium } from '../support/browser.js';
import { IS_LONG, itIfLong } from '../support/long.js';
import { describeWith } from '../support/programs.js';

const FOLDER = 'test-results/samples';
const SCRIPTS = samplesIn('js');
const SHELL_LINES = samplesIn('sh')
  .flatMap(({ code }) => code.trim().split('\n'))
  .map((line) => line.replace(/\s+#.*/, '').replace(/^npx /, ''));

const wordsOf = (line) =>
  line.match(/(?:"[^"]*"|'[^']*'|\S)+/g).map((word) => word.replace(/(["'])(.*?)\1/g, '$2'));
const inFolder = (name) => join(FOLDER, name);
const isForBrowser = (code) => /blitfx\/(canvas|webgl|pixi8|phaser4|three|dom|elements)/.test(code);
const blitfx = async (args) =>
  expect(await runIn(FOLDER, args)).toMatchObject({ status: 0, stderr: '' });

/** Encoding is three quarters of a picture's time, so a short run draws its frames and counts them. */
const withoutEncoding = (code) => `${code.replace('await writeFrames(', 'await countFrames(')}
  async function countFrames(path, frames) {
    let count = 0;
    for await (const { pixels } of frames) if (pixels.data.some(Boolean)) count++;
    if (count <= 20) throw new Error(path + ' has only ' + count + ' frames');
  }`;

/** What the README expects a reader to have: a logo on white, a black one, and a photograph. */
async function writeOwnFiles() {
  const onWhite = sharp(inFolder('planet.png')).flatten({ background: 'white' });
  await onWhite.toFile(inFolder('logo.jpg'));
  await sharp(inFolder('title.png')).toFile(inFolder('photo.jpg'));
  writeFileSync(
    inFolder('logo.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80"><path d="M0 80 40 0 80 80"/></svg>',
  );
}

beforeAll(async () => {
  rmSync(FOLDER, { recursive: true, force: true });
  await prepareFolder(FOLDER);
  await writeOwnFiles();
});
afterAll(() => rmSync(FOLDER, { recursive: true }));

it('every npm script that is named exists', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const named = SHELL_LINES.flatMap((line) => line.match(/^npm (?:run )?(\S+)/)?.[1] ?? []);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
  expect(named).toContain('start');
});

describeWith('ffmpeg', 'the samples for Node', () => {
  beforeAll(() => {
    const clip =
      '-v error -f lavfi -i testsrc2=size=160x90:duration=0.3 -f lavfi -i sine=duration=0.3 clip.mov';
    execFileSync('ffmpeg', clip.split(' '), { cwd: FOLDER });
  });

  it.each(SCRIPTS.filter(({ code }) => !isForBrowser(code)))(
    'run: $name',
    async ({ code, picture }) => {
      const isEncoded = picture && IS_LONG;
      const program = picture && !isEncoded ? withoutEncoding(code) : code;
      expect(() => runSample(FOLDER, program)).not.toThrow();
      if (isEncoded) expect((await sharp(inFolder(picture)).metadata()).pages).toBeGreaterThan(20);
    },
  );

  it.each(SHELL_LINES.filter((line) => /^blitfx .* -o /.test(line)))('bake: %s', async (line) => {
    const args = wordsOf(line).slice(1);
    await blitfx([...args, '--frames', '0-0', '--force', '--quiet']);
    expect(statSync(inFolder(args[args.indexOf('-o') + 1])).size).toBeGreaterThan(100);
  });

  it.each(samplesIn('json'))('configure: $name', async ({ code }) => {
    writeFileSync(inFolder('config.json'), code);
    await blitfx(
      'afterimage ninja.png --config config.json --frames 0-0 --quiet -o configured.png'.split(' '),
    );
    expect(statSync(inFolder('configured.png')).size).toBeGreaterThan(100);
  });
});

describeWith('chromium', "the README's samples", () => {
  const open = useChromium(['--enable-unsafe-swiftshader']);
  const inReadme = ({ name }) => name.startsWith('README');
  /** A software GPU would spend all its time on frames that are never looked at. */
  const PAGE = `<!doctype html><body style="margin: 0"><script>
    const waiting = [];
    requestAnimationFrame = (callback) => waiting.push(callback);
  </script>`;

  async function expectToMove(html) {
    writeFileSync(inFolder('page.html'), PAGE + html);
    const page = await open('/', { viewport: { width: 640, height: 360 } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`${page.url()}${FOLDER}/page.html`);
    const pictures = new Set();
    const countPictures = async () => {
      await page.evaluate('for (const callback of waiting.splice(0)) callback(performance.now())');
      return pictures.add((await page.screenshot()).toString('base64')).size;
    };
    await expect.poll(countPictures, { timeout: 60_000 }).toBeGreaterThan(3);
    await page.close();
    expect(errors).toEqual([]);
  }

  it.each(SCRIPTS.filter(inReadme))('a script shows a moving picture: $name', async ({ code }) => {
    const stdin = { contents: code, resolveDir: FOLDER };
    await build({ stdin, bundle: true, format: 'esm', outfile: inFolder('page.js') });
    await expectToMove('<script type="module" src="page.js"></script>');
  });

  itIfLong.each(samplesIn('html').filter(inReadme))(
    'tags show a moving picture: $name',
    ({ code }) => {
      copyFileSync('dist/elements.min.js', inFolder('elements.min.js'));
      return expectToMove(code);
    },
  );
});
